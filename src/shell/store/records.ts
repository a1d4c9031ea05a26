import * as v from 'valibot';
import { ORIGINS, SPEEDS } from '../../core/api.ts';

const whole = v.pipe(v.number(), v.safeInteger());

export const RowSchema = v.object({ name: v.string(), score: whole });

export const KeptRunSchema = v.object({
  ...RowSchema.entries,
  id: v.string(),
  game: v.string(),
  /** Of the game's rules. */
  version: whole,
  seed: whole,
  finishedAt: v.pipe(whole, v.minValue(0), v.maxValue(Date.UTC(9999, 0))),
  speed: v.picklist(SPEEDS),
  origin: v.picklist(ORIGINS),
  /** The date whose daily seed it was played on, first try or not. */
  day: v.optional(
    v.pipe(
      v.string(),
      v.check((day) => /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) > 0),
    ),
  ),
  /** Its mode's measure of skill, once that has been worked out. */
  skill: v.optional(v.number()),
  /** True until a player gives a name, while it has a suggested one. */
  unnamed: v.boolean(),
  /** True while the run waits to reach the server. */
  unsent: v.boolean(),
});

/** A finished run without its replay, which is stored apart so that it can be dropped when space runs out. */
export type KeptRun = v.InferOutput<typeof KeptRunSchema>;

export const isRanked = ({ speed, origin }: Pick<KeptRun, 'speed' | 'origin'>): boolean =>
  speed === 100 && origin === 'fresh';

/** Not from a daily game, which it would spoil, nor with a score that had slow motion or hints behind it. */
export const canChallenge = ({ speed, origin, day }: KeptRun): boolean =>
  speed === 100 && origin !== 'practice' && !day;

/** A first try at a daily game, at full speed. It is ranked on that day's board alone. */
export const isRankedDaily = ({ speed, origin }: Pick<KeptRun, 'speed' | 'origin'>): boolean =>
  speed === 100 && origin === 'daily';
