// The arcade's one page, as the server sends it: marked as ours, and with what a first visit would otherwise ask for next.

import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import { SHELL_META } from '../../protocol/constants.ts';
import { explained } from '../errors.ts';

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

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64');

/** The policy for a page, which allows exactly the scripts and styles inside it. */
export function policyFor(page: string): string {
  const inside = [...page.matchAll(/<(script|style)(?: type="module")?>(.*?)<\/\1>/gs)];
  const hashesFor = (rule: string): string[] =>
    inside.flatMap(([, tag, text = '']) => (rule.startsWith(`${tag}-src`) ? `'sha256-${hashOf(text)}'` : []));
  return POLICY.map((rule) => [rule, ...hashesFor(rule)].join(' ')).join('; ');
}

const HEAD_START = /<head(\s[^>]*)?>(\s*<meta charset[^>]*>)?/i;
const TAKES_GZIP = /\bgzip(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/;

/** The shell's code in the first of the browser's languages that there is one for. The page has the last word. */
async function shellFor(folder: string, accepted: string): Promise<{ language: string; code: string } | undefined> {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.js'));
  const tags = accepted.split(',').map((range) => range.split(';')[0]?.trim() ?? '');
  for (const language of [...tags.flatMap((tag) => [tag, tag.split('-')[0] ?? '']), 'en']) {
    const file = files.find((name) => /^shell-(.+)-\w+\.js$/.exec(name)?.[1] === language);
    if (file) return { language, code: await readFile(join(folder, file), 'utf8') };
  }
  return undefined;
}

interface Wanted {
  /** The content of each `<meta>` to add, by its name. None may need escaping. */
  marks: Record<string, string>;
  withShell: boolean;
}

export async function sendPage(
  reply: FastifyReply,
  folder: string,
  { marks, withShell }: Wanted,
): Promise<FastifyReply> {
  const { headers } = reply.request;
  const [built, shell] = await explained('site-missing', () =>
    Promise.all([
      readFile(join(folder, 'index.html'), 'utf8'),
      withShell ? shellFor(folder, headers['accept-language'] ?? '') : undefined,
    ]),
  );
  const metas = Object.entries({ ...marks, ...(shell && { [SHELL_META]: shell.language }) }).map(
    ([name, content]) => `<meta name="${name}" content="${content}">`,
  );
  const script = shell
    ? `<script type="module">if(document.querySelector('[name=${SHELL_META}]')){${shell.code}\n}</script>`
    : '';
  const page = built.replace(HEAD_START, (start) => start + metas.join('')).replace('</head>', (end) => script + end);
  const etag = `W/"${hashOf(page)}"`;
  reply.type('text/html; charset=utf-8').headers({
    etag,
    'cache-control': 'no-cache',
    vary: 'accept-encoding, accept-language',
    'content-security-policy': policyFor(page),
  });
  if (headers['if-none-match'] === etag) return reply.code(304).send();
  // This is the one file that the build cannot compress ahead.
  if (!TAKES_GZIP.test(String(headers['accept-encoding']))) return reply.send(page);
  return reply.header('content-encoding', 'gzip').send(await promisify(gzip)(page));
}
