const FIRST_STEP = 2000;

/** The score at which a level begins: 0, 2,000, 6,000, 14,000 and so on. */
export const levelStart = (level: number): number => FIRST_STEP * ((1 << (level - 1)) - 1);

export interface Pace {
  /** Ticks that one bar of strength lasts. */
  barTicks: number;
  /** Ticks between throws. */
  throwTicks: number;
  /** Height fallen in a tick. */
  fallSpeed: number;
}

export const FIRST_PACE: Pace = { barTicks: 140, throwTicks: 60, fallSpeed: 30 };

export function quickened({ barTicks, throwTicks, fallSpeed }: Pace): Pace {
  const percent = (value: number, share: number): number => Math.floor((value * share) / 100);
  return { barTicks: percent(barTicks, 91), throwTicks: percent(throwTicks, 90), fallSpeed: percent(fallSpeed, 114) };
}
