import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { cleanCode } from '../../core/codes.ts';
import { OPEN_ROOM, SERVER_META } from '../../protocol/constants.ts';
import { explained } from '../errors.ts';
import type { Rooms } from './rooms.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
];

/** The policy for a page, which allows exactly the scripts and styles that the build put inside it. */
function policyFor(page: string): string {
  const inside = [...page.matchAll(/<(script|style)>(.*?)<\/\1>/gs)];
  const hashesFor = (rule: string): string[] =>
    inside.flatMap(([, tag, text = '']) =>
      rule.startsWith(`${tag}-src`) ? `'sha256-${createHash('sha256').update(text).digest('base64')}'` : [],
    );
  return POLICY.map((rule) => [rule, ...hashesFor(rule)].join(' ')).join('; ');
}

/** None of these needs HTTPS, which a classroom's network does not have. */
export const SAFETY_HEADERS = {
  'content-security-policy': policyFor(''),
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** Refused by name, in case the data folder is the site's folder or lies inside it. */
const DATA_FILE = /scores[^/]*\.txt|study-break\.db|class\.json/i;
const HEAD_START = /<head(\s[^>]*)?>(\s*<meta charset[^>]*>)?/i;
const TAKES_GZIP = /\bgzip(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/;

export function addSite(app: FastifyInstance, folder: string, rooms: Rooms): void {
  const assets = join(folder, 'assets') + sep;

  for (const url of ['/', '/index.html']) {
    app.get(url, { schema: { hide: true } }, async (request, reply) => {
      const { headers, raw, originalUrl } = request;
      const code = raw.classCode;
      const which = code === undefined ? undefined : await rooms.lookUp(code, request).catch(() => undefined);
      // The open room's page can say what is wrong, and take another code.
      if (code !== undefined && !which) return reply.redirect(`../../#/class/${encodeURIComponent(code)}`);
      if (which && !originalUrl.includes(`/c/${code}/`)) return reply.redirect(`../../c/${code}/`);
      const page = await explained('site-missing', () => readFile(join(folder, 'index.html'), 'utf8'));
      reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache').header('vary', 'accept-encoding');
      reply.header('content-security-policy', policyFor(page));
      const marked = page.replace(
        HEAD_START,
        `$&<meta name="${SERVER_META}" content="${which?.facts.id ?? OPEN_ROOM}">`,
      );
      // The mark makes this the one file that the build cannot compress ahead.
      if (!TAKES_GZIP.test(String(headers['accept-encoding']))) return marked;
      return reply.header('content-encoding', 'gzip').send(gzipSync(marked));
    });
  }

  // The pages' relative addresses need the slash.
  for (const url of ['/c/:code', '/C/:code']) {
    app.get<{ Params: { code: string } }>(url, { schema: { hide: true } }, ({ params }, reply) =>
      reply.redirect(`../c/${encodeURIComponent(cleanCode(params.code) || '-')}/`),
    );
  }

  // The room's address, with the bracket or comma that followed it in a chat message.
  app.get('/:signs(^[^a-zA-Z0-9]+$)', { schema: { hide: true } }, (_, reply) => reply.redirect('./'));

  app.register(fastifyStatic, {
    root: folder,
    index: false,
    preCompressed: true,
    dotfiles: 'ignore',
    cacheControl: false,
    allowedPath: (path) => !DATA_FILE.test(path),
    setHeaders(response, path) {
      response.setHeader('vary', 'accept-encoding');
      response.setHeader('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
}
