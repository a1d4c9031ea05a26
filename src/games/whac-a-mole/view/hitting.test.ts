// What is painted, against what a click there does.

import { describe, expect, test, vi } from 'vitest';
import { range } from '../../../core/numbers.ts';
import { act, isOver, startRun, tick } from '../../../core/run.ts';
import { paint } from '../../../shell/stage/sprites.ts';
import { createScene as createGarden } from '../classic/scene.ts';
import { createScene as createMarathon, guests } from '../marathon/scene.ts';
import { moleMarathonVersions } from '../rules/marathon.ts';
import { BONUS_THRESHOLD, whacAMoleVersions } from '../rules/rules.ts';
import { targetAt } from './aim.ts';
import * as art from './art.ts';
import { layOut } from './layout.ts';

vi.mock('../../../shell/data/settings.ts', () => ({ reducedMotion: { value: false } }));
vi.mock('../../../shell/data/players.ts', () => ({ atControls() {} }));
vi.mock('../../../shell/stage/sprites.ts', async (original) => ({ ...(await original()), paint: vi.fn() }));

const field = { x: 0, y: 0, width: 800, height: 600 };
const layout = layOut(field);
const stage = { field, width: 800, ratio: 1, marks: [], rasters: new Map(), speaker: { play() {}, say() {} } };
const MOLES = [...art.moles, ...Object.values(guests)];

/** The middle of what shows of each mole and flyer in one frame, and for a mole how much of it is up. */
function sightsIn(scene, time) {
  paint.mockClear();
  scene.draw(time);
  return paint.mock.calls.flatMap(([, sprites, , x, y, pose]) => {
    if (sprites === art.flyers) return pose.tall > 0 ? { x, y } : [];
    if (!MOLES.includes(sprites)) return [];
    const height = art.WAIST.y * layout.scale;
    const shown = pose.floor - y + height;
    return shown > 0 ? { x, y: pose.floor - shown / 2, up: shown / height } : [];
  });
}

/** Watches a whole game and a moment more. Each sight is clicked in a copy of the game, and is kept if that misses. */
function missesIn(rules, createScene, seed) {
  const run = startRun(rules, seed);
  run.state.points = BONUS_THRESHOLD;
  const scene = createScene(stage, () => rules.view(run.state));
  const misses = [];
  let time = 0;
  let clicks = 0;
  for (let after = 0; after < 30; after += Number(isOver(run))) {
    for (const sight of [0, 0.99].flatMap((between) => sightsIn(scene, time + between))) {
      const copy = { ...run, moves: [], state: JSON.parse(JSON.stringify(run.state)) };
      const cues = act(copy, targetAt(layout, rules.view(run.state), sight));
      if (!cues || cues.some(({ type }) => type === 'miss')) misses.push(sight);
      clicks++;
    }
    time++;
    for (const cue of tick(run)) scene.show(cue, time);
  }
  expect(clicks).toBeGreaterThan(2000);
  return misses;
}

describe.each([
  ['Whac-A-Mole', whacAMoleVersions, createGarden, range(6)],
  ['Mole Marathon', moleMarathonVersions, createMarathon, range(1)],
])('%s', (_, [first, second], createScene, seeds) => {
  test('whatever is painted can be hit where it is painted: rising, up, sinking or flying', () => {
    expect(seeds.flatMap((seed) => missesIn(second, createScene, seed))).toEqual([]);
  });

  test('version 1 is drawn as it was released, with moles that are missed while 84% up', () => {
    expect(missesIn(first, createScene, 0).map(({ up }) => up)).toContainEqual(expect.closeTo(0.84));
  });
});
