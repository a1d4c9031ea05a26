// Every word that a player reads. Each export is a section, which the build sends only to the screens that use it.

import { formatsFor } from './format.ts';

/** `id` is this file's name, `tag` is for `Intl` and the page's `lang`, and `name` is the language's own for itself. */
export const language = { id: 'en', tag: 'en', name: 'English', dir: 'ltr' as 'ltr' | 'rtl' };

export const formats = formatsFor(language.tag);
const { number, plural, ordinal, shortDate, name } = formats;

const ORDINALS = { one: '#st', two: '#nd', few: '#rd', other: '#th' };

export const modeTitles = {
  'gold-hunt': 'Boiler Gold Hunt',
  'corner-the-gold': 'Corner the Gold',
  'whac-a-mole': 'Whac-A-Mole',
  'mole-marathon': 'Mole Marathon',
  'assignment-catch': 'Assignment Catch',
  'finals-week': 'Finals Week',
};

export const titleOf = (id: string): string => modeTitles[id as keyof typeof modeTitles] ?? id;

export const problems = {
  'name-empty': 'Type a name first.',
  'name-too-long': (limit: number) => `A name can have up to ${number(limit)} characters.`,
  'unknown-game': (id: string) => `This copy of Study Break does not know the game "${id}". A newer one may.`,
  'unknown-version': (id: string, version: number) =>
    `This copy of Study Break does not know version ${version} of the ${titleOf(id)} rules. A newer one may.`,
  'replay-illegal-move': (move: number) => `Move ${number(move)} of the replay is not allowed by the rules.`,
  'replay-dropped': 'Its replay is no longer in this browser.',
  'no-such-page': 'There is no such page in Study Break.',
  'needs-command': 'This page needs the study-break command, and this copy runs without it.',
};

export const playbackProblems = {
  'replay-damaged': 'The replay is damaged.',
  'replay-cut-off': 'The replay is cut off.',
  'replay-newer': 'This is not a replay, or it needs a newer version of Study Break.',
  'replay-too-large': (limit: number) => `The replay is longer than the limit of ${limit} characters.`,
  'replay-too-many-moves': (limit: number) => `The replay has more than the limit of ${limit} moves.`,
  'replay-too-long': 'The replay is longer than the limit of 30 minutes.',
  'replay-past-end': 'The replay has moves after the end of the game.',
  'replay-unfinished': 'The replay stops before the end of the game.',
};

export const fileProblems = {
  'file-too-large': (file: string, bytes: number) =>
    `${name(file)} is larger than the limit of ${bytes >= 1e6 ? `${number(Math.floor(bytes / 1e6))} MB` : `${number(Math.floor(bytes / 1e3))} kB`}.`,
  'link-damaged': 'The challenge link is damaged.',
  'link-cut-off': 'The challenge link is cut off. Ask for the whole of it again.',
  'link-newer': 'The challenge link needs a newer version of Study Break.',
  'link-too-long': 'The challenge link is longer than the limit of 2,000 characters.',
  'replay-file-too-large': 'The file is larger than the limit of 700 kB.',
  'replay-file-foreign': 'This file is not a Study Break replay.',
  'replay-file-cut-off': 'The replay is damaged or cut off.',
  'replay-file-damaged': (field: string) => `The replay is damaged at "${field}".`,
  'replay-file-newer': 'The replay was made by a newer version of Study Break.',
  'export-foreign': 'This file is not a Study Break export.',
  'export-cut-off': 'The export is damaged or cut off.',
  'export-damaged': (field: string) => `The export is damaged at "${field}".`,
  'export-newer': 'The export was made by a newer version of Study Break.',
};

export const aFriend = 'A friend';

/** Made-up names, such as "Plucky Otter 42". Any pair must read well, and come to at most 24 characters. */
export const nameText = {
  moods: 'Brave Bouncy Clever Cosmic Cosy Daring Dizzy Fuzzy Jolly Lucky Mighty Nimble Plucky Snappy Sunny Zippy',
  animals: 'Badger Beaver Falcon Gecko Heron Koala Lemur Llama Marmot Moose Otter Panda Puffin Rabbit Walrus Wombat',
  whole: (mood: string, animal: string, count: number) => `${mood} ${animal} ${count}`,
};

/** What a score counts. */
export interface Unit {
  heading: string;
  count(score: number): string;
  /** The word alone, where the figure is shown apart from it. */
  after(score: number): string;
}

export const units: Record<'clicks' | 'points' | 'overPar', Unit> = {
  overPar: { heading: 'over par', count: (score) => `${number(score)} over par`, after: () => 'over par' },
  clicks: {
    heading: 'clicks',
    count: (score) => plural(score, { one: '# click', other: '# clicks' }),
    after: (score) => plural(score, { one: 'click', other: 'clicks' }),
  },
  points: {
    heading: 'points',
    count: (score) => plural(score, { one: '# point', other: '# points' }),
    after: (score) => plural(score, { one: 'point', other: 'points' }),
  },
};

export const commonText = {
  name: 'Study Break',
  pageTitle: (page: string) => `${page} · Study Break`,
  arcade: 'Arcade',
  lobby: 'Lobby',
  home: 'Back to the lobby',
  mute: 'Mute',
  unmute: 'Unmute',
  settings: 'Settings',
  language: 'Language',
  topScores: 'Top scores',
  back: 'Back',
  close: 'Close',
  dismiss: 'Dismiss',
  tryAgain: 'Try again',
  noGamepad: 'The gamepad could not be set up. Check the connection, then reload.',
  didNotOpen: 'That did not open',
  notFetched: 'This part of Study Break could not be loaded. Check the connection, then reload the page.',
  speed: (percent: number) => `${number(percent)}% speed`,
  joinMatch: 'Join match',
  playByEar: 'Play by ear',
};

export const questions = {
  leaveGame: { title: 'Leave this game?', message: 'Its score will not be kept.', yes: 'Leave', no: 'Stay' },
  giveUpDaily: {
    title: 'Give up the daily game?',
    message: 'This is the try that counts. The next one is tomorrow.',
    yes: 'Give up',
    no: 'Keep playing',
  },
};

/** Keys that have no letter on them, by `KeyboardEvent.code`. */
export const keyText = { numpad: 'Num ', Space: 'Space', Enter: 'Enter', Escape: 'Esc' };

/** By the id of each game's first mode. */
export const blurbs: Record<string, string> = {
  'gold-hunt': 'Follow the clues to five gold circles.',
  'whac-a-mole': 'Ten seconds, nine holes, one hammer.',
  'assignment-catch': 'Catch the coursework. Keep snacking.',
};

export const entryText = {
  marks: { legend: 'Clue marks', on: 'Shown', off: 'Hidden' },
  review: 'Review',
  clicksLost: 'Clicks lost to choices, lower is better',
};

export const storageText = {
  kept: {
    settings: {
      damaged: "This browser's copy of your settings was damaged and could not be used.",
      unsaved: 'This browser is not saving your settings: its storage is blocked or full.',
    },
    name: {
      damaged: "This browser's copy of your name was damaged and could not be used.",
      unsaved: 'This browser is not saving your name: its storage is blocked or full.',
    },
    attempts: {
      damaged: "This browser's copy of daily attempts was damaged and could not be used.",
      unsaved: 'This browser is not saving daily attempts: its storage is blocked or full.',
    },
    game: {
      damaged: "This browser's copy of the game in progress was damaged and could not be used.",
      unsaved: 'This browser is not saving the game in progress: its storage is blocked or full.',
    },
  },
  unsaved: {
    full: "This browser's storage is full, so it is not saving scores or replays. They last until you close this page.",
    blocked:
      "This browser's storage is blocked, so it is not saving scores or replays. They last until you close this page.",
  },
  damagedRecords: (count: number) =>
    plural(count, {
      one: '# saved score could not be read. The others are safe.',
      other: '# saved scores could not be read. The others are safe.',
    }),
  replaysDropped:
    'Storage was full, so your oldest replays were removed. Every score and each best replay is still here.',
};

export const serverLinkText = {
  unreachable: 'The server cannot be reached.',
  answered: (status: number) => `The server answered ${status}.`,
  renamed: (shown: string) => `On this room's boards you are ${name(shown)}.`,
  refused: (cause: string) => `A score is kept on this device only. ${cause}`,
  waiting: (count: number, cause: string) =>
    `${plural(count, { one: '# score not on the scoreboard yet.', other: '# scores not on the scoreboard yet.' })} ${cause} This page will keep trying.`,
};

export const lobbyText = {
  players: 'Players',
  progress: 'Progress',
  classCode: 'Class code',
  go: 'Go',
  noScore: 'No score yet',
  best: (score: string) => `Best: ${score}`,
  today: "Today's games",
  daily: (game: string, isDone: boolean) => `Today's ${game}${isDone ? ': done' : ''}`,
  streak: (days: number) => plural(days, { one: '# day', other: '# days in a row' }),
  stickers: 'Stickers',
};

export const goalText = {
  medals: { none: 'No medal yet', bronze: 'Bronze medal', silver: 'Silver medal', gold: 'Gold medal' },
  won: { bronze: 'A bronze medal!', silver: 'A silver medal!', gold: 'A gold medal!' },
  nextMedal: {
    bronze: (score: string) => `Next goal: bronze, at ${score}`,
    silver: (score: string) => `Next goal: silver, at ${score}`,
    gold: (score: string) => `Next goal: gold, at ${score}`,
  },
  newStickers: (count: number, first: string) =>
    plural(count, { one: `New sticker: ${first}!`, other: '# new stickers!' }),
  nextSticker: (how: string) => `For a sticker: ${how}`,
};

/** In the order of their drawings. */
export const stickerText = {
  'first-game': { name: 'Just hatched', how: 'Finish any game.' },
  'all-rounder': { name: 'All-rounder', how: 'Finish each of the six games.' },
  daily: { name: 'Good morning', how: 'Finish a daily game.' },
  'three-days': { name: 'Triple scoop', how: 'Play a daily game three days in a row.' },
  'seven-days': { name: 'A long week', how: 'Play a daily game seven days in a row.' },
  'medal-set': { name: 'Well decorated', how: 'Win a medal in each of the six games.' },
  'quick-find': { name: 'Rocket start', how: 'Find a gold in three clicks or fewer.' },
  'no-waste': { name: 'Bullseye', how: 'Play a whole game clicking only where the gold could be.' },
  'under-par': { name: 'Birdie', how: 'Find all five in 38 clicks or fewer.' },
  'three-stars': { name: 'Star gazer', how: 'Win three stars on three puzzles.' },
  chapter: { name: 'Bookworm', how: 'Solve a whole chapter.' },
  sixty: { name: 'Big brain', how: 'Solve all sixty puzzles.' },
  bonus: { name: 'Lift-off', how: 'Earn the bonus round.' },
  'all-clear': { name: 'Clear skies', how: 'Swat every flyer in a bonus round.' },
  steady: { name: 'Steady hand', how: 'Hit ten in a row without a miss.' },
  'times-four': { name: 'Supercharged', how: 'Reach the ×4 multiplier.' },
  kitten: { name: "Kitten's friend", how: 'Score 50, and never hit the kitten.' },
  'golden-moles': { name: 'Gold rush', how: 'Hit all four golden moles in one game.' },
  'gold-star': { name: 'Shooting star', how: 'Catch a gold star.' },
  'level-four': { name: 'Mountaineer', how: 'Reach level 4.' },
  'close-call': { name: 'Close call', how: 'Catch a poof on your last bar of strength.' },
  dodger: { name: 'Ninja', how: 'Make 50 catches, and dodge every F.' },
  'perfect-day': { name: 'Perfect day', how: 'Get through one day with no miss and no F.' },
  'straight-a': { name: 'Top of the class', how: 'Get an A on your report card.' },
};

export const albumText = {
  title: 'Stickers',
  intro: 'Stickers and medals come from the games that you have finished on this device.',
  count: (earned: number, all: number) => `${number(earned)} of ${number(all)} stickers`,
  arcade: 'Around the arcade',
  earned: 'Earned',
  toCome: 'Still to come',
  soFar: (have: number, need: number) => `${number(have)} of ${number(need)} so far`,
  winsHat: '+ a hat',
  winsHammer: '+ a hammer',
  hat: 'Hat',
  hammer: 'Hammer',
  prizes: {
    '': 'No hat',
    propeller: 'Propeller cap',
    party: 'Party hat',
    crown: 'Crown',
    miner: "Miner's helmet",
    deerstalker: "Detective's cap",
    mortarboard: 'Graduation cap',
    mallet: 'Mallet',
    'frying-pan': 'Frying pan',
    'rubber-fish': 'Rubber fish',
    lollipop: 'Lollipop',
  } as Record<string, string>,
};

export const tableText = {
  title: (game: string) => `Top scores: ${game}`,
  empty: 'No scores yet. The top spot is free.',
  rank: 'Rank',
  player: 'Player',
  replay: 'Replay',
  watch: (player: string) => `Watch ${name(player)}`,
  file: 'file',
  isLocal: "The room cannot be reached. These are this device's scores.",
  isStale: 'The room cannot be reached, so these may be out of date.',
  isHidden: "The host has taken you off this room's boards. Your own figures are from this device.",
  odd: (score: number) => `*${number(score)}`,
  oddScores: (least: number, most: number) => `* Games here score from ${number(least)} to ${number(most)}.`,
  fileHint: 'From scores.txt, with no replay',
  games: 'Games',
  best: 'Best',
  average: 'Average',
  whose: {
    device: <Part>(player: Part) => [player, ', on this device'],
    room: <Part>(player: Part) => [player, ', in this room'],
    class: <Part>(player: Part) => [player, ', in this class'],
  },
};

export const resultText = {
  dailyGame: 'Daily game',
  laterTry: 'Daily game, not ranked',
  yesterdaysGame: "Yesterday's daily game",
  dailyUntried: 'Daily game: your first try counts, even if you give up',
  dailyTried: 'Daily game: you have had the try that counts',
  beat: (rival: string, score: string) => `Beat ${name(rival)}: ${score}`,
  beatOwn: {
    device: (score: string) => `Beat your best on this device: ${score}`,
    room: (score: string) => `Beat your best in this room: ${score}`,
    class: (score: string) => `Beat your best in this class: ${score}`,
  },
  toBeat: (score: number) => `To beat: ${number(score)}`,
  gameOver: 'Game over',
  spoken: (score: string) => `Game over. ${score}.`,
  yourBest: (score: number) => `Your best: ${number(score)}`,
  ordinaryBest: (score: number) => `Your best ordinary game: ${number(score)}`,
  newBest: 'New best!',
  race: {
    won: (rival: string | undefined, score: number) =>
      `You beat ${rival ? name(rival) : 'your best'} (${number(score)}). Not ranked.`,
    tied: (rival: string | undefined, score: number) =>
      `You tied with ${rival ? name(rival) : 'your best'} (${number(score)}). Not ranked.`,
    lost: (rival: string | undefined, score: number) =>
      `You did not beat ${rival ? name(rival) : 'your best'} (${number(score)}). Not ranked.`,
  },
  slowed: (percent: number) => `Played at ${number(percent)}% speed: kept, but not ranked.`,
  'first-try': (streak: number) => plural(streak, { one: 'Daily streak: # day.', other: 'Daily streak: # days.' }),
  'later-try': (streak: number) =>
    plural(streak, {
      one: 'Daily streak: # day. Only the first try is ranked.',
      other: 'Daily streak: # days. Only the first try is ranked.',
    }),
  practice: 'Practice: kept, but not ranked.',
  seen: 'Seen before: kept, but not ranked.',
  hidden: "Kept on this device. The host has taken you off this room's boards.",
  yourName: 'Your name',
  suggestFor: (box: string) => `Suggest a name: ${box}`,
  save: 'Save',
  playAgain: 'Play again',
  watch: 'Watch',
  challenge: 'Challenge a friend',
  share: 'Share',
};

export const actionText = {
  field: 'Playing field',
  noCanvas: 'This browser cannot draw on a canvas.',
  play: 'Play',
  raceYourBest: 'Race your best',
  slowed: (percent: number) => `The game speed is set to ${number(percent)}%, so this will not be ranked.`,
  go: 'Go!',
  ghost: (score: number) => `Ghost: ${number(score)}`,
  pause: 'Pause',
  paused: 'Paused',
  resume: 'Resume',
  restart: 'Restart',
  giveUp: "Give up today's game",
};

export const viewerText = {
  title: (game: string) => `${game} replay`,
  whose: <Part>(player: Part, score: string) => [player, `: ${score}`],
  time: (now: string, length: string) => `${now} / ${length}`,
  play: 'Play',
  pause: 'Pause',
  position: 'Position',
  speed: (rate: number) => `Speed: ${number(rate)}×`,
  rate: (rate: number) => `${number(rate)}×`,
  save: 'Save the replay',
};

export const replayProblems = {
  'file-not-kept': 'A replay from a file is not kept. Open the file again from Progress.',
  'replay-removed': 'That replay was removed to make room. Its score is still kept.',
  'replay-elsewhere': 'That replay is not on this device.',
  'no-best': (game: string) => `Finish a game of ${game} first, and then you can race it.`,
};

export const huntText = {
  controlWindow: 'Game Control',
  boardWindow: 'GoldHunt',
  title: 'BOILER GOLD HUNT!',
  playerName: 'PLAYER NAME',
  suggest: 'Suggest a name',
  newGame: 'NEW GAME',
  exit: 'EXIT',
  round: (round: number) => `Round: ${number(round)}`,
  clicks: (clicks: number) => `Clicks: ${number(clicks)}`,
  welcome: 'One circle is gold',
  howToPlay: 'Each click tells you how near it is. Find five in as few clicks as you can.',
  demo: 'A hand clicks circles. White is far from the gold, grey is two steps from it, and tan is next to it.',
  pressNewGame: 'Press NEW GAME to start.',
  giveName: 'Give a name, then press NEW GAME.',
  practise: 'Practice with hints',
  practice: 'Practice',
  circles: 'Circles',
  clues: { gold: 'gold', tan: 'tan', grey: 'grey', white: 'white', hidden: 'hidden' },
  circle: (row: number, column: number, clue: string, marks?: string) =>
    `Row ${number(row)}, column ${number(column)}, ${clue}${marks ? `, ${marks}` : ''}`,
  legendTitle: 'What the clues mean',
  legend: { gold: 'The gold', tan: '1 step away', grey: '2 steps away', white: '3 or more' },
  meanings: {
    gold: 'Gold!',
    tan: 'Tan: the gold is 1 away.',
    grey: 'Grey: the gold is 2 away.',
    white: 'White: the gold is 3 or more away.',
  },
  place: (row: number, column: number) => `Row ${number(row)}, column ${number(column)}.`,
  roundOf: (round: number, rounds: number) => `Round ${number(round)} of ${number(rounds)}.`,
  congratulations: 'Congratulations!',
  found: (clicks: number, left: number) =>
    `${plural(clicks, { one: 'Found in # click.', other: 'Found in # clicks.' })} ${left ? `${number(left)} to go.` : 'That is all five!'}`,
  won: 'You found all five!',
  calls: {
    hidden: 'Pick a circle!',
    white: 'Cold. Not near here.',
    grey: 'Warm! Two steps away.',
    tan: 'Hot! Right next to it!',
    gold: 'Gold!',
  },
  setDailyAside: {
    title: 'Start another game?',
    message: 'Your daily game will wait for you. Choose Daily game to finish it today.',
    yes: 'New game',
    no: 'Keep playing',
  },
  continue: 'Continue',
  goldFound: 'Gold found',
  roundCost: (round: number, clicks: number | undefined) =>
    `Round ${number(round)}: ${clicks ? plural(clicks, { one: '# click', other: '# clicks' }) : 'not found yet'}`,
  unread: (lines: number) =>
    plural(lines, {
      one: '# line of scores.txt could not be read.',
      other: '# lines of scores.txt could not be read.',
    }),
  hint: (places: number, row: number, column: number) =>
    `${plural(places, { one: '# place left.', other: '# places left.' })} Try row ${number(row)}, column ${number(column)}.`,
  marks: {
    possible: 'could be gold',
    ruledOut: 'ruled out',
    choice: "the coach's choice",
    clicked: 'clicked',
    loses: (clicks: number) => `loses ${number(clicks, 2)} clicks`,
  },
  notResumed: (cause: string) => `The game in progress could not be resumed. ${cause}`,
  heldWaits: (cause: string) => `${cause} Your game is safe, and goes on when the server answers.`,
  onlyPractice: (cause: string) => `${cause} This game is practice, and is not ranked.`,
  coachUnreachable: 'The coach could not be reached.',
};

export const reviewText = {
  title: "The coach's review",
  thinking: 'The coach is thinking',
  progress: 'Clicks reviewed',
  failed: 'No review',
  split: 'Where the score came from',
  score: 'Clicks',
  par: 'Coach',
  choices: 'Extra',
  goodLuck: 'Good luck',
  badLuck: 'Bad luck',
  splitHint: 'I need about 39 clicks. Good picks mean fewer extra ones. The rest is luck!',
  coach: 'The coach',
  costliest: 'Clicks to learn from:',
  flawless: 'Every click was a good one!',
  previous: 'Previous click',
  next: 'Next click',
  position: (click: number, clicks: number) => `Click ${number(click)} of ${number(clicks)}`,
  key: { clicked: 'Your click', choice: 'My pick', ruledOut: 'Small: no gold', heat: 'Bright: good click' },
};

export const coachText = {
  place: (row: number, column: number) => `row ${number(row)}, column ${number(column)}`,
  onlyPlace: 'Only this circle was left, and you found it!',
  goodGold: 'Good pick, and there was the gold!',
  luckyGold: (better: string) => `Lucky you, gold! I would have tried ${better}.`,
  nearlyBest: (best: string) => `Good click! It is almost as good as mine: ${best}.`,
  cleverTest: 'Clever! The gold could not be here, but this click helps you find it.',
  coachsClick: (places: number, left: number) =>
    `I would click here too! The gold had ${number(places)} places to hide. Now it has ${plural(left, { one: 'just one', other: '#' })}.`,
  greatClick: (places: number, left: number) =>
    `Great click! The gold had ${number(places)} places to hide. Now it has ${plural(left, { one: 'just one', other: '#' })}.`,
  checkedFewer: (checked: number, better: string, most: number) =>
    `Your click looked in ${plural(checked, { one: '# hiding place', other: '# hiding places' })}. Try ${better}: it looks in ${number(most)}.`,
  leavesMore: (left: number, better: string, least: number) =>
    `Your click could leave ${number(left)} places to look. Try ${better}: it leaves ${plural(least, { one: 'just one', other: '# or fewer' })}.`,
  ruledOut: (better: string) => `The gold could not be here. Try ${better}: it could be there!`,
  helped: (better: string) => `This click helped. Try ${better}: it helps even more.`,
  alreadyKnown: (gold: string) => `Look at your clues! The gold had to be at ${gold}.`,
  cluesDisagree: 'No hiding place fits all of these clues.',
  toldNothing: 'The gold could not be here, so this click told you nothing new.',
  costs: {
    nothing: 'No click was wasted.',
    little: 'That cost a tiny bit.',
    half: 'That cost about half a click.',
    whole: (clicks: number) =>
      plural(clicks, { one: 'That cost about one click.', other: 'That cost about # clicks.' }),
  },
};

export const cornerText = {
  howToPlay: 'The gold could be behind any pair of eyes, and it dodges. Click to leave it nowhere to hide.',
  demo: 'A click rules out places, until the gold is caught in the last one.',
  board: 'Circles',
  states: { possible: 'possible', empty: 'empty' },
  par: (clicks: number) => `Par: ${number(clicks)}`,
  clicks: (clicks: number) => `Clicks: ${number(clicks)}`,
  stars: (stars: number) => plural(stars, { one: '# star', other: '# stars' }),
  puzzle: (puzzle: number) => `Puzzle ${number(puzzle)}`,
  puzzleOf: (puzzle: number, puzzles: number) => `Puzzle ${number(puzzle)} of ${number(puzzles)}`,
  left: (places: number) => plural(places, { one: '# place left.', other: '# places left.' }),
  opening: (size: number, places: number, par: number) =>
    `${number(size)} by ${number(size)} circles, and ${plural(places, { one: '# possible place', other: '# possible places' })}. Par is ${number(par)}.`,
  /** What the gold says. */
  moods: {
    smug: 'Catch me if you can!',
    wary: 'Hmm. Good click.',
    slip: 'Ha! I slipped away.',
    sweat: 'Uh-oh…',
    trapped: 'Nowhere left to go!',
    yield: 'You got me. Well played!',
  },
  cornered: 'Cornered!',
  inPar: 'Right on par!',
  overPar: (clicks: number) => plural(clicks, { one: '# click over par.', other: '# clicks over par.' }),
  next: 'Next puzzle',
  finish: 'Finish',
  undo: 'Undo',
  retry: 'Retry',
  hint: 'Hint',
  moreHint: 'More help',
  allPuzzles: 'All puzzles',
  lessons: [
    'Tan is 1 step from the gold, grey is 2, white is more. Start at one end!',
    'You may click an empty circle. Sometimes that tells you the most.',
    'Find a click that splits the places three ways: tan, grey and white.',
    'A click in the middle sees them all alike. Try the edge.',
  ],
  hints: {
    point: 'Point at a circle to see how it splits the places. The gold takes the hardest share.',
    touch: 'Tap a circle to see how it splits the places. Tap it again to click it.',
    split: (tan: number, grey: number, white: number) =>
      `Here: ${number(tan)} tan, ${number(grey)} grey, ${number(white)} white. The gold takes the hardest share.`,
    lost: (click: number, places: number, needs: number) =>
      `Par was lost at click ${number(click)}. It left ${number(places)} places, and those take ${number(needs)} more clicks.`,
    goBack: 'Go back there',
    row: (row: number) => `You can still make par. There is a good click in row ${number(row)}.`,
    move: (row: number, column: number, most: number, needs: number) =>
      `Try row ${number(row)}, column ${number(column)}. It leaves at most ${plural(most, { one: '# place', other: '# places' })}, and ${plural(needs, { one: '# more click is', other: '# more clicks are' })} then enough.`,
    last: 'Only one place is left. Click it!',
  },
  keptPar: 'This click wasted nothing.',
  wasted: (row: number, column: number) =>
    `This click was wasted. Row ${number(row)}, column ${number(column)} was better.`,
  chapters: ['First clues', 'Three ways', 'Thinking ahead', 'Tight corners', 'Narrow paths', 'Needle in a haystack'],
  starsOf: (stars: number, most: number) => `${number(stars)} of ${number(most)} stars`,
  tile: (puzzle: number, stars: number) =>
    `Puzzle ${number(puzzle)}, ${stars ? plural(stars, { one: '# star', other: '# stars' }) : 'not solved yet'}`,
  play: 'Play',
  endless: 'Endless',
  ranked: 'Ranked game',
  rankedRules: 'Five puzzles, with no undo and no hints. Fewest clicks over par wins.',
  allFive: 'All five cornered!',
  noSuchPuzzle: 'No such puzzle',
  puzzlesRun: (puzzles: number) => `The puzzles are numbered from 1 to ${number(puzzles)}.`,
};

export const moleText = {
  howToPlay: (hits: number) => `Bonk the moles for ten seconds. Hit ${number(hits)} to earn a bonus round.`,
  demo: 'A mole comes up, and a hand taps it.',
  withKeys: 'Click, or use these keys',
  withTouch: 'Tap a mole to swing',
  marathon: 'Marathon',
  time: <Part>(seconds: Part) => ['Time: ', seconds],
  points: <Part>(points: Part) => ['Points: ', points],
  gain: (points: number) => (points < 0 ? `−${number(-points)}` : `+${number(points)}`),
  bonus: 'Bonus',
  bonusEarned: 'Bonus!',
  bonusMeter: 'Hits towards the bonus round',
  bonusRound: 'Bonus round!',
  bonusSpoken: (points: number) => plural(points, { one: '# point. Bonus round!', other: '# points. Bonus round!' }),
  bonusHints: {
    flock: 'Swat the flying moles',
    twins: 'Each one splits in two',
    golden: 'It gets faster with every hit',
  },
  allClear: 'All clear!',
  timeUp: 'Time!',
};

export const duelText = {
  twoPlayers: 'Two players',
  onePlayer: 'One player',
  player: (seat: number) => `Player ${number(seat)}`,
  sameNames: 'Choose two different names.',
  pass: 'Pass the hammer',
  scored: (player: string, points: number) =>
    `${name(player)} scored ${plural(points, { one: '# point', other: '# points' })}.`,
  yourTurn: (player: string) => `Your turn, ${name(player)}!`,
  wins: (player: string) => `${name(player)} wins!`,
  tie: "It's a tie!",
  spoken: (winner: string | undefined, higher: number, lower: number) =>
    winner
      ? `${name(winner)} wins, ${number(higher)} to ${number(lower)}.`
      : `A tie, ${number(higher)} to ${number(lower)}.`,
  slowed: (percent: number) => `${number(percent)}% speed, not ranked`,
  best: {
    device: (points: number) => `Best on this device: ${number(points)}`,
    room: (points: number) => `Best in this room: ${number(points)}`,
    class: (points: number) => `Best in this class: ${number(points)}`,
  },
};

export const marathonText = {
  howToPlay: (hits: number) => `Sixty seconds. Every ${number(hits)} hits without a miss raise your multiplier.`,
  demo: 'A hand taps two moles, and leaves the kitten alone.',
  classic: 'Ten seconds',
  visitorsTitle: 'Who comes up',
  visitors: {
    plain: { hint: 'Any mole', picture: undefined },
    helmet: { hint: 'Hit twice', picture: 'A helmeted mole' },
    golden: { hint: 'Be quick', picture: 'A golden mole' },
    kitten: { hint: 'Never!', picture: 'The kitten' },
  },
  wave: <Part>(wave: Part) => ['Wave', wave],
  outOf: (wave: number, waves: number) => `${number(wave)}/${number(waves)}`,
  waveSpoken: (wave: number) => `Wave ${number(wave)}.`,
  multiplier: (times: number) => `×${number(times)}`,
  streakMeter: 'Streak towards the next multiplier',
  kitten: 'Not the kitten!',
  oops: 'Oops!',
  again: 'Again!',
};

export const catchText = {
  demo: 'A kid runs under a quiz and catches it, and then a cheesy poof.',
  priceList: 'What to catch',
  kinds: {
    homework: 'Homework',
    quiz: 'Quiz',
    'machine-problem': 'Machine problem',
    exam: 'Exam',
    'final-project': 'Final project',
    'gold-star': 'Gold star',
  },
  snack: (bars: number) => `Your strength runs down. A cheesy poof gives ${number(bars)} bars back.`,
  withKeys: <Part>(left: Part, right: Part) => ['Run with the mouse, or ', left, ' ', right],
  withTouch: 'Slide a finger below the kid to run',
  score: <Part>(score: Part) => ['Score: ', score],
  gain: (points: number) => `+${number(points)}`,
  level: (level: number) => `Level: ${number(level)}`,
  levelSpoken: (level: number) => `Level ${number(level)}.`,
  towards: (level: number) => `Progress to level ${number(level)}`,
  strength: 'Strength',
  lives: (lives: number) => `Lives: ${number(lives)}`,
  out: (kid: string) => `${kid}, out`,
  collapse: (kid: string, next: string | undefined, left: number) =>
    next ? `${kid} is out. ${next} is next, ${number(left)} left.` : `${kid} is out.`,
  semesterOver: (level: number) => `The semester is over. You finished on level ${number(level)}.`,
  reached: (level: number) => `You reached level ${number(level)}.`,
};

export const finalsText = {
  demo: 'A kid runs to catch three quizzes in a row, and keeps away from a red F.',
  hints: { quiz: 'Catch in a row to score more', poof: 'A poof widens your tray', f: 'Dodge the red F' },
  whoRuns: 'Who runs',
  days: ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday'],
  shortDays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'],
  secondsLeft: (seconds: number) => plural(seconds, { one: '# second left', other: '# seconds left' }),
  multiplier: (times: number) => `×${number(times)}`,
  streak: (catches: number) => `Streak: ${number(catches)}`,
  inARow: (catches: number) => `${number(catches)} in a row!`,
  oops: 'Oops!',
  failSpoken: 'A red F. The streak is over.',
  perfect: 'A perfect day!',
  reportCard: 'Report card',
  grade: (grade: string) => `Grade: ${grade}.`,
  outOf: (caught: number, thrown: number) => `${number(caught)}/${number(thrown)}`,
  longestStreak: (catches: number) => `Longest streak: ${number(catches)}`,
};

/** Playing by ear. Most of this is only ever spoken, by a screen reader. */
export const earText = {
  turnedOn: 'Play by ear is on. Wear headphones. Each game now has a button called Sounds and keys.',
  turnedOff: 'Play by ear is off.',
  help: 'Sounds and keys',
  muted: 'The sound is off. Turn on Sound and Effects in Settings.',
  slower: 'Half speed is a good start. Choose it in Settings, or ask the host of a match for it.',
  scoreKey: (key: string) => `Press ${key} during a game to hear the score, and in a match your place.`,
  listen: 'Press to listen',
  score: (score: number) => `Score: ${number(score)}.`,
  secondsLeft: (seconds: number) => plural(seconds, { one: '# second left.', other: '# seconds left.' }),
  multiplier: (times: number) => `Multiplier: ${number(times)}.`,
  place: (place: number, players: number) => `You are ${ordinal(place, ORDINALS)} of ${number(players)}.`,
};

export const gridEarText = {
  how: 'Move over the circles with the arrows, and reveal one with Space. These keys read the board, and so do the buttons after it. On a gamepad, Start goes to those buttons and back.',
  title: 'Read the board',
  buttons: { clues: 'Clues', row: 'Row', column: 'Column', places: 'Places left', score: 'Score' },
  noClues: 'No clues yet.',
  /** `list` is one or more of the sentences below. */
  clues: (count: number, list: string) =>
    `${plural(count, { one: '# clue.', other: '# clues, the warmest first.' })} ${list}`,
  clue: (clue: string, row: number, column: number) => `Row ${number(row)}, column ${number(column)}: ${clue}.`,
  row: (row: number, list: string) => `Row ${number(row)}. ${list}`,
  column: (column: number, list: string) => `Column ${number(column)}. ${list}`,
  /** `lines` is a list of numbers, such as "2, 5 to 9". */
  inColumns: (what: string, count: number, lines: string) =>
    plural(count, { one: `Column ${lines}: ${what}.`, other: `Columns ${lines}: ${what}.` }),
  inRows: (what: string, count: number, lines: string) =>
    plural(count, { one: `Row ${lines}: ${what}.`, other: `Rows ${lines}: ${what}.` }),
  span: (first: number, last: number) => `${number(first)} to ${number(last)}`,
  states: { gold: 'gold', tan: 'tan', grey: 'grey', white: 'white', possible: 'could be gold' },
  nothing: 'Nothing here yet.',
  places: (count: number, list: string) =>
    `${plural(count, { one: '# place left.', other: '# places left.' })} ${list}`,
  placesInRow: (row: number, count: number, lines: string) =>
    plural(count, { one: `Row ${number(row)}, column ${lines}.`, other: `Row ${number(row)}, columns ${lines}.` }),
  noPlaces: 'Only practice shows where the gold can be.',
  round: (round: number, clicks: number) => `Round ${number(round)}. Clicks: ${number(clicks)}.`,
  par: (clicks: number) => `Par: ${number(clicks)}.`,
};

export const moleEarText = {
  how: 'A mole sounds as it comes up: left, centre or right for its column, and high, middle or low for its row. Press its key.',
  holes: 'The nine holes',
  learn: 'Press a hole, or its key, to hear it.',
  test: 'Test me',
  again: 'Play it again',
  stop: 'Stop the test',
  which: 'Which hole was that?',
  right: (inARow: number) => `Right! ${number(inARow)} in a row.`,
  wrong: (hole: string) => `No, that was: ${hole}. Here it is again.`,
  passed: 'All nine in a row. You are ready!',
  samples: {
    flyer: 'A flyer chirps the hole that it is flying over',
    helmet: 'A helmet sounds twice: hit it twice',
    golden: 'A golden mole sparkles',
    kitten: 'The kitten mews: leave it alone',
  },
};

export const catchEarText = {
  how: 'A beep leads you to the next thing worth catching. Run to the side that it is on. It rises as you get near, and quickens as the thing comes down. When it rings in the centre, stand still.',
  keys: (left: string, right: string) => `Run with ${left} and ${right}.`,
  samples: {
    left: 'Run left, getting nearer',
    right: 'Run right, getting nearer',
    under: 'Stand still: it is coming down on you',
    poof: 'A cheesy poof warbles',
    strength: 'Your strength, from full to nearly gone',
    f: 'A red F buzzes: the beep leads you round it',
  },
  strength: (bars: number) => `Strength: ${number(bars)}.`,
  standing: (level: number, lives: number) => `Level: ${number(level)}. Lives: ${number(lives)}.`,
};

export const settingsText = {
  languageOffline: 'That language is not on this device yet. Connect, and try again.',
  sound: 'Sound',
  on: 'On',
  off: 'Off',
  byEarHint: 'Sounds and speech for playing without the screen.',
  muted: 'Muted',
  music: 'Music',
  effects: 'Effects',
  motion: 'Motion',
  motions: { system: 'System', reduced: 'Reduced', full: 'Full' },
  speed: 'Game speed',
  percent: (percent: number) => `${number(percent)}%`,
  slowedHint: 'Slowed games are kept and labelled, but not ranked.',
  keys: 'Keys',
  everyGame: 'Every game',
  pressKey: 'Press a key',
  keyTaken: 'Taken: try another',
  resetKeys: 'Reset keys',
  fullScreen: 'Full screen',
};

export const controlNames = {
  pause: 'Pause',
  mute: 'Mute',
  'read-score': 'Read the score',
  'read-clues': 'Read the clues',
  'read-row': 'Read the row',
  'read-column': 'Read the column',
  'read-places': 'Read the places left',
  'hunt-left': 'Left',
  'hunt-right': 'Right',
  'hunt-up': 'Up',
  'hunt-down': 'Down',
  'hunt-reveal': 'Reveal',
  'hole-0': 'Top left',
  'hole-1': 'Top centre',
  'hole-2': 'Top right',
  'hole-3': 'Middle left',
  'hole-4': 'Middle centre',
  'hole-5': 'Middle right',
  'hole-6': 'Bottom left',
  'hole-7': 'Bottom centre',
  'hole-8': 'Bottom right',
  'run-left': 'Left',
  'run-right': 'Right',
};

export const renameText = {
  rename: 'Rename',
  newName: (player: string) => `New name for ${name(player)}`,
  save: 'Save',
};

export const playersText = {
  title: 'Who is playing?',
  onDevice: 'Players on this device',
  newPlayer: 'New player',
  add: 'Add',
  renameHint: "Scores that are already on the room's boards keep the old name, until the host renames them.",
  merge: (from: string, to: string) => ({
    title: 'The same player?',
    message: `${name(to)} already plays here. All the games of ${name(from)} would become theirs. This cannot be undone.`,
    yes: 'Join them',
    no: 'Keep apart',
  }),
  remove: 'Remove',
  removing: (player: string) => ({
    title: 'Remove?',
    message: `Every score and replay of ${name(player)} on this device goes. This cannot be undone.`,
    yes: 'Remove for good',
    no: 'Keep',
  }),
  takeIt: 'Take it with you',
  takeItHint: 'One file holds the scores, replays and settings of everyone on this device.',
  export: 'Export everything',
  import: 'Import an export',
  added: (scores: number) => plural(scores, { one: 'Added # score.', other: 'Added # scores.' }),
  undoImport: 'Undo the import',
  undone: 'The import is undone.',
  undoneHere: "The import is undone on this device. Only the host can take its games off the room's boards.",
  notImported: {
    full: "Nothing was imported: this browser's storage is full.",
    blocked: "Nothing was imported: this browser's storage is blocked.",
  },
};

export const boardText = {
  game: 'Game',
  period: 'Period',
  periods: { today: 'Today', week: 'This week', all: 'All time', daily: 'Daily game' },
  projector: 'Projector',
};

export const scoreFileText = {
  import: 'Import scores.txt',
  download: 'Download scores.txt',
  browse: 'All of scores.txt',
  lines: 'Lines shown',
  topTen: 'Top ten',
  search: 'Find a name or a score',
  shown: (first: number, last: number, found: number) => `${number(first)}–${number(last)} of ${number(found)}`,
  noneFound: 'No score was found.',
  page: 'Page',
  previous: 'Previous page',
  next: 'Next page',
  unread: (lines: number) => plural(lines, { one: '# line could not be read.', other: '# lines could not be read.' }),
  line: (line: number, cause: string) => `Line ${line}: ${cause}`,
  inFile: (trouble: string) => `scores.txt: ${trouble}`,
  keptHere: (cause: string) => `The lines of scores.txt in that export are kept on this device only. ${cause}`,
};

export const shareText = {
  title: 'Share',
  result: { title: 'Daily result', hint: 'No spoilers.', action: 'Copy result' },
  challenge: {
    title: 'Challenge a friend',
    hint: 'They get this very game, and your score to beat.',
    action: 'Copy link',
  },
  withGhost: 'They get this very game, your score to beat, and your ghost to race.',
  withoutGhost: 'Your ghost does not fit in a link. They still get this very game, and your score to beat.',
  copied: 'Copied.',
  selected: 'It is selected: copy it from the box.',
  laterTry: 'not a first try',
  daily: (game: string, day: string, score: string, notes: string[], streak: number) =>
    `${game} daily, ${day}\n${score}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}, ${plural(streak, { one: 'streak: # day', other: 'streak: # days' })}`,
  save: 'Save the replay',
  removed: 'Its replay was removed to make room.',
};

export const progressText = {
  title: 'Progress',
  player: 'Player',
  nobody: 'Nobody has played here yet.',
  openReplay: 'Open a replay',
  firstGame: 'Play a first game',
  streak: (days: number) => `Daily streak: ${number(days)}`,
  scoreChart: { lowest: 'Score, lower is better', highest: 'Score, higher is better' },
  chart: (title: string, first: { time: number; value: number }, last: { time: number; value: number }) =>
    `${title}: ${number(first.value)} on ${shortDate(first.time)}, and most lately ${number(last.value)} on ${shortDate(last.time)}`,
  origins: { fresh: '', daily: 'daily game', seen: 'challenge or retry', practice: 'practice' },
  watch: 'Watch',
  share: 'Share',
  earlier: 'Earlier games',
};

export const projectorText = {
  title: 'Projector',
  join: 'Join in',
  qr: 'QR code of the address',
  loopback: 'To let others in, start the arcade with --host 0.0.0.0',
  openAgain: (cause: string) => `${cause} The host can open the projector again from the host's page.`,
  live: 'Live',
  reconnecting: 'Reconnecting…',
};

export const hostText = {
  title: 'Host',
  names: 'Names',
  anyNames: 'Any',
  generatedNames: 'Generated only',
  projector: 'Projector',
  csv: 'Download CSV',
  backup: 'Download a backup',
  joinAt: 'Address in the QR code',
  address: (url: string, adapter: string) => (adapter ? `${url} (${name(adapter)})` : url),
  outOfDate: (cause: string) => `This page may be out of date. ${cause}`,
  missingLines: (lines: number) =>
    plural(lines, {
      one: '# Gold Hunt score is in the database but not in scores.txt.',
      other: '# Gold Hunt scores are in the database but not in scores.txt.',
    }),
  restoreLines: (lines: number) => plural(lines, { one: 'Put it back', other: 'Put them back' }),
  find: 'Find a name',
  undo: (change: string) => `Undo: ${change}`,
  players: 'Players',
  runs: 'Runs',
  none: 'None so far.',
  latest: (rows: number) => `These are the latest ${number(rows)}. Search for a name to find others.`,
  games: (games: number) => plural(games, { one: '# game', other: '# games' }),
  here: 'Here',
  playing: (game: string) => `Playing ${game}`,
  speedOnly: 'Speed',
  speedAndCode: 'Speed or new device',
  speed: 'Game speed',
  speedHint: 'Games at a speed that you grant are ranked, and classmates are not told. A match waits for this player.',
  giveCode: 'Code for a new device',
  codeHint: (minutes: number) =>
    `On the new device they press "I have a code". It works once, within ${number(minutes)} minutes, and the old device then loses this player.`,
  hidden: 'Hidden',
  playerHidden: 'Player hidden',
  show: 'Show',
  hide: 'Hide',
  merge: (from: string, to: string) => ({
    title: 'The same player?',
    message: `There is already a player called ${name(to)}. All the scores of ${name(from)} would become theirs.`,
    yes: 'Join them',
    no: 'Keep apart',
  }),
  delete: 'Delete',
  deleting: (player: string) => ({
    title: 'Delete?',
    message: `Every score and replay of ${name(player)} goes, from scores.txt too. This cannot be undone.`,
    yes: 'Delete for good',
    no: 'Keep',
  }),
};

export const classText = {
  classes: 'Classes',
  intro: 'A class has its own address and boards, and each name in it belongs to one player.',
  create: 'New class',
  name: 'Class name',
  confirm: 'Create',
  joining: 'How to join',
  code: <Part>(code: Part) => ['Class code ', code],
  joinLink: 'Join link',
  loopback: 'Only this computer can open that. To let others in, start the arcade with --host 0.0.0.0',
  thisClass: 'This class',
  newcomers: 'New players',
  open: 'Can join',
  closed: 'Cannot join',
  rename: 'Rename class',
  changeCode: 'Change code',
  changingCode: {
    title: 'Change the code?',
    message: 'The old code and link stop working, except on the devices that have already joined.',
    yes: 'Change it',
    no: 'Keep it',
  },
  newSeason: 'New season',
  beginningSeason: (season: number) => ({
    title: `Begin season ${number(season)}?`,
    message: 'The boards start empty. The players stay, and the old boards are kept under Past seasons.',
    yes: 'Begin',
    no: 'Not now',
  }),
  pastSeasons: 'Past seasons',
  season: (season: number) => `Season ${number(season)}`,
  unplayed: 'Nobody had a score.',
  share: {
    title: "Host's link",
    hint: 'For you or a colleague, never for players. It opens this class and no other, and lasts through restarts.',
    action: 'Copy link',
  },
  delete: 'Delete class',
  deleting: (which: string) => ({
    title: 'Delete this class?',
    message: `Every player, score, replay and match of ${name(which)} goes. This cannot be undone.`,
    yes: 'Delete for good',
    no: 'Keep',
  }),
  deleted: 'Class deleted',
  deletedHint: 'Its folder is gone from the server. Backups that you have made still hold it.',
};

export const hostMatchText = {
  title: 'Match',
  intro: 'Everyone plays at once, with a race and a podium on the projector.',
  open: 'New match',
  game: 'Game',
  lengths: {
    cup: 'A round of each game, with points by place. About 5 minutes.',
    'gold-hunt': 'Up to 3 minutes.',
    'corner-the-gold': 'Five puzzles, up to 3 minutes.',
    'whac-a-mole': 'About 20 seconds.',
    'mole-marathon': '1 minute.',
    'assignment-catch': '90 seconds.',
    'finals-week': '90 seconds.',
  } as Record<string, string>,
  format: 'Played',
  formats: { alone: 'Alone', teams: 'In teams', together: 'All together' },
  teams: 'Teams',
  start: 'Start',
  end: 'End match',
  again: 'Play again',
  close: 'Show the boards',
  waiting: (players: number) => plural(players, { one: '# player is in.', other: '# players are in.' }),
  playing: (game: string, seconds: number | undefined, done: number) =>
    seconds === undefined ? game : `${game}: ${number(seconds)} s left, ${number(done)} done`,
  counting: 'Counting up…',
  between: (game: string, seconds: number | undefined) =>
    seconds === undefined ? `${game} is next.` : `${game} starts in ${number(seconds)} s.`,
  over: (game: string) => `${game}: finished.`,
  paused: 'Every screen in the match is covered.',
  goOn: 'Go on',
  inMatch: 'In the match',
  statuses: { waiting: 'Here', playing: 'Playing', done: 'Done', watching: 'Watching', away: 'Away' },
  remove: (player: string) => `Take ${name(player)} out`,
  removing: (player: string) => ({
    title: 'Take out?',
    message: `${name(player)} leaves this match with no result, and cannot come back into it.`,
    yes: 'Take out',
    no: 'Keep',
  }),
  pastMatches: 'Past matches',
  past: (game: string, time: string, players: number) =>
    `${game} · ${time} · ${plural(players, { one: '# player', other: '# players' })}`,
  won: (winners: string[]) => `Won by ${winners.map(name).join(', ')}`,
  reached: (percent: number) => `${number(percent)}% of the target`,
  csv: 'Download matches',
};

export const joinText = {
  name: 'Player name',
  face: 'Face',
  moreFaces: 'Other faces',
  join: 'Join',
  take: (offer: string) => `Be ${name(offer)}`,
  findClass: 'Find your class',
  closed: 'This class is closed to new players.',
  known: 'Players on this device',
  haveCode: 'I have a code',
  askForCode: 'Played in this class on another device? Ask the host for a code, and you get your name and scores back.',
  code: 'Your code',
};

export const playText = {
  title: 'Match',
  joining: 'Joining…',
  joined: (player: string) => `You are in the match as ${name(player)}.`,
  noMatch: 'There is no match just now. Stay here, and you are in the next one.',
  playHere: 'Play here',
  youAreIn: 'You are in!',
  wave: 'Wave',
  tapToWave: 'Press to wave on the big screen',
  waiting: (players: number) =>
    plural(players, { one: '# player here. Waiting for the host…', other: '# players here. Waiting for the host…' }),
  cupStarts: (rounds: number) => `The Cup is ${number(rounds)} games. First up:`,
  warmUp: 'Warm up',
  stopWarming: 'Stop warming up',
  warmed: (score: string) => `Warm-up: ${score}`,
  changeFace: 'Change face',
  someoneElse: 'Not you?',
  paused: 'The host has paused the match.',
  left: (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left`,
  placeOf: (place: number, players: number) => `${ordinal(place, ORDINALS)} of ${number(players)}`,
  place: <Part>(place: string, of: Part) => [place, ' ', of],
  of: (players: number) => `of ${number(players)}`,
  time: 'Time!',
  counting: 'Counting up…',
  waitForLine: 'Keep this page open. Your score goes in when the connection is back.',
  waitForOthers: 'Done! The others are finishing.',
  nextRound: 'Watch this one. You play the next round.',
  nextMatch: 'You play the next match.',
  cupStanding: (won: number, total: number, place: string) =>
    `+${number(won)} · ${place} in the Cup, with ${number(total)}`,
  nextIn: (seconds: number) => `Next game in ${number(seconds)}…`,
  nextOnHost: 'Next game, when the host starts it:',
  drumRoll: 'And the winner is…',
  lookUp: 'Look at the big screen!',
  result: 'Your result',
  wellDone: (figure: string) => `Well done: ${figure.charAt(0).toLowerCase()}${figure.slice(1)}.`,
  byReaction: 'Of equal scores, the quicker hands come first.',
  byChoices: 'Of equal scores, the sharper choices come first.',
  byTime: 'Of equal scores, the first to finish comes first.',
  tookPart: 'Well done for joining in.',
  teamPlace: <Part>(team: Part, place: string) => [team, ` are ${place}.`],
  together: (percent: number) =>
    percent >= 100
      ? 'Together, you reached the target!'
      : `Together, you are ${number(percent)}% of the way to the target.`,
  leaders: 'The first five',
  onPodium: (place: string, player: string, score: string) => `${place}: ${name(player)}, ${score}.`,
  comingUp: (game: string) => `Next game: ${game}.`,
  stay: 'Stay here to be in the next match.',
};

export const matchText = {
  cup: 'Cup',
  teams: ['Red Rockets', 'Blue Whales', 'Green Frogs', 'Yellow Bees'],
  place: (place: number) => ordinal(place, ORDINALS),
  round: (round: number, rounds: number) => `Round ${number(round)} of ${number(rounds)}`,
  unfinished: (found: number) => `${number(found)} found`,
  howTo: {
    'gold-hunt': 'Find five gold circles in few clicks. Tan is 1 step from the gold, grey is 2.',
    'corner-the-gold': 'Five puzzles. The gold dodges, so pick clicks that leave it few places to hide.',
    'whac-a-mole': 'Ten seconds. Bonk every mole you can.',
    'mole-marathon': 'Sixty seconds. Bonk the moles, but never the kitten.',
    'assignment-catch': 'Run to catch the coursework. Eat cheesy poofs to stay strong.',
    'finals-week': 'Catch the coursework, many in a row. Dodge the red F.',
  } as Record<string, string>,
  simulated: 'Simulated',
  eyesUp: 'Eyes up',
  reconnecting: 'Reconnecting…',
  /** The title of an award, and the figure that earned it. */
  feats: {
    reaction: { title: 'Quickest hands', figure: (ms: number) => `${number(ms / 1000, 2)} seconds a mole` },
    choices: { title: 'Sharpest choices', figure: (clicks: number) => `${number(clicks, 1)} clicks lost to choices` },
    find: {
      title: 'Fastest find',
      figure: (clicks: number) => plural(clicks, { one: 'A gold in # click', other: 'A gold in # clicks' }),
    },
    streak: { title: 'Longest streak', figure: (count: number) => `${number(count)} in a row` },
    catches: {
      title: 'Safest hands',
      figure: (count: number) => plural(count, { one: '# catch', other: '# catches' }),
    },
    climb: {
      title: 'Most improved',
      figure: (places: number) => plural(places, { one: 'Up # place', other: 'Up # places' }),
    },
  },
};

export const showText = {
  fullScreen: 'Full screen',
  forSound: 'Click anywhere for sound',
  scan: 'Scan to join',
  classCode: 'Class code',
  closed: 'Closed to newcomers',
  record: 'New record!',
  recordIn: (title: string, score: string) => `${score} in ${title}`,
  cupBlurb: (rounds: number) => `${number(rounds)} rounds, with points for every place.`,
  formats: { alone: 'Everyone for themselves', teams: 'In teams', together: 'All together, one target' },
  players: 'Players',
  playerCount: (count: number) => plural(count, { one: '# player', other: '# players' }),
  simulatedCount: (count: number) => plural(count, { one: '# simulated player', other: '# simulated players' }),
  nobodyYet: 'Who will be first?',
  more: (count: number) => `+${number(count)}`,
  getReady: 'Get ready',
  go: 'Go!',
  timeLeft: 'Time left',
  time: (seconds: number) =>
    seconds < 100 ? number(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  timeUp: "Time's up!",
  allDone: 'All done!',
  firstFive: 'The first five',
  pack: 'Everyone else',
  steps: (done: number, all: number) => `${number(done)} of ${number(all)}`,
  live: 'Live',
  leaderGame: "The leader's game",
  noLeader: 'Who will take the lead?',
  teams: 'Teams',
  target: 'Our target',
  met: 'We did it!',
  towards: (total: number, target: number) => `${number(total)} of ${number(target)}`,
  percent: (share: number) => `${number(Math.floor(share))}%`,
  roundResult: (round: number) => `Round ${number(round)} results`,
  standings: 'Cup standings',
  gain: (points: number) => `+${number(points)}`,
  next: 'Next up',
  startsIn: (seconds: number) => plural(seconds, { one: 'in # second', other: 'in # seconds' }),
  podium: 'Podium',
  results: 'The results are in',
  suspense: 'And the winner is…',
  wins: (winner: string) => `${name(winner)} wins!`,
  teamWins: (team: string) => `${team} win!`,
  shared: 'A shared win!',
  reached: 'Target reached!',
  goodEffort: 'What a team effort!',
  thanks: 'Thanks for playing!',
  awards: 'Awards',
  replay: 'Replay',
  winnerGame: "The winner's game",
};

// From here on, the server and the reader of score files speak. Each key is a code in the API.

export const scoreFileProblems = {
  'scores-too-large': 'A score file can be up to 10 MB, and this one is larger.',
  'scores-workbook': 'This is a spreadsheet or an archive, not a text file. Save it as CSV first.',
  'scores-utf-32': 'This file is in UTF-32. Save it as UTF-8 first.',
  'scores-runs-csv': "This is the host's runs.csv, which holds every game's runs. Choose a scores.txt instead.",
  'scores-json-too-large': 'A score file in JSON can be up to 2 MB. Save it as CSV first.',
  'line-json': 'This is JSON, but cut off or not a list of names and scores such as {"Ada": 9}.',
  'line-unpaired': 'It is not clear which name and which number belong together. Put each name,score on one line.',
  'line-no-separator': 'It is not clear where the name ends. Put a comma before the score.',
  'line-other-game': 'This score is from another game than Gold Hunt.',
  'line-no-score': 'There is no score after the name.',
  'line-no-name': 'There is a score but no name.',
  'line-time': (score: string) => `"${score}" is a time, not a number of clicks.`,
  'line-score-too-large': (score: string) => `The score "${score}" is too large.`,
  'line-not-whole': (score: string) => `The score "${name(score)}" is not a plain whole number.`,
  'line-sum': 'This looks like a sum, not a player. If it is a name, put it in double quotes.',
  'line-too-many': 'There is more than a name and one plain number. Put the name in double quotes, or add a header.',
  'line-comment': 'This is a comment.',
  'line-score-first': 'The number comes before the name. Add the header "score,name".',
  'line-text-after': 'There is more text after the score.',
  'line-open-quote': 'A double quote is not closed.',
  'line-too-long': (limit: number) => `The line is longer than ${limit} characters.`,
  'line-not-text': 'The line holds control characters, so it may not be text.',
  'line-two-scores': 'The header names more than one column of scores. Keep one.',
  'line-fewer-fields': 'There are fewer fields than in the header.',
  'line-more-fields': 'There are more fields than in the header.',
  'line-title': 'This stands above the header, so it may be a title and not a score.',
  'line-thousands': 'The comma may mark thousands or end the name. Write it one way only.',
};

export const requestProblems = {
  'bad-request': (detail: string) => detail,
  'field-missing': (field: string) => `The request has no ${field}.`,
  'field-wrong': (field: string, expected: string) => `The request's ${field} must be ${expected}.`,
  'too-large-kb': (limit: number) => `That is over the limit of ${number(limit)} kB.`,
  'too-large-mb': (limit: number) => `That is over the limit of ${number(limit)} MB.`,
  'wrong-type': (type: string) => `The content type must be ${type}.`,
  'wrong-host': (host: string) => `This server answers only to the host names ${host} and 127.0.0.1.`,
  'foreign-page': "Another site's page cannot post here.",
  'not-host': "This needs the host's link, which the server prints anew each time it starts.",
  'link-outlived':
    'The server was restarted. This link still runs matches; for all else, open the one that it has just printed.',
  'too-many-requests': 'Too many requests. Wait a few seconds.',
  'too-many-listeners': 'Too many pages are following the boards.',
  'no-such-address': 'There is nothing at this address.',
  'no-such-game': (id: string) => `There is no game called "${id}".`,
  'no-such-run': 'There is no such run.',
  'no-such-player': (player: string) => `There is no player called "${name(player)}".`,
  'day-wrong': 'A day is a date on the calendar, written as YYYY-MM-DD.',
  'day-missing': 'A daily run needs its day.',
  'day-ahead': (day: string) => `The daily game of ${day} has not started yet.`,
  'not-the-daily': (day: string) => `This is not the daily game of ${day}.`,
  'daily-unplayed': (day: string) => `Play the daily game of ${day} first, and then you can watch this run.`,
  'replay-taken': 'This replay was already sent under another name.',
  'nothing-to-undo': 'There is nothing to undo.',
  'undo-stale': 'That is no longer the last change, so nothing was undone.',
  'name-taken': (player: string) => `There is already a player called "${name(player)}".`,
  'no-such-network': 'This computer no longer has that address.',
  'no-such-class': 'There is no class with that code. Check it with the host.',
  'only-in-class': 'That is only for a class.',
  'class-moved': 'This class has a new code, which the host can give you.',
  'class-closed': 'This class is closed to new players. If you have played here before, ask the host for a code.',
  'class-full': (limit: number) => `A class can have up to ${number(limit)} players.`,
  'class-name-wrong': (limit: number) => `A class needs a name, of up to ${number(limit)} characters.`,
  'class-unreadable': (folder: string, cause: string) => `The class in classes/${folder} is left closed. ${cause}`,
  'too-many-classes': (limit: number) => `There can be up to ${number(limit)} classes. Delete one first.`,
  'too-many-guesses': 'Too many wrong codes have come from this network. Wait a minute, and try again.',
  'name-claimed': (wanted: string, offer: string) => `${name(wanted)} is taken. How about ${name(offer)}?`,
  'name-rude':
    'That name is not allowed here. If it is really yours, join with another and ask the host to rename you.',
  'key-unknown': 'This class does not know this player on this device. Join again, or ask the host for a code.',
  'code-unknown': 'That code is wrong, used or too old. Ask the host for a new one.',
  'player-hidden': 'The host has hidden this player, who cannot join a match.',
  'not-held': (id: string) => `A class ranks only the games of ${titleOf(id)} that its server held.`,
  'daily-played': "You have had today's try that counts.",
  'game-replaced': 'A newer game of yours has taken the place of this one.',
  'match-under-way': 'A match is under way. End it first.',
  'match-stale': 'That match is no longer the present one.',
  'match-full': (limit: number) => `A match can have up to ${number(limit)} players.`,
  'nobody-here': 'Nobody has joined yet.',
  removed: 'The host has taken you out of this match.',
  'other-tab': 'You have joined this match in another tab.',
  'not-json': 'A message must be JSON.',
  'hello-repeated': 'This connection has already said hello.',
  'not-playing': 'Only a player in a match can do that.',
  'no-such-round': 'You have no such game in this match.',
  'round-over': 'That game is over.',
  'move-early': 'It is too early for that move.',
  'move-repeated': 'Those moves have already been made.',
  'move-out-of-turn': 'Those moves do not follow the ones before.',
  'move-illegal': 'The rules do not allow that move.',
  'server-fault': 'The server ran into a problem of its own.',
};

export const storageCauses = {
  'disk-full': 'The disk is full.',
  'disk-failing': 'The disk is full or failing.',
  'read-only': 'The data folder, or a file in it, is read-only or barred.',
  'in-use': 'Another program is using the file. Close it there.',
  'keeps-changing': 'Another program keeps changing the file.',
  'folder-in-the-way': 'There is a folder where the file should be.',
  'folder-missing': 'Its folder is missing.',
  'folder-taken': 'Another Study Break server is using this data folder. Stop it, or choose another with --data.',
  'database-newer': 'study-break.db was made by a newer version of Study Break, and is left as it is.',
  'lock-barred':
    'This user cannot write to study-break.db-lock. Stop any other server on this folder, and delete that file.',
  'database-damaged':
    'The database is damaged or emptied. Stop the server, move the study-break.db files out of the data folder, and put in a backup if you have one.',
  'scores-full': 'It would take scores.txt past its limit of 10 MB.',
  'class-newer': 'It was made by a newer version of Study Break.',
  'class-twice': 'Another class has the same code.',
  stopping: 'The server is stopping.',
};

/** `cause` is the code of a storage cause or of a refused score file, or else the system's own words. */
const because =
  (outcome: string) =>
  (cause: string): string =>
    `${outcome} ${({ ...scoreFileProblems, ...storageCauses } as Record<string, unknown>)[cause] ?? cause}`;

export const storageProblems = {
  'score-not-stored': because('The score is not on the board yet.'),
  'score-not-in-file': because('The score is not in scores.txt yet.'),
  'change-not-made': because('Nothing was changed.'),
  'change-not-in-file': because('The change is saved, and will reach scores.txt once that can be written.'),
  'traces-left': because('The player is deleted, but traces may be left in the database file.'),
  'not-imported': because('The scores were not imported.'),
  'undo-not-kept': because('The lines are in scores.txt, but this cannot be undone.'),
  'runs-refused': because('The last run could not be stored. Its device will send it again.'),
  'file-behind': because('Some scores or changes are not in scores.txt yet.'),
  'file-unreadable': because('scores.txt cannot be read.'),
  'database-unreadable': because('study-break.db cannot be opened.'),
  'data-unreadable': because('The data cannot be read.'),
  'folder-not-made': because('The data folder cannot be made.'),
  'backup-not-made': because('The backup was not made.'),
  'not-joined': because('You could not be let in.'),
  'move-not-stored': because('The move was not made.'),
  'match-not-stored': because('The match is not stored yet.'),
  'site-missing': because('The arcade is not built.'),
};

export const databaseNotices = {
  'database-lost':
    'study-break.db was deleted or emptied, so a new one is started. Earlier runs are only in your backups.',
  'database-put-back':
    'study-break.db was removed while in use, and has been put back. To start afresh, stop the server first.',
  'database-replaced': 'study-break.db was replaced while in use. The boards now show the new one.',
};

export const commandText = {
  noSqlite: (detail: string) => `SQLite (the libsql package) cannot be loaded. ${detail}`,
  windowsOnArm: 'It has no build for Windows on ARM. Install the x64 version of Node, then run npm ci.',
  visualCpp: "Install Microsoft's Visual C++ Redistributable (x64), then run npm ci.",
  reinstall: (system: string) => `Run npm ci on this computer. If that does not help, it has no build for ${system}.`,
  newAddress: (url: string) => `Others now join at ${url}`,
};

/** The change that Undo would take back. */
export const changeLabels = {
  renamePlayer: (from: string, to: string) => `Rename ${name(from)} to ${name(to)}`,
  hidePlayer: (player: string) => `Hide ${name(player)}`,
  showPlayer: (player: string) => `Show ${name(player)}`,
  renameRun: (from: string, score: number, to: string) => `Rename ${name(from)}'s run of ${score} to ${name(to)}`,
  hideRun: (player: string, score: number) => `Hide ${name(player)}'s run of ${score}`,
  showRun: (player: string, score: number) => `Show ${name(player)}'s run of ${score}`,
  importLines: (lines: number) => plural(lines, { one: 'Import # score', other: 'Import # scores' }),
  restoreLines: (lines: number) => plural(lines, { one: 'Put back # line', other: 'Put back # lines' }),
  generatedOnly: 'Allow only generated names',
  anyName: 'Allow any name',
};
