import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { games } from '../game.ts';
import { type Control, keyLabel, keyOf, remap, SHELL_CONTROLS } from '../input/keys.ts';
import { settings } from '../settings.ts';
import { Button } from '../ui/button.tsx';

/** These work the menus, or never come alone. */
const RESERVED = /^(Escape|Tab|Enter|NumpadEnter|(Control|Alt|Meta|OS)(Left|Right)|)$/;

function KeyButton({ control, rivals }: { control: Control; rivals: readonly Control[] }): VNode {
  const [listening, setListening] = useState(false);

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening || event.code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (!RESERVED.test(event.code)) remap(control, event.code, rivals);
    setListening(false);
  }

  return (
    <button
      type="button"
      class="button key-button"
      aria-live="polite"
      onClick={(event) => {
        // Safari does not focus a button that is clicked.
        event.currentTarget.focus();
        setListening(true);
      }}
      onKeyDown={onKeyDown}
      onBlur={() => setListening(false)}
    >
      {control.label} <kbd>{listening ? 'Press a key' : keyLabel(keyOf(control))}</kbd>
    </button>
  );
}

export function KeySettings(): VNode {
  const everyControl = [...SHELL_CONTROLS, ...games().flatMap(({ controls }) => controls)];
  const groups = [
    { title: 'Every game', controls: SHELL_CONTROLS, rivals: everyControl },
    ...games().map(({ modes, controls }) => ({
      title: modes[0].title,
      controls,
      rivals: [...controls, ...SHELL_CONTROLS],
    })),
  ];
  return (
    <details>
      <summary>Keys</summary>
      {groups.map(({ title, controls, rivals }) => (
        <fieldset key={title} class="keys">
          <legend>{title}</legend>
          {controls.map((control) => (
            <KeyButton key={control.id} control={control} rivals={rivals} />
          ))}
        </fieldset>
      ))}
      <div class="actions minor">
        <Button onClick={() => settings.keys.set({})}>Reset keys</Button>
      </div>
    </details>
  );
}
