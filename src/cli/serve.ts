import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { InputError, messageOf } from '../core/input-error.ts';
import { createApp } from '../server/app.ts';
import { causeOf, codeOf } from '../server/errors.ts';
import { joinUrls, localUrl } from '../server/http/addresses.ts';
import { newSecret } from '../server/http/secret.ts';
import { checkOnThread } from '../server/runs/checker.ts';
import { createStore } from '../server/store/store.ts';
import { greeting } from './greeting.ts';
import { listen } from './listen.ts';
import type { ServeOptions } from './options.ts';

const QUIET_MILLISECONDS = 60_000;

/** Pages retry, and so do we, so a trouble is said again only after it has been gone for a while. */
function createWarner(): (message: string) => void {
  const lastMet = new Map<string, number>();
  return (message) => {
    if (Date.now() - (lastMet.get(message) ?? 0) > QUIET_MILLISECONDS) console.error(`warning: ${message}`);
    lastMet.set(message, Date.now());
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

/** Left alone, V8 lets the garbage of a large scores.txt grow to several times what is in use. */
function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
}

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url);
}

/** `command` is the file that was run. The built arcade is next to its folder. */
export async function serve(command: URL, { port, host, publicUrl, data = '.', open }: ServeOptions): Promise<void> {
  const site = fileURLToPath(new URL('../web', command));
  if (!existsSync(join(site, 'index.html'))) throw new InputError(`The arcade is not built in ${site}. Run npm start.`);
  keepHeapSmall();
  const folder = resolve(data);
  makeDataFolder(folder);
  const warn = createWarner();
  const store = createStore(folder);
  store.claim();
  const [reach, secret] = [{ host, publicUrl }, newSecret()];
  const app = createApp({ store, site, secret, reach, warn, check: checkOnThread(command) });
  const listening = await listen(app, port, host);
  const url = localUrl(listening);

  // `on`, not `once`: under npm one Ctrl-C arrives twice, from the terminal and from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => app.close());

  await store.recover().catch((error: unknown) => warn(messageOf(error)));
  console.log(greeting({ url, publicUrl, joinAt: joinUrls(reach, listening), secret, scoresPath: store.scoresPath }));
  if (open) await openBrowser(url).catch(() => warn(`The browser did not open. Go to ${url} yourself.`));
}
