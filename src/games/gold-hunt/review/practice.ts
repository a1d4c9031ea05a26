import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/input-error.ts';
import { announce } from '../../../shell/announce.ts';
import { counted } from '../../../shell/format.ts';
import { notify } from '../../../shell/notices.ts';
import type { Advice } from '../coach/review.ts';
import { cluesOf, columnOf, rowOf } from '../rules/grid.ts';
import type { Game } from '../view/table.ts';
import { askAdvice } from './ask.ts';

export const hintOf = ({ possible, choice }: Advice): string =>
  `${counted(possible.length, 'places')} left. Try row ${rowOf(choice) + 1}, column ${columnOf(choice) + 1}.`;

/** The coach's advice in a practice game. The last stays up for the moment that the next takes. */
export function useAdvice(game: Game | undefined): Advice | undefined {
  const [advice, setAdvice] = useState<Advice>();
  const wanted = game?.occasion.origin === 'practice' && game.phase === 'hunting';

  useEffect(() => {
    if (!wanted) return setAdvice(undefined);
    const lifetime = new AbortController();
    const { revealed, gold } = game.run.state;
    askAdvice(cluesOf(revealed, gold), lifetime.signal).then(
      (next) => {
        setAdvice(next);
        announce(hintOf(next));
      },
      (error: unknown) => notify('coach', messageOf(error)),
    );
    return () => lifetime.abort();
  }, [game]);

  return wanted ? advice : undefined;
}
