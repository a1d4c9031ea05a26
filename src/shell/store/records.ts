import * as v from 'valibot';
import { ORIGINS, SPEEDS } from '../../core/api.ts';

const whole = v.pipe(v.number(), v.safeInteger());

export const RowSchema = v.object({ name: v.string(), score: whole });

export const KeptRunSchema = v.object({
  ...RowSchema.entries,
  id: v.string(),
  game: v.string(),
  seed: whole,
  finishedAt: whole,
  speed: v.picklist(SPEEDS),
  origin: v.picklist(ORIGINS),
  /** The date whose daily seed it was played on, first try or not. */
  day: v.optional(v.string()),
  /** Its mode's measure of skill, once that has been worked out. */
  skill: v.optional(v.number()),
  /** True while the run waits to reach the server. */
  unsent: v.boolean(),
});

/** A finished run without its replay, which is stored apart so that it can be dropped when space runs out. */
export type KeptRun = v.InferOutput<typeof KeptRunSchema>;

export const isRanked = ({ speed, origin }: KeptRun): boolean => speed === 100 && origin === 'fresh';
