import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { contestOf, oneContest } from '../../core/counting.ts';
import { decodeReplay } from '../../core/playback.ts';
import { boardOf } from '../../core/ranking.ts';
import { playersText, progressText } from '../../text/en/menus.ts';
import { commonText, formats } from '../../text/en.ts';
import { dailyStreak, useBoard } from '../data/boards.ts';
import { type Mode, modes } from '../data/games.ts';
import { knownPlayers } from '../data/players.ts';
import type { KeptRun, Player } from '../data/records.ts';
import { isNotFetched, keepTrying } from '../data/retry.ts';
import { classId } from '../data/room.ts';
import { loadRuns, replayOfRun, runs, runWithId, saveRuns, verdictOf } from '../data/runs.ts';
import { Medal, medalOf } from '../goals/medals.tsx';
import { ExportAndImport } from '../panels/export-and-import.tsx';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { Choice, FileButton, useOutcome } from '../ui/forms.tsx';
import { useAbortable } from '../ui/hooks.ts';
import { Emblem } from '../ui/icons.tsx';
import { details } from '../ui/labels.tsx';
import { openPanel, type Page } from '../ui/router.ts';
import { Totals, TotalsLine, Whose } from '../ui/score-table.tsx';
import { Chart } from './chart.tsx';
import { Notebook } from './notebook.tsx';
import { openReplay } from './replays.tsx';

type Skill = NonNullable<Mode['skill']>;

const FIRST_ROWS = 3;
const MORE_ROWS = 20;

/** A replay that is damaged has none. */
async function skillIn(replay: string, skill: Skill, signal: AbortSignal): Promise<number | undefined> {
  try {
    return await skill.measure(decodeReplay(replay), signal);
  } catch (error) {
    if (isNotFetched(error)) throw error;
    return undefined;
  }
}

/** Works out the skill of each run that lacks it, newest first, and keeps the answer with the run. */
async function measureSkill(skill: Skill, played: readonly KeptRun[], signal: AbortSignal): Promise<void> {
  for (const { id } of played.filter((run) => run.skill === undefined).reverse()) {
    const replay = await keepTrying(() => replayOfRun(id), { signal });
    if (signal.aborted) return;
    const measured = replay ? await keepTrying(() => skillIn(replay, skill, signal), { signal }) : undefined;
    const run = runWithId(id);
    if (run && measured !== undefined) await saveRuns([{ ...run, skill: measured }]);
  }
}

function Entry({ mode, run }: { mode: Mode; run: KeptRun }): VNode {
  const labels = details(
    formats.shortDate(run.finishedAt),
    progressText.origins[run.day ? 'daily' : run.origin],
    run.speed < 100 && commonText.speed(run.speed),
    verdictOf(run).periods.length === 0 && progressText.unranked,
    contestOf(mode, run) === 'earlier' && progressText.earlierRules,
  );
  return (
    <li>
      <p>
        {mode.unit.count(run.score)} <span class="hint">{labels}</span>
      </p>
      <div class="actions minor">
        <LinkButton to={['replay', run.id]}>{mode.watchLabel ?? progressText.watch}</LinkButton>
        <Button onClick={() => openPanel('share', { mode, run })}>{progressText.share}</Button>
      </div>
    </li>
  );
}

/** The all-time table has no daily games, so they are counted apart. */
function DailyTotals({ mode, counting }: { mode: Mode; counting: readonly KeptRun[] }): VNode | undefined {
  const dailies = counting.filter((run) => verdictOf(run).periods.includes('daily'));
  const [first] = dailies;
  if (!first) return undefined;
  const { you } = boardOf(mode.best, dailies, first.name);
  return (
    you && (
      <Totals label={progressText.dailyGames} figures={you}>
        <Whose name={you.name} board={{ isLocal: true, isEarlier: contestOf(mode, first) === 'earlier' }} />
      </Totals>
    )
  );
}

function ModeProgress({ mode, who }: { mode: Mode; who: Player | undefined }): VNode {
  const [rows, setRows] = useState(FIRST_ROWS);
  const [isMeasured, setIsMeasured] = useState(false);
  const played = runs.value.filter((run) => run.game === mode.id && run.player === who?.id);
  const counting = oneContest(
    mode,
    played.filter((run) => verdictOf(run).periods.length > 0),
  );
  const board = useBoard(mode, who);
  const skills = counting.flatMap(({ finishedAt, skill }) =>
    skill === undefined ? [] : { time: finishedAt, value: skill },
  );

  useAbortable(
    (signal) => mode.skill && measureSkill(mode.skill, counting, signal).then(() => setIsMeasured(true)),
    [counting.length],
  );

  return (
    <section class="paper" aria-label={mode.title}>
      <h2>
        {mode.title} <Medal rank={medalOf(mode, played)} />
      </h2>
      {played.length === 0 && !board?.you ? (
        <div class="scores-empty">
          <Emblem name="empty" />
          <LinkButton to={[mode.id]}>{progressText.firstGame}</LinkButton>
        </div>
      ) : (
        <TotalsLine board={board} name={who?.name} label={progressText.ordinaryGames} />
      )}
      <DailyTotals mode={mode} counting={counting} />
      <Chart
        title={progressText.scoreChart[mode.best]}
        readings={counting.map(({ finishedAt, score }) => ({ time: finishedAt, value: score }))}
      />
      {mode.skill && <Chart title={mode.skill.title} readings={skills} isComing={counting.length > 0 && !isMeasured} />}
      {played.length > 0 && <h3 class="hint">{progressText.listed(played.length)}</h3>}
      <ol class="entries">
        {played
          .slice(-rows)
          .reverse()
          .map((run) => (
            <Entry key={run.id} mode={mode} run={run} />
          ))}
      </ol>
      {played.length > rows && (
        <div class="actions minor">
          <Button onClick={() => setRows(rows + MORE_ROWS)}>{progressText.earlier}</Button>
        </div>
      )}
    </section>
  );
}

function Progress(): VNode {
  const [id, setId] = useState(knownPlayers.value[0]?.id);
  const who = knownPlayers.value.find((each) => each.id === id);
  const [outcome, attempt] = useOutcome();
  const streak = dailyStreak(who?.id);
  return (
    <Notebook title={progressText.title}>
      <div class="paper across bar">
        {who ? (
          <Choice
            legend={progressText.player}
            value={id}
            options={knownPlayers.value.map((each) => [each.id, each.name])}
            onChange={setId}
          />
        ) : (
          <p>{progressText.nobody}</p>
        )}
        {streak > 0 && <mark class="hint">{progressText.streak(streak)}</mark>}
        <div class="actions minor">
          {outcome}
          <FileButton onFile={(file) => attempt(() => openReplay(file))}>{progressText.openReplay}</FileButton>
        </div>
      </div>
      {modes().map((mode) => (
        <ModeProgress key={`${mode.id} ${id}`} mode={mode} who={who} />
      ))}
      {classId && (
        <section class="paper across" aria-label={playersText.takeIt}>
          <h2>{playersText.takeIt}</h2>
          <p class="hint">{playersText.takeItHint}</p>
          <ExportAndImport />
        </section>
      )}
    </Notebook>
  );
}

export async function progressPage(): Promise<Page> {
  await loadRuns();
  return { title: progressText.title, content: <Progress /> };
}
