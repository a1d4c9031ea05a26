// The faces just ahead of a player and just behind, during a round.

import { ShortName } from '../ui/labels.tsx';
import './rivals.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Entrant, Rival } from '../../protocol/live.ts';
import { matchText, playText, showText } from '../../text/en/match.ts';
import { formats } from '../../text/en.ts';
import { playSound } from '../audio/audio.ts';
import { musicBox } from '../audio/instruments.ts';
import { phrase } from '../audio/tune.ts';
import { entrantOf, type PlayerProps } from '../live/view.ts';
import { Avatar } from '../ui/avatar.tsx';
import { useChange } from '../ui/hooks.ts';
import { Emblem } from '../ui/icons.tsx';
import { announce } from '../ui/notices.tsx';

const CHEER_MS = 1800;
/** Between two overtakings that are spoken. */
const SILENCE_MS = 15_000;
const SMALL_GAP = 3;
const passing = phrase(musicBox, 0.09, 'G5 C6 G6', 0.05);

/** One that is more than all the player has is left unsaid. */
function gapOf({ progress, isLevel }: Rival, own: number): string {
  const gap = progress - own;
  if (isLevel) return '=';
  if (gap === 0 || gap > Math.max(SMALL_GAP, own)) return '';
  return gap > 0 ? showText.gain(gap) : `−${formats.number(-gap)}`;
}

/** Whether the player has just got past someone. Being overtaken is quiet. */
function useOvertaking(passes: number, passed: Entrant | undefined): boolean {
  const [cheered, setCheered] = useState(0);
  const spokenAt = useRef(-SILENCE_MS);
  useChange(passes, (before) => {
    if (passes < before) return;
    setCheered(passes);
    playSound(passing);
    if (!passed || performance.now() - spokenAt.current < SILENCE_MS) return;
    spokenAt.current = performance.now();
    announce(playText.passed(passed.name));
  });
  useLayoutEffect(() => {
    const timer = setTimeout(() => setCheered(0), CHEER_MS);
    return () => clearTimeout(timer);
  }, [cheered]);
  return cheered > 0;
}

export function Rivals({ live, match, own }: PlayerProps): VNode {
  const { ahead, behind, place, progress = 0, passes = 0 } = live.position.value ?? {};
  const passed = entrantOf(match, behind?.id);
  const isPassing = useOvertaking(passes, passed);
  const face = entrantOf(match, own.id)?.avatar ?? 0;
  // In an order that an overtaking does not change, since a node that is moved loses its transition.
  const others = Object.entries({ ahead, behind })
    .flatMap(([side, rival]) => (rival ? { side, rival, who: entrantOf(match, rival.id) } : []))
    .sort((a, b) => a.rival.id - b.rival.id);
  return (
    <div class={isPassing ? 'rivals passing' : 'rivals'} aria-hidden="true">
      {/* Whoever has nobody behind them is followed by their own shadow, and sees no empty place. */}
      {!behind && (
        <p class="rival behind echo">
          <Avatar face={face} mood="focus" />
          <bdi>{playText.shadow}</bdi>
        </p>
      )}
      {!ahead && place === 1 && (
        <p class="rival ahead">
          <Emblem name="trophy" />
        </p>
      )}
      {others.map(
        ({ side, rival, who }) =>
          who && (
            <p key={who.id} class={`rival ${side}`}>
              <i key={rival.score} class="effort" />
              <Avatar face={who.avatar} mood="focus" />
              <ShortName name={who.name} />
              <b dir="ltr">{gapOf(rival, progress)}</b>
            </p>
          ),
      )}
      {isPassing && passed && <p class="overtaken shortened">{playText.passed(passed.name)}</p>}
      <p class="rival own">
        <Avatar face={face} mood={isPassing ? 'cheer' : 'focus'} />
        <b>{place !== undefined && progress > 0 && matchText.place(place)}</b>
      </p>
    </div>
  );
}
