// getRandomValues is there on plain HTTP too, unlike randomUUID.
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export const freshId = (): string => [freshSeed(), freshSeed(), freshSeed()].map((part) => part.toString(36)).join('-');

/** For looks only. Rules have a generator of their own. */
export const spread = (size: number): number => (Math.random() * 2 - 1) * size;
