import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Period, UnreadLine } from '../../core/api.ts';
import { download } from '../files.ts';
import { counted } from '../format.ts';
import { type Mode, modes } from '../game.ts';
import { player } from '../player.ts';
import { useBoard } from '../store/boards.ts';
import { importScoreFile, scoreFileText } from '../store/score-file.ts';
import { hasServer } from '../store/server.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Modal } from '../ui/dialog.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { useOutcome } from '../ui/outcome.tsx';
import type { PanelProps } from '../ui/panels.tsx';
import { PeriodChoice } from '../ui/period-choice.tsx';
import { ScoreTable, TallyLine } from '../ui/score-table.tsx';
import './panels.css';

const LINES_NAMED = 5;

function describeUnread(count: number, lines: readonly UnreadLine[]): string {
  const causes = lines.slice(0, LINES_NAMED).map(({ line, cause }) => `\nLine ${line}: ${cause}`);
  return count === 0 ? '' : `${counted(count, 'lines')} could not be read.${causes.join('')}`;
}

function ScoreFileTools({ mode }: { mode: Mode }): VNode {
  const [outcome, attempt] = useOutcome();

  async function load(file: File): Promise<string> {
    const { added, unread } = await importScoreFile(mode, file);
    return `Added ${counted(added, 'scores')}. ${describeUnread(unread.length, unread)}`;
  }

  async function save(): Promise<undefined> {
    download('scores.txt', await scoreFileText(mode));
  }

  return (
    <>
      <div class="actions minor">
        <FileButton onFile={(file) => attempt(() => load(file))}>Import scores.txt</FileButton>
        <Button onClick={() => attempt(save)}>Download scores.txt</Button>
      </div>
      {outcome}
    </>
  );
}

function ModeBoard({ mode, period }: { mode: Mode; period: Period }): VNode {
  const board = useBoard(mode, player.value, period);
  return (
    <>
      <div class="ruled">
        <ScoreTable mode={mode} board={board} watchable />
      </div>
      <TallyLine board={board} />
      {board?.unread && (
        <p class="outcome problem">scores.txt: {describeUnread(board.unread.count, board.unread.first)}</p>
      )}
      {mode.inScoreFile && <ScoreFileTools mode={mode} />}
    </>
  );
}

export function Panel({ subject, onClose }: PanelProps): VNode {
  const [mode, setMode] = useState(subject.mode ?? modes()[0]);
  const [period, setPeriod] = useState<Period>('all');
  return (
    <Modal title="Top scores" onClose={onClose}>
      <Choice
        bare
        legend="Game"
        value={mode}
        options={modes().map((option) => [option, option.title])}
        onChange={setMode}
      />
      <PeriodChoice value={period} onChange={setPeriod} />
      {mode && <ModeBoard key={mode.id + period} mode={mode} period={period} />}
      {hasServer && (
        <div class="actions minor">
          <LinkButton to={['projector']}>Projector</LinkButton>
        </div>
      )}
    </Modal>
  );
}
