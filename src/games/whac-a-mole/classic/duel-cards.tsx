import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { caselessKey, cleanName, nameProblem } from '../../../core/names.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import { sounds } from '../../../shell/audio/sounds.ts';
import { placeOf, useBest } from '../../../shell/data/boards.ts';
import { findMode, type Mode } from '../../../shell/data/games.ts';
import { player, playerName, suggestName } from '../../../shell/data/players.ts';
import type { KeptRun } from '../../../shell/data/records.ts';
import { playerWithId, verdictOf } from '../../../shell/data/runs.ts';
import { Again, Confetti, CountUp, useGuard } from '../../../shell/play/celebration.tsx';
import { Picture } from '../../../shell/stage/picture.tsx';
import { Button } from '../../../shell/ui/buttons.tsx';
import { Card } from '../../../shell/ui/dialog.tsx';
import { NameBox, submitting } from '../../../shell/ui/name-box.tsx';
import { announce } from '../../../shell/ui/notices.tsx';
import { actionText, resultText, units } from '../../../text/en.ts';
import { duelText } from '../text/en/whac-a-mole.ts';
import * as art from '../view/art.ts';

export function Entrants({ onEnter, onLeave }: { onEnter(names: [string, string]): void; onLeave(): void }): VNode {
  const [suggested] = useState(() => [suggestName(), suggestName()] as const);
  const [first, setFirst] = useState(player.value?.isSuggested ? '' : playerName.value);
  const [second, setSecond] = useState('');
  const names: [string, string] = [cleanName(first) || suggested[0], cleanName(second) || suggested[1]];
  const problem =
    names.map(nameProblem).find(Boolean)?.text ??
    (caselessKey(names[0]) === caselessKey(names[1]) ? duelText.sameNames : undefined);

  return (
    <Card title={duelText.twoPlayers}>
      <form class="entrants" onSubmit={submitting(() => problem || onEnter(names))}>
        <NameBox label={duelText.player(1)} value={first} suggestion={suggested[0]} first onInput={setFirst} />
        <NameBox label={duelText.player(2)} value={second} suggestion={suggested[1]} onInput={setSecond} />
        <p class="problem" role="alert">
          {problem}
        </p>
        <div class="actions">
          <Button primary submit>
            {actionText.play}
          </Button>
          <Button onClick={onLeave}>{duelText.onePlayer}</Button>
        </div>
      </form>
    </Card>
  );
}

export function HandOver({ first, next, onReady }: { first: KeptRun; next: string; onReady(): void }): VNode {
  const guarded = useGuard();
  const summaryId = useId();
  return (
    <Card title={duelText.pass} stage={guarded} describedBy={summaryId}>
      <Picture class="emblem" sprites={art.hammer} frame="rest" />
      <div id={summaryId}>
        <p>{duelText.scored(first.name, first.score)}</p>
        <p class="verdict">{duelText.yourTurn(next)}</p>
      </div>
      <Button primary disabled={guarded} onClick={onReady}>
        {actionText.play}
      </Button>
    </Card>
  );
}

interface OutcomeProps {
  results: [KeptRun, KeptRun];
  onAgain(): void;
  onLeave(): void;
}

function Best({ run }: { run: KeptRun }): VNode {
  const mode = findMode(run.game) as Mode;
  const { best, board } = useBest(mode, playerWithId(run.player), 'present');
  return <p class="duel-best">{best !== undefined && duelText.best[placeOf(board)](best)}</p>;
}

export function Outcome({ results, onAgain, onLeave }: OutcomeProps): VNode {
  const guarded = useGuard();
  const [first, second] = results;
  const winner = first.score === second.score ? undefined : first.score > second.score ? first : second;

  useEffect(() => {
    if (guarded) return;
    playSound(winner ? sounds.best : sounds.result);
    announce(duelText.spoken(winner?.name, Math.max(first.score, second.score), Math.min(first.score, second.score)));
  }, [guarded]);

  return (
    <Card title={resultText.gameOver} stage={guarded}>
      <div class="verdict">
        {winner ? duelText.wins(winner.name) : duelText.tie}
        {!guarded && <Confetti />}
      </div>
      <div class="duel">
        {results.map((run) => (
          <div key={run.id} class={run === winner ? 'paper winner' : 'paper'}>
            <bdi translate={false}>{run.name}</bdi>
            <CountUp to={run.score} />
            <span class="unseen">{units.points.count(run.score)}</span>
            {verdictOf(run).reason === 'slowed' ? <p>{duelText.slowed(run.speed)}</p> : <Best run={run} />}
          </div>
        ))}
      </div>
      <Again guarded={guarded} onAgain={onAgain} />
      <div class="actions minor" inert={guarded}>
        <Button onClick={onLeave}>{duelText.onePlayer}</Button>
      </div>
    </Card>
  );
}
