import { signal } from '@preact/signals';
import type { Receipt, Submission } from '../../core/api.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { counted } from '../format.ts';
import { dismiss, notify } from '../notices.ts';
import type { KeptRun } from './records.ts';
import { replayOfRun, runs, saveRun } from './runs.ts';
import { hasServer, post } from './server.ts';

const FIRST_RETRY_MS = 2_000;
const LAST_RETRY_MS = 30_000;

/** Rises whenever the server's boards may have changed. */
export const serverChanges = signal(0);
/** The server's id for each run that this page has delivered. */
export const receipts = new Map<string, string>();

/** Names given by the host that the player has been told of. */
const renamed = new Set<string>();
let sending = false;
let retry: { timer: number; delay: number } | undefined;

/** Challenges and practice are on no board, so they stay on this device. */
export const isForServer = ({ origin }: Pick<KeptRun, 'origin'>): boolean =>
  hasServer && (origin === 'fresh' || origin === 'daily');

const waiting = (): KeptRun[] => runs.peek().filter(({ unsent, unnamed }) => unsent && !unnamed);

async function send(run: KeptRun): Promise<void> {
  const { name, speed, origin, day, finishedAt } = run;
  try {
    const replay = await replayOfRun(run.id);
    if (!replay) throw new InputError('Its replay is no longer in this browser.');
    const receipt = await post<Receipt>('runs', { name, replay, speed, origin, day, finishedAt } satisfies Submission);
    if (receipt.name === name) dismiss('renamed');
    else if (!renamed.has(receipt.name)) notify('renamed', `${name}, on this room's boards you are ${receipt.name}.`);
    renamed.add(receipt.name);
    receipts.set(run.id, receipt.id);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify('refused', `A score is kept on this device only. ${error.message}`);
  }
  await saveRun({ ...(runs.peek().find(({ id }) => id === run.id) ?? run), unsent: false });
  serverChanges.value++;
}

/** Sends whatever waits. The server knows a repeat, so a lost answer or a second tab does no harm. */
export async function deliver(): Promise<void> {
  if (!hasServer || sending) return;
  sending = true;
  clearTimeout(retry?.timer);
  const tried = new Set<string>();
  let failure: unknown;
  // One run that cannot be stored, as when scores.txt is locked, must not hold up the others.
  for (let run = waiting()[0]; run; run = waiting().find(({ id }) => !tried.has(id))) {
    tried.add(run.id);
    await send(run).catch((error: unknown) => {
      failure = error;
    });
  }
  sending = false;
  if (!failure) {
    retry = undefined;
    return dismiss('outbox');
  }
  if (!retry)
    notify(
      'outbox',
      `${counted(waiting().length, 'scores')} not on the scoreboard yet. ${messageOf(failure)} This page will keep trying.`,
    );
  const delay = Math.min(LAST_RETRY_MS, retry ? retry.delay * 2 : FIRST_RETRY_MS);
  retry = { delay, timer: window.setTimeout(deliver, delay) };
}
