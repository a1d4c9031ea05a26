// The addresses that open a replay: to watch it, or to race it.

import { decodeChallenge } from '../../core/challenge.ts';
import { fileProblem, MAX_REPLAY_FILE_BYTES, type NamedReplay, readReplayFile } from '../../core/files.ts';
import { decodeReplay, playBack, verify } from '../../core/playback.ts';
import { InputError, problem, problemsFrom } from '../../core/problems.ts';
import type { Replay } from '../../core/replay.ts';
import { rulesFor } from '../../core/rules.ts';
import { scoreOf } from '../../core/run.ts';
import { BOT_REPLAY, BOT_SHOW } from '../../protocol/constants.ts';
import { replayProblems, viewerText } from '../../text/en/menus.ts';
import { bestsOn, placeOf } from '../data/boards.ts';
import { readFile } from '../data/files.ts';
import { findMode, type Mode, type Rival, type Setup } from '../data/games.ts';
import { player } from '../data/players.ts';
import { typedNameOf } from '../data/records.ts';
import { hasServer } from '../data/room.ts';
import { bestRun, loadRuns, replayOfRun, runWithId } from '../data/runs.ts';
import { ask } from '../data/server.ts';
import { goTo, type Page } from '../ui/router.ts';

/** The id under which a replay from a file is watched. It is kept in the history entry of that page. */
const FROM_FILE = 'file';

export async function openReplay(file: File): Promise<undefined> {
  const opened = readReplayFile(await readFile(file, MAX_REPLAY_FILE_BYTES));
  goTo('replay', FROM_FILE);
  history.replaceState({ ...history.state, opened }, '');
}

function modeOf({ game }: Replay): Mode {
  const mode = findMode(game);
  if (!mode) throw new InputError(problem('unknown-game', game));
  return mode;
}

const replayProblem = problemsFrom(replayProblems);

/** A file that the command serves beside the page, for a bot or a tournament. */
async function served(id: string): Promise<Response> {
  const response = await fetch(`${id}.json`).catch(() => undefined);
  if (!response?.ok) throw new InputError(replayProblem('replay-elsewhere'));
  return response;
}

const isOfBot = (id: string): boolean => id.replace(/-\d+$/, '') === BOT_REPLAY;

async function findReplay(id: string): Promise<NamedReplay> {
  await loadRuns();
  if (id === FROM_FILE) {
    if (!history.state?.opened) throw new InputError(replayProblem('file-not-kept'));
    return history.state.opened;
  }
  if (isOfBot(id)) return readReplayFile(new Uint8Array(await (await served(id)).arrayBuffer()));
  const kept = runWithId(id);
  if (kept) {
    const replay = await replayOfRun(id);
    if (!replay) throw new InputError(replayProblem('replay-removed'));
    return { name: kept.name, speed: kept.speed, replay: decodeReplay(replay) };
  }
  if (!hasServer) throw new InputError(replayProblem('replay-elsewhere'));
  const shared = await ask('GET /api/runs/:id', {
    params: { id },
    query: { name: player.value ? typedNameOf(player.value) : '' },
  });
  return { name: shared.name, speed: shared.speed, replay: decodeReplay(shared.replay) };
}

export async function replayPage(id: string): Promise<Page> {
  if (id === BOT_SHOW) return (await import('./tournament.tsx')).tournamentPage(await (await served(id)).json());
  const found = await findReplay(id);
  const mode = modeOf(found.replay);
  const { versions, loadViewer } = await mode.load();
  if (!loadViewer) throw new InputError(problem('unknown-game', mode.id));
  // A bot that failed is watched as far as it got.
  const run = isOfBot(id) ? playBack(rulesFor(versions, found.replay), found.replay) : verify(versions, found.replay);
  const Viewer = await loadViewer();
  return { title: viewerText.title(mode.title), content: <Viewer viewing={{ ...found, mode, run }} /> };
}

const raceAgainst = ({ seed, version }: Replay, rival: Rival): Setup => ({ seed, version, origin: 'seen', rival });

export async function challengeOf(code: string): Promise<[Mode, Setup]> {
  const { name, score, hasGhost, replay: sent, track } = decodeChallenge(code);
  const mode = modeOf(sent);
  const replay = (track && (await mode.loadTracks?.())?.follow(sent, track)) ?? sent;
  const rules = rulesFor((await mode.load()).versions, replay);
  if (hasGhost && scoreOf(verify([rules], replay)) !== score) throw new InputError(fileProblem('link-damaged'));
  return [mode, raceAgainst(replay, { name, score, ghost: hasGhost ? replay : undefined })];
}

export async function ownBestOf(mode: Mode): Promise<Setup> {
  await loadRuns();
  const who = player.value;
  const here = bestRun(mode.id, player.value?.id);
  const board =
    hasServer && who
      ? await ask('GET /api/boards/:game', { params: { game: mode.id }, query: { name: typedNameOf(who) } }).catch(
          () => undefined,
        )
      : undefined;
  const [there] = board?.isHidden ? [] : bestsOn(mode, board, who?.id);
  const [id, place] = board && there?.run ? [there.run, placeOf(board)] : [here?.id, 'device' as const];
  if (!id) throw new InputError(replayProblem('no-best', mode.title));
  const { replay } = await findReplay(id);
  return raceAgainst(replay, { score: scoreOf(verify((await mode.load()).versions, replay)), place, ghost: replay });
}
