// Builds each release from git, plays on it, and starts this version in its place, under pages that are still open.
// With --build-only it stops once the releases are built.

import { exec } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { quickChromiumOptions } from './browsers.ts';
import { cachedPage, twoTabs } from './upgrade/alone.ts';
import { inClass } from './upgrade/in-class.ts';
import { onSite, type Site } from './upgrade/site.ts';

const RELEASES = {
  '1.0': '5a8386a1c66d8ad06fa3c99b0d7827263b9a770d',
  '2.0': '099c21455beaaa8c22e6192a43606efa131f0cba',
};

const run = promisify(exec);

/** A release never changes, so its build is kept for the next time. */
async function built(version: string, commit: string): Promise<string> {
  const folder = resolve('out/releases', commit);
  const done = join(folder, 'built');
  if (existsSync(done)) return folder;
  await run(`git cat-file -e ${commit}`).catch(() => {
    console.error(`Release ${version} is built from git's history, which this copy lacks.`);
    console.error('Use a full clone, or run: git fetch --unshallow');
    process.exit(1);
  });
  mkdirSync(folder, { recursive: true });
  await run(`git archive ${commit} | tar -x -C "${folder}"`);
  await run('npm ci --include=dev --ignore-scripts --prefer-offline && npm run build', { cwd: folder });
  writeFileSync(done, '');
  return folder;
}

type Trials = Record<string, (site: Site) => Promise<void>>;

const ALONE: Trials = {
  'a cached page posted a score that had waited and a new one, and updated itself in the lobby': cachedPage,
  'with no service worker, a game went on beside a tab that had missed a file and been reloaded': twoTabs,
};
const TRIALS: Record<string, Trials> = {
  '1.0': ALONE,
  '2.0': {
    ...ALONE,
    'a waiting room, its host and its projector asked to be reloaded, and a held game went on': (site) =>
      inClass(site, { hasWorker: false, isStarted: false }),
    'so they did in mid-round, with a service worker on the laptop': (site) =>
      inClass(site, { hasWorker: true, isStarted: true }),
  },
};

await Promise.all(
  Object.entries(RELEASES).map(async ([version, commit]) => {
    const release = await built(version, commit);
    if (process.argv.includes('--build-only')) return;
    const browser = await chromium.launch(quickChromiumOptions());
    try {
      for (const [outcome, trial] of Object.entries(TRIALS[version] ?? {})) {
        await onSite(browser, release, trial);
        console.log(`From ${version}: ${outcome}.`);
      }
    } catch (error) {
      console.error(`From ${version}: ${(error as Error).stack}`);
      process.exitCode = 1;
    } finally {
      await browser.close();
    }
  }),
);
