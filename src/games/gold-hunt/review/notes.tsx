import type { VNode } from 'preact';
import { counted } from '../../../shell/format.ts';
import { IconButton } from '../../../shell/ui/button.tsx';
import nugget from '../art/nugget.svg';
import { type Review, rounded, type Step } from '../coach/review.ts';

const GOOD_ENOUGH = 0.05;

/** The score as par, plus what choices lost, plus luck. */
export function Split({ review }: { review: Review }): VNode {
  const { par, lost, luck } = rounded(review);
  const terms = [
    ['Score', `${review.score}`],
    ['Par', `= ${par.toFixed(1)}`],
    ['Choices', `+ ${lost.toFixed(1)}`],
    [luck < 0 ? 'Good luck' : 'Bad luck', `${luck < 0 ? '−' : '+'} ${Math.abs(luck).toFixed(1)}`],
  ];
  return (
    <section class="split paper" aria-label="Where the score came from">
      <dl class="tally">
        {terms.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">Par is what the coach averages. Only the clicks lost to choices are up to you.</p>
    </section>
  );
}

export function Remark({ step, quiet, onStep }: { step: Step; quiet: boolean; onStep(by: number): void }): VNode {
  return (
    <section class="remarks paper" aria-label="The coach">
      <img src={`${nugget}#${step.lost < GOOD_ENOUGH ? 'cheer' : 'think'}`} alt="" />
      <div aria-live={quiet ? 'off' : 'polite'} aria-atomic="true">
        <p>{step.sentence}</p>
        <p class="hint">
          From {counted(step.possible.length, 'places')} · lost {step.lost.toFixed(1)} ·{' '}
          {step.exact ? 'exact' : 'estimate'}
        </p>
      </div>
      <div class="stepper">
        <IconButton icon="back" label="Previous click" onClick={() => onStep(-1)} />
        <IconButton icon="forward" label="Next click" onClick={() => onStep(1)} />
      </div>
      <ul class="key">
        <li>
          <i class="circle white clicked" /> This click
        </li>
        <li>
          <i class="circle hidden choice" /> Coach's choice
        </li>
        <li>
          <i class="circle hidden ruled-out heated" style={{ '--heat': 0 }} /> Small: ruled out
        </li>
        <li>
          <i class="circle hidden heated" style={{ '--heat': 1 }} /> Brighter is better
        </li>
      </ul>
    </section>
  );
}
