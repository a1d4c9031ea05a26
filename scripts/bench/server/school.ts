// A whole school in matches at once. Each player sends what a page would, by a script, so that making the load costs
// little: two reports a second in a real-time game, a move a second in Gold Hunt or a quiz, and a ping every three.

import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { DeckView } from '../../../src/core/deck.ts';
import { cycle, range } from '../../../src/core/numbers.ts';
import { LONGEST_GAME } from '../../../src/core/questions.ts';
import { CELLS } from '../../../src/games/gold-hunt/rules/grid.ts';
import { NEXT_ROUND } from '../../../src/games/gold-hunt/rules/rules.ts';
import { GROUND } from '../../../src/games/whac-a-mole/rules/hammer.ts';
import { DEVICE_HEADER } from '../../../src/protocol/constants.ts';
import type { FromServer } from '../../../src/protocol/live.ts';
import type { MatchCommand } from '../../../src/protocol/match.ts';
import type { Hello, ToServer } from '../../../src/protocol/to-server.ts';
import { askAsHost, keyFor, makeClass } from '../../survive/client.ts';
import type { Server } from '../../survive/command.ts';

export const PLAYERS = 40;
export const QUIZ = 'whac-a-mole-quiz';
const MEASURED_MS = 15_000;
const STEP_MS = 5;
const SLOTS = 50;
const WHAC_TICKS = 600;

interface Pupil {
  socket: WebSocket;
  mode: string;
  game?: { id: string; from: number; moves: number; ticks: number };
  /** The next circle or choice, and when the last one was sent, until it is answered. */
  action: number;
  askedAt?: number;
}

const send = (socket: WebSocket, message: ToServer): void => socket.send(JSON.stringify(message));

async function dial(url: string, hello: Hello, device: string): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}api/live`, { headers: { [DEVICE_HEADER]: device } });
  await once(socket, 'open');
  send(socket, hello);
  return socket;
}

/** One of a pupil's four turns in a second. */
function step(pupil: Pupil, turn: number, isRelay: boolean): void {
  const { socket, mode, game } = pupil;
  const now = performance.now();
  if (turn % 12 === 0) send(socket, { type: 'ping', sent: now });
  if (!game || now < game.from + 100) return;
  if (mode === 'gold-hunt' || mode === QUIZ) {
    if (turn % 4 !== 1 || pupil.askedAt) return;
    pupil.askedAt = now;
    send(socket, {
      type: 'moves',
      game: game.id,
      from: game.moves++,
      moves: [{ tick: 0, action: pupil.action }],
      ticks: 0,
    });
    return;
  }
  const ticks = Math.min(
    Math.floor((now - game.from) * 0.06),
    mode === 'whac-a-mole' && !isRelay ? WHAC_TICKS : Infinity,
  );
  if (ticks === game.ticks || turn % 2 === 1) return;
  const isCatch = mode === 'assignment-catch';
  const moves = ticks - game.ticks > 9 ? [{ tick: game.ticks, action: isCatch ? game.moves % 2 : GROUND }] : [];
  send(socket, { type: 'moves', game: game.id, from: game.moves, moves, ticks });
  game.moves = game.moves + moves.length;
  game.ticks = ticks;
}

function hear(pupil: Pupil, message: FromServer | ToServer, waits: number[], refusals: string[]): void {
  if (message.type === 'refused') refusals.push(message.code);
  if (message.type === 'match' && message.match?.game && message.match.game !== pupil.game?.id) {
    const from = (message.match.clock?.from ?? 0) - performance.timeOrigin;
    pupil.game = { id: message.match.game, from, moves: 0, ticks: 0 };
    pupil.action = 0;
  }
  if ((message.type !== 'played' && message.type !== 'moves') || !pupil.askedAt) return;
  waits.push(performance.now() - pupil.askedAt);
  const isGold = message.type === 'played' && JSON.stringify(message.cues).includes('gold');
  pupil.askedAt = undefined;
  const choice = message.type === 'played' ? (message.held.view as DeckView).asked?.choices[0] : undefined;
  pupil.action = choice?.action ?? (isGold ? NEXT_ROUND : (pupil.action + 1) % (CELLS + 1));
}

/**
 * The 99th percentile, in milliseconds. A class whose match ends plays again. Without `host` it is the relay. The file
 * `marker` exists for the time that is measured.
 */
export async function measure(urls: string[], modes: string[], host?: Server, marker?: string): Promise<number> {
  const pupils: Pupil[] = [];
  const screens: WebSocket[] = [];
  const waits: number[] = [];
  const refusals: string[] = [];
  const orders: (() => Promise<unknown>)[] = [];
  for (const [number, url] of urls.entries()) {
    const mode = cycle(modes, number);
    const order = (command: MatchCommand): Promise<unknown> | undefined =>
      host && askAsHost({ url, secret: host.secret }, 'POST /api/host/match', { body: command });
    let match = 0;
    let isOver = false;
    await order({
      type: 'new',
      mode,
      format: 'alone',
      ...(mode === QUIZ && { set: 'fractions', length: LONGEST_GAME }),
    });
    const screen = await dial(url, { type: 'hello', as: 'screen' }, `screen ${number}`);
    screens.push(screen);
    screen.on('message', (data) => {
      const view = data.toString().startsWith('{"type":"match"') ? JSON.parse(data.toString()).match : undefined;
      if (view?.phase === 'over' && !isOver && screens.length > 0) void order({ type: 'again', match: view.id });
      if (view) {
        match = view.id;
        isOver = view.phase === 'over';
      }
    });
    for (const seat of range(PLAYERS)) {
      const key = keyFor(number * PLAYERS + seat);
      const socket = await dial(url, { type: 'hello', as: 'player', key, name: '', avatar: 0 }, key);
      const pupil: Pupil = {
        socket,
        mode,
        action: 0,
        game: host ? undefined : { id: '1-0-1800000000000', from: performance.now(), moves: 0, ticks: 0 },
      };
      socket.on('message', (data) => hear(pupil, JSON.parse(data.toString()), waits, refusals));
      pupils.push(pupil);
    }
    orders.push(async () => order({ type: screens.length > 0 ? 'start' : 'end', match }));
  }

  // Each step is one slot of pupils, so that the load is even.
  let steps = 0;
  const timer = setInterval(() => {
    for (let at = steps % SLOTS; at < pupils.length; at += SLOTS)
      step(pupils[at] as Pupil, Math.floor(steps / SLOTS) + at, !host);
    steps++;
  }, STEP_MS);
  for (const start of orders) await Promise.all([start(), setTimeout(60)]);
  await setTimeout(4000);
  waits.length = 0;
  if (marker) writeFileSync(marker, '');
  await setTimeout(MEASURED_MS);
  if (marker) rmSync(marker);
  clearInterval(timer);
  const sorted = waits.toSorted((a, b) => a - b);
  const refused = [...new Set(refusals)];

  for (const socket of [...screens.splice(0), ...pupils.map((pupil) => pupil.socket)]) socket.close();
  await setTimeout(1000);
  for (const end of orders) await end().catch(() => {});
  await setTimeout(3000);
  if (refused.length > 0) throw new Error(`The load was refused: ${refused.join(', ')}.`);
  return sorted[Math.floor(sorted.length * 0.99)] ?? Number.NaN;
}

export async function fillSchool(server: Server, classes: number): Promise<string[]> {
  const urls: string[] = [];
  for (const number of range(classes)) {
    const devices = range(PLAYERS).map((seat) => number * PLAYERS + seat);
    urls.push((await makeClass(server, `Class ${number}`, devices)).url);
  }
  return urls;
}
