import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/fixtures.ts';
import { inkIn } from './support/pixels.ts';
import { button, hitMoles, holePoint, pressPlay } from './support/play.ts';
import { TOURS } from './support/tours.ts';

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const settle = (page) =>
  page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getTiming().iterations)) animation.finish();
  });

/** Whatever pokes out of the screen, or out of the part of it that is clear of notches. */
const overflowing = (page, inset = { top: 0, right: 0, bottom: 0, left: 0 }) =>
  page.evaluate(({ top, right, bottom, left }) => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    const outside = [
      ...document.querySelectorAll('button, a, input, dialog, .tag, .window, .legend, .field, h1:not(.unseen)'),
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

for (const [name, tour] of Object.entries(TOURS)) {
  test(`${name}: every screen meets WCAG 2.2 AA and fits every size`, async ({ page, site }) => {
    const home = page.viewportSize();
    await tour(page, site, async (screen) => {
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
      await page.evaluate(
        () => new Promise((resolve) => new ResizeObserver(resolve).observe(document.body.firstElementChild)),
      );
    });
  });
}

test('every game keeps clear of notches', async ({ page, site, context }) => {
  const session = await context.newCDPSession(page);
  const phones = [
    [
      { width: 390, height: 844 },
      { top: 47, right: 0, bottom: 34, left: 0 },
    ],
    [
      { width: 844, height: 390 },
      { top: 0, right: 47, bottom: 21, left: 47 },
    ],
  ];
  for (const [size, insets] of phones) {
    await page.setViewportSize(size);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    for (const route of ['', 'gold-hunt', 'whac-a-mole', 'assignment-catch']) {
      await page.goto(`${site}#/${route}`);
      await button(page, 'Settings').waitFor();
      await settle(page);
      expect.soft(await overflowing(page, insets), `${route} at ${size.width}`).toEqual([]);
    }
  }
});

test('the canvas has one pixel for each of the screen, and aim stays true through resize, rotation, zoom and full screen', async ({
  page,
  site,
  context,
}) => {
  const session = await context.newCDPSession(page);
  const screens = [
    [1001, 701, 1.25],
    [390, 844, 3],
    [844, 390, 3],
    [720, 450, 2],
    [320, 568, 2],
    [1024, 700, 1],
    'full screen',
  ];
  await page.goto(`${site}?seeds=[6]#/whac-a-mole`);
  await pressPlay(page);
  let turn = 0;
  await hitMoles(page, 6, screens.length, async (_, hole) => {
    const screen = screens[turn++];
    if (screen === 'full screen') await page.evaluate(() => document.documentElement.requestFullscreen());
    else {
      const [width, height, ratio] = screen;
      await session.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor: ratio,
        mobile: false,
      });
      const pixels = () =>
        page
          .locator('canvas')
          .evaluate((canvas) => [
            canvas.width,
            canvas.height,
            Math.round(canvas.getBoundingClientRect().width * devicePixelRatio),
          ]);
      await expect.poll(pixels).toEqual([width, height, width].map((side) => Math.ceil(side * ratio)));
    }
    const { x, y } = await holePoint(page, hole);
    expect((await inkIn(page, { x: x - 5, y: y - 5, width: 10, height: 10 })).count).toBe(100);
    await page.mouse.click(x, y);
    await expect(page.getByText(`Points: ${turn}`)).toBeVisible();
  });
});
