import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `command` is the file that was run. The built arcade is next to its folder. */
export function siteBeside(command: URL): string {
  const site = fileURLToPath(new URL('../web', command));
  if (!existsSync(join(site, 'index.html'))) throw new Error(`The arcade is not built in ${site}. Run npm start.`);
  return site;
}

export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => console.error(`warning: The browser did not open. Go to ${url} yourself.`));
}
