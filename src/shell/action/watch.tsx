import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { seek, stepReplay } from '../../core/playback.ts';
import { TICKS_PER_SECOND } from '../../core/rules.ts';
import { pauseTune, playTune } from '../audio/audio.ts';
import type { Viewing } from '../game.ts';
import { Transport, useTransport } from '../ui/transport.tsx';
import type { ActionGame } from './action-game.ts';
import { Arena, elementsOf } from './arena.tsx';
import { createLoop } from './loop.ts';
import { createView } from './view.ts';

const clock = (ticks: number): string => {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
};

/** Plays a replay of a real-time game. Seeking replays it from the start, which takes milliseconds. */
export function Watch<State, Cue>({ game, viewing }: { game: ActionGame<State, Cue>; viewing: Viewing }): VNode {
  const { replay, run: finished } = viewing;
  const root = useRef<HTMLElement>(null);
  const [revision] = useState(() => signal(0));
  const [from, setFrom] = useState({ tick: 0 });
  const run = useMemo(() => seek(game.rules, replay, from.tick), [from]);
  const transport = useTransport(finished.ticks, true, (tick) => setFrom({ tick }));
  const { position, playing, rate } = transport;

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const view = createView(game, run, elementsOf(root.current), revision, lifetime.signal);
    let outro = game.outroTicks;
    const loop = createLoop({
      speed: () => (view.isReady() ? rate.peek() : 0),
      draw: view.draw,
      tick() {
        view.advance(stepReplay(run, replay));
        const ended = run.ticks === finished.ticks;
        if (ended || run.ticks % (TICKS_PER_SECOND / 4) === 0) position.value = run.ticks;
        const { tune, ...manner } = game.music(run.state);
        if (!ended) playTune(tune, manner);
        else if (--outro <= 0) playing.value = false;
      },
    });
    const unsubscribe = playing.subscribe((isPlaying) => {
      if (isPlaying) loop.start();
      else {
        loop.stop();
        pauseTune();
      }
    });
    return () => {
      unsubscribe();
      loop.stop();
      lifetime.abort();
    };
  }, [run]);

  return (
    <Arena game={game} state={run.state} revision={revision} root={root} phase="watching">
      <Transport
        transport={transport}
        viewing={viewing}
        describe={(tick) => `${clock(tick)} / ${clock(finished.ticks)}`}
        step={TICKS_PER_SECOND / 4}
      />
    </Arena>
  );
}
