// The report that sets a bot's scores beside the simulated players', on the same seeds.

import { counted, figure, type Report, tableOf, whichIsBetter } from '../../bots/report.ts';
import { mean, sum } from '../../core/numbers.ts';
import { beats } from '../../core/ranking.ts';
import type { Rules } from '../../core/rules.ts';
import { type Run, scoreOf } from '../../core/run.ts';
import { type PlayerMaker, SKILLS, type Skill, simulate } from '../../core/simulation.ts';
import { simulatedPlayer } from '../../games/server.ts';

type Scores = { score: number; simulated: Record<Skill, number> };

const bySkill = (scoreFor: (skill: Skill) => number): Record<Skill, number> => ({
  novice: scoreFor('novice'),
  regular: scoreFor('regular'),
  expert: scoreFor('expert'),
});

function verdictOn({ best }: Rules, average: number, simulated: Record<Skill, number>): string {
  const next = SKILLS.find((skill) => !beats(best, average, simulated[skill]));
  const beaten = SKILLS[(next ? SKILLS.indexOf(next) : SKILLS.length) - 1];
  if (!next) return 'The bot beats even the simulated expert.';
  if (!beaten) return 'The bot does not beat the simulated novice yet.';
  return `The bot beats the simulated ${beaten}, but not yet the ${next}.`;
}

export async function compare(
  rules: Rules,
  runs: readonly Run[],
  onGame: (run: Run) => Promise<void>,
): Promise<Report> {
  const games: (Scores & { seed: Run['seed'] })[] = [];
  for (const run of runs) {
    await onGame(run);
    const scoreFor = (skill: Skill): number =>
      scoreOf(simulate(rules, run.seed, simulatedPlayer(rules.id, skill) as PlayerMaker<unknown>));
    games.push({ seed: run.seed, score: scoreOf(run), simulated: bySkill(scoreFor) });
  }
  const scores = runs.map(scoreOf);
  const average = mean(scores);
  const simulated = bySkill((skill) => mean(games.map((game) => game.simulated[skill])));
  const worst = runs.reduce((least, run) => (beats(rules.best, scoreOf(least), scoreOf(run)) ? run : least));
  const verdict = verdictOn(rules, average, simulated);
  const row = (label: string, game: Scores, decimals: number): string[] => [
    label,
    ...[game.score, ...SKILLS.map((skill) => game.simulated[skill])].map((score) => figure(score, decimals)),
  ];
  const table = [
    ['Seed', 'Your bot', 'Novice', 'Regular', 'Expert'],
    ...games.map((game) => row(String(game.seed), game, 0)),
    row('Average', { score: average, simulated }, 1),
  ];
  const paragraphs = [
    `${counted(runs.length, 'game')}, beside simulated players on the same seeds. ${whichIsBetter(rules)}`,
    tableOf(table, '   '),
    `${verdict}\nWorst game: seed ${worst.seed}, with a score of ${figure(scoreOf(worst))}.`,
  ];
  return {
    data: {
      total: sum(scores),
      average,
      simulated,
      verdict,
      worst: { seed: worst.seed, score: scoreOf(worst) },
      games,
    },
    text: paragraphs.join('\n\n'),
    worst,
  };
}
