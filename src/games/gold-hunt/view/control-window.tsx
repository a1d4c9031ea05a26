import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cleanName, nameProblem } from '../../../core/names.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import { sounds } from '../../../shell/audio/sounds.ts';
import { padInUse } from '../../../shell/input/gamepad.ts';
import { isComposing } from '../../../shell/input/keys.ts';
import { player, setPlayer, suggestName } from '../../../shell/player.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { NAME_INPUT } from '../../../shell/ui/name-box.tsx';
import { Window } from './window.tsx';

interface Props {
  playing: boolean;
  onNewGame(): void;
  onExit(): void;
}

export function ControlWindow({ playing, onNewGame, onExit }: Props): VNode {
  const boxId = useId();
  const box = useRef<HTMLInputElement>(null);
  const newGame = useRef<HTMLButtonElement>(null);
  const [typed, setTyped] = useState(() => player.value || (padInUse.value ? suggestName() : ''));
  const [problem, setProblem] = useState<string>();

  useLayoutEffect(() => {
    if (player.value) setTyped(player.value);
  }, [player.value]);

  useLayoutEffect(() => {
    if (playing) return;
    if (typed) newGame.current?.focus();
    else if (matchMedia('(pointer: fine)').matches) box.current?.focus();
  }, []);

  /** Puts the name in the banner if it is usable, and otherwise gives the reason. */
  function adopt(text: string): string | undefined {
    const name = cleanName(text);
    const reason = nameProblem(name);
    if (!reason) setPlayer(name);
    return reason;
  }

  function start(): void {
    const reason = adopt(typed);
    setProblem(reason);
    if (!reason) {
      onNewGame();
      return;
    }
    playSound(sounds.refuse);
    if (!padInUse.value) box.current?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    event.preventDefault();
    if (playing) setProblem(adopt(typed));
    else start();
  }

  function enter(text: string): void {
    setTyped(text);
    setProblem(undefined);
  }

  function suggest(): void {
    const name = suggestName();
    enter(name);
    adopt(name);
  }

  return (
    <Window title="Game Control" class="control-window">
      <div class="pane">
        <p class="title">BOILER GOLD HUNT!</p>
        <label for={boxId}>PLAYER NAME</label>
        <input
          {...NAME_INPUT}
          id={boxId}
          ref={box}
          value={typed}
          aria-invalid={problem !== undefined}
          onInput={(event) => enter(event.currentTarget.value)}
          onBlur={() => cleanName(typed) && setProblem(adopt(typed))}
          onKeyDown={onKeyDown}
        />
        <button type="button" class="suggest" aria-label="Suggest a name" title="Suggest a name" onClick={suggest}>
          <Icon name="dice" />
        </button>
        <p class="refusal" role="alert">
          {problem}
        </p>
        <button type="button" class="new-game" ref={newGame} data-first="" onClick={start}>
          NEW GAME
        </button>
        <button type="button" class="exit" onClick={onExit}>
          EXIT
        </button>
      </div>
    </Window>
  );
}
