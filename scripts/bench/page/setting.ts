import type { Browser, BrowserContext, BrowserContextOptions, CDPSession, Page } from '@playwright/test';

export interface Setting {
  browser: Browser;
  /** The built command, serving the arcade. */
  url: string;
}

export interface Phone {
  page: Page;
  session: CDPSession;
  metrics(): Promise<Record<string, number>>;
  close(): Promise<void>;
}

export const SLOW_CPU = { rate: 4 };
export const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** A fresh profile with an empty cache, the size of a phone unless told otherwise. */
export async function openPhone({ browser }: Setting, screen?: BrowserContextOptions): Promise<Phone> {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    serviceWorkers: 'block',
    ...screen,
  });
  // tsx wraps named functions in a helper, which the code sent to the page then expects to find.
  await context.addInitScript('window.__name = (named) => named');
  return openTab(context);
}

export async function openTab(context: BrowserContext): Promise<Phone> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    page,
    session,
    metrics: async () =>
      Object.fromEntries(
        (await session.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
      ),
    close: () => context.close(),
  };
}
