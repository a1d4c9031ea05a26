import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export const settle = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getTiming().iterations)) animation.finish();
  });

/** Whatever pokes out of the screen, or out of the part of it that is clear of notches. */
export const overflowing = (page, inset = { top: 0, right: 0, bottom: 0, left: 0 }) =>
  page.evaluate(({ top, right, bottom, left }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const outside = [
      ...document.querySelectorAll(
        'button, a, input, dialog, .tag, .window, .legend, .haul, .transport, .field, h1:not(.unseen)',
      ),
    ]
      .filter((element) => element.checkVisibility() && !element.parentElement.closest('.modal-body, .scrolls'))
      .filter((element) => {
        const box = element.getBoundingClientRect();
        return (
          box.left < left - 1 ||
          box.top < top - 1 ||
          box.right > innerWidth - right + 1 ||
          box.bottom > innerHeight - bottom + 1
        );
      });
    return [
      ...outside.map((element) => element.outerHTML.slice(0, 80)),
      ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ];
  }, inset);

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1366, 650],
  [3840, 2160],
];

/** No violation of WCAG 2.2 AA, and nothing off the screen at any size. 4K is slow to draw, so only first screens try it. */
export async function expectAccessible(page, screen: string): Promise<void> {
  const home = page.viewportSize();
  await settle(page);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(WCAG).analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
      screen,
    )
    .toEqual([]);
  for (const [width, height] of SIZES.slice(0, /start|lobby/.test(screen) ? undefined : -1)) {
    await page.setViewportSize({ width, height });
    expect.soft(await overflowing(page), `${screen} at ${width} × ${height}`).toEqual([]);
  }
  await page.setViewportSize(home);
  // The page's own observers have run by the time a new one has.
  await page.evaluate(
    () => new Promise((resolve) => new ResizeObserver(resolve).observe(document.querySelector('main'))),
  );
}
