import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { figure } from '../format.ts';
import { reducedMotion } from '../settings.ts';

const MOST_STEPS = 14;
const STEP_MS = 45;

/** A number that counts up from nothing. It is hidden from screen readers, which are given the result in words. */
export function CountUp({ to }: { to: number }): VNode {
  const steps = reducedMotion.value ? 0 : Math.min(MOST_STEPS, to);
  const [step, setStep] = useState(0);
  useEffect(() => {
    let reached = 0;
    const timer = setInterval(() => {
      if (++reached > steps) return clearInterval(timer);
      playSound(sounds.tally, { semitones: reached });
      setStep(reached);
    }, STEP_MS);
    return () => clearInterval(timer);
  }, [steps]);

  return (
    <span class="count-up" aria-hidden="true">
      {figure(step >= steps ? to : Math.round((to * step) / steps))}
    </span>
  );
}
