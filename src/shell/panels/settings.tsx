import type { VNode } from 'preact';
import { SPEEDS } from '../../core/api.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { switches } from '../game.ts';
import { settings } from '../settings.ts';
import type { Remembered } from '../store/remembered.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { Modal } from '../ui/dialog.tsx';
import type { PanelProps } from '../ui/panels.tsx';
import { KeySettings } from './key-settings.tsx';
import './panels.css';

function Volume({ label, setting }: { label: string; setting: Remembered<number> }): VNode {
  return (
    <label class="volume">
      {label}
      <input
        type="range"
        step="10"
        value={setting.current.value}
        onInput={(event) => setting.set(event.currentTarget.valueAsNumber)}
        onChange={() => playSound(sounds.press)}
      />
    </label>
  );
}

function Setting<Value>({
  setting,
  ...choice
}: {
  legend: string;
  options: [Value, string][];
  setting: Remembered<Value>;
}): VNode {
  return <Choice {...choice} value={setting.current.value} onChange={setting.set} />;
}

function toggleFullScreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function Panel({ onClose }: PanelProps): VNode {
  return (
    <Modal title="Settings" onClose={onClose}>
      <Setting
        legend="Sound"
        setting={settings.muted}
        options={[
          [false, 'On'],
          [true, 'Muted'],
        ]}
      />
      <Volume label="Music" setting={settings.music} />
      <Volume label="Effects" setting={settings.effects} />
      <Setting
        legend="Motion"
        setting={settings.motion}
        options={[
          ['system', 'System'],
          ['reduced', 'Reduced'],
          ['full', 'Full'],
        ]}
      />
      {Object.values(switches()).map((each) => (
        <Setting key={each.legend} {...each} />
      ))}
      <Setting legend="Game speed" setting={settings.speed} options={SPEEDS.map((speed) => [speed, `${speed}%`])} />
      <p class="hint">Slowed games are kept and labelled, but not ranked.</p>
      <KeySettings />
      {document.fullscreenEnabled && (
        <div class="actions minor">
          <Button
            onClick={() => {
              // The page would otherwise go full screen on top of this dialog.
              onClose();
              toggleFullScreen();
            }}
          >
            Full screen
          </Button>
        </div>
      )}
    </Modal>
  );
}
