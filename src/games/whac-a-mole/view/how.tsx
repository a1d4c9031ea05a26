import type { VNode } from 'preact';
import { KeyCap } from '../../../shell/ui/key-cap.tsx';
import { holeKeys } from '../entry.ts';

export function HowToSwing(): VNode {
  return (
    <>
      <p class="hint with-keys">
        <span class="key-grid">
          {holeKeys.map((control) => (
            <KeyCap key={control.id} control={control} />
          ))}
        </span>
        Click, or use these keys
      </p>
      <p class="hint with-touch">Tap a mole to swing</p>
    </>
  );
}
