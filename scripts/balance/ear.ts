import { contests } from '../../src/games/all-listeners.ts';
import { titleOf } from '../../src/text/en.ts';
import { column, median, printSpread, SEEDS, target } from './report.ts';

export function balanceEar(): void {
  for (const { id, novice, listener } of contests) {
    const scores = (play: (seed: number) => number): { score: number }[] =>
      SEEDS.map((seed) => ({ score: play(seed) }));
    const [sighted, [full = [], half = [], quarter = []]] = [
      scores(novice),
      [100, 50, 25].map((speed) => scores((seed) => listener(seed, speed))),
    ];
    printSpread(`${titleOf(id)} by ear`, {
      'sighted novice': sighted,
      'listener, full speed': full,
      'listener, half speed': half,
      'listener, quarter speed': quarter,
    });
    target("The listener's median at half speed", median(column(half, 'score')), median(column(sighted, 'score')));
  }
}
