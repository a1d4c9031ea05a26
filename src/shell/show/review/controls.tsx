import type { FunctionComponent, VNode } from 'preact';
import type { Review } from '../../../protocol/live.ts';
import { reportText } from '../../../text/en/quiz-reports.ts';
import { findMode, type SlipProps } from '../../data/games.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { useRetried } from '../../ui/loading.tsx';
import { endOf } from './steps.ts';

export interface Remote {
  back(): void;
  next(): void;
  toggle(): void;
  isHeld: boolean;
}

/** Whoever steps has taken over, so a step holds. Letting go at the end runs it all again. */
export function remoteFor(review: Review, step: number, move: (to: { step: number; isHeld: boolean }) => void): Remote {
  const end = endOf(review);
  const isHeld = step === end || !!review.moved?.isHeld;
  return {
    isHeld,
    back: () => move({ step: Math.max(0, step - 1), isHeld: true }),
    next: () => move({ step: Math.min(end, step + 1), isHeld: true }),
    toggle: () => move({ step: step === end ? 1 : step, isHeld: !isHeld }),
  };
}

export const Controls = ({ remote: { back, next, toggle, isHeld } }: { remote: Remote }): VNode => (
  <div class="actions review-controls">
    <IconButton icon="back" label={reportText.back} onClick={back} />
    <IconButton icon={isHeld ? 'play' : 'pause'} label={isHeld ? reportText.run : reportText.hold} onClick={toggle} />
    <IconButton icon="forward" label={reportText.next} onClick={next} />
  </div>
);

/** Undefined until it has come, and for a review with no slip. */
export function useSlipPicture(review: Review | undefined): FunctionComponent<SlipProps> | undefined {
  const mode = review?.slip?.mode;
  return useRetried(`${mode}`, async () => (await findMode(mode)?.load())?.loadSlipPicture?.());
}
