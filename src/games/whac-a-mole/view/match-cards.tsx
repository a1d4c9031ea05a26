import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { cleanName, nameProblem } from '../../../core/names.ts';
import { announce } from '../../../shell/announce.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import { sounds } from '../../../shell/audio/sounds.ts';
import { counted } from '../../../shell/format.ts';
import { player, suggestName } from '../../../shell/player.ts';
import { Picture } from '../../../shell/stage/picture.tsx';
import type { KeptRun } from '../../../shell/store/records.ts';
import { bestRun } from '../../../shell/store/runs.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { Confetti } from '../../../shell/ui/confetti.tsx';
import { CountUp } from '../../../shell/ui/count-up.tsx';
import { Card } from '../../../shell/ui/dialog.tsx';
import { Again } from '../../../shell/ui/game-over.tsx';
import { useGuard } from '../../../shell/ui/guard.ts';
import { NameBox } from '../../../shell/ui/name-box.tsx';
import * as art from './art.ts';

export function Entrants({ onEnter, onLeave }: { onEnter(names: [string, string]): void; onLeave(): void }): VNode {
  const [suggested] = useState(() => [suggestName(), suggestName()] as const);
  const [first, setFirst] = useState(player.value);
  const [second, setSecond] = useState('');
  const names: [string, string] = [cleanName(first) || suggested[0], cleanName(second) || suggested[1]];
  const problem =
    names.map(nameProblem).find(Boolean) ?? (names[0] === names[1] ? 'Choose two different names.' : undefined);

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!problem) onEnter(names);
  }

  return (
    <Card title="Two players">
      <form class="entrants" onSubmit={onSubmit}>
        <NameBox label="Player 1" value={first} suggestion={suggested[0]} first onInput={setFirst} />
        <NameBox label="Player 2" value={second} suggestion={suggested[1]} onInput={setSecond} />
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="actions">
          <Button primary submit>
            Play
          </Button>
          <Button onClick={onLeave}>One player</Button>
        </div>
      </form>
    </Card>
  );
}

export function HandOver({ first, next, onReady }: { first: KeptRun; next: string; onReady(): void }): VNode {
  const guarded = useGuard();
  const summaryId = useId();
  return (
    <Card title="Pass the hammer" stage={guarded} describedBy={summaryId}>
      <Picture class="emblem" sheet={art.hammer} frame="rest" />
      <div id={summaryId}>
        <p>
          <bdi>{first.name}</bdi> scored {counted(first.score, 'points')}.
        </p>
        <p class="verdict">
          Your turn, <bdi>{next}</bdi>!
        </p>
      </div>
      <Button primary disabled={guarded} onClick={onReady}>
        Play
      </Button>
    </Card>
  );
}

export function Verdict({
  results,
  onAgain,
  onLeave,
}: {
  results: [KeptRun, KeptRun];
  onAgain(): void;
  onLeave(): void;
}): VNode {
  const guarded = useGuard();
  const [first, second] = results;
  const winner = first.score === second.score ? undefined : first.score > second.score ? first : second;

  useEffect(() => {
    if (guarded) return;
    playSound(winner ? sounds.best : sounds.result);
    announce(`${winner ? `${winner.name} wins` : 'A tie'}, ${first.score} to ${second.score}.`);
  }, [guarded]);

  return (
    <Card title="Game over" stage={guarded}>
      <div class="verdict">
        {winner ? <bdi>{winner.name}</bdi> : "It's a tie!"}
        {winner && ' wins!'}
        {!guarded && <Confetti />}
      </div>
      <div class="duel">
        {results.map((run) => (
          <div key={run.id} class={run === winner ? 'paper winner' : 'paper'}>
            <bdi>{run.name}</bdi>
            <CountUp to={run.score} />
            <span class="unseen">{counted(run.score, 'points')}</span>
            <p>
              {run.speed < 100
                ? `${run.speed}% speed, not ranked`
                : `Best: ${bestRun(run.game, run.name)?.score ?? run.score}`}
            </p>
          </div>
        ))}
      </div>
      <Again guarded={guarded} onAgain={onAgain} />
      <div class="actions minor" inert={guarded}>
        <Button onClick={onLeave}>One player</Button>
      </div>
    </Card>
  );
}
