import { ShortName } from '../ui/labels.tsx';
import './transport.css';
import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { cycle } from '../../core/numbers.ts';
import { isOver, scoreOf } from '../../core/run.ts';
import { viewerText } from '../../text/en/menus.ts';
import { commonText, language } from '../../text/en.ts';
import { saveReplay } from '../data/files.ts';
import type { Viewing } from '../data/games.ts';
import { listenToPad } from '../input/gamepad.ts';
import { controlFor, PAUSE } from '../input/keys.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { useAbortable, useListener } from '../ui/hooks.ts';

const RATES = [1, 2, 4, 0.5];

export interface TransportState {
  length: number;
  position: Signal<number>;
  playing: Signal<boolean>;
  rate: Signal<number>;
  seek(position: number): void;
}

export function useTransport(
  length: number,
  startsPlaying: boolean,
  onSeek?: (position: number) => void,
): TransportState {
  const [state] = useState((): TransportState => {
    const position = signal(0);
    function seek(to: number): void {
      position.value = Math.max(0, Math.min(length, to));
      onSeek?.(position.value);
    }
    return { length, position, playing: signal(startsPlaying), rate: signal(1), seek };
  });
  return state;
}

const STEP_MS = 1400;

/** Plays a turn-based replay, a position at a time. */
export function useStepping(
  { length, position, playing, rate, seek }: TransportState,
  onStep: (position: number) => void,
): void {
  useLayoutEffect(() => {
    if (!playing.value) return;
    const timer = setInterval(() => {
      seek(position.value + 1);
      onStep(position.value);
      if (position.value === length) playing.value = false;
    }, STEP_MS / rate.value);
    return () => clearInterval(timer);
  }, [playing.value, rate.value]);
}

interface Props {
  transport: TransportState;
  viewing: Viewing;
  step: number;
  describe(position: number): string;
}

/** Play, pause, seek and speed, for a replay of any game. */
export function Transport({
  transport: { length, position, playing, rate, seek },
  viewing,
  step,
  describe,
}: Props): VNode {
  const { speed = 100 } = viewing;

  function toggle(): void {
    if (!playing.value && position.value >= length) seek(0);
    playing.value = !playing.value;
  }

  useListener(['keydown'], (event) => {
    if (controlFor(event, []) === PAUSE && !event.repeat && !document.querySelector('dialog:modal')) toggle();
  });
  useAbortable((lifetime) => listenToPad({ start: toggle }, lifetime), []);

  return (
    <div class="transport paper" dir="ltr">
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? viewerText.pause : viewerText.play}
        onClick={toggle}
      />
      <div>
        <p dir={language.dir}>
          {viewerText.whose(<ShortName name={viewing.name} />, viewing.mode.unit.count(scoreOf(viewing.run)))}
          {speed < 100 && <mark>{commonText.speed(speed)}</mark>}
          <span>{describe(position.value)}</span>
        </p>
        <input
          type="range"
          aria-label={viewerText.position}
          aria-valuetext={describe(position.value)}
          max={Math.ceil(length / step)}
          value={Math.ceil(position.value / step)}
          onInput={(event) => seek(event.currentTarget.valueAsNumber * step)}
        />
      </div>
      <Button
        class="round"
        label={viewerText.speed(rate.value)}
        onClick={() => {
          rate.value = cycle(RATES, RATES.indexOf(rate.value) + 1);
        }}
      >
        {viewerText.rate(rate.value)}
      </Button>
      {isOver(viewing.run) && <IconButton icon="save" label={viewerText.save} onClick={() => saveReplay(viewing)} />}
    </div>
  );
}
