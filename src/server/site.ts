import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { SERVER_META } from '../core/api.ts';
import { explained } from './errors.ts';

/** Refused by name, in case the data folder is the site's folder or lies inside it. */
const DATA_FILE = /scores[^/]*\.txt|study-break\.db/i;
const HEAD_START = /<head(\s[^>]*)?>(\s*<meta charset[^>]*>)?/i;

export function addSite(app: FastifyInstance, folder: string): void {
  const assets = join(folder, 'assets') + sep;

  for (const url of ['/', '/index.html']) {
    app.get(url, async (_request, reply) => {
      const page = await explained('The arcade is not built.', () => readFile(join(folder, 'index.html'), 'utf8'));
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
      return page.replace(HEAD_START, `$&<meta name="${SERVER_META}" content="1">`);
    });
  }

  app.register(fastifyStatic, {
    root: folder,
    index: false,
    dotfiles: 'ignore',
    cacheControl: false,
    allowedPath: (path) => !DATA_FILE.test(path),
    setHeaders(response, path) {
      response.setHeader('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
