import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browsers.ts';

export default defineConfig({
  testDir: 'e2e',
  outputDir: `out/e2e/${process.env.E2E_RUN ?? 'results'}`,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1024, height: 700 },
    launchOptions: chromiumOptions(),
    actionTimeout: 20_000,
    serviceWorkers: 'block',
  },
});
