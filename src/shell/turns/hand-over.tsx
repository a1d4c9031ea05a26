import type { VNode } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import type { Rules } from '../../core/rules.ts';
import { hostMatchText, matchText, turnsText } from '../../text/en/match.ts';
import { actionText, commonText } from '../../text/en.ts';
import { playSound } from '../audio/audio.ts';
import { ear } from '../audio/ear.ts';
import { sounds } from '../audio/sounds.ts';
import type { Mode, ModeCode } from '../data/games.ts';
import { useGuard } from '../play/celebration.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Button, Toolbar } from '../ui/buttons.tsx';
import { Card } from '../ui/dialog.tsx';
import { askFirst } from '../ui/router.ts';
import { type Cup, roundOf, type Seat, seatDue } from './cup.ts';
import { Tally } from './tally.tsx';

interface Exits {
  onSkip(): void;
  onEnd(): void;
}

export function ExitButtons({ onSkip, onEnd, inert }: Exits & { inert?: boolean }): VNode {
  const skipping = { ...hostMatchText.skipping, ...turnsText.skipping, yes: turnsText.skip };
  return (
    <div class="actions minor" inert={inert}>
      <Button onClick={() => askFirst(skipping, onSkip)}>{turnsText.skip}</Button>
      <Button onClick={() => askFirst(hostMatchText.ending, onEnd)}>{hostMatchText.end}</Button>
    </div>
  );
}

interface Props extends Exits {
  cup: Cup;
  rules: readonly Rules[];
  mode: Mode;
  code: ModeCode;
  onPlay(): void;
}

export function HandOver({ cup, rules, mode, code: { Demo, howTo }, onPlay, onSkip, onEnd }: Props): VNode {
  const guarded = useGuard();
  const summaryId = useId();
  const due = seatDue(cup);
  const { name, avatar, speed } = cup.seats[due] as Seat;
  useLayoutEffect(() => playSound(sounds.result), []);
  return (
    <main class={`hand-over screen show-wall seat-${due}`}>
      <h1 class="unseen">{matchText.cup}</h1>
      <Toolbar />
      <div class="scrolls">
        <Card title={turnsText.yourTurn(name)} stage={guarded} describedBy={summaryId}>
          <Avatar face={avatar} mood="cheer" class="due" />
          <div id={summaryId}>
            <p class="hint">{matchText.round(roundOf(cup) + 1, rules.length)}</p>
            <h3>{mode.title}</h3>
            <p class="hint">{howTo}</p>
            {speed < 100 && <mark>{commonText.speed(speed)}</mark>}
          </div>
          {Demo && <Demo />}
          <Button primary disabled={guarded} onClick={onPlay}>
            {cup.open ? actionText.resume : actionText.play}
          </Button>
          {ear.value?.help(mode.id)}
        </Card>
        <div>
          <Tally cup={cup} rules={rules} />
          <ExitButtons onSkip={onSkip} onEnd={onEnd} inert={guarded} />
        </div>
      </div>
    </main>
  );
}
