// No style sheet is a file of its own: a browser asks for only six at once, and the seventh costs a round trip.

import type { Plugin } from 'vite';

const IN_PAGE = /src.shell.styles./;
const ADOPT = '\0adopt-style';
const SHEET_TAG = /<link rel="stylesheet" crossorigin href="\.\/([^"]+)">/;

/** A screen's styles go inside its code. */
export function stylesInCode(): Plugin {
  return {
    name: 'styles-in-code',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /\.css$|adopt-style/ },
      async handler(source, importer) {
        if (source === ADOPT) return ADOPT;
        const path = (await this.resolve(source, importer))?.id ?? '';
        return IN_PAGE.test(path) ? undefined : `${path.slice(0, -'.css'.length)}.styles.js`;
      },
    },
    load: {
      filter: { id: /\.styles\.js$|adopt-style/ },
      handler: (id) =>
        id === ADOPT
          ? 'export function adopt(css) { const sheet = new CSSStyleSheet(); sheet.replaceSync(css); document.adoptedStyleSheets.push(sheet); }'
          : `import { adopt } from '${ADOPT}'; import css from ${JSON.stringify(id.replace('.styles.js', '.css?inline'))}; adopt(css);`,
    },
  };
}

/** The shell's go inside the page, where they arrive while its code is still being asked for. */
export function stylesInPage(): Plugin {
  return {
    name: 'styles-in-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle = {} }) =>
        html.replace(/>\s+</g, '><').replace(SHEET_TAG, (_, file: string) => {
          const sheet = bundle[file];
          if (sheet?.type !== 'asset') throw new Error(`The page's style sheet, ${file}, was not built.`);
          delete bundle[file];
          for (const each of Object.values(bundle))
            if (each.type === 'chunk') each.viteMetadata?.importedCss.delete(file);
          return `<style>${String(sheet.source).trim().replaceAll('url(./', 'url(assets/')}</style>`;
        }),
    },
  };
}
