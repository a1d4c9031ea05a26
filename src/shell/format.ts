export const figure = (value: number): string => value.toLocaleString('en-US', { maximumFractionDigits: 1 });

/** `plural` must end in a plain "s". */
export const counted = (value: number, plural: string): string =>
  `${figure(value)} ${value === 1 ? plural.slice(0, -1) : plural}`;

export const shortDate = (time: number): string =>
  new Date(time).toLocaleDateString('en-US', { month: 'short', day: 'numeric' });
