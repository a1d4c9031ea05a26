import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type Plugin, type Rolldown, transformWithOxc } from 'vite';
import { allModes } from '../../src/games/all-rules.ts';

/**
 * A link straight to a game would fetch the shell, and only then the game. This puts a few lines in the
 * page that ask for both at once. It knows a screen by its file, which is named for the mode's id, or `lobby`.
 */
export function preloadGames(): Plugin {
  return {
    name: 'preload-games',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const needs = (chunk: Rolldown.OutputChunk): string[] => [
          chunk.fileName,
          ...(chunk.viteMetadata?.importedCss ?? []),
          ...chunks
            .filter(({ fileName }) => chunk.imports.includes(fileName) && !html.includes(fileName))
            .flatMap(needs),
        ];
        const files = [...allModes.map(({ id }) => id), 'lobby'].map((id) => {
          const screen = chunks.find(({ moduleIds }) => moduleIds.some((path) => basename(path) === `${id}.tsx`));
          if (!screen) throw new Error(`No screen is in a file named ${id}.tsx.`);
          return [id, [...new Set(needs(screen))]];
        });
        const script = `for(const href of new Map(${JSON.stringify(files)}).get(location.hash.split("/")[1]||"lobby")??[])document.head.append(Object.assign(document.createElement("link"),{href,crossOrigin:""},href.endsWith(".css")?{rel:"preload",as:"style"}:{rel:"modulepreload"}))`;
        // The first use of `Intl` is slow, so it is made while those files are on their way.
        const warmUp = 'setTimeout(()=>[new Intl.NumberFormat("en").format(1),new Intl.PluralRules("en")])';
        // Ahead of the style sheet, which would hold up any script after it.
        return html.replace('<title>', `<script>${script};${warmUp}</script>\n    <title>`);
      },
    },
  };
}

/** Vite's helper for `import()` also serves nonces, old browsers and import maps, which triples its size. */
export function smallLoader(): Plugin {
  const path = 'scripts/build/load-chunk.ts';
  return {
    name: 'small-loader',
    apply: 'build',
    enforce: 'pre',
    load: (id) => (id === '\0vite/preload-helper.js' ? transformWithOxc(readFileSync(path, 'utf8'), path) : undefined),
  };
}
