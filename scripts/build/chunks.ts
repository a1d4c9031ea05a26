// Which modules share a file. On a slow network each further round of requests costs more than its bytes, and a small
// file gzips badly. Left alone, the bundler makes one for each set of screens that share a module.

import { normalizePath, type Rolldown } from 'vite';

/** These take in what they import, unless an earlier group has it. */
const FOUNDATIONS: Record<string, RegExp> = {
  // What the page starts with, and what most screens go on to need.
  shell:
    /index\.html$|src\/(core\/(run|rules)\.ts|shell\/(stage|action\/loop|play\/(celebration|lesson)|ui\/name-box))/,
  // A quiz has a report of its own, and joining needs none.
  'game-over': /src\/shell\/play\/game-over/,
  action: /src\/shell\/action\/(?!watch)/,
  playback: /src\/(core\/playback|client\/remote)\.ts/,
};

/** These hold only what they name, by its path in `src` or `node_modules`. Whoever needs one module fetches them all. */
const COMPANIONS: Record<string, string[]> = {
  'menu-parts': [
    'shell/class/code-box',
    'shell/data/(device-players|hats|looks)',
    'shell/host-link/stored',
    'shell/season/own',
    'shell/goals/(medals|goals|art/medals)',
    'shell/panels/export-and-import',
    'shell/ui/(copyable|forms|plot|rename)',
  ],
  joining: ['shell/art/avatars', 'shell/class/(coming-back|find|join|join-class|membership)', 'shell/ui/avatar[\\w-]*'],
  live: [
    'client/(client|clock|seat)',
    'shell/art/teams',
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
  // The lobby needs the titles, and Gold Hunt's quiz has a screen of its own.
  quiz: ['core/(deck|generated-sets|questions|quiz|simulation)', 'shell/quiz/(?!titles|screen|use-stage)[\\w-]+'],
  'quiz-titles': ['shell/art/badge-quiz', 'shell/quiz/titles'],
  // Of the players, only a latecomer needs this, to watch the race.
  show: ['shell/pages/(projector|tournament)', 'shell/show/(?!review)[\\w/-]+', 'games/[\\w-]+/race/\\w+'],
  album: ['shell/pages/(album|chart|progress)'],
  stickers: ['shell/goals/(goal-line|stickers?|art/stickers)', 'shell/season/news', 'games/[\\w-]+/(art/)?stickers'],
  settings: ['shell/panels/(language|settings)', 'text/languages'],
  files: [
    'core/(challenge|files)',
    'formats/text',
    '@exodus/bytes/.+',
    'isutf8/.+',
    'shell/data/files',
    'shell/pages/replays',
    'shell/play/transport',
  ],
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
  'hunt-parts': ['games/gold-hunt/(coach/ask|sound/\\w+|view/(cursor|label))'],
  'hunt-review': ['games/gold-hunt/(coach/(advice|patch|position|review|round|sentence|sweep)|review/\\w+)'],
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

/**
 * These drawings go inside the code or styles that name them. A game's code thus holds all that it starts with, so that
 * neither a first screen nor a countdown waits for a further request.
 */
const INLINE_ART = [
  'gold-hunt/art/(?!card|badge).+',
  'whac-a-mole/art/(garden|near)',
  'scenes/(town|classroom)',
  'race/.+',
  'show/art/.+',
  'shell/art/(teams|badge-\\w+)',
  'medals',
  'stickers',
];
export const INLINED = new RegExp(`/(${INLINE_ART.join('|')})\\.svg$`);
