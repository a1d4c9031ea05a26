import { InvalidArgumentError } from 'commander';

export const DEFAULT_PORT = 2910;

export interface ServeOptions {
  port?: number;
  host?: string;
  publicUrl?: URL;
  data?: string;
  open: boolean;
}

export interface ScoresOptions {
  file?: string;
  data?: string;
  json?: boolean;
}

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

export function parseHost(text: string): string {
  if (/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f.:]*)$/i.test(text)) return text;
  throw new InvalidArgumentError('Give an address such as 0.0.0.0, with no port.');
}

export function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError('Give an address such as https://example.org/arcade/, with nothing after the path.');
  }
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  // We could not tell whether the proxy had taken such a path off.
  if (/^\/(api|assets)\//.test(url.pathname))
    throw new InvalidArgumentError('The path cannot start with /api or /assets.');
  return url;
}
