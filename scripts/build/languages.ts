// The code imports English's words, which are built apart from it, as each other language's are. An import map then
// puts the player's language in English's place, in development as in the built page. See docs/languages.md.

import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { LANGUAGES } from '../../src/text/languages.ts';

const FORMAT = 'src/text/format.ts';
const PART = '\0text/';
const languageIds = Object.keys(LANGUAGES);

/** The files of one language, in `src/text` and in each game's folder. */
export const catalogueFiles = (id: string): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => normalizePath(`src/${path}`))
    .filter((path) => path.includes(`/text/${id}/`));

/** Files that are fetched together, by the name of their part. Every page needs `common`. */
const JOINED: Record<string, string[]> = {
  common: ['language', 'page'],
  files: ['server'],
  host: ['class-list', 'question-files', 'questions', 'restore'],
  quiz: ['quiz-reports'],
};

/** A language's files of one name are built into one part. */
function partOf(path: string): string | undefined {
  const name = /(?<=\/text\/[\w-]+\/)[\w-]+(?=\.ts$)/.exec(path)?.[0];
  return name && (Object.keys(JOINED).find((part) => JOINED[part]?.includes(name)) ?? name);
}

/** In `assets`. It has the hash, so that one line of an import map serves all its parts. */
export function textFolder(): string {
  const hash = createHash('sha256');
  for (const file of [FORMAT, ...languageIds.flatMap(catalogueFiles)]) hash.update(readFileSync(file));
  return `text-${hash.digest('hex').slice(0, 8)}`;
}

/** One for each language, which does nothing until `boot.ts` chooses it. */
export function importMaps(isBuilt: boolean): string[] {
  const folders = isBuilt ? [`assets/${textFolder()}`] : catalogueFiles('en').map((file) => dirname(dirname(file)));
  return languageIds.map((id) => {
    const imports = Object.fromEntries(folders.map((folder) => [`./${folder}/en/`, `./${folder}/${id}/`]));
    return `<script type="application/json" lang="${id}">${JSON.stringify({ imports })}</script>`;
  });
}

const sectionsOf = (id: string): string[] =>
  catalogueFiles(id)
    .filter((file) => !file.endsWith('/language.ts'))
    .flatMap(
      (file) =>
        readFileSync(file, 'utf8')
          .match(/(?<=^export const )\w+/gm)
          ?.map((name) => `${name} in ${partOf(file)}.ts`) ?? [],
    );

/** The type checker holds each section to English's, but cannot see a whole one that is missing, surplus or there twice. */
export function faultsOf(sections: string[], english: string[]): string[] {
  return [
    ...english.filter((section) => !sections.includes(section)).map((section) => `lacks ${section}`),
    ...sections
      .filter((section, at) => !english.includes(section) || sections.indexOf(section) < at)
      .map((section) => `has a surplus ${section}`),
  ];
}

export function languages(): Plugin {
  const folder = textFolder();
  // The command's own words are only ever English.
  const parts = new Set(
    catalogueFiles('en')
      .map(partOf)
      .filter((part) => part !== 'command'),
  );
  return {
    name: 'languages',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      const english = sectionsOf('en');
      for (const id of languageIds)
        for (const fault of faultsOf(sectionsOf(id), english)) this.error(`text/${id} ${fault}.`);
      for (const id of languageIds)
        for (const part of parts) {
          const fileName = `assets/${folder}/${id}/${part}.js`;
          this.emitFile({ type: 'chunk', id: `${PART}${id}/${part}`, fileName, preserveSignature: 'strict' });
        }
    },
    resolveId(source, importer = '') {
      if (source.startsWith(PART)) return source;
      const path = normalizePath(resolve(dirname(importer), source)).replace('/text/en.ts', '/text/en/common.ts');
      const outside = (id: string) => ({ id, external: true, moduleSideEffects: false });
      // A copy for each language saves every page a request.
      if (partOf(importer) && path.endsWith(FORMAT)) return `${path}?${basename(dirname(importer))}`;
      const part = partOf(path);
      if (!part || part === partOf(importer) || importer.startsWith(PART)) return undefined;
      return outside(partOf(importer) ? `./${part}.js` : `./${folder}/en/${part}.js`);
    },
    load(name) {
      if (!name.startsWith(PART)) return undefined;
      const [id = '', part] = name.slice(PART.length).split('/');
      const files = catalogueFiles(id).filter((file) => partOf(file) === part);
      return files.map((file) => `export * from '/${file}';`).join('\n');
    },
  };
}
