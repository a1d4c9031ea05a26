import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const WHOLE = createRequire(import.meta.url).resolve('@fontsource/fredoka/files/fredoka-latin-600-normal.woff2');
/** The `unicode-range` in base.css lists the same characters. */
const CHARACTERS =
  ' !"#%\'()+,-./0123456789:;=?ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz·×–…−\u00A0¡¿«»ºÀÁÄÉÖÜßàáâäçèéêíîïñóôöùúûüœ’“„';
/** Kerning (GPOS) would be a fifth of the file, and letters this round hardly need it. */
const OPTIONS = { targetFormat: 'woff2', noLayoutClosure: true, dropTables: ['GPOS', 'GSUB', 'STAT'] } as const;

/** Cuts the font down to what the arcade's own text needs. The whole font is fetched only for a name with other signs. */
export function plainFont(): Plugin {
  return {
    name: 'plain-font',
    generateBundle() {
      this.emitFile({
        type: 'asset',
        fileName: 'font-license.txt',
        source: readFileSync(resolve(WHOLE, '../../LICENSE')),
      });
    },
    async config() {
      const path = resolve('node_modules/.cache/fredoka-plain.woff2');
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, await subsetFont(readFileSync(WHOLE), CHARACTERS, OPTIONS));
      return { resolve: { alias: { '@plain-font': path } } };
    },
  };
}
