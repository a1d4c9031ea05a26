import { useAbortable } from '../ui/hooks.ts';
import './panels.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { challengeLink, decodeChallenge } from '../../core/challenge.ts';
import { decodeReplay } from '../../core/playback.ts';
import type { Replay } from '../../core/replay.ts';
import { shareText } from '../../text/en/menus.ts';
import { commonText } from '../../text/en.ts';
import { dailyStreak } from '../data/boards.ts';
import { saveReplay } from '../data/files.ts';
import type { Mode } from '../data/games.ts';
import type { KeptRun } from '../data/records.ts';
import { keepTrying } from '../data/retry.ts';
import { hasServer } from '../data/room.ts';
import { replayOfRun, runWithId, verdictOf } from '../data/runs.ts';
import { ask } from '../data/server.ts';
import { Button } from '../ui/buttons.tsx';
import { Copyable } from '../ui/copyable.tsx';
import { LoadingPanel, Modal } from '../ui/dialog.tsx';
import { linkTo, type PanelProps } from '../ui/router.ts';

/** The score and the streak, and nothing about the game itself. */
function dailyText(mode: Mode, run: KeptRun, home: string): string {
  const notes = [run.origin !== 'daily' && shareText.laterTry, run.speed < 100 && commonText.speed(run.speed)].filter(
    (note) => note !== false,
  );
  const text = shareText.daily(
    mode.title,
    run.day ?? '',
    mode.unit.count(run.score),
    notes,
    dailyStreak(run.player, run.day),
  );
  return `${text}\n${home}${linkTo(mode.id, 'daily')}`;
}

interface Found {
  home: string;
  replay?: Replay;
  challenge?: { text: string; hint: string };
}

async function find(mode: Mode, run: KeptRun): Promise<Found> {
  const asking = hasServer ? ask('GET /api/room').catch(() => undefined) : undefined;
  const [kept, room] = await Promise.all([replayOfRun(run.id), asking]);
  // The host's own address, on loopback, would be of no use to a friend.
  const home = room?.join?.url ?? location.origin + location.pathname;
  const replay = kept ? decodeReplay(kept) : undefined;
  if (!replay || !verdictOf(run).canChallenge) return { home, replay };

  // If that code cannot be fetched there is still a link, and its hint says what it lacks.
  const tracks = await mode.loadTracks?.().catch(() => undefined);
  const base = home + linkTo('challenge', '');
  const hasGhost = mode.hasGhosts === true;
  const track = tracks?.trackOf(replay);
  const text = challengeLink(base, { name: run.name, score: run.score, hasGhost, replay, track });
  const hintForGhost = decodeChallenge(text.slice(base.length)).hasGhost ? shareText.withGhost : shareText.withoutGhost;
  return { home, replay, challenge: { text, hint: hasGhost ? hintForGhost : shareText.challenge.hint } };
}

export function Panel({ mode, run: opened }: PanelProps): VNode | null {
  const run = opened && runWithId(opened.id);
  const [found, setFound] = useState<Found>();
  useAbortable(
    (signal) => mode && run && keepTrying(() => find(mode, run), { signal }).then(setFound),
    [mode, run?.name],
  );
  if (!mode || !run) return null;
  if (!found) return <LoadingPanel />;

  const { name, speed } = run;
  const { replay, home, challenge } = found;
  return (
    <Modal title={shareText.title}>
      {run.day && <Copyable {...shareText.result} text={dailyText(mode, run, home)} />}
      {challenge && <Copyable {...shareText.challenge} {...challenge} instead={shareText.sendReplay} />}
      <div class="actions minor">
        {replay ? (
          <Button onClick={() => saveReplay({ name, replay, speed })}>{shareText.save}</Button>
        ) : (
          <p>{shareText.removed}</p>
        )}
      </div>
    </Modal>
  );
}
