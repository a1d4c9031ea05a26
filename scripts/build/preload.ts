import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { allRules } from '../../src/games/all-rules.ts';

/**
 * A link straight to a game would fetch the shell, and only then the game. This puts a few lines in the
 * page that ask for both at once. It knows a mode's screen by its file, which is named for the mode's id.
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
        const files = allRules.map(({ id }) => {
          const screen = chunks.find(({ moduleIds }) => moduleIds.some((path) => basename(path) === `${id}.tsx`));
          if (!screen) throw new Error(`No screen is in a file named ${id}.tsx.`);
          return [id, [...new Set(needs(screen))]];
        });
        const script = `for(const href of new Map(${JSON.stringify(files)}).get(location.hash.split("/")[1])??[])document.head.append(Object.assign(document.createElement("link"),{href,crossOrigin:""},href.endsWith(".css")?{rel:"preload",as:"style"}:{rel:"modulepreload"}))`;
        // Ahead of the style sheet, which would hold up any script after it.
        return html.replace('<title>', `<script>${script}</script>\n    <title>`);
      },
    },
  };
}
