/** Spreads text over the seeds (FNV-1a). */
export function seedFrom(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A day is a calendar date, YYYY-MM-DD, so everyone gets the same game whenever that date reaches them. */
export const dailySeed = (game: string, day: string): number => seedFrom(`${game} ${day}`);
