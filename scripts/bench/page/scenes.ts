// The busiest seconds of each game that draws in every frame.

import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { button, cell, goldsOf, startHunt } from '../../../e2e/support/play.ts';
import { artLoaded } from '../../../e2e/support/rig.ts';
import { writeReplayFile } from '../../../src/core/files.ts';
import { TICKS_PER_SECOND } from '../../../src/core/rules.ts';
import { type Run, replayOf } from '../../../src/core/run.ts';
import { simulate } from '../../../src/core/simulation.ts';
import { finalsWeek } from '../../../src/games/assignment-catch/rules/finals.ts';
import { assignmentCatch } from '../../../src/games/assignment-catch/rules/rules.ts';
import { catchPlayers, finalsPlayers } from '../../../src/games/assignment-catch/simulated/players.ts';
import { titleOf } from '../../../src/games/server.ts';
import { moleMarathon } from '../../../src/games/whac-a-mole/rules/marathon.ts';
import { whacAMole } from '../../../src/games/whac-a-mole/rules/rules.ts';
import { molePlayers } from '../../../src/games/whac-a-mole/simulated/players.ts';

const SAMPLE_MS = 2500;

export interface Scene {
  title: string;
  milliseconds: number;
  open(page: Page, url: string): Promise<void>;
  /** Sets the busy part going. */
  start(page: Page): Promise<void>;
  /** The player's input while the frames are sampled. */
  play?(page: Page): Promise<void>;
}

/** A simulated expert's run, watched from a given second with its sound on. */
function watched(run: Run, from: number): Scene {
  const buffer = Buffer.from(writeReplayFile({ name: 'Bench', replay: replayOf(run) }));
  return {
    title: titleOf(run.rules.id),
    milliseconds: SAMPLE_MS,
    async open(page, url) {
      await page.goto(`${url}#/progress`);
      await page.getByRole('heading', { name: 'Progress' }).click();
      await page.getByLabel('Open a replay').setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
    },
    async start(page) {
      await page.getByRole('slider').fill(`${Math.floor(from * 4)}`);
      // A seek plays the run again from its start and builds a new scene, which no player's game does.
      await artLoaded(page);
    },
  };
}

/** In a quiz of times tables, the middle of the right choice or of a wrong one, once it can be pressed. */
function findChoice(isRight: boolean): [x: number, y: number] | undefined {
  const [a, b] = document.querySelector('.question-card .words')?.textContent?.match(/\d+/g) ?? [];
  const choice = [...document.querySelectorAll('.choice-list > [data-state="open"]:not([aria-disabled="true"])')].find(
    (each) => (Number(each.querySelector('.words')?.textContent) === Number(a) * Number(b)) === isRight,
  );
  if (!choice || choice.getAnimations().length > 0) return undefined;
  const { x, y, width, height } = choice.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A click on an answer, right and wrong by turns, then its verdict and the next question. */
function answered(game: string): Scene {
  let answers = 0;
  let at: [number, number] = [0, 0];
  return {
    title: `${titleOf(game)} quiz`,
    milliseconds: SAMPLE_MS,
    async open(page, url) {
      await page.goto(`${url}#/${game}-quiz/times-tables`);
      await artLoaded(page);
    },
    async start(page) {
      const found = await page.waitForFunction(findChoice, answers++ % 2 === 0, { polling: 50 });
      at = (await found.jsonValue()) ?? at;
    },
    async play(page) {
      await setTimeout(100);
      await page.mouse.click(...at);
    },
  };
}

const fall: Scene = {
  title: 'Boiler Gold Hunt',
  milliseconds: 1100,
  async open(page, url) {
    await page.addInitScript('window.rig = { seeds: [] }; crypto.getRandomValues = (array) => array.fill(3)');
    await page.goto(`${url}#/gold-hunt`);
  },
  async start(page) {
    await startHunt(page, 3);
    await button(page, 'NEW GAME').hover();
    await cell(page, goldsOf(3)[0] ?? 0).click();
  },
};

export function busyScenes(): Scene[] {
  const semester = simulate(assignmentCatch, 1, catchPlayers.expert);
  return [
    fall,
    watched(simulate(whacAMole, 0, molePlayers.expert), 6.5),
    watched(simulate(moleMarathon, 1, molePlayers.expert), 54),
    watched(semester, semester.ticks / TICKS_PER_SECOND - 8),
    watched(simulate(finalsWeek, 1, finalsPlayers.expert), 82),
    answered('whac-a-mole'),
    answered('assignment-catch'),
  ];
}
