// What each player did well, and who gets an award for it.

import { hasAnyPoints, placed } from '../../client/places.ts';
import type { Feat } from '../../core/rules.ts';
import { PODIUM_PLACES } from '../../protocol/constants.ts';
import type { Award, Deed, Placing } from '../../protocol/live.ts';
import { type Played, placeRounds, standingsOf } from './standings.ts';

const LOWER_IS_BETTER: readonly Deed['feat'][] = ['reaction', 'choices', 'find'];
const FEATS: readonly Deed['feat'][] = [
  'reaction',
  'choices',
  'climb',
  'catches',
  'find',
  'streak',
  'further',
  'clues',
];
const MOST_AWARDS = 4;

/** By entrant. */
type Places = ReadonlyMap<number, number>;

/** Each feat's figures, best first. A climb is from the first round of a Cup to its last, or from the match before. */
function leadersOf(played: Played, earlier: Places, rounds: Placing[][]): (Deed & { id: number; place: number })[][] {
  const moved = played.finished.flat().filter(({ hasMoved }) => hasMoved);
  const from = rounds.length > 1 ? new Map(rounds[0]?.map(({ id, place }) => [id, place])) : earlier;
  const climbs = (rounds.at(-1) ?? []).map(({ id, place }) => ({ id, value: (from.get(id) ?? 0) - place }));
  return FEATS.map((feat) => {
    const figures =
      feat === 'climb'
        ? climbs.filter(({ value }) => value > 0)
        : moved.flatMap(({ id, deeds }) => (feat in deeds ? { id, value: deeds[feat as Feat] ?? 0 } : []));
    const worthy = figures.filter(({ value }) => feat !== 'streak' || value > 1);
    const direction = LOWER_IS_BETTER.includes(feat) ? 1 : -1;
    return placed(worthy, ({ value }) => [direction * value]).map(([figure, place]) => ({ ...figure, place, feat }));
  });
}

export interface Praise {
  /** Each goes to the best of those with no other, off the podium unless all are on it. Equals all get it, or none does. */
  awards: Award[];
  /** For each player, the feat in which they came highest. */
  deeds: Map<number, Deed>;
}

export function awardsOf(played: Played, earlier: Places, rounds = placeRounds(played)): Praise {
  const leaders = leadersOf(played, earlier, rounds);
  const standings = standingsOf(played, rounds);
  const onPodium = standings.filter(({ place }) => place <= PODIUM_PLACES);
  const served = new Set(onPodium.length < standings.length ? onPodium.map(({ id }) => id) : []);
  const awards: Award[] = [];
  for (const figures of hasAnyPoints(standings) ? leaders : []) {
    const best = figures.find(({ id }) => !served.has(id));
    if (!best) continue;
    // In a Cup a player has a figure for each round.
    const asGood = new Set(figures.filter(({ place }) => place <= best.place).map(({ id }) => id));
    const equals = [...asGood].filter((id) => !served.has(id));
    if (awards.length + equals.length > MOST_AWARDS) continue;
    for (const id of equals) {
      served.add(id);
      awards.push({ id, feat: best.feat, value: best.value, isBest: asGood.size === 1 });
    }
  }
  const worstFirst = leaders.flat().sort((a, b) => b.place - a.place);
  return { awards, deeds: new Map([...worstFirst, ...awards].map(({ id, feat, value }) => [id, { feat, value }])) };
}
