import { clamp } from '../../../core/numbers.ts';
import type { Random } from '../../../core/random.ts';
import { around, chance, type PlayerMaker, REACTION } from '../../../core/simulation.ts';
import { LAST_COLUMN } from '../rules/field.ts';
import { F_REACH, type WeekView } from '../rules/finals.ts';
import type { Throw } from '../rules/patterns.ts';

interface Skill {
  reaction: number;
  /** The most that the aim is off, in columns. */
  scatter: number;
  /** Percent of throws that go unnoticed. */
  overlooks: number;
  /** Ticks for which the player stays under a catch, to see it land, before setting off for the next. */
  lingers: number;
}

interface Sight {
  drop: Throw;
  noticedAt: number;
  leftAt: number;
  /** Where the player believes it will land. */
  column: number;
}

const notice = (drop: Throw, skill: Skill, random: Random): Sight => ({
  drop,
  noticedAt: chance(random, skill.overlooks) ? drop.at : drop.from + around(random, skill.reaction, 6),
  leftAt: drop.at + around(random, skill.lingers, 4),
  column: clamp(around(random, drop.column, skill.scatter), 0, LAST_COLUMN),
});

/** Sees only what is falling, a reaction time late, and heads for each thing in turn unless an F is in the way. */
const student =
  (skill: Skill): PlayerMaker<WeekView> =>
  (random) => {
    let sights: Sight[] = [];
    let seenUntil = 0;
    return ({ now, falling, kid }) => {
      for (const drop of falling) if (drop.at > seenUntil) sights.push(notice(drop, skill, random));
      seenUntil = falling.at(-1)?.at ?? seenUntil;
      sights = sights.filter(({ drop, leftAt }) => now < (drop.kind === 'f' ? drop.at : leftAt));
      const known = sights.filter(({ noticedAt, drop }) => noticedAt <= now && noticedAt < drop.at);
      const wanted = known.find(({ drop }) => drop.kind !== 'f')?.column ?? kid;
      const f = known.find(({ drop }) => drop.kind === 'f' && drop.at - now < skill.reaction);
      if (!f) return wanted;
      const then = clamp(wanted, kid - (f.drop.at - now), kid + (f.drop.at - now));
      if (Math.abs(then - f.column) > F_REACH) return wanted;
      return clamp(f.column + (kid < f.column ? -1 : 1) * (F_REACH + 2), 0, LAST_COLUMN);
    };
  };

export const finalsPlayers = {
  idle: (() => () => undefined) as PlayerMaker<WeekView>,
  novice: student({ reaction: REACTION.novice, scatter: 11, overlooks: 20, lingers: 5 }),
  regular: student({ reaction: REACTION.regular, scatter: 9, overlooks: 10, lingers: 3 }),
  expert: student({ reaction: REACTION.expert, scatter: 7, overlooks: 3, lingers: 1 }),
};
