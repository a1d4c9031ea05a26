import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';

const IMPORT = /import \{([^}]+)\} from ['"]([./]*\/text\/en\.ts)['"];/g;
const FORMATS = /^const formats = .+\s+const \{([^}]+)\} = formats;/m;

/**
 * A language is one file, but a bundler sends a module whole. This makes each of its exports a module of its own, so
 * that a game fetches only the words that it shows.
 */
export function splitCatalogue(): Plugin {
  return {
    name: 'split-catalogue',
    apply: 'build',
    enforce: 'pre',
    transform: (code) =>
      code.replace(IMPORT, (_, names: string, path: string) =>
        [...names.matchAll(/(type )?(\w+)/g)]
          .map(([, isType, name]) => (isType ? '' : `import { ${name} } from '${path}?section=${name}&lang.ts';`))
          .join(''),
      ),
    load(id) {
      const [, path, section] = /^(.+)\?section=(\w+)/.exec(id) ?? [];
      if (!path) return undefined;
      const code = readFileSync(path, 'utf8').replaceAll('export const ', 'const ');
      const [preamble = '', helpers] = FORMATS.exec(code) ?? [];
      if (!helpers) throw new Error(`${path} does not start by making its formats.`);
      if (section === 'formats') return `${code}\nexport { formats, ${helpers} };`;
      const shared = `import { formats, ${helpers} } from './${basename(path)}?section=formats&lang.ts';`;
      return `${code.replace(preamble, shared)}\nexport { ${section} };`;
    },
  };
}
