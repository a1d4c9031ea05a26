import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../game.ts';
import { type Control, keyLabel, keyOf, remap, SHELL_CONTROLS } from '../input/keys.ts';
import { settings } from '../settings.ts';
import { Button } from '../ui/button.tsx';

/** These work the menus, or never come alone. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|(Control|Alt|Meta|OS)(Left|Right)|)$/;

/** Games may share a key with each other, but not with pause or mute, which work in all of them. */
function isTakenOutside(group: readonly Control[], code: string): boolean {
  const others = group === SHELL_CONTROLS ? games().flatMap(({ controls }) => controls) : SHELL_CONTROLS;
  return others.some((other) => keyOf(other) === code || other.codes.indexOf(code) > 0);
}

function KeyButton({ control, group }: { control: Control; group: readonly Control[] }): VNode {
  const [prompt, setPrompt] = useState<string>();

  function onKeyDown(event: KeyboardEvent): void {
    if (!prompt || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const isFree = !RESERVED.test(event.code) && !isTakenOutside(group, event.code);
    if (isFree) remap(control, event.code, group);
    setPrompt(isFree || event.code === 'Escape' ? undefined : 'Taken: try another');
  }

  return (
    <button
      type="button"
      class="button key-button"
      aria-live="polite"
      onClick={(event) => {
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus();
        setPrompt('Press a key');
      }}
      onKeyDown={onKeyDown}
      onBlur={() => setPrompt(undefined)}
    >
      {control.label} <kbd>{prompt ?? keyLabel(keyOf(control))}</kbd>
    </button>
  );
}

export function KeySettings(): VNode {
  const groups = [
    { title: 'Every game', controls: SHELL_CONTROLS },
    ...games().map(({ modes, controls }) => ({ title: modes[0].title, controls })),
  ];
  return (
    <details>
      <summary>Keys</summary>
      {groups.map(({ title, controls }) => (
        <fieldset key={title} class="keys">
          <legend>{title}</legend>
          {controls.map((control) => (
            <KeyButton key={control.id} control={control} group={controls} />
          ))}
        </fieldset>
      ))}
      <div class="actions minor">
        <Button onClick={() => settings.keys.set({})}>Reset keys</Button>
      </div>
    </details>
  );
}
