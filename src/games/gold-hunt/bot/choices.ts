// Which of a bot's choices cost most, over all its rounds.

import { placesFitting, weighClick } from '../coach/advice.ts';
import type { Round } from '../coach/round.ts';
import { tellsNothing } from '../coach/sentence.ts';
import { clueAt } from '../rules/grid.ts';

/** One click from one set of possible places. */
export interface Choice {
  possible: readonly number[];
  cell: number;
  /** The first round in which it was made. */
  round: Round;
  times: number;
  /** Expected clicks lost, each time. */
  lost: number;
}

interface Fork {
  possible: readonly number[];
  choices: Map<number, Choice & { isWasted: boolean; next: Record<string, Fork> }>;
}

/** Rounds share most of their positions, so each is weighed once. `wasted` counts the clicks that told nothing. */
export function weighChoices(rounds: readonly Round[]): { costliest: Choice[]; wasted: number } {
  const forks = new Map<string, Fork>();
  function forkAt(possible: readonly number[]): Fork {
    const key = String.fromCharCode(...possible);
    const fork = forks.get(key) ?? { possible, choices: new Map() };
    forks.set(key, fork);
    return fork;
  }

  const start = forkAt(placesFitting([]));
  let wasted = 0;
  for (const round of rounds) {
    let fork = start;
    for (const [at, cell] of round.revealed.entries()) {
      const { possible, choices } = fork;
      if (possible.length === 1) {
        wasted += round.revealed.length - at - 1;
        break;
      }
      let choice = choices.get(cell);
      if (!choice) {
        const isWasted = tellsNothing(possible, cell);
        const lost = isWasted ? 1 : weighClick(possible, cell).lost;
        choice = { possible, cell, round, times: 0, lost, isWasted, next: {} };
        choices.set(cell, choice);
      }
      choice.times++;
      if (choice.isWasted) wasted++;
      const clue = clueAt(cell, round.gold);
      fork = choice.next[clue] ?? forkAt(possible.filter((place) => clueAt(cell, place) === clue));
      choice.next[clue] = fork;
    }
  }
  const all = [...forks.values()].flatMap(({ choices }) => [...choices.values()]);
  return { costliest: all.filter(({ lost }) => lost > 0).sort((a, b) => b.lost * b.times - a.lost * a.times), wasted };
}
