import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../core/input-error.ts';
import { createApp } from '../server/app.ts';
import { causeOf, codeOf } from '../server/errors.ts';
import { createStore } from '../server/store.ts';
import { listen } from './listen.ts';
import type { ServeOptions } from './options.ts';

/** Pages retry, so the same trouble is not said twice in a row. */
function createWarner(): (message: string) => void {
  let last = '';
  return (message) => {
    if (message !== last) console.error(`warning: ${message}`);
    last = message;
  };
}

function makeDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    const cause = ['EEXIST', 'ENOTDIR'].includes(codeOf(error)) ? 'A file is in the way.' : causeOf(error);
    throw new InputError(`The data folder ${folder} cannot be made. ${cause}`);
  }
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url);
}

export async function serve(site: string, { port, data = '.', open }: ServeOptions): Promise<void> {
  if (!existsSync(join(site, 'index.html'))) throw new InputError(`The arcade is not built in ${site}. Run npm start.`);
  const folder = resolve(data);
  makeDataFolder(folder);
  const warn = createWarner();
  const store = createStore(folder);
  const app = createApp({ store, site, warn });
  const url = await listen(app, port);

  // `on`, not `once`: under npm one Ctrl-C arrives twice, from the terminal and from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.close());

  await store.recover().catch((error: unknown) => warn(messageOf(error)));
  console.log(`Study Break is at ${url}\nGold Hunt scores go in ${store.scoresPath}\nPress Ctrl-C to stop.`);
  if (open) await openBrowser(url).catch(() => warn(`The browser did not open. Go to ${url} yourself.`));
}
