// The command sends the shell's code inside the page, where nothing can import it. So it hands its exports to the other
// files through a global, and lies beside the page, where its relative addresses are the same in a file or inside.

import type { Plugin } from 'vite';

const EXPORTS = /export\{([^}]+)\};?\s*$/;
const FROM_SHELL = /import(?:\{([^}]+)\}from)?"[./]+shell-en-\w+\.js";/g;

const pairs = (list: string, pair: (left: string, right: string) => string): string =>
  list.replace(/([\w$]+) as ([\w$]+)/g, (_, left: string, right: string) => pair(left, right));

export function sharedShell(): Plugin {
  return {
    name: 'shared-shell',
    apply: 'build',
    transform: {
      filter: { id: /src.(shell|core|text|games)/, code: /^export let /m },
      handler() {
        this.error('A file would keep the first value of an `export let`. Export a function or a signal.');
      },
    },
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'chunk') continue;
        file.code = file.code
          .replace(FROM_SHELL, (_, list?: string) =>
            list ? `var{${pairs(list, (name, local) => `${name}:${local}`)}}=$shell;` : '',
          )
          // These are for Vite's preloading, which boot.ts does instead.
          .replaceAll(',[],import.meta.url)', ')');
        if (file.isEntry)
          file.code = file.code.replace(
            EXPORTS,
            (_, list: string) => `self.$shell={${pairs(list, (local, name) => `${name}:${local}`)}}`,
          );
        if (file.code.includes('shell-en-') || (file.isEntry && /\bexport\{|<\/script|<!--/.test(file.code)))
          this.error(`${file.fileName} would not work with the shell inside the page.`);
      }
    },
  };
}
