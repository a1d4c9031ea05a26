import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Puts a .br and a .gz beside each text file of the built site, for a server to send as they are. */
export function precompress(): Plugin {
  let folder = '';
  return {
    name: 'precompress',
    apply: 'build',
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    closeBundle: {
      // After the service worker has been written.
      order: 'post',
      sequential: true,
      async handler() {
        const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
        const paths = names.filter((name) => /\.(js|css|svg)$/.test(name)).map((name) => join(folder, name));
        // Code that has no words in it is the same in every language.
        const done = new Map<string, Promise<Buffer[]>>();
        async function compress(path: string): Promise<void> {
          const text = readFileSync(path, 'utf8');
          if (!done.has(text))
            done.set(text, Promise.all([promisify(brotliCompress)(text), promisify(gzip)(text, { level: 9 })]));
          const [br = '', gz = ''] = (await done.get(text)) ?? [];
          writeFileSync(`${path}.br`, br);
          writeFileSync(`${path}.gz`, gz);
        }
        await Promise.all(paths.map(compress));
      },
    },
  };
}
