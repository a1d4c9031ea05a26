// Each kind of thing that a class stores, as a numbered series of writes that may be sent twice.

import { deepEqual, ok } from 'node:assert/strict';
import { range } from '../../src/core/numbers.ts';
import { KEY_HEADER } from '../../src/protocol/constants.ts';
import { askAsHost, keyFor, makeClass } from './client.ts';
import type { Server } from './command.ts';

export interface School {
  url: string;
  secret: string;
}

interface Series {
  /** Throws unless it is acknowledged. They are numbered from 1. */
  send(school: School, number: number): Promise<unknown>;
  /** The number of each that is there, as often as it is there. */
  stored(school: School): Promise<number[]>;
}

const AS_MAYA = { [KEY_HEADER]: keyFor(0) };
const QUIZ = { game: 'whac-a-mole-quiz' };

const upTo = (last: number): number[] => range(last).map((index) => index + 1);
const numbersAfter = (prefix: string, texts: string[]): number[] =>
  texts.flatMap((text) => (text.startsWith(prefix) ? Number(text.slice(prefix.length)) : []));

const list = (school: School, name: string): Promise<unknown> =>
  askAsHost(school, 'POST /api/host/list', { body: { names: [name] } });

async function saveSet(school: School, letter: string, number: number): Promise<string> {
  const id = letter + String(number).padStart(15, '0');
  const questions = range(3).map((at) => ({ question: `${at} + ${number}`, right: [`${at + number}`], wrong: ['-1'] }));
  await askAsHost(school, 'POST /api/host/sets', { body: { id, title: `${letter} ${number}`, questions } });
  return id;
}

export const CLASS_WRITES = {
  'class list': {
    send: (school, number) => list(school, `Listed ${number}`),
    stored: async (school) => numbersAfter('Listed ', (await askAsHost(school, 'GET /api/host/list')).flat()),
  },
  device: {
    async send(school, number) {
      const name = `Back ${number}`;
      await list(school, name);
      const { code } = await askAsHost(school, 'POST /api/host/code', { body: { name } });
      await askAsHost(school, 'POST /api/members/back', { body: { key: keyFor(number), code } });
    },
    async stored(school) {
      const names = (await askAsHost(school, 'GET /api/host/list')).flat().filter((name) => name.startsWith('Back '));
      const found: string[] = [];
      for (const search of names) {
        const { players } = await askAsHost(school, 'GET /api/host', { query: { search } });
        found.push(...(players.find(({ name }) => name === search)?.devices ?? []).map(() => search));
      }
      return numbersAfter('Back ', found);
    },
  },
  progress: {
    send(school, seed) {
      const game = { game: 'corner-puzzle', version: 1, seed, score: 3, finishedAt: seed };
      const run = { ...game, key: `puzzle-${seed}`, speed: 100, origin: 'fresh' } as const;
      return askAsHost(school, 'POST /api/progress', { body: { runs: [run] }, headers: AS_MAYA });
    },
    async stored(school) {
      const { runs = [] } = await askAsHost(school, 'GET /api/progress', { headers: AS_MAYA });
      return runs.map(({ seed }) => Number(seed));
    },
  },
  set: {
    send: (school, number) => saveSet(school, 'a', number),
    stored: async (school) =>
      numbersAfter(
        'a ',
        (await askAsHost(school, 'GET /api/host/sets')).map(({ title }) => title),
      ),
  },
  'answer in practice': {
    async send(school, number) {
      const set = await saveSet(school, 'b', number);
      await askAsHost(school, 'POST /api/host/practice', { body: { id: set, on: true } });
      const asMaya = { params: QUIZ, headers: AS_MAYA };
      const { id } = await askAsHost(school, 'POST /api/held/:game', { ...asMaya, body: { isDaily: false, set } });
      await askAsHost(school, 'POST /api/held/:game/moves', { ...asMaya, body: { id, from: 0, action: 0 } });
    },
    async stored(school) {
      const games = await askAsHost(school, 'GET /api/held/:game', { params: QUIZ, headers: AS_MAYA });
      for (const { set, moves } of games) {
        const { questions } = await askAsHost(school, 'GET /api/host/results', { query: { set } });
        deepEqual(questions.filter(({ reached }) => reached).length, moves.length, 'The results lack an answer.');
      }
      return games.flatMap(({ set = '', moves }) => moves.map(() => Number(set.slice(1))));
    },
  },
  season: {
    send: (school, season) => askAsHost(school, 'POST /api/host/class', { body: { type: 'new-season', season } }),
    stored: async (school) => upTo((await askAsHost(school, 'GET /api/season')).season - 1),
  },
  "class's name": {
    send: (school, number) =>
      askAsHost(school, 'POST /api/host/class', { body: { type: 'rename', name: `Class ${number}` } }),
    stored: async (school) => upTo(Number((await askAsHost(school, 'GET /api/room')).class?.name.slice(6))),
  },
} satisfies Record<string, Series>;

export const ALL_SERIES: [kind: string, Series][] = Object.entries(CLASS_WRITES);

/** Maya has joined it, and it has the first write of each kind. Gives its address on any later server. */
export async function openClass(first: Server): Promise<(server: Server) => School> {
  const room = await makeClass(first, 'Class 0');
  const on = ({ url }: Server): School => ({ ...room, url: room.url.replace(first.url, url) });
  await askAsHost(on(first), 'POST /api/members', { body: { key: keyFor(0), name: 'Maya', avatar: 1 } });
  for (const [, { send }] of ALL_SERIES) await send(on(first), 1);
  return on;
}

/** Each kind has its writes up to the `acknowledged` one, once each. So may it the next, if that `wasSent`. */
export async function expectStored(
  school: School,
  acknowledged: (kind: string) => number,
  wasSent = false,
): Promise<void> {
  for (const [kind, series] of ALL_SERIES) {
    const stored = (await series.stored(school)).sort((a, b) => a - b);
    const last = acknowledged(kind);
    const allowed = wasSent ? [last, last + 1] : [last];
    ok(
      allowed.some((count) => String(stored) === String(upTo(count))),
      `Of the kind "${kind}", ${last} were acknowledged, and these are there: ${stored}`,
    );
  }
}
