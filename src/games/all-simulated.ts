import { between, pick, type Random } from '../core/random.ts';
import type { PlayerMaker } from '../core/simulation.ts';
import { finalsPlayers } from './assignment-catch/simulated/finals-players.ts';
import { catchPlayers } from './assignment-catch/simulated/players.ts';
import { huntPlayers } from './gold-hunt/coach/simulated.ts';
import { cornerPlayers } from './gold-hunt/simulated/corner-players.ts';
import { marathonPlayers, molePlayers } from './whac-a-mole/simulated/players.ts';

export const SKILLS = ['novice', 'regular', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

const PLAYERS: Record<string, Record<Skill, PlayerMaker<never>>> = {
  'gold-hunt': huntPlayers,
  'corner-the-gold': cornerPlayers,
  'whac-a-mole': molePlayers,
  'mole-marathon': marathonPlayers,
  'assignment-catch': catchPlayers,
  'finals-week': finalsPlayers,
};

const flailing: PlayerMaker<never> = (random) => () => between(random, 0, 9);

export const simulatedPlayer = (mode: string, skill: Skill): PlayerMaker<never> => PLAYERS[mode]?.[skill] ?? flailing;

/** A class has many beginners, and few experts. */
export const anySkill = (random: Random): Skill =>
  pick(random, ['novice', 'novice', 'novice', 'regular', 'regular', 'regular', 'regular', 'expert']);
