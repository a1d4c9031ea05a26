import { renderUnicodeCompact } from 'uqr';

interface Started {
  url: string;
  publicUrl: URL | undefined;
  joinAt: readonly string[];
  secret: string;
  scoresPath: string;
}

/** The blocks stand for light squares, so a light terminal would show the code inverted. */
function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  return process.stdout.isTTY && process.stdout.hasColors() ? code.replace(/.+/g, '\x1b[97;40m$&\x1b[0m') : code;
}

export function greeting({ url, publicUrl, joinAt: [join, ...others], secret, scoresPath }: Started): string {
  return [
    `Study Break is at ${url}`,
    ...(join ? [`Others join at ${join}`, ...others.map((other) => `            or ${other}`), qrCode(join)] : []),
    `The host's page, for you alone: ${publicUrl?.href ?? url}#/host/${secret}`,
    `Gold Hunt scores go in ${scoresPath}`,
    'Press Ctrl-C to stop.',
  ].join('\n');
}
