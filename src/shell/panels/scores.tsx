import './panels.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contest, Period } from '../../core/counting.ts';
import type { UnreadLine } from '../../protocol/messages.ts';
import { boardText, playersText, scoreFileText, seasonText } from '../../text/en/menus.ts';
import { commonText, tableText } from '../../text/en.ts';
import { useBoard } from '../data/boards.ts';
import { today } from '../data/clock.ts';
import { type Mode, modes } from '../data/games.ts';
import { player } from '../data/players.ts';
import { hasServer } from '../data/room.ts';
import { downloadScoreFile, importScoreFile } from '../data/score-file.ts';
import { useAnswer } from '../data/server.ts';
import { wordsFor } from '../data/server-words.ts';
import { useSeason } from '../season/own.ts';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Choice, FileButton, type Outcome, PeriodChoice, useOutcome } from '../ui/forms.tsx';
import { Loading, useRetried } from '../ui/loading.tsx';
import type { PanelProps } from '../ui/router.ts';
import { ScoreTable, TotalsLine } from '../ui/score-table.tsx';
import { AllLines } from './all-lines.tsx';

const LINES_NAMED = 5;
const CONTESTS: Contest[] = ['present', 'earlier'];

function describeUnread(count: number, lines: readonly UnreadLine[]): string {
  const causes = lines
    .slice(0, LINES_NAMED)
    .map((each) => scoreFileText.line(each.line, wordsFor({ ...each, text: each.cause })));
  return count === 0 ? '' : [scoreFileText.unread(count), ...causes].join('\n');
}

function ScoreFileTools({ mode }: { mode: Mode }): VNode {
  const [outcome, attempt] = useOutcome();

  const canImport = useAnswer('GET /api/room').answer?.canImport ?? !hasServer;

  async function load(file: File): Promise<Outcome> {
    const { added, unread, undo } = await importScoreFile(mode, file);
    return { text: `${playersText.added(added)} ${describeUnread(unread.length, unread)}`, undo };
  }

  return (
    <>
      <div class="actions minor file-tools">
        <Button onClick={() => attempt(() => downloadScoreFile(mode))}>{scoreFileText.download}</Button>
        {canImport && <FileButton onFile={(file) => attempt(() => load(file))}>{scoreFileText.import}</FileButton>}
      </div>
      {outcome}
    </>
  );
}

/** `latest` is the mode's last round in a match, which stands in for a board that has no whole game. */
function ModeBoard({ mode, period, latest }: { mode: Mode; period: Period; latest?: VNode }): VNode {
  const [contest, setContest] = useState<Contest>();
  const board = useBoard(mode, player.value, period, today(), { rules: contest });
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      {mode.inScoreFile && period === 'all' && (
        <Choice
          bare
          legend={scoreFileText.lines}
          value={showsAll}
          options={[
            [false, scoreFileText.topTen],
            [true, scoreFileText.browse],
          ]}
          onChange={setShowsAll}
        />
      )}
      {showsAll ? (
        <AllLines mode={mode} />
      ) : (
        <div class="ruled top-ten">
          {(board?.top.length === 0 && !board.isLocal && period !== 'daily' && latest) || (
            <ScoreTable mode={mode} board={board} watchable />
          )}
        </div>
      )}
      {(contest || board?.hasEarlier) && (
        <Choice
          bare
          legend={boardText.rules}
          value={contest ?? 'present'}
          options={CONTESTS.map((each) => [each, boardText.contests[each]])}
          onChange={setContest}
        />
      )}
      {showsAll && board?.isHidden && <p class="problem hint">{tableText.isHidden}</p>}
      <TotalsLine board={board} name={player.value?.name} />
      {board?.unread && (
        <p class="outcome problem">{scoreFileText.inFile(describeUnread(board.unread.count, board.unread.first))}</p>
      )}
      <footer>
        {mode.inScoreFile && <ScoreFileTools mode={mode} />}
        {hasServer && (
          <div class="actions minor">
            <LinkButton to={['projector']}>{boardText.projector}</LinkButton>
          </div>
        )}
      </footer>
    </>
  );
}

export function Panel(subject: PanelProps): VNode {
  const { season } = useSeason();
  const hasSeason = !!season?.top.length;
  const tables = useRetried(`${hasSeason}`, () => (hasSeason ? import('../season/table.tsx') : undefined));
  const [chosen, setChosen] = useState(subject.mode);
  const [period, setPeriod] = useState<Period>('all');
  // Without a mode, it is the season that is shown.
  const mode = chosen ?? (hasSeason ? undefined : modes()[0]);
  const options = modes().map((option): [Mode | undefined, string] => [option, option.title]);
  if (hasSeason) options.unshift([undefined, seasonText.title]);
  const latest = mode && season?.latest[mode.id] && tables && <tables.LatestRound mode={mode} season={season} />;
  return (
    <Modal title={commonText.topScores}>
      <Choice bare legend={boardText.game} value={mode} options={options} onChange={setChosen} />
      {mode ? (
        <>
          <PeriodChoice value={period} onChange={setPeriod} />
          <ModeBoard key={mode.id + period} mode={mode} period={period} latest={latest} />
        </>
      ) : (
        season && (tables ? <tables.SeasonTable rows={season.top} you={season.you} /> : <Loading />)
      )}
    </Modal>
  );
}
