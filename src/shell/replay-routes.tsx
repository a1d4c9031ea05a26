import type { SharedRun } from '../core/api.ts';
import { decodeChallenge } from '../core/challenge.ts';
import { InputError } from '../core/input-error.ts';
import { rulesFor, verify } from '../core/playback.ts';
import { decodeReplay, type Replay } from '../core/replay.ts';
import type { NamedReplay } from '../core/replay-file.ts';
import { scoreOf } from '../core/run.ts';
import { findMode, type Mode } from './game.ts';
import type { Occasion } from './occasion.ts';
import { player } from './player.ts';
import { FROM_FILE, openedReplay } from './replay-files.ts';
import type { Page } from './routes.tsx';
import { bestRun, loadRuns, replayOfRun, runs } from './store/runs.ts';
import { ask, hasServer } from './store/server.ts';

function modeOf({ game }: Replay): Mode {
  const mode = findMode(game);
  if (!mode) throw new InputError(`This copy of Study Break does not know the game "${game}". A newer one may.`);
  return mode;
}

async function findReplay(id: string): Promise<NamedReplay> {
  if (id === FROM_FILE) return openedReplay();
  await loadRuns();
  const kept = runs.value.find((run) => run.id === id);
  if (kept) {
    const replay = await replayOfRun(id);
    if (!replay) throw new InputError('That replay was removed to make room. Its score is still kept.');
    return { name: kept.name, replay: decodeReplay(replay) };
  }
  if (!hasServer) throw new InputError('That replay is not on this device.');
  const shared = await ask<SharedRun>(`runs/${encodeURIComponent(id)}?${new URLSearchParams({ name: player.value })}`);
  return { name: shared.name, replay: decodeReplay(shared.replay) };
}

export async function replayPage(id: string): Promise<Page> {
  const { name, replay } = await findReplay(id);
  const mode = modeOf(replay);
  const [{ rules }, { Viewer }] = await Promise.all([mode.load(), mode.loadViewer()]);
  const run = verify([rules], replay);
  return { title: `${mode.title} replay`, content: <Viewer viewing={{ name, replay, mode, run }} /> };
}

export async function challengeOf(code: string): Promise<[Mode, Occasion]> {
  const { name, score, hasGhost, replay } = decodeChallenge(code);
  const mode = modeOf(replay);
  const rules = rulesFor([(await mode.load()).rules], replay);
  if (hasGhost && scoreOf(verify([rules], replay)) !== score) throw new InputError('The challenge link is damaged.');
  return [mode, { seed: replay.seed, origin: 'seen', rival: { name, score, ghost: hasGhost ? replay : undefined } }];
}

export async function ownBestOf(mode: Mode): Promise<Occasion> {
  await loadRuns();
  const best = bestRun(mode.id, player.value);
  if (!best) throw new InputError(`Finish a game of ${mode.title} first, and then you can race it.`);
  const { replay } = await findReplay(best.id);
  verify([(await mode.load()).rules], replay);
  return { seed: best.seed, origin: 'seen', rival: { name: 'your best', score: best.score, ghost: replay } };
}
