import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { challengeLink } from '../../core/challenge.ts';
import { decodeReplay, type Replay } from '../../core/replay.ts';
import { counted } from '../format.ts';
import type { Mode } from '../game.ts';
import { saveReplay } from '../replay-files.ts';
import { linkTo } from '../router.ts';
import { dailyStreak } from '../store/boards.ts';
import { canChallenge, type KeptRun } from '../store/records.ts';
import { replayOfRun } from '../store/runs.ts';
import { joinAddress } from '../store/server.ts';
import { Button } from '../ui/button.tsx';
import { Modal } from '../ui/dialog.tsx';
import { useOutcome } from '../ui/outcome.tsx';
import type { PanelProps } from '../ui/panels.tsx';
import './panels.css';

function Copyable({ title, hint, text, action }: { title: string; hint: string; text: string; action: string }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, attempt] = useOutcome();

  async function copy(): Promise<string> {
    box.current?.select();
    // Plain HTTP has no navigator.clipboard. The old command works there, on the selection.
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(text).then(
          () => true,
          () => false,
        )
      : document.execCommand('copy');
    return copied ? 'Copied.' : 'It is selected: copy it from the box.';
  }

  return (
    <>
      <h3>{title}</h3>
      <p class="hint">{hint}</p>
      <textarea ref={box} class="copyable" readOnly rows={3} aria-label={title} value={text} />
      <div class="actions">
        <Button onClick={() => attempt(copy)}>{action}</Button>
        {outcome}
      </div>
    </>
  );
}

/** The score and the streak, and nothing about the game itself. */
function dailyText(mode: Mode, run: KeptRun, home: string): string {
  const notes = [run.origin !== 'daily' && 'not a first try', run.speed < 100 && `${run.speed}% speed`].filter(Boolean);
  const result = counted(run.score, mode.unit) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
  const streak = dailyStreak(mode, run.name, run.day);
  return `${mode.title} daily, ${run.day}\n${result}, streak: ${counted(streak, 'days')}\n${home}${linkTo(mode.id, 'daily')}`;
}

export function Panel({ subject: { mode, run }, onClose }: PanelProps): VNode | null {
  const [found, setFound] = useState<{ replay: Replay | undefined; home: string }>();
  useEffect(() => {
    void Promise.all([run && replayOfRun(run.id), joinAddress()]).then(([text, home]) =>
      setFound({ replay: text ? decodeReplay(text) : undefined, home }),
    );
  }, [run]);
  if (!mode || !run || !found) return null;

  const [{ name, score }, { replay, home }] = [run, found];
  return (
    <Modal title="Share" onClose={onClose}>
      {run.day && (
        <Copyable title="Daily result" hint="No spoilers." action="Copy result" text={dailyText(mode, run, home)} />
      )}
      {replay && canChallenge(run) && (
        <Copyable
          title="Challenge a friend"
          hint="They get this very game, and your score to beat."
          action="Copy link"
          text={challengeLink(home + linkTo('challenge', ''), {
            name,
            score,
            hasGhost: mode.hasGhosts === true,
            replay,
          })}
        />
      )}
      <div class="actions minor">
        {replay ? (
          <Button onClick={() => saveReplay({ name, replay })}>Save the replay</Button>
        ) : (
          <p>Its replay was removed to make room.</p>
        )}
      </div>
    </Modal>
  );
}
