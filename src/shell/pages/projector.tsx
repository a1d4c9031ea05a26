import './projector.css';
import type { VNode } from 'preact';
import * as v from 'valibot';
import { PERIODS, type Period } from '../../core/counting.ts';
import { InputError, problem } from '../../core/problems.ts';
import type { Room } from '../../protocol/messages.ts';
import { commonText, projectorText } from '../../text/en.ts';
import { useBoard } from '../data/boards.ts';
import { type Mode, modes } from '../data/games.ts';
import { hasServer } from '../data/room.ts';
import { isLive, useAnswer } from '../data/server.ts';
import { setting } from '../data/settings.ts';
import { PeriodChoice } from '../ui/forms.tsx';
import type { Page } from '../ui/router.ts';
import { ScoreTable } from '../ui/score-table.tsx';
import { Notebook } from './notebook.tsx';

const QUIET_ZONE = 4;

const shownPeriod = setting<Period>('projector-period', v.picklist(PERIODS), 'today');

function QrCode({ rows }: { rows: string[] }): VNode {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === '1' ? `M${x} ${y}h1v1h-1z` : '')));
  const size = rows.length + 2 * QUIET_ZONE;
  return (
    <svg class="qr" viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`} role="img" aria-label={projectorText.qr}>
      <path d={squares.join('')} />
    </svg>
  );
}

function LiveBoard({ mode, period }: { mode: Mode; period: Period }): VNode {
  return (
    <section class="paper" aria-label={mode.title}>
      <h2>{mode.title}</h2>
      <div class="ruled">
        <ScoreTable mode={mode} board={useBoard(mode, undefined, period)} rows={7} />
      </div>
    </section>
  );
}

function Projector(): VNode {
  const period = shownPeriod.current.value;
  const room = useAnswer<Room>('room').answer;
  const join = room?.join;
  return (
    <Notebook title={commonText.topScores}>
      <div class="projector across">
        <div class="paper join">
          <h2>{projectorText.join}</h2>
          {join && <QrCode rows={join.qr} />}
          <p>{room && (join?.url ?? projectorText.loopback)}</p>
          <PeriodChoice value={period} onChange={shownPeriod.set} />
          <p role="status" class={isLive.value ? 'hint' : 'problem'}>
            {isLive.value ? projectorText.live : projectorText.reconnecting}
          </p>
        </div>
        {modes().map((mode) => (
          <LiveBoard key={mode.id} mode={mode} period={period} />
        ))}
      </div>
    </Notebook>
  );
}

export function projectorPage(): Page {
  if (!hasServer) throw new InputError(problem('needs-command'));
  return { title: projectorText.title, content: <Projector /> };
}
