import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Takes out what is there for people: layout, comments and the names of parts. A `<view>` keeps its name. */
export function squeeze(svg: string): string {
  const used = [...new Set([...svg.matchAll(/(?:href="|url\()#([^")]+)/g)].map(([, id]) => id))];
  const short = (id: string): string => `_${used.indexOf(id).toString(36)}`;
  return svg
    .replace(/<!--.*?-->/gs, '')
    .replace(/>\s+</g, '><')
    .replace(/(?<!<view) id="([^"]+)"/g, (_, id: string) => (used.includes(id) ? ` id="${short(id)}"` : ''))
    .replace(/(href="|url\()#([^")]+)/g, (_, before: string, id: string) => `${before}#${short(id)}`)
    .trim();
}

/** SVGO's rewriting made these files larger once gzipped, so this does less. */
export function squeezeSvg(): Plugin {
  return {
    name: 'squeeze-svg',
    apply: 'build',
    enforce: 'pre',
    load: (id) =>
      id.endsWith('.svg?raw')
        ? `export default ${JSON.stringify(squeeze(readFileSync(id.slice(0, -4), 'utf8')))}`
        : undefined,
    generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'asset' && file.fileName.endsWith('.svg'))
          file.source = squeeze(Buffer.from(file.source).toString());
      }
    },
  };
}
