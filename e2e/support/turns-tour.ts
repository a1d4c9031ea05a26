import type { Tour } from './tours.ts';

/** A stored Cup of four, after this many turns. */
function cupAfter(count: number, overAt?: number): string {
  const seats = ['Mary Jo', 'Leo', 'Kenny Cartman 42', 'Ada'].map((name, at) => ({
    player: name,
    name,
    avatar: at,
    speed: 50,
  }));
  const played = Array.from({ length: count }, (_, at) => {
    const id = (at + Math.floor(at / 4)) % 4;
    const figures = { score: 30 + id, progress: 3, mark: 0, isOver: id > 0, isHinted: id === 2 && at >= 4 && at < 8 };
    return { id, seed: at, ticks: 0, hasMoved: true, deeds: {}, ...figures };
  });
  return JSON.stringify({ version: 1, seats, isShort: true, first: 0, played, overAt });
}

export const turns: Tour = async (page, url, look) => {
  async function reopen(cup: string): Promise<void> {
    await page.evaluate((stored) => localStorage.setItem('study-break/1/turns', stored), cup);
    await page.reload();
    await page.locator('.primary').click({ trial: true });
  }
  await page.goto(`${url}#/turns`);
  for (const _ of [3, 4]) await page.locator('.seating .minor .button').last().click();
  await look('turns-seating');
  await reopen(cupAfter(8));
  await look('turns-hand-over');
  await reopen(cupAfter(12, Date.now() - 60_000));
  await look('turns-podium');
};
