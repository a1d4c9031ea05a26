// Which modules share a file. On a slow network each further round of requests costs more than its bytes, and a small
// file gzips badly. Left alone, the bundler makes one for each set of screens that share a module.

import { normalizePath, type Rolldown } from 'vite';

/** These take in what they import, unless an earlier group has it. */
const FOUNDATIONS: Record<string, RegExp> = {
  // What the page starts with, and what every game goes on to need.
  shell: /index\.html$|src\/(core\/(run|rules)\.ts|shell\/(play\/(?!transport)|stage\/(drawing|motion|pace)))/,
  action: /src\/shell\/(stage|action\/(?!watch))/,
  playback: /src\/(core\/playback|client\/remote)\.ts/,
};

/** These hold only what they name, by its path in `src` or `node_modules`. Whoever needs one module fetches them all. */
const COMPANIONS: Record<string, string[]> = {
  'lobby-parts': [
    'shell/class/code-box',
    'shell/data/(device-players|hats|looks)',
    'shell/host-link/stored',
    'shell/season/own',
    'shell/goals/(medals|goals|art/medals)',
  ],
  forms: ['shell/panels/export-and-import', 'shell/ui/(copyable|forms|plot|rename)'],
  joining: ['shell/art/avatars', 'shell/class/(find|join)', 'shell/ui/avatar[\\w-]*'],
  live: [
    'client/(client|clock|seat)',
    'shell/live/(live|quiz-parts|teams|view)',
    'shell/match/awake',
    'shell/ui/qr-code',
  ],
  host: [
    'shell/host/[\\w/-]+',
    'formats/(rows|questions/check|class-list/[\\w-]+)',
    'core/likeness',
    'protocol/data-folder',
    'papaparse/papaparse',
  ],
  'host-link': ['shell/host-link/[\\w-]+'],
  // The lobby needs the titles, and only a quiz on a canvas needs the stage.
  quiz: ['core/(deck|generated-sets|questions|quiz|simulation)', 'shell/quiz/(?!titles|screen|use-stage)[\\w-]+'],
  // Of the players, only a latecomer needs this, to watch the race.
  show: ['shell/pages/projector', 'shell/show/(?!review)[\\w/-]+', 'games/[\\w-]+/race/\\w+'],
  album: ['shell/pages/(album|chart|progress)'],
  stickers: ['shell/goals/(goal-line|stickers?|art/stickers)', 'shell/season/news', 'games/[\\w-]+/(art/)?stickers'],
  settings: ['shell/panels/(language|settings)', 'text/languages'],
  files: ['core/(challenge|files)', 'shell/data/files', 'shell/pages/replays'],
  panels: [
    'shell/panels/(all-lines|players|scores|share)',
    'core/lines',
    'formats/scores/\\w+',
    'shell/data/(backup|class-import|export-file|score-file)',
  ],
  'class-progress': ['protocol/progress', 'shell/data/(progress|reconcile|room-replays)'],
  'catch-rules': ['games/assignment-catch/rules/(drops|field|grades|rules)'],
  // The quiz borrows some of this, which would otherwise be split.
  'catch-view': [
    'games/assignment-catch/(view/(art|controller|displays|kid|layout|lessons|professor|semester)|sound/(babble|sounds|voices)|art/(kids/\\w+|bits|drops|professor|stage|scenes/(?!town)\\w+))',
  ],
  'hunt-rules': ['games/gold-hunt/rules/(grid|rules|corner/stars)'],
  'mole-rules': ['games/whac-a-mole/(rules/flyers|view/hammers|art/hammers/[\\w-]+)'],
};

const matching =
  (pattern: RegExp) =>
  (id: string): boolean =>
    pattern.test(normalizePath(id));

export const groups: Rolldown.CodeSplittingGroup[] = [
  ...Object.entries(FOUNDATIONS).map(([name, pattern]) => ({ name, test: matching(pattern) })),
  ...Object.entries(COMPANIONS).map(([name, paths]) => ({
    name,
    test: matching(new RegExp(`/(src|node_modules)/(${paths.join('|')})\\.`)),
    includeDependenciesRecursively: false,
  })),
];

/** A race's scenery, a show's small pictures, the stickers and the shell's badges go inside the code or styles that name them. */
export const INLINED = /\/(race\/.+|show\/art\/(?!rays).+|stickers|badge-(quiz|streak|turns))\.svg$/;
