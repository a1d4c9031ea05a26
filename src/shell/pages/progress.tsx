import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { boardOf } from '../../core/boards.ts';
import { decodeReplay } from '../../core/replay.ts';
import { counted, shortDate } from '../format.ts';
import { type Mode, modes } from '../game.ts';
import { knownPlayers, player } from '../player.ts';
import { openReplay } from '../replay-files.ts';
import type { Page } from '../routes.tsx';
import { dailyStreak } from '../store/boards.ts';
import { isRanked, isRankedDaily, type KeptRun } from '../store/records.ts';
import { loadRuns, replayOfRun, runs, saveRun } from '../store/runs.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { useOutcome } from '../ui/outcome.tsx';
import { openPanel } from '../ui/panels.tsx';
import { TallyLine } from '../ui/score-table.tsx';
import { Chart } from './chart.tsx';
import { Notebook } from './notebook.tsx';

const FIRST_ROWS = 3;
const MORE_ROWS = 20;
const ORIGIN_LABELS = { fresh: '', daily: 'daily game', seen: 'challenge or retry', practice: 'practice' };

/** Works out the skill of each run that lacks it, newest first, and keeps the answer with the run. */
async function measureSkill({ skill }: Mode, played: readonly KeptRun[], signal: AbortSignal): Promise<void> {
  for (const { id } of played.filter((run) => run.skill === undefined).reverse()) {
    const replay = await replayOfRun(id);
    if (signal.aborted || !skill) return;
    const measured = replay ? await skill.measure(decodeReplay(replay), signal).catch(() => undefined) : undefined;
    const run = runs.peek().find((candidate) => candidate.id === id);
    if (run && measured !== undefined) await saveRun({ ...run, skill: measured });
  }
}

function Entry({ mode, run }: { mode: Mode; run: KeptRun }): VNode {
  const labels = [shortDate(run.finishedAt), ORIGIN_LABELS[run.origin], run.speed < 100 && `${run.speed}% speed`];
  return (
    <li>
      <p>
        {counted(run.score, mode.unit)} <span class="hint">{labels.filter(Boolean).join(' · ')}</span>
      </p>
      <div class="actions minor">
        <LinkButton to={['replay', run.id]}>{mode.watchLabel ?? 'Watch'}</LinkButton>
        <Button onClick={() => openPanel('share', { mode, run })}>Share</Button>
      </div>
    </li>
  );
}

function ModeProgress({ mode, name }: { mode: Mode; name: string }): VNode {
  const [rows, setRows] = useState(FIRST_ROWS);
  const played = runs.value.filter((run) => run.game === mode.id && run.name === name);
  const counting = played.filter((run) => isRanked(run) || isRankedDaily(run));
  const streak = dailyStreak(mode, name);
  const skills = counting.flatMap(({ finishedAt, skill }) =>
    skill === undefined ? [] : { time: finishedAt, value: skill },
  );

  useEffect(() => {
    const lifetime = new AbortController();
    if (mode.skill) void measureSkill(mode, counting, lifetime.signal);
    return () => lifetime.abort();
  }, [counting.length]);

  return (
    <section class="paper" aria-label={mode.title}>
      <h2>
        {mode.title} {streak > 0 && <mark class="hint">Daily streak: {streak}</mark>}
      </h2>
      {played.length === 0 ? (
        <div class="scores-empty">
          <Emblem name="empty" />
          <LinkButton to={[mode.id]}>Play a first game</LinkButton>
        </div>
      ) : (
        <TallyLine board={boardOf(mode.best, counting, name)} />
      )}
      <Chart
        title={`Score, ${mode.best === 'lowest' ? 'lower' : 'higher'} is better`}
        readings={counting.map(({ finishedAt, score }) => ({ time: finishedAt, value: score }))}
      />
      {mode.skill && <Chart title={mode.skill.title} readings={skills} />}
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
          <Button onClick={() => setRows(rows + MORE_ROWS)}>Earlier games</Button>
        </div>
      )}
    </section>
  );
}

function Progress(): VNode {
  const [name, setName] = useState(knownPlayers.value[0] ?? player.value);
  const [outcome, attempt] = useOutcome();
  return (
    <Notebook title="Progress">
      <div class="paper across bar">
        {name ? (
          <Choice
            legend="Player"
            value={name}
            options={knownPlayers.value.map((each) => [each, each])}
            onChange={setName}
          />
        ) : (
          <p>Nobody has played here yet.</p>
        )}
        <div class="actions minor">
          {outcome}
          <FileButton onFile={(file) => attempt(() => openReplay(file))}>Open a replay</FileButton>
        </div>
      </div>
      {modes().map((mode) => (
        <ModeProgress key={`${mode.id} ${name}`} mode={mode} name={name} />
      ))}
    </Notebook>
  );
}

export async function progressPage(): Promise<Page> {
  await loadRuns();
  return { title: 'Progress', content: <Progress /> };
}
