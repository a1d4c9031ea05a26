// `kill -9` at random moments of matches. The devices are the page's own client, on real sockets, with simulated players.

import { deepEqual, equal, ok } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { connect } from '../../src/client/client.ts';
import { playSimulated } from '../../src/client/simulated.ts';
import { range } from '../../src/core/numbers.ts';
import { between, createRandom } from '../../src/core/random.ts';
import { playableRules, simulatedPlayer } from '../../src/games/server.ts';
import type { PastMatch } from '../../src/protocol/host.ts';
import type { MatchView, Own } from '../../src/protocol/live.ts';
import type { MatchCommand } from '../../src/protocol/match.ts';
import type { Hello } from '../../src/protocol/to-server.ts';
import { connect as openDatabase } from '../../src/server/db/database.ts';
import { classFolders } from '../../src/server/room/classes.ts';
import type { School } from './class-writes.ts';
import { askAsHost, keyFor, makeClass } from './client.ts';
import { inTempFolder, launch, type Server, serveArgs } from './command.ts';

const PLAYERS = 4;
const MODES = ['whac-a-mole-quiz', 'gold-hunt', 'whac-a-mole', 'gold-hunt-quiz', 'assignment-catch-quiz'];
const QUIZ = { set: 'fractions', length: 5 };
/** Every clock and beat in the trial runs this much faster, so that a Cup takes seconds. */
const HASTE = 10;
const PATIENCE_MS = 60_000;
const HASTENED = `const real = performance.now.bind(performance), origin = performance.timeOrigin;
  performance.now = () => (real() + origin - ${Date.now()}) * ${HASTE} + ${Date.now()} - origin;
  for (const name of ['setInterval', 'setTimeout']) {
    const set = globalThis[name];
    globalThis[name] = (work, ms, ...rest) => set(work, ms >= 200 && ms <= 300 ? ms / ${HASTE} : ms, ...rest);
  }`;

interface Device {
  isUp: boolean;
  match?: MatchView;
  own?: Own;
  /** The last result that it was shown, by match and round. */
  shown: Map<string, number | undefined>;
  close(): void;
}

export async function until(what: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; !(await isSo()); await setTimeout(10))
    ok(Date.now() < end, `Never ${what}.`);
}

export function deviceAt(room: string, hello: Hello, number: number): Device {
  const connection = connect({
    room,
    WebSocket,
    hello: () => hello,
    versionsOf: () => playableRules,
    onLine: (isUp) => Object.assign(device, { isUp, match: undefined }),
    onMessage(message) {
      if (message.type !== 'match') return;
      Object.assign(device, { match: message.match, own: message.own });
      const last = message.own?.rounds.at(-1);
      if (!message.match || !last) return;
      const round = `${message.match.id} ${message.match.round - 1}`;
      device.shown.set(round, last.score);
    },
  });
  const playing = setInterval(
    playSimulated(connection, (mode) => simulatedPlayer(mode, 'regular'), createRandom(number), 200),
    10,
  );
  const device: Device = { isUp: false, shown: new Map(), close: () => [clearInterval(playing), connection.close()] };
  return device;
}

function expectOnce(data: string, matches: number, past: PastMatch[], players: Device[]): void {
  const folder = join(data, 'classes', classFolders(data)[0] ?? '');
  const db = openDatabase(join(folder, 'study-break.db'));
  const sql = "SELECT outcome ->> 'score' FROM match_games WHERE match || ' ' || round = ? AND entrant = ?";
  for (const { own, shown } of players) {
    for (const [round, score] of shown) equal(db.value(sql, round, own?.id ?? 0), score, `Round ${round} is lost.`);
  }
  equal(db.value('SELECT count(DISTINCT match) FROM match_games'), matches);
  equal((db.value('SELECT max(round) FROM match_games') as number) <= 2, true, 'A round is doubled.');
  for (const { modes, players: entrants } of past)
    deepEqual(new Set(entrants.flatMap(({ games }) => games.map(({ round }) => round))), new Set(modes.keys()));
  equal(
    db.value(`SELECT count(*) FROM match_games JOIN matches ON matches.id = match
      WHERE outcome ->> 'isOver' AND modes NOT LIKE '%-quiz%' AND replay NOT IN (SELECT replay FROM runs)`),
    0,
    'A whole game is on no board.',
  );
  equal(db.value('SELECT count(*) - count(DISTINCT player || replay) FROM runs'), 0, 'A run is doubled.');
  equal(
    readFileSync(join(folder, 'scores.txt'), 'utf8').split('\n').length - 1,
    db.value('SELECT count(*) FROM runs WHERE has_line'),
  );
  db.close();
}

/** The host's results have exactly the misses that the players were shown. */
async function expectAnswers(school: School, match: number | undefined, players: Device[]): Promise<void> {
  const { pupils, questions } = await askAsHost(school, 'GET /api/host/results', { query: { match: String(match) } });
  equal(pupils.length, PLAYERS, "A pupil's answers are lost.");
  deepEqual(
    questions.flatMap(({ question, missed }) => range(missed).map(() => question)).sort(),
    players.flatMap(({ own }) => (own?.missed ?? []).map(({ question }) => question)).sort(),
  );
}

export function matchKills(command: string, matches: number): Promise<string> {
  return inTempFolder(async (data) => {
    const random = createRandom(1);
    const preload = `data:text/javascript,${encodeURIComponent(HASTENED)}`;
    const realNow = performance.now;
    const realTimers = { setInterval, setTimeout: globalThis.setTimeout };
    let server: Server = await launch(['--import', preload, ...serveArgs(command, data)]);
    const inClass = await makeClass(server, 'Trial', range(PLAYERS));
    const { url: room, secret } = inClass;
    const order = (body: MatchCommand): Promise<unknown> => askAsHost(inClass, 'POST /api/host/match', { body });

    await import(`${preload}//${Math.random()}`);
    const players = range(PLAYERS).map((number) =>
      deviceAt(room, { type: 'hello', as: 'player', key: keyFor(number), name: '', avatar: 0 }, number),
    );
    const host = deviceAt(room, { type: 'hello', as: 'host', secret }, 0);
    const devices = [...players, host, deviceAt(room, { type: 'hello', as: 'screen' }, 0)];
    const allSee = (isSo: (match: MatchView) => boolean): boolean => devices.every(({ match }) => match && isSo(match));
    const killedIn: Record<string, number> = {};
    try {
      for (const number of range(matches)) {
        const mode = number % 5 === 0 ? 'cup' : (MODES[(number - Math.ceil(number / 5)) % MODES.length] ?? '');
        const last = host.match?.id;
        await order({ type: 'new', mode, format: 'alone', ...(mode.endsWith('-quiz') && QUIZ) });
        await until('were all in', () => allSee(({ id, entrants }) => id !== last && entrants.length === PLAYERS));
        const id = host.match?.id;
        await order({ type: 'start', match: id ?? 0 });
        // Half the kills are aimed at the moment when a round is being stored.
        const round = between(random, 0, mode === 'cup' ? 2 : 0);
        await until(
          'began',
          () =>
            (host.match?.round ?? 0) > round ||
            (host.match?.round === round && host.match.phase !== 'between' && host.match.phase !== 'waiting'),
        );
        if (number % 2 === 1) await until('counted', () => host.match?.phase !== 'round');
        await setTimeout(between(random, 0, number % 2 === 1 ? 60 : 3000));
        const phase = host.match?.phase ?? '';
        killedIn[phase] = (killedIn[phase] ?? 0) + 1;
        await server.kill();
        await until('noticed', () => devices.every(({ isUp }) => !isUp));
        server = await launch(['--import', preload, ...serveArgs(command, data, new URL(room).port)]);
        await until('found its way back', () =>
          allSee((match) => match.id === id && match.entrants.filter(({ isHere }) => isHere).length === PLAYERS),
        );
        await order({ type: 'start', match: id ?? 0 });
        await until('finished', () => allSee(({ phase }) => phase === 'over'));
        equal(new Set(devices.map(({ match }) => JSON.stringify(match?.standings))).size, 1, 'The screens disagree.');
        if (mode.endsWith('-quiz')) await expectAnswers(inClass, id, players);
      }
      expectOnce(data, matches, await askAsHost(inClass, 'GET /api/host/matches'), players);
      equal((await askAsHost(inClass, 'GET /api/season')).matches, matches, 'The season has miscounted.');
      const moments = Object.entries(killedIn).map(([phase, count]) => `${count} ${phase}`);
      return `${matches} kills (${moments.join(', ')}); each of ${players[0]?.shown.size} rounds is there once, and ${devices.length} devices came back each time`;
    } finally {
      for (const device of devices) device.close();
      Object.assign(performance, { now: realNow });
      Object.assign(globalThis, realTimers);
      await server.kill();
    }
  });
}
