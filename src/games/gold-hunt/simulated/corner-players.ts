import { range } from '../../../core/numbers.ts';
import { pick, type Random } from '../../../core/random.ts';
import { chance, type PlayerMaker } from '../../../core/simulation.ts';
import { bestClicks, mostLeftBy } from '../rules/corner/analysis.ts';
import { type CornerView, isCornered, NEXT_PUZZLE } from '../rules/corner/rules.ts';

type Strategy = (view: CornerView, random: Random) => number;

const anyPlace: Strategy = ({ possible }, random) => pick(random, possible);

/** Looks at so many circles, and takes the one that leaves fewest places. It does not think ahead. */
const evenSplit =
  (looks: number): Strategy =>
  (view, random) =>
    range(looks)
      .map(() => pick(random, range(view.size * view.size)))
      .reduce((best, cell) => (mostLeftBy(view, cell) < mostLeftBy(view, best) ? cell : best), anyPlace(view, random));

const perfect: Strategy = (view, random) => pick(random, bestClicks(view));

const mixing =
  (percent: number, better: Strategy, worse: Strategy): PlayerMaker<CornerView> =>
  (random) =>
  (view) =>
    isCornered(view) ? NEXT_PUZZLE : (chance(random, percent) ? better : worse)(view, random);

export const cornerPlayers = {
  novice: mixing(20, evenSplit(2), anyPlace),
  regular: mixing(25, perfect, evenSplit(5)),
  expert: mixing(75, perfect, evenSplit(20)),
  naive: mixing(0, anyPlace, anyPlace),
  perfect: mixing(100, perfect, perfect),
};
