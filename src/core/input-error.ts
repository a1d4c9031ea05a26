/** Something given to us is wrong. The message names the cause and is fit to show to a player. */
export class InputError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
