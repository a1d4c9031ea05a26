/** To one decimal at most, with commas. The first use of `Intl` would cost a slow phone a tenth of a second. */
export function figure(value: number): string {
  const size = `${Math.round(Math.abs(value) * 10) / 10}`.replace(/\B(?=(\d{3})+(?!\d))/g, ',');
  return value < 0 && size !== '0' ? `-${size}` : size;
}

/** `plural` must end in a plain "s". */
export const counted = (value: number, plural: string): string =>
  `${figure(value)} ${value === 1 ? plural.slice(0, -1) : plural}`;

export const shortDate = (time: number): string =>
  new Date(time).toLocaleDateString('en-US', { month: 'short', day: 'numeric' });
