// Keeps each class player's history and choices the same here as on the server.

import { effect } from '@preact/signals';
import * as v from 'valibot';
import { InputError } from '../../core/problems.ts';
import { oneAtATime } from '../../core/queue.ts';
import { seedFrom } from '../../core/random.ts';
import { MAX_REPLAY_CHARACTERS } from '../../core/replay.ts';
import { FACES } from '../../protocol/constants.ts';
import {
  Choices,
  MAX_BEGUN,
  MAX_RUNS_A_REQUEST,
  type PastRun,
  type Progress,
  type SentProgress,
  SentReplay,
} from '../../protocol/progress.ts';
import { isGameRunning } from './clock.ts';
import { removeRuns } from './device-players.ts';
import { withHat } from './hats.ts';
import { deliver } from './outbox.ts';
import { player } from './players.ts';
import { begunHere } from './playing.ts';
import { type Differences, keyOfRun, reconcile } from './reconcile.ts';
import { isMember, type KeptRun, type Player } from './records.ts';
import { remembered } from './remembered.ts';
import { players, playerWithId, replayOfRun, runs, savePlayer, saveRuns } from './runs.ts';
import { ANY_TOPIC, ask, changesTo, serverChanges, withKey } from './server.ts';

/** What happens in one go is sent in one. */
const GATHER_MS = 250;
/** Every score in the class is a change, and hardly any is this player's. */
const OTHERS_CHANGES_MS = 5000;
const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 30_000;
/** Sending is followed by another look, which may find a game that was finished meanwhile. */
const MOST_ROUNDS = 4;

/** For each player, the server's tag and this device's digest when the two last had nothing to tell each other. */
const Agreed = v.record(v.string(), v.object({ tag: v.string(), digest: v.number(), isWhole: v.boolean() }));
const agreed = remembered('progress', 'name', Agreed, {});
/** The players whom this page has asked about. */
const heard = new Set<string>();

const runsOf = (id: string): KeptRun[] => runs.peek().filter((run) => run.player === id);

function digestOf({ id, key }: Player): number {
  const facts = runsOf(id).map((run) => [keyOfRun(run), run.origin, run.stickers, run.skill, run.unsent, run.unnamed]);
  return seedFrom(key + facts.map(String).sort().join());
}

function agreementOf(who: Player): v.InferOutput<typeof Agreed>[string] | undefined {
  const last = agreed.current.peek()[who.id];
  return last?.digest === digestOf(who) ? last : undefined;
}

/** Release 2.0 kept a hat and a hammer with no time. */
function choicesOf({ avatar = 0, hat, hammer, chosenAt = {}, begun }: Player): Choices {
  const hammerAt = chosenAt.hammer ?? (hammer && !begun ? 0 : undefined);
  const all = {
    face: chosenAt.face === undefined ? undefined : { value: avatar % FACES, at: chosenAt.face },
    hat: hat === undefined ? undefined : { value: withHat(0, hat) / FACES, at: chosenAt.hat ?? 0 },
    hammer: hammerAt === undefined ? undefined : { value: hammer ?? '', at: hammerAt },
  };
  return Object.fromEntries(
    Object.entries(all).filter(([part, choice]) => choice && v.is(Choices, { [part]: choice })),
  );
}

/** What the server has yet to hear of the player, apart from their runs. */
function newsOf(who: Player): SentProgress | undefined {
  const choices = choicesOf(who);
  const begun = begunHere(who.id).slice(-MAX_BEGUN);
  const hasNews = Object.keys(choices).length > 0 || begun.some((seed) => !who.begun?.includes(seed));
  return hasNews ? { choices, begun } : undefined;
}

async function takeLook(who: Player, { avatar, hammer, begun }: Progress): Promise<void> {
  const told = { ...who, avatar, hammer, begun, hat: undefined, chosenAt: undefined };
  if (JSON.stringify(told) !== JSON.stringify(who)) await savePlayer(told);
}

async function store({ changed, stale }: Pick<Differences, 'changed' | 'stale'>): Promise<void> {
  const copies = changed.filter(({ isCopy }) => isCopy);
  const named = (some: typeof changed): KeptRun[] => some.map((run) => ({ ...run, name: '' }));
  const own = named(changed.filter(({ isCopy }) => !isCopy));
  if (own.length > 0) void saveRuns(own);
  if (copies.length + stale.length === 0) return;
  // In one write, since there may be thousands. Where the browser stores nothing, they last as long as the page.
  await removeRuns(stale, (writing) =>
    Promise.all(named(copies).map(({ name: _, ...run }) => writing.objectStore('runs').put(run))),
  ).catch(() => (copies.length > 0 ? saveRuns(named(copies)) : undefined));
}

const post = ({ key }: Player, sent: SentProgress): Promise<unknown> =>
  ask('POST /api/progress', { body: { ...sent, sentAt: Date.now() }, ...withKey(key) });

async function send(who: Player, { missing, findings }: Pick<Differences, 'missing' | 'findings'>): Promise<void> {
  while (missing.length + findings.length > 0) {
    await untilNoGameRuns();
    const batch: (PastRun & { replay?: string })[] = [];
    let length = 0;
    for (const { id, run } of missing.slice(0, MAX_RUNS_A_REQUEST)) {
      const replay = await replayOfRun(id);
      batch.push({ ...run, replay: v.is(SentReplay, replay) ? replay : undefined });
      length += replay?.length ?? 0;
      if (length > MAX_REPLAY_CHARACTERS) break;
    }
    missing.splice(0, batch.length);
    await post(who, { runs: batch, findings: findings.splice(0, MAX_RUNS_A_REQUEST) });
  }
}

async function untilNoGameRuns(): Promise<void> {
  while (isGameRunning()) await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
}

/** Sends the player's news and takes the server's. Says whether that was all, and is undefined if it sent runs. */
async function exchange(id: string): Promise<boolean | undefined> {
  await untilNoGameRuns();
  const asked = playerWithId(id);
  if (!asked || !isMember(asked)) return false;
  const news = newsOf(asked);
  if (news) await post(asked, news);
  const last = agreementOf(asked);
  const answer = await ask('GET /api/progress', { query: { tag: last?.tag }, ...withKey(asked.key) });
  await untilNoGameRuns();
  // They may have left the device meanwhile, or chosen again.
  const who = playerWithId(id);
  if (!who || who.key !== asked.key) return false;
  const hasChosenAgain = JSON.stringify(choicesOf(who)) !== JSON.stringify(choicesOf(asked));
  await Promise.all([
    hasChosenAgain || takeLook(who, answer),
    answer.runs && store(reconcile(id, runsOf(id), answer.runs)),
  ]);
  heard.add(id);
  if (answer.runs) {
    const { missing, findings } = reconcile(id, runsOf(id), answer.runs);
    const due = { missing: answer.isFull ? [] : missing, findings };
    if (due.missing.length + findings.length > 0) return void (await send(who, due));
    const agreement = { tag: answer.tag, digest: digestOf(who), isWhole: missing.length === 0 };
    const others = Object.entries(agreed.current.peek()).filter(([other]) => playerWithId(other));
    agreed.set({ ...Object.fromEntries(others), [id]: agreement });
  }
  return hasChosenAgain ? undefined : agreementOf(who)?.isWhole;
}

const inTurn = oneAtATime();

/** One at a time. Says whether the server has all of it, and throws if the server could not be asked. */
function sync(id: string): Promise<boolean> {
  return inTurn(async () => {
    let isWhole: boolean | undefined;
    for (let round = 0; round < MOST_ROUNDS && isWhole === undefined; round++) isWhole = await exchange(id);
    return isWhole === true;
  });
}

/** Whether all that this device has of a player is on the server, after trying to make it so. It never throws. */
export async function saveProgress(id: string): Promise<boolean> {
  await deliver();
  const isWhole = await sync(id).catch(() => false);
  return isWhole && !runsOf(id).some(({ unsent, unnamed }) => unsent || unnamed);
}

/** Resolves once this device knows what a player has earned elsewhere, or did when the server was last in reach. */
export async function untilCaughtUp(id: string): Promise<void> {
  if (heard.has(id)) return;
  await sync(id).catch((error: unknown) => {
    if (!playerWithId(id)?.begun) throw error;
  });
}

/** `screen` is read to learn when another one opens. */
export function followProgress(screen: () => unknown): void {
  /** Those to ask about, besides any of whom this device has news. */
  const wanted = new Set<string>();
  let timer: number | undefined;
  let dueAt = Number.POSITIVE_INFINITY;
  let retryMs = FIRST_RETRY_MS;
  let isBusy = false;

  function lookIn(delay: number): void {
    if (timer !== undefined && performance.now() + delay >= dueAt) return;
    clearTimeout(timer);
    dueAt = performance.now() + delay;
    timer = window.setTimeout(look, delay);
  }

  async function lookAt(who: Player): Promise<void> {
    const isWanted = wanted.delete(who.id);
    if (!isMember(who)) return store({ changed: [], stale: reconcile(who.id, runsOf(who.id), []).stale });
    if (isWanted || newsOf(who) || !agreementOf(who)) await sync(who.id);
  }

  async function look(): Promise<void> {
    timer = undefined;
    if (isBusy || isGameRunning()) return lookIn(GATHER_MS);
    isBusy = true;
    const isPlaying = ({ id }: Player): number => Number(id === player.peek()?.id);
    const everyone = players.peek().filter(({ mergedInto }) => !mergedInto);
    for (const who of everyone.sort((a, b) => isPlaying(b) - isPlaying(a))) {
      try {
        await lookAt(who);
        if (who === everyone.at(-1)) retryMs = FIRST_RETRY_MS;
      } catch (error) {
        if (error instanceof InputError) continue;
        wanted.add(who.id);
        lookIn(retryMs);
        retryMs = Math.min(LAST_RETRY_MS, retryMs * 2);
        break;
      }
    }
    isBusy = false;
  }

  function want(delay: number, who = [player.peek()]): void {
    for (const each of who) if (each) wanted.add(each.id);
    lookIn(delay);
  }

  effect(() => {
    void [runs.value, players.value, begunHere('')];
    lookIn(GATHER_MS);
  });
  let playing: string | undefined;
  effect(() => {
    if (player.value?.id !== playing) want(0);
    playing = player.value?.id;
  });
  effect(() => {
    void serverChanges.value;
    want(GATHER_MS);
  });
  effect(() => {
    if (changesTo(ANY_TOPIC).value > 0) want(OTHERS_CHANGES_MS);
  });
  let allAskedAt = -1;
  effect(() => {
    screen();
    want(0, allAskedAt === serverChanges.peek() ? undefined : [...players.peek()]);
    allAskedAt = serverChanges.peek();
  });
}
