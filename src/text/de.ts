// The catalogue in German. It is model-written.

import type * as en from './en.ts';
import { formatsFor } from './format.ts';

export const language = { id: 'de', tag: 'de', name: 'Deutsch', dir: 'ltr' };

export const formats = formatsFor(language.tag);
const { number, plural, ordinal, shortDate, name } = formats;

const ORDINALS = { other: '#.' };

export const modeTitles: typeof en.modeTitles = {
  'gold-hunt': 'Boiler-Goldjagd',
  'corner-the-gold': 'Goldfalle',
  'whac-a-mole': 'Hau den Maulwurf',
  'mole-marathon': 'Maulwurf-Marathon',
  'assignment-catch': 'Aufgabenfang',
  'finals-week': 'Prüfungswoche',
};

export const titleOf = (id: string): string => modeTitles[id as keyof typeof modeTitles] ?? id;

export const problems: typeof en.problems = {
  'name-empty': 'Gib zuerst einen Namen ein.',
  'name-too-long': (limit) => `Ein Name darf bis zu ${number(limit)} Zeichen haben.`,
  'unknown-game': (id) => `Dieses Study Break kennt das Spiel „${id}“ nicht. Ein neueres vielleicht schon.`,
  'unknown-version': (id, version) =>
    `Dieses Study Break kennt Version ${version} der Regeln von ${titleOf(id)} nicht. Ein neueres vielleicht schon.`,
  'replay-illegal-move': (move) => `Zug ${number(move)} im Replay verstößt gegen die Regeln.`,
  'replay-dropped': 'Das Replay dazu ist nicht mehr in diesem Browser.',
  'no-such-page': 'Diese Seite gibt es in Study Break nicht.',
  'needs-command': 'Diese Seite braucht den Befehl study-break, und diese Kopie läuft ohne ihn.',
};

export const playbackProblems: typeof en.playbackProblems = {
  'replay-damaged': 'Das Replay ist beschädigt.',
  'replay-cut-off': 'Das Replay ist abgeschnitten.',
  'replay-newer': 'Das ist kein Replay, oder es braucht eine neuere Version von Study Break.',
  'replay-too-large': (limit) => `Das Replay ist länger als die erlaubten ${limit} Zeichen.`,
  'replay-too-many-moves': (limit) => `Das Replay hat mehr als die erlaubten ${limit} Züge.`,
  'replay-too-long': 'Das Replay ist länger als die erlaubten 30 Minuten.',
  'replay-past-end': 'Das Replay enthält Züge nach dem Spielende.',
  'replay-unfinished': 'Das Replay hört vor dem Spielende auf.',
};

export const fileProblems: typeof en.fileProblems = {
  'file-too-large': (file, bytes) =>
    `${name(file)} ist größer als die erlaubten ${bytes >= 1e6 ? `${number(Math.floor(bytes / 1e6))} MB` : `${number(Math.floor(bytes / 1e3))} kB`}.`,
  'link-damaged': 'Der Duell-Link ist beschädigt.',
  'link-cut-off': 'Der Duell-Link ist abgeschnitten. Lass ihn dir noch einmal ganz schicken.',
  'link-newer': 'Der Duell-Link braucht eine neuere Version von Study Break.',
  'link-too-long': 'Der Duell-Link ist länger als die erlaubten 2.000 Zeichen.',
  'replay-file-too-large': 'Die Datei ist größer als die erlaubten 700 kB.',
  'replay-file-foreign': 'Diese Datei ist kein Replay von Study Break.',
  'replay-file-cut-off': 'Das Replay ist beschädigt oder abgeschnitten.',
  'replay-file-damaged': (field) => `Das Replay ist bei „${field}“ beschädigt.`,
  'replay-file-newer': 'Das Replay stammt aus einer neueren Version von Study Break.',
  'export-foreign': 'Diese Datei ist kein Export von Study Break.',
  'export-cut-off': 'Der Export ist beschädigt oder abgeschnitten.',
  'export-damaged': (field) => `Der Export ist bei „${field}“ beschädigt.`,
  'export-newer': 'Der Export stammt aus einer neueren Version von Study Break.',
};

export const aFriend = 'Jemand';

export const nameText: typeof en.nameText = {
  moods:
    'Mutiger Flinker Kluger Schlauer Froher Kühner Lustiger Munterer Pfiffiger Sonniger Starker Tapferer Wacher Wilder Flotter Cooler',
  animals: 'Dachs Biber Falke Gecko Reiher Koala Lemur Luchs Igel Elch Otter Panda Pinguin Hase Delfin Wombat',
  whole: (mood, animal, count) => `${mood} ${animal} ${count}`,
};

export const units: typeof en.units = {
  overPar: { heading: 'über Par', count: (score) => `${number(score)} über Par`, after: () => 'über Par' },
  clicks: {
    heading: 'Klicks',
    count: (score) => plural(score, { one: '# Klick', other: '# Klicks' }),
    after: (score) => plural(score, { one: 'Klick', other: 'Klicks' }),
  },
  points: {
    heading: 'Punkte',
    count: (score) => plural(score, { one: '# Punkt', other: '# Punkte' }),
    after: (score) => plural(score, { one: 'Punkt', other: 'Punkte' }),
  },
};

export const commonText: typeof en.commonText = {
  name: 'Study Break',
  pageTitle: (page) => `${page} · Study Break`,
  arcade: 'Spielhalle',
  lobby: 'Lobby',
  home: 'Zurück zur Lobby',
  mute: 'Ton aus',
  unmute: 'Ton an',
  settings: 'Einstellungen',
  language: 'Sprache',
  topScores: 'Bestenliste',
  back: 'Zurück',
  close: 'Schließen',
  dismiss: 'Ausblenden',
  tryAgain: 'Neuer Versuch',
  noGamepad: 'Das Gamepad ließ sich nicht einrichten. Prüfe die Verbindung und lade neu.',
  didNotOpen: 'Das ging nicht auf',
  notFetched: 'Dieser Teil von Study Break wurde nicht geladen. Prüfe die Verbindung und lade die Seite neu.',
  speed: (percent) => `${number(percent)} % Tempo`,
  joinMatch: 'Zum Match',
  playByEar: 'Nach Gehör spielen',
};

export const questions: typeof en.questions = {
  leaveGame: {
    title: 'Spiel verlassen?',
    message: 'Das Ergebnis wird nicht gespeichert.',
    yes: 'Verlassen',
    no: 'Bleiben',
  },
  giveUpDaily: {
    title: 'Tagesspiel aufgeben?',
    message: 'Dieser Versuch zählt. Den nächsten gibt es morgen.',
    yes: 'Aufgeben',
    no: 'Weiterspielen',
  },
};

export const keyText: typeof en.keyText = { numpad: 'Num ', Space: 'Leertaste', Enter: 'Enter', Escape: 'Esc' };

export const blurbs: typeof en.blurbs = {
  'gold-hunt': 'Folge den Spuren zu fünf Goldkreisen.',
  'whac-a-mole': 'Zehn Sekunden, neun Löcher, ein Hammer.',
  'assignment-catch': 'Fang die Aufgaben. Und nasch dabei.',
};

export const entryText: typeof en.entryText = {
  marks: { legend: 'Zeichen auf Spuren', on: 'Zeigen', off: 'Verbergen' },
  review: 'Rückblick',
  clicksLost: 'Verschenkte Klicks, weniger ist besser',
};

export const storageText: typeof en.storageText = {
  kept: {
    settings: {
      damaged: 'Deine Einstellungen in diesem Browser waren beschädigt und unbrauchbar.',
      unsaved: 'Dieser Browser speichert deine Einstellungen nicht: Sein Speicher ist gesperrt oder voll.',
    },
    name: {
      damaged: 'Dein Name in diesem Browser war beschädigt und unbrauchbar.',
      unsaved: 'Dieser Browser speichert deinen Namen nicht: Sein Speicher ist gesperrt oder voll.',
    },
    attempts: {
      damaged: 'Die Tagesspiel-Versuche in diesem Browser waren beschädigt und unbrauchbar.',
      unsaved: 'Dieser Browser speichert keine Tagesspiel-Versuche: Sein Speicher ist gesperrt oder voll.',
    },
    game: {
      damaged: 'Das laufende Spiel in diesem Browser war beschädigt und unbrauchbar.',
      unsaved: 'Dieser Browser speichert das laufende Spiel nicht: Sein Speicher ist gesperrt oder voll.',
    },
  },
  unsaved: {
    full: 'Der Speicher dieses Browsers ist voll. Ergebnisse und Replays bleiben nur, bis du die Seite schließt.',
    blocked:
      'Der Speicher dieses Browsers ist gesperrt. Ergebnisse und Replays bleiben nur, bis du die Seite schließt.',
  },
  damagedRecords: (count) =>
    plural(count, {
      one: '# gespeichertes Ergebnis war nicht lesbar. Die anderen sind sicher.',
      other: '# gespeicherte Ergebnisse waren nicht lesbar. Die anderen sind sicher.',
    }),
  replaysDropped:
    'Der Speicher war voll, darum wurden deine ältesten Replays entfernt. Alle Ergebnisse und die besten Replays sind noch da.',
};

export const serverLinkText: typeof en.serverLinkText = {
  unreachable: 'Der Server ist nicht erreichbar.',
  answered: (status) => `Der Server hat mit ${status} geantwortet.`,
  renamed: (shown) => `In den Bestenlisten dieses Raums heißt du ${name(shown)}.`,
  refused: (cause) => `Ein Ergebnis bleibt nur auf diesem Gerät. ${cause}`,
  waiting: (count, cause) =>
    `${plural(count, { one: '# Ergebnis ist noch nicht in der Bestenliste.', other: '# Ergebnisse sind noch nicht in der Bestenliste.' })} ${cause} Diese Seite versucht es weiter.`,
};

export const lobbyText: typeof en.lobbyText = {
  players: 'Wer spielt',
  progress: 'Fortschritt',
  classCode: 'Klassencode',
  go: 'Los',
  noScore: 'Noch kein Rekord',
  best: (score) => `Rekord: ${score}`,
  today: 'Tagesspiele',
  daily: (game, isDone) => `Tagesspiel ${game}${isDone ? ': geschafft' : ''}`,
  streak: (days) => plural(days, { one: '# Tag', other: '# Tage in Folge' }),
  stickers: 'Sticker',
};

export const goalText: typeof en.goalText = {
  medals: { none: 'Noch keine Medaille', bronze: 'Bronzemedaille', silver: 'Silbermedaille', gold: 'Goldmedaille' },
  won: { bronze: 'Eine Bronzemedaille!', silver: 'Eine Silbermedaille!', gold: 'Eine Goldmedaille!' },
  nextMedal: {
    bronze: (score) => `Nächstes Ziel: Bronze (${score})`,
    silver: (score) => `Nächstes Ziel: Silber (${score})`,
    gold: (score) => `Nächstes Ziel: Gold (${score})`,
  },
  newStickers: (count, first) => plural(count, { one: `Neuer Sticker: ${first}!`, other: '# neue Sticker!' }),
  nextSticker: (how) => `Für einen Sticker: ${how}`,
};

export const stickerText: typeof en.stickerText = {
  'first-game': { name: 'Frisch geschlüpft', how: 'Spiel ein Spiel zu Ende.' },
  'all-rounder': { name: 'Multitalent', how: 'Spiel alle sechs Spiele zu Ende.' },
  daily: { name: 'Guten Morgen', how: 'Spiel ein Tagesspiel zu Ende.' },
  'three-days': { name: 'Drei Kugeln', how: 'Spiel drei Tage in Folge ein Tagesspiel.' },
  'seven-days': { name: 'Lange Woche', how: 'Spiel sieben Tage in Folge ein Tagesspiel.' },
  'medal-set': { name: 'Hoch geehrt', how: 'Hol in allen sechs Spielen eine Medaille.' },
  'quick-find': { name: 'Raketenstart', how: 'Finde ein Gold mit höchstens drei Klicks.' },
  'no-waste': { name: 'Volltreffer', how: 'Klick ein ganzes Spiel lang nur, wo Gold sein kann.' },
  'under-par': { name: 'Birdie', how: 'Finde alle fünf mit höchstens 38 Klicks.' },
  'three-stars': { name: 'Sterngucker', how: 'Hol drei Sterne in drei Rätseln.' },
  chapter: { name: 'Bücherwurm', how: 'Löse ein ganzes Kapitel.' },
  sixty: { name: 'Superhirn', how: 'Löse alle sechzig Rätsel.' },
  bonus: { name: 'Abgehoben', how: 'Schaff es in die Bonusrunde.' },
  'all-clear': { name: 'Klarer Himmel', how: 'Triff alle Flieger einer Bonusrunde.' },
  steady: { name: 'Ruhige Hand', how: 'Triff zehnmal in Folge.' },
  'times-four': { name: 'Volle Ladung', how: 'Erreiche den Faktor ×4.' },
  kitten: { name: 'Herz für Katzen', how: 'Hol 50 Punkte und triff nie das Kätzchen.' },
  'golden-moles': { name: 'Goldrausch', how: 'Triff alle vier Goldmaulwürfe in einem Spiel.' },
  'gold-star': { name: 'Sternschnuppe', how: 'Fang einen Goldstern.' },
  'level-four': { name: 'Gipfelsturm', how: 'Erreiche Level 4.' },
  'close-call': { name: 'Das war knapp', how: 'Fang mit dem letzten Kraftbalken einen Flip.' },
  dodger: { name: 'Ninja', how: 'Fang 50 Aufgaben und weich jedem F aus.' },
  'perfect-day': { name: 'Perfekter Tag', how: 'Schaff einen Tag ohne Fehler und ohne F.' },
  'straight-a': { name: 'Spitzenklasse', how: 'Hol dir ein A im Zeugnis.' },
};

export const albumText: typeof en.albumText = {
  title: 'Sticker',
  intro: 'Sticker und Medaillen gibt es für Spiele, die du auf diesem Gerät beendet hast.',
  count: (earned, all) => `${number(earned)} von ${number(all)} Stickern`,
  arcade: 'Quer durch alle Spiele',
  earned: 'Verdient',
  toCome: 'Fehlt noch',
  soFar: (have, need) => `Bisher ${number(have)} von ${number(need)}`,
  winsHat: '+ ein Hut',
  winsHammer: '+ ein Hammer',
  hat: 'Hut',
  hammer: 'Hammer',
  prizes: {
    '': 'Kein Hut',
    propeller: 'Propellermütze',
    party: 'Partyhut',
    crown: 'Krone',
    miner: 'Grubenhelm',
    deerstalker: 'Detektivmütze',
    mortarboard: 'Doktorhut',
    mallet: 'Holzhammer',
    'frying-pan': 'Bratpfanne',
    'rubber-fish': 'Gummifisch',
    lollipop: 'Lutscher',
  },
};

export const tableText: typeof en.tableText = {
  title: (game) => `Bestenliste: ${game}`,
  empty: 'Noch keine Ergebnisse. Platz 1 ist frei.',
  rank: 'Platz',
  player: 'Name',
  replay: 'Replay',
  watch: (player) => `Spiel von ${name(player)} ansehen`,
  file: 'Datei',
  isLocal: 'Der Raum ist nicht erreichbar. Das sind die Ergebnisse dieses Geräts.',
  isStale: 'Der Raum ist nicht erreichbar. Die Liste ist vielleicht veraltet.',
  isHidden:
    'Die Spielleitung hat dich aus den Bestenlisten dieses Raums genommen. Deine Werte stammen von diesem Gerät.',
  odd: (score) => `*${number(score)}`,
  oddScores: (least, most) => `* Hier sind Ergebnisse von ${number(least)} bis ${number(most)} möglich.`,
  fileHint: 'Aus scores.txt, ohne Replay',
  games: 'Spiele',
  best: 'Rekord',
  average: 'Schnitt',
  whose: {
    device: (player) => [player, ', auf diesem Gerät'],
    room: (player) => [player, ', in diesem Raum'],
    class: (player) => [player, ', in dieser Klasse'],
  },
};

export const resultText: typeof en.resultText = {
  dailyGame: 'Tagesspiel',
  laterTry: 'Tagesspiel, ohne Wertung',
  yesterdaysGame: 'Tagesspiel von gestern',
  dailyUntried: 'Tagesspiel: Dein erster Versuch zählt, auch wenn du aufgibst',
  dailyTried: 'Tagesspiel: Deinen gewerteten Versuch hattest du schon',
  beat: (rival, score) => `Schlag ${name(rival)}: ${score}`,
  beatOwn: {
    device: (score) => `Knack deinen Rekord auf diesem Gerät: ${score}`,
    room: (score) => `Knack deinen Rekord in diesem Raum: ${score}`,
    class: (score) => `Knack deinen Rekord in dieser Klasse: ${score}`,
  },
  toBeat: (score) => `Zu schlagen: ${number(score)}`,
  gameOver: 'Spiel vorbei',
  spoken: (score) => `Spiel vorbei. ${score}.`,
  yourBest: (score) => `Dein Rekord: ${number(score)}`,
  ordinaryBest: (score) => `Dein bestes normales Spiel: ${number(score)}`,
  newBest: 'Neuer Rekord!',
  race: {
    won: (rival, score) =>
      `Du hast ${rival ? name(rival) : 'deinen Rekord'} (${number(score)}) geschlagen. Ohne Wertung.`,
    tied: (rival, score) =>
      `Gleichstand mit ${rival ? name(rival) : 'deinem Rekord'} (${number(score)}). Ohne Wertung.`,
    lost: (rival, score) =>
      `Du hast ${rival ? name(rival) : 'deinen Rekord'} (${number(score)}) nicht geschlagen. Ohne Wertung.`,
  },
  slowed: (percent) => `Mit ${number(percent)} % Tempo: gespeichert, aber ohne Wertung.`,
  'first-try': (streak) => plural(streak, { one: 'Tagesserie: # Tag.', other: 'Tagesserie: # Tage.' }),
  'later-try': (streak) =>
    plural(streak, {
      one: 'Tagesserie: # Tag. Nur der erste Versuch zählt.',
      other: 'Tagesserie: # Tage. Nur der erste Versuch zählt.',
    }),
  practice: 'Übung: gespeichert, aber ohne Wertung.',
  seen: 'Schon bekannt: gespeichert, aber ohne Wertung.',
  hidden: 'Auf diesem Gerät gespeichert. Die Spielleitung hat dich aus den Bestenlisten genommen.',
  yourName: 'Dein Name',
  suggestFor: (box) => `Namen vorschlagen: ${box}`,
  save: 'OK',
  playAgain: 'Nochmal',
  watch: 'Ansehen',
  challenge: 'Herausfordern',
  share: 'Teilen',
};

export const actionText: typeof en.actionText = {
  field: 'Spielfeld',
  noCanvas: 'Dieser Browser kann nicht auf ein Canvas zeichnen.',
  play: 'Spielen',
  raceYourBest: 'Rekordjagd',
  slowed: (percent) => `Das Tempo steht auf ${number(percent)} %, darum wird das Spiel nicht gewertet.`,
  go: 'Los!',
  ghost: (score) => `Geist: ${number(score)}`,
  pause: 'Pause',
  paused: 'Pause',
  resume: 'Weiter',
  restart: 'Neustart',
  giveUp: 'Tagesspiel aufgeben',
};

export const viewerText: typeof en.viewerText = {
  title: (game) => `Replay: ${game}`,
  whose: (player, score) => [player, `: ${score}`],
  time: (now, length) => `${now} / ${length}`,
  play: 'Abspielen',
  pause: 'Pause',
  position: 'Position',
  speed: (rate) => `Tempo: ${number(rate)}×`,
  rate: (rate) => `${number(rate)}×`,
  save: 'Replay speichern',
};

export const replayProblems: typeof en.replayProblems = {
  'file-not-kept':
    'Ein Replay aus einer Datei wird nicht gespeichert. Öffne die Datei noch einmal unter „Fortschritt“.',
  'replay-removed': 'Dieses Replay wurde entfernt, um Platz zu schaffen. Das Ergebnis ist noch da.',
  'replay-elsewhere': 'Dieses Replay ist nicht auf diesem Gerät.',
  'no-best': (game) => `Spiel erst einmal ${game} zu Ende. Dann kannst du deinen Rekord jagen.`,
};

export const huntText: typeof en.huntText = {
  controlWindow: 'Steuerung',
  boardWindow: 'Goldjagd',
  title: 'BOILER-GOLDJAGD!',
  playerName: 'DEIN NAME',
  suggest: 'Namen vorschlagen',
  newGame: 'NEUES SPIEL',
  exit: 'ENDE',
  round: (round) => `Runde: ${number(round)}`,
  clicks: (clicks) => `Klicks: ${number(clicks)}`,
  welcome: 'Ein Kreis ist aus Gold',
  howToPlay: 'Jeder Klick verrät, wie nah es ist. Finde fünf mit möglichst wenigen Klicks.',
  demo: 'Eine Hand klickt Kreise an. Weiß ist weit weg vom Gold, Grau zwei Schritte entfernt und Beige direkt daneben.',
  pressNewGame: 'Drück auf NEUES SPIEL.',
  giveName: 'Erst dein Name, dann NEUES SPIEL.',
  practise: 'Mit Tipps üben',
  practice: 'Übung',
  circles: 'Kreise',
  clues: { gold: 'Gold', tan: 'beige', grey: 'grau', white: 'weiß', hidden: 'verdeckt' },
  circle: (row, column, clue, marks) =>
    `Zeile ${number(row)}, Spalte ${number(column)}, ${clue}${marks ? `, ${marks}` : ''}`,
  legendTitle: 'Was die Spuren bedeuten',
  legend: { gold: 'Gold', tan: '1 Schritt', grey: '2 Schritte', white: 'ab 3' },
  meanings: {
    gold: 'Gold!',
    tan: 'Beige: 1 Schritt bis zum Gold.',
    grey: 'Grau: 2 Schritte bis zum Gold.',
    white: 'Weiß: 3 oder mehr Schritte bis zum Gold.',
  },
  place: (row, column) => `Zeile ${number(row)}, Spalte ${number(column)}.`,
  roundOf: (round, rounds) => `Runde ${number(round)} von ${number(rounds)}.`,
  congratulations: 'Glückwunsch!',
  found: (clicks, left) =>
    `${plural(clicks, { one: 'Mit # Klick gefunden.', other: 'Mit # Klicks gefunden.' })} ${left ? `Noch ${number(left)}.` : 'Das waren alle fünf!'}`,
  won: 'Du hast alle fünf!',
  calls: {
    hidden: 'Wähl einen Kreis!',
    white: 'Kalt. Hier ist nichts.',
    grey: 'Warm! Zwei Schritte.',
    tan: 'Heiß! Gleich daneben!',
    gold: 'Gold!',
  },
  setDailyAside: {
    title: 'Anderes Spiel starten?',
    message: 'Dein Tagesspiel wartet auf dich. Wähle „Tagesspiel“, um es heute zu beenden.',
    yes: 'Neues Spiel',
    no: 'Weiterspielen',
  },
  continue: 'Weiter',
  goldFound: 'Gefundenes Gold',
  roundCost: (round, clicks) =>
    `Runde ${number(round)}: ${clicks ? plural(clicks, { one: '# Klick', other: '# Klicks' }) : 'noch nicht gefunden'}`,
  unread: (lines) =>
    plural(lines, {
      one: '# Zeile in scores.txt war nicht lesbar.',
      other: '# Zeilen in scores.txt waren nicht lesbar.',
    }),
  hint: (places, row, column) =>
    `${plural(places, { one: 'Noch # Versteck.', other: 'Noch # Verstecke.' })} Probier Zeile ${number(row)}, Spalte ${number(column)}.`,
  marks: {
    possible: 'könnte Gold sein',
    ruledOut: 'ausgeschlossen',
    choice: 'Wahl des Coachs',
    clicked: 'angeklickt',
    loses: (clicks) => `kostet ${number(clicks, 2)} Klicks`,
  },
  notResumed: (cause) => `Das laufende Spiel ließ sich nicht fortsetzen. ${cause}`,
  heldWaits: (cause) => `${cause} Dein Spiel ist sicher und geht weiter, sobald der Server antwortet.`,
  onlyPractice: (cause) => `${cause} Dieses Spiel ist eine Übung ohne Wertung.`,
  coachUnreachable: 'Der Coach ist nicht erreichbar.',
};

export const reviewText: typeof en.reviewText = {
  title: 'Rückblick vom Coach',
  thinking: 'Der Coach denkt nach',
  progress: 'Geprüfte Klicks',
  failed: 'Kein Rückblick',
  split: 'So kam das Ergebnis zustande',
  score: 'Klicks',
  par: 'Coach',
  choices: 'Extra',
  goodLuck: 'Glück',
  badLuck: 'Pech',
  splitHint: 'Ich brauche etwa 39 Klicks. Wer gut wählt, braucht weniger extra. Der Rest ist Glück!',
  coach: 'Der Coach',
  costliest: 'Klicks zum Lernen:',
  flawless: 'Jeder Klick war gut!',
  previous: 'Voriger Klick',
  next: 'Nächster Klick',
  position: (click, clicks) => `Klick ${number(click)} von ${number(clicks)}`,
  key: { clicked: 'Dein Klick', choice: 'Meine Wahl', ruledOut: 'Klein: kein Gold', heat: 'Hell: guter Klick' },
};

export const coachText: typeof en.coachText = {
  place: (row, column) => `Zeile ${number(row)}, Spalte ${number(column)}`,
  onlyPlace: 'Nur dieser Kreis war übrig, und du hast ihn gefunden!',
  goodGold: 'Gut gewählt, und da war das Gold!',
  luckyGold: (better) => `Glück gehabt, Gold! Ich hätte ${better} probiert.`,
  nearlyBest: (best) => `Guter Klick! Fast so gut wie meiner: ${best}.`,
  cleverTest: 'Schlau! Hier konnte kein Gold sein, aber der Klick hilft beim Suchen.',
  coachsClick: (places, left) =>
    `Hier würde ich auch klicken! Das Gold hatte ${number(places)} Verstecke. Jetzt hat es ${plural(left, { one: 'nur noch eins', other: 'noch #' })}.`,
  greatClick: (places, left) =>
    `Toller Klick! Das Gold hatte ${number(places)} Verstecke. Jetzt hat es ${plural(left, { one: 'nur noch eins', other: 'noch #' })}.`,
  checkedFewer: (checked, better, most) =>
    `Dein Klick hat ${plural(checked, { one: '# Versteck', other: '# Verstecke' })} geprüft. Probier ${better}: Das prüft ${number(most)}.`,
  leavesMore: (left, better, least) =>
    `Nach deinem Klick können ${number(left)} Verstecke bleiben. Probier ${better}: Dann ${plural(least, { one: 'bleibt nur eins', other: 'bleiben höchstens #' })}.`,
  ruledOut: (better) => `Hier konnte kein Gold sein. Probier ${better}: Da könnte es liegen!`,
  helped: (better) => `Der Klick hat geholfen. Probier ${better}: Das hilft noch mehr.`,
  alreadyKnown: (gold) => `Schau auf deine Spuren! Das Gold musste in ${gold} sein.`,
  cluesDisagree: 'Kein Versteck passt zu allen diesen Spuren.',
  toldNothing: 'Hier konnte kein Gold sein. Der Klick hat dir nichts Neues verraten.',
  costs: {
    nothing: 'Kein Klick verschenkt.',
    little: 'Das hat ein bisschen gekostet.',
    half: 'Das hat etwa einen halben Klick gekostet.',
    whole: (clicks) =>
      plural(clicks, { one: 'Das hat etwa einen Klick gekostet.', other: 'Das hat etwa # Klicks gekostet.' }),
  },
};

export const cornerText: typeof en.cornerText = {
  howToPlay: 'Das Gold kann hinter jedem Augenpaar stecken, und es weicht aus. Klick, bis ihm kein Versteck bleibt.',
  demo: 'Ein Klick schließt Verstecke aus, bis das Gold im letzten gefangen ist.',
  board: 'Kreise',
  states: { possible: 'möglich', empty: 'leer' },
  par: (clicks) => `Par: ${number(clicks)}`,
  clicks: (clicks) => `Klicks: ${number(clicks)}`,
  stars: (stars) => plural(stars, { one: '# Stern', other: '# Sterne' }),
  puzzle: (puzzle) => `Rätsel ${number(puzzle)}`,
  puzzleOf: (puzzle, puzzles) => `Rätsel ${number(puzzle)} von ${number(puzzles)}`,
  left: (places) => plural(places, { one: 'Noch # Versteck.', other: 'Noch # Verstecke.' }),
  opening: (size, places, par) =>
    `${number(size)} mal ${number(size)} Kreise und ${plural(places, { one: '# mögliches Versteck', other: '# mögliche Verstecke' })}. Par ist ${number(par)}.`,
  moods: {
    smug: 'Fang mich doch!',
    wary: 'Hmm. Guter Klick.',
    slip: 'Ha! Entwischt.',
    sweat: 'Oje…',
    trapped: 'Kein Ausweg mehr!',
    yield: 'Erwischt. Gut gespielt!',
  },
  cornered: 'Gefangen!',
  inPar: 'Genau Par!',
  overPar: (clicks) => plural(clicks, { one: '# Klick über Par.', other: '# Klicks über Par.' }),
  next: 'Nächstes Rätsel',
  finish: 'Fertig',
  undo: 'Zurück',
  retry: 'Von vorn',
  hint: 'Tipp',
  moreHint: 'Mehr',
  allPuzzles: 'Übersicht',
  lessons: [
    'Beige ist 1 Schritt vom Gold, Grau 2, Weiß mehr. Fang an einem Ende an!',
    'Du darfst auch leere Kreise anklicken. Manchmal verrät das am meisten.',
    'Finde einen Klick, der die Verstecke dreiteilt: beige, grau und weiß.',
    'Von der Mitte aus sehen alle gleich aus. Probier den Rand.',
  ],
  hints: {
    point: 'Zeig auf einen Kreis: So teilt er die Verstecke auf. Das Gold nimmt den schwersten Teil.',
    touch: 'Tipp auf einen Kreis: So teilt er die Verstecke auf. Tipp noch mal, um zu klicken.',
    split: (tan, grey, white) =>
      `Hier: ${number(tan)} beige, ${number(grey)} grau, ${number(white)} weiß. Das Gold nimmt den schwersten Teil.`,
    lost: (click, places, needs) =>
      `Par ging bei Klick ${number(click)} verloren. Es blieben ${number(places)} Verstecke, und die brauchen noch ${number(needs)} Klicks.`,
    goBack: 'Dorthin zurück',
    row: (row) => `Par ist noch drin. In Zeile ${number(row)} gibt es einen guten Klick.`,
    move: (row, column, most, needs) =>
      `Probier Zeile ${number(row)}, Spalte ${number(column)}. Dann ${plural(most, { one: 'bleibt höchstens # Versteck', other: 'bleiben höchstens # Verstecke' })}, und ${plural(needs, { one: '# weiterer Klick reicht', other: '# weitere Klicks reichen' })}.`,
    last: 'Nur noch ein Versteck. Klick es an!',
  },
  keptPar: 'Dieser Klick war nicht verschenkt.',
  wasted: (row, column) => `Dieser Klick war verschenkt. Zeile ${number(row)}, Spalte ${number(column)} war besser.`,
  chapters: ['Erste Spuren', 'Drei Wege', 'Vorausdenken', 'Enge Ecken', 'Schmale Pfade', 'Nadel im Heuhaufen'],
  starsOf: (stars, most) => `${number(stars)} von ${number(most)} Sternen`,
  tile: (puzzle, stars) =>
    `Rätsel ${number(puzzle)}, ${stars ? plural(stars, { one: '# Stern', other: '# Sterne' }) : 'noch nicht gelöst'}`,
  play: 'Spielen',
  endless: 'Endlos',
  ranked: 'Mit Wertung',
  rankedRules: 'Fünf Rätsel, ohne Zurück und ohne Tipps. Die wenigsten Klicks über Par gewinnen.',
  allFive: 'Alle fünf gefangen!',
  noSuchPuzzle: 'Dieses Rätsel gibt es nicht',
  puzzlesRun: (puzzles) => `Die Rätsel haben die Nummern 1 bis ${number(puzzles)}.`,
};

export const moleText: typeof en.moleText = {
  howToPlay: (hits) => `Hau zehn Sekunden lang Maulwürfe. Ab ${number(hits)} Treffern gibt es eine Bonusrunde.`,
  demo: 'Ein Maulwurf taucht auf, und eine Hand tippt ihn an.',
  withKeys: 'Klick, oder nimm diese Tasten',
  withTouch: 'Tipp auf einen Maulwurf',
  marathon: 'Marathon',
  time: (seconds) => ['Zeit: ', seconds],
  points: (points) => ['Punkte: ', points],
  gain: (points) => (points < 0 ? `−${number(-points)}` : `+${number(points)}`),
  bonus: 'Bonus',
  bonusEarned: 'Bonus!',
  bonusMeter: 'Treffer bis zur Bonusrunde',
  bonusRound: 'Bonusrunde!',
  bonusSpoken: (points) => plural(points, { one: '# Punkt. Bonusrunde!', other: '# Punkte. Bonusrunde!' }),
  bonusHints: {
    flock: 'Triff die fliegenden Maulwürfe',
    twins: 'Aus jedem werden zwei',
    golden: 'Jeder Treffer macht ihn schneller',
  },
  allClear: 'Alle erwischt!',
  timeUp: 'Schluss!',
};

export const duelText: typeof en.duelText = {
  twoPlayers: 'Zu zweit',
  onePlayer: 'Allein',
  player: (seat) => `Spieler ${number(seat)}`,
  sameNames: 'Wählt zwei verschiedene Namen.',
  pass: 'Hammerwechsel',
  scored: (player, points) => `${name(player)} hat ${plural(points, { one: '# Punkt', other: '# Punkte' })}.`,
  yourTurn: (player) => `Du bist dran, ${name(player)}!`,
  wins: (player) => `${name(player)} gewinnt!`,
  tie: 'Unentschieden!',
  spoken: (winner, higher, lower) =>
    winner
      ? `${name(winner)} gewinnt ${number(higher)} zu ${number(lower)}.`
      : `Unentschieden, ${number(higher)} zu ${number(lower)}.`,
  slowed: (percent) => `${number(percent)} % Tempo, ohne Wertung`,
  best: {
    device: (points) => `Rekord auf diesem Gerät: ${number(points)}`,
    room: (points) => `Rekord in diesem Raum: ${number(points)}`,
    class: (points) => `Rekord in dieser Klasse: ${number(points)}`,
  },
};

export const marathonText: typeof en.marathonText = {
  howToPlay: (hits) => `Sechzig Sekunden. Je ${number(hits)} Treffer in Folge erhöhen deinen Faktor.`,
  demo: 'Eine Hand tippt zwei Maulwürfe an und lässt das Kätzchen in Ruhe.',
  classic: 'Zehn Sekunden',
  visitorsTitle: 'Wer auftaucht',
  visitors: {
    plain: { hint: 'Maulwurf', picture: undefined },
    helmet: { hint: 'Zweimal', picture: 'Ein Maulwurf mit Helm' },
    golden: { hint: 'Schnell!', picture: 'Ein Goldmaulwurf' },
    kitten: { hint: 'Niemals!', picture: 'Das Kätzchen' },
  },
  wave: (wave) => ['Welle', wave],
  outOf: (wave, waves) => `${number(wave)}/${number(waves)}`,
  waveSpoken: (wave) => `Welle ${number(wave)}.`,
  multiplier: (times) => `×${number(times)}`,
  streakMeter: 'Serie bis zum nächsten Faktor',
  kitten: 'Nicht das Kätzchen!',
  oops: 'Hoppla!',
  again: 'Nochmal!',
};

export const catchText: typeof en.catchText = {
  demo: 'Ein Kind läuft unter einen Test und fängt ihn, danach einen Käseflip.',
  priceList: 'Was du fangen kannst',
  kinds: {
    homework: 'Hausaufgabe',
    quiz: 'Test',
    'machine-problem': 'Programm',
    exam: 'Klausur',
    'final-project': 'Projekt',
    'gold-star': 'Goldstern',
  },
  snack: (bars) => `Deine Kraft lässt nach. Ein Käseflip bringt ${number(bars)} Balken zurück.`,
  withKeys: (left, right) => ['Lauf mit der Maus oder ', left, ' ', right],
  withTouch: 'Zum Laufen unter dem Kind wischen',
  score: (score) => ['Punkte: ', score],
  gain: (points) => `+${number(points)}`,
  level: (level) => `Level: ${number(level)}`,
  levelSpoken: (level) => `Level ${number(level)}.`,
  towards: (level) => `Fortschritt bis Level ${number(level)}`,
  strength: 'Kraft',
  lives: (lives) => `Leben: ${number(lives)}`,
  out: (kid) => `${kid}, raus`,
  collapse: (kid, next, left) =>
    next ? `${kid} ist raus. ${next} ist dran, noch ${number(left)} übrig.` : `${kid} ist raus.`,
  semesterOver: (level) => `Das Semester ist vorbei. Du warst in Level ${number(level)}.`,
  reached: (level) => `Du hast Level ${number(level)} erreicht.`,
};

export const finalsText: typeof en.finalsText = {
  demo: 'Ein Kind fängt drei Tests in Folge und weicht einem roten F aus.',
  hints: { quiz: 'Serien bringen mehr Punkte', poof: 'Ein Flip macht das Tablett breiter', f: 'Weich dem roten F aus' },
  whoRuns: 'Wer läuft',
  days: ['Montag', 'Dienstag', 'Mittwoch', 'Donnerstag', 'Freitag'],
  shortDays: ['Mo', 'Di', 'Mi', 'Do', 'Fr'],
  secondsLeft: (seconds) => plural(seconds, { one: 'Noch # Sekunde', other: 'Noch # Sekunden' }),
  multiplier: (times) => `×${number(times)}`,
  streak: (catches) => `Serie: ${number(catches)}`,
  inARow: (catches) => `${number(catches)} in Folge!`,
  oops: 'Hoppla!',
  failSpoken: 'Ein rotes F. Die Serie ist vorbei.',
  perfect: 'Ein perfekter Tag!',
  reportCard: 'Zeugnis',
  grade: (grade) => `Note: ${grade}.`,
  outOf: (caught, thrown) => `${number(caught)}/${number(thrown)}`,
  longestStreak: (catches) => `Längste Serie: ${number(catches)}`,
};

export const earText: typeof en.earText = {
  turnedOn: 'Spielen nach Gehör ist an. Setz Kopfhörer auf. Jedes Spiel hat jetzt einen Knopf „Töne und Tasten“.',
  turnedOff: 'Spielen nach Gehör ist aus.',
  help: 'Töne und Tasten',
  muted: 'Der Ton ist aus. Schalte in den Einstellungen Ton und Effekte ein.',
  slower:
    'Halbes Tempo ist ein guter Anfang. Wähle es in den Einstellungen, oder bitte im Match die Spielleitung darum.',
  scoreKey: (key) => `Drück im Spiel ${key}, um deinen Stand zu hören, und im Match auch deinen Platz.`,
  listen: 'Zum Anhören drücken',
  score: (score) => `Punkte: ${number(score)}.`,
  secondsLeft: (seconds) => plural(seconds, { one: 'Noch # Sekunde.', other: 'Noch # Sekunden.' }),
  multiplier: (times) => `Faktor: ${number(times)}.`,
  place: (place, players) => `Du bist auf Platz ${number(place)} von ${number(players)}.`,
};

export const gridEarText: typeof en.gridEarText = {
  how: 'Geh mit den Pfeiltasten über die Kreise und deck einen mit der Leertaste auf. Diese Tasten lesen das Feld vor, die Knöpfe dahinter auch. Am Gamepad springt Start zu den Knöpfen und zurück.',
  title: 'Feld vorlesen',
  buttons: { clues: 'Spuren', row: 'Zeile', column: 'Spalte', places: 'Verstecke', score: 'Stand' },
  noClues: 'Noch keine Spuren.',
  clues: (count, list) => `${plural(count, { one: '# Spur.', other: '# Spuren, die wärmste zuerst.' })} ${list}`,
  clue: (clue, row, column) => `Zeile ${number(row)}, Spalte ${number(column)}: ${clue}.`,
  row: (row, list) => `Zeile ${number(row)}. ${list}`,
  column: (column, list) => `Spalte ${number(column)}. ${list}`,
  inColumns: (what, count, lines) =>
    plural(count, { one: `Spalte ${lines}: ${what}.`, other: `Spalten ${lines}: ${what}.` }),
  inRows: (what, count, lines) =>
    plural(count, { one: `Zeile ${lines}: ${what}.`, other: `Zeilen ${lines}: ${what}.` }),
  span: (first, last) => `${number(first)} bis ${number(last)}`,
  states: { gold: 'Gold', tan: 'beige', grey: 'grau', white: 'weiß', possible: 'könnte Gold sein' },
  nothing: 'Hier ist noch nichts.',
  places: (count, list) => `${plural(count, { one: 'Noch # Versteck.', other: 'Noch # Verstecke.' })} ${list}`,
  placesInRow: (row, count, lines) =>
    plural(count, { one: `Zeile ${number(row)}, Spalte ${lines}.`, other: `Zeile ${number(row)}, Spalten ${lines}.` }),
  noPlaces: 'Nur die Übung zeigt, wo das Gold sein kann.',
  round: (round, clicks) => `Runde ${number(round)}. Klicks: ${number(clicks)}.`,
  par: (clicks) => `Par: ${number(clicks)}.`,
};

export const moleEarText: typeof en.moleEarText = {
  how: 'Ein Maulwurf klingt, wenn er auftaucht: links, mittig oder rechts für seine Spalte, und hoch, mittel oder tief für seine Zeile. Drück seine Taste.',
  holes: 'Die neun Löcher',
  learn: 'Drück ein Loch oder seine Taste, um es zu hören.',
  test: 'Frag mich ab',
  again: 'Nochmal hören',
  stop: 'Test beenden',
  which: 'Welches Loch war das?',
  right: (inARow) => `Richtig! ${number(inARow)} in Folge.`,
  wrong: (hole) => `Nein, das war: ${hole}. Hör noch mal hin.`,
  passed: 'Alle neun in Folge. Du bist bereit!',
  samples: {
    flyer: 'Ein Flieger zwitschert das Loch, über dem er fliegt',
    helmet: 'Ein Helm klingt zweimal: Hau zweimal',
    golden: 'Ein Goldmaulwurf klimpert',
    kitten: 'Das Kätzchen miaut: Lass es in Ruhe',
  },
};

export const catchEarText: typeof en.catchEarText = {
  how: 'Ein Piepton führt dich zum nächsten guten Fang. Lauf zu der Seite, von der er kommt. Er wird höher, je näher du bist, und schneller, je tiefer das Ding fällt. Wenn er in der Mitte klingelt, bleib stehen.',
  keys: (left, right) => `Lauf mit ${left} und ${right}.`,
  samples: {
    left: 'Lauf nach links, du kommst näher',
    right: 'Lauf nach rechts, du kommst näher',
    under: 'Bleib stehen: Es fällt genau auf dich',
    poof: 'Ein Käseflip trillert',
    strength: 'Deine Kraft, von voll bis fast leer',
    f: 'Ein rotes F brummt: Der Piepton führt dich vorbei',
  },
  strength: (bars) => `Kraft: ${number(bars)}.`,
  standing: (level, lives) => `Level: ${number(level)}. Leben: ${number(lives)}.`,
};

export const settingsText: typeof en.settingsText = {
  languageOffline: 'Diese Sprache ist noch nicht auf dem Gerät. Geh online und versuch es noch einmal.',
  sound: 'Ton',
  on: 'An',
  off: 'Aus',
  byEarHint: 'Töne und Sprache, um ohne Bildschirm zu spielen.',
  muted: 'Aus',
  music: 'Musik',
  effects: 'Effekte',
  motion: 'Bewegung',
  motions: { system: 'System', reduced: 'Wenig', full: 'Voll' },
  speed: 'Spieltempo',
  percent: (percent) => `${number(percent)} %`,
  slowedHint: 'Verlangsamte Spiele werden gespeichert und markiert, aber nicht gewertet.',
  keys: 'Tasten',
  everyGame: 'Alle Spiele',
  pressKey: 'Drück eine Taste',
  keyTaken: 'Belegt: nimm eine andere',
  resetKeys: 'Tasten zurücksetzen',
  fullScreen: 'Vollbild',
};

export const controlNames: typeof en.controlNames = {
  pause: 'Pause',
  mute: 'Ton aus',
  'read-score': 'Stand vorlesen',
  'read-clues': 'Spuren vorlesen',
  'read-row': 'Zeile vorlesen',
  'read-column': 'Spalte vorlesen',
  'read-places': 'Verstecke vorlesen',
  'hunt-left': 'Links',
  'hunt-right': 'Rechts',
  'hunt-up': 'Hoch',
  'hunt-down': 'Runter',
  'hunt-reveal': 'Aufdecken',
  'hole-0': 'Oben links',
  'hole-1': 'Oben Mitte',
  'hole-2': 'Oben rechts',
  'hole-3': 'Mitte links',
  'hole-4': 'Mitte',
  'hole-5': 'Mitte rechts',
  'hole-6': 'Unten links',
  'hole-7': 'Unten Mitte',
  'hole-8': 'Unten rechts',
  'run-left': 'Links',
  'run-right': 'Rechts',
};

export const renameText: typeof en.renameText = {
  rename: 'Umbenennen',
  newName: (player) => `Neuer Name für ${name(player)}`,
  save: 'Speichern',
};

export const playersText: typeof en.playersText = {
  title: 'Wer spielt?',
  onDevice: 'Namen auf diesem Gerät',
  newPlayer: 'Neuer Name',
  add: 'Anlegen',
  renameHint: 'Ergebnisse in den Bestenlisten des Raums behalten den alten Namen, bis die Spielleitung sie umbenennt.',
  merge: (from, to) => ({
    title: 'Dieselbe Person?',
    message: `${name(to)} spielt hier schon und würde alle Spiele von ${name(from)} bekommen. Das lässt sich nicht rückgängig machen.`,
    yes: 'Zusammenlegen',
    no: 'Getrennt lassen',
  }),
  remove: 'Entfernen',
  removing: (player) => ({
    title: 'Entfernen?',
    message: `Alle Ergebnisse und Replays von ${name(player)} auf diesem Gerät werden gelöscht. Das lässt sich nicht rückgängig machen.`,
    yes: 'Für immer entfernen',
    no: 'Behalten',
  }),
  takeIt: 'Zum Mitnehmen',
  takeItHint: 'Eine Datei enthält die Ergebnisse, Replays und Einstellungen von allen auf diesem Gerät.',
  export: 'Alles exportieren',
  import: 'Export einlesen',
  added: (scores) => plural(scores, { one: '# Ergebnis hinzugefügt.', other: '# Ergebnisse hinzugefügt.' }),
  undoImport: 'Import zurücknehmen',
  undone: 'Der Import ist zurückgenommen.',
  undoneHere:
    'Der Import ist auf diesem Gerät zurückgenommen. Aus den Bestenlisten des Raums kann nur die Spielleitung die Spiele entfernen.',
  notImported: {
    full: 'Nichts importiert: Der Speicher dieses Browsers ist voll.',
    blocked: 'Nichts importiert: Der Speicher dieses Browsers ist gesperrt.',
  },
};

export const boardText: typeof en.boardText = {
  game: 'Spiel',
  period: 'Zeitraum',
  periods: { today: 'Heute', week: 'Diese Woche', all: 'Gesamt', daily: 'Tagesspiel' },
  projector: 'Beamer',
};

export const scoreFileText: typeof en.scoreFileText = {
  import: 'scores.txt importieren',
  download: 'scores.txt herunterladen',
  browse: 'Alles aus scores.txt',
  lines: 'Angezeigte Zeilen',
  topTen: 'Top 10',
  search: 'Name oder Ergebnis suchen',
  shown: (first, last, found) => `${number(first)}–${number(last)} von ${number(found)}`,
  noneFound: 'Kein Ergebnis gefunden.',
  page: 'Seite',
  previous: 'Vorige Seite',
  next: 'Nächste Seite',
  unread: (lines) => plural(lines, { one: '# Zeile war nicht lesbar.', other: '# Zeilen waren nicht lesbar.' }),
  line: (line, cause) => `Zeile ${line}: ${cause}`,
  inFile: (trouble) => `scores.txt: ${trouble}`,
  keptHere: (cause) => `Die Zeilen aus scores.txt in diesem Export bleiben nur auf diesem Gerät. ${cause}`,
};

export const shareText: typeof en.shareText = {
  title: 'Teilen',
  result: { title: 'Tagesergebnis', hint: 'Verrät nichts.', action: 'Ergebnis kopieren' },
  challenge: {
    title: 'Herausfordern',
    hint: 'Wer den Link öffnet, bekommt genau dieses Spiel und muss dich schlagen.',
    action: 'Link kopieren',
  },
  withGhost: 'Wer den Link öffnet, bekommt genau dieses Spiel und tritt gegen dein Ergebnis und deinen Geist an.',
  withoutGhost: 'Dein Geist passt nicht in einen Link. Genau dieses Spiel und dein Ergebnis sind trotzdem drin.',
  copied: 'Kopiert.',
  selected: 'Der Text ist markiert: Kopiere ihn aus dem Feld.',
  laterTry: 'kein erster Versuch',
  daily: (game, day, score, notes, streak) =>
    `Tagesspiel ${game}, ${day}\n${score}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}, ${plural(streak, { one: 'Serie: # Tag', other: 'Serie: # Tage' })}`,
  save: 'Replay speichern',
  removed: 'Das Replay wurde entfernt, um Platz zu schaffen.',
};

export const progressText: typeof en.progressText = {
  title: 'Fortschritt',
  player: 'Name',
  nobody: 'Hier hat noch niemand gespielt.',
  openReplay: 'Replay öffnen',
  firstGame: 'Zum ersten Spiel',
  streak: (days) => `Tagesserie: ${number(days)}`,
  scoreChart: { lowest: 'Ergebnis, weniger ist besser', highest: 'Ergebnis, mehr ist besser' },
  chart: (title, first, last) =>
    `${title}: ${number(first.value)} am ${shortDate(first.time)} und zuletzt ${number(last.value)} am ${shortDate(last.time)}`,
  origins: { fresh: '', daily: 'Tagesspiel', seen: 'Duell oder Wiederholung', practice: 'Übung' },
  watch: 'Ansehen',
  share: 'Teilen',
  earlier: 'Frühere Spiele',
};

export const projectorText: typeof en.projectorText = {
  title: 'Beamer',
  join: 'Mach mit',
  qr: 'QR-Code der Adresse',
  loopback: 'Damit andere mitspielen können, starte Study Break mit --host 0.0.0.0',
  openAgain: (cause) => `${cause} Die Spielleitung kann den Beamer von ihrer Seite aus wieder öffnen.`,
  live: 'Live',
  reconnecting: 'Verbinde neu…',
};

export const hostText: typeof en.hostText = {
  title: 'Spielleitung',
  names: 'Namen',
  anyNames: 'Alle',
  generatedNames: 'Nur vorgeschlagene',
  projector: 'Beamer',
  csv: 'CSV herunterladen',
  backup: 'Backup herunterladen',
  joinAt: 'Adresse im QR-Code',
  address: (url, adapter) => (adapter ? `${url} (${name(adapter)})` : url),
  outOfDate: (cause) => `Diese Seite ist vielleicht veraltet. ${cause}`,
  missingLines: (lines) =>
    plural(lines, {
      one: '# Goldjagd-Ergebnis steht in der Datenbank, aber nicht in scores.txt.',
      other: '# Goldjagd-Ergebnisse stehen in der Datenbank, aber nicht in scores.txt.',
    }),
  restoreLines: (lines) => plural(lines, { one: 'Wieder eintragen', other: 'Alle wieder eintragen' }),
  find: 'Namen suchen',
  undo: (change) => `Rückgängig: ${change}`,
  players: 'Mitspielende',
  runs: 'Spiele',
  none: 'Bisher keine.',
  latest: (rows) => `Das sind die letzten ${number(rows)}. Suche nach einem Namen, um weitere zu finden.`,
  games: (games) => plural(games, { one: '# Spiel', other: '# Spiele' }),
  here: 'Da',
  playing: (game) => `Spielt ${game}`,
  speedOnly: 'Tempo',
  speedAndCode: 'Tempo oder neues Gerät',
  speed: 'Spieltempo',
  speedHint:
    'Spiele in einem Tempo, das du erlaubst, werden gewertet, und die Klasse erfährt nichts davon. Ein Match wartet auf diese Person.',
  giveCode: 'Code für ein neues Gerät',
  codeHint: (minutes) =>
    `Auf dem neuen Gerät „Ich habe einen Code“ drücken. Er gilt einmal, ${number(minutes)} Minuten lang. Das alte Gerät verliert dann diesen Namen.`,
  hidden: 'Verborgen',
  playerHidden: 'Person verborgen',
  show: 'Zeigen',
  hide: 'Verbergen',
  merge: (from, to) => ({
    title: 'Dieselbe Person?',
    message: `${name(to)} gibt es schon. Alle Ergebnisse von ${name(from)} würden dorthin wandern.`,
    yes: 'Zusammenlegen',
    no: 'Getrennt lassen',
  }),
  delete: 'Löschen',
  deleting: (player) => ({
    title: 'Löschen?',
    message: `Alle Ergebnisse und Replays von ${name(player)} werden gelöscht, auch aus scores.txt. Das lässt sich nicht rückgängig machen.`,
    yes: 'Für immer löschen',
    no: 'Behalten',
  }),
};

export const classText: typeof en.classText = {
  classes: 'Klassen',
  intro: 'Eine Klasse hat ihre eigene Adresse und eigene Bestenlisten. Jeder Name darin gehört einer Person.',
  create: 'Neue Klasse',
  name: 'Name der Klasse',
  confirm: 'Anlegen',
  joining: 'So geht der Beitritt',
  code: (code) => ['Klassencode ', code],
  joinLink: 'Beitrittslink',
  loopback:
    'Das kann nur dieser Computer öffnen. Damit andere mitspielen können, starte Study Break mit --host 0.0.0.0',
  thisClass: 'Diese Klasse',
  newcomers: 'Neue dürfen',
  open: 'Beitreten',
  closed: 'Nicht beitreten',
  rename: 'Klasse umbenennen',
  changeCode: 'Code ändern',
  changingCode: {
    title: 'Code ändern?',
    message: 'Der alte Code und der alte Link gelten dann nur noch auf Geräten, die schon beigetreten sind.',
    yes: 'Ändern',
    no: 'Behalten',
  },
  newSeason: 'Neue Saison',
  beginningSeason: (season) => ({
    title: `Saison ${number(season)} beginnen?`,
    message: 'Die Bestenlisten starten leer. Alle bleiben dabei, und die alten Listen stehen unter „Frühere Saisons“.',
    yes: 'Beginnen',
    no: 'Jetzt nicht',
  }),
  pastSeasons: 'Frühere Saisons',
  season: (season) => `Saison ${number(season)}`,
  unplayed: 'Niemand hatte ein Ergebnis.',
  share: {
    title: 'Link der Spielleitung',
    hint: 'Für dich oder das Kollegium, nie für Mitspielende. Er öffnet nur diese Klasse und gilt auch nach einem Neustart.',
    action: 'Link kopieren',
  },
  delete: 'Klasse löschen',
  deleting: (which) => ({
    title: 'Diese Klasse löschen?',
    message: `Alle Namen, Ergebnisse, Replays und Matches von ${name(which)} werden gelöscht. Das lässt sich nicht rückgängig machen.`,
    yes: 'Für immer löschen',
    no: 'Behalten',
  }),
  deleted: 'Klasse gelöscht',
  deletedHint: 'Ihr Ordner ist vom Server entfernt. In deinen Backups ist sie noch enthalten.',
};

export const hostMatchText: typeof en.hostMatchText = {
  title: 'Match',
  intro: 'Alle spielen gleichzeitig, mit Wettrennen und Podest auf dem Beamer.',
  open: 'Neues Match',
  game: 'Spiel',
  lengths: {
    cup: 'Eine Runde pro Spiel, Punkte nach Platz. Etwa 5 Minuten.',
    'gold-hunt': 'Bis zu 3 Minuten.',
    'corner-the-gold': 'Fünf Rätsel, bis zu 3 Minuten.',
    'whac-a-mole': 'Etwa 20 Sekunden.',
    'mole-marathon': '1 Minute.',
    'assignment-catch': '90 Sekunden.',
    'finals-week': '90 Sekunden.',
  },
  format: 'Spielform',
  formats: { alone: 'Einzeln', teams: 'In Teams', together: 'Alle zusammen' },
  teams: 'Teams',
  start: 'Starten',
  end: 'Match beenden',
  again: 'Nochmal',
  close: 'Bestenlisten zeigen',
  waiting: (players) => plural(players, { one: '# Person ist dabei.', other: '# Personen sind dabei.' }),
  playing: (game, seconds, done) =>
    seconds === undefined ? game : `${game}: noch ${number(seconds)} s, ${number(done)} fertig`,
  counting: 'Wird ausgezählt…',
  between: (game, seconds) =>
    seconds === undefined ? `Als Nächstes: ${game}.` : `${game} startet in ${number(seconds)} s.`,
  over: (game) => `${game}: beendet.`,
  paused: 'Alle Bildschirme im Match sind verdeckt.',
  goOn: 'Weiter',
  inMatch: 'Im Match',
  statuses: { waiting: 'Da', playing: 'Spielt', done: 'Fertig', watching: 'Schaut zu', away: 'Weg' },
  remove: (player) => `${name(player)} herausnehmen`,
  removing: (player) => ({
    title: 'Herausnehmen?',
    message: `${name(player)} verlässt dieses Match ohne Ergebnis und kann nicht zurück.`,
    yes: 'Herausnehmen',
    no: 'Drinlassen',
  }),
  pastMatches: 'Frühere Matches',
  past: (game, time, players) => `${game} · ${time} · ${plural(players, { one: '# Person', other: '# Personen' })}`,
  won: (winners) => `Gewonnen von ${winners.map(name).join(', ')}`,
  reached: (percent) => `${number(percent)} % des Ziels`,
  csv: 'Matches herunterladen',
};

export const joinText: typeof en.joinText = {
  name: 'Dein Name',
  face: 'Gesicht',
  moreFaces: 'Andere Gesichter',
  join: 'Mitmachen',
  take: (offer) => `${name(offer)} nehmen`,
  findClass: 'Finde deine Klasse',
  closed: 'Diese Klasse nimmt niemanden mehr auf.',
  known: 'Namen auf diesem Gerät',
  haveCode: 'Ich habe einen Code',
  askForCode:
    'Schon auf einem anderen Gerät in dieser Klasse gespielt? Mit einem Code von der Spielleitung bekommst du Namen und Ergebnisse zurück.',
  code: 'Dein Code',
};

export const playText: typeof en.playText = {
  title: 'Match',
  joining: 'Gleich bist du drin…',
  joined: (player) => `Du bist als ${name(player)} im Match.`,
  noMatch: 'Gerade läuft kein Match. Bleib hier, dann bist du beim nächsten dabei.',
  playHere: 'Hier spielen',
  youAreIn: 'Du bist dabei!',
  wave: 'Winken',
  tapToWave: 'Drück und wink auf der Leinwand',
  waiting: (players) =>
    plural(players, {
      one: '# ist da. Warten auf die Spielleitung…',
      other: '# sind da. Warten auf die Spielleitung…',
    }),
  cupStarts: (rounds) => `Der Pokal hat ${number(rounds)} Spiele. Zuerst:`,
  warmUp: 'Aufwärmen',
  stopWarming: 'Aufwärmen beenden',
  warmed: (score) => `Aufwärmen: ${score}`,
  changeFace: 'Gesicht ändern',
  someoneElse: 'Nicht du?',
  paused: 'Die Spielleitung hat das Match angehalten.',
  left: (seconds) => `Noch ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  placeOf: (place, players) => `${ordinal(place, ORDINALS)} von ${number(players)}`,
  place: (place, of) => [place, ' ', of],
  of: (players) => `von ${number(players)}`,
  time: 'Schluss!',
  counting: 'Wird ausgezählt…',
  waitForLine: 'Lass die Seite offen. Dein Ergebnis zählt, sobald die Verbindung wieder da ist.',
  waitForOthers: 'Fertig! Die anderen spielen noch.',
  nextRound: 'Schau erst zu. Du spielst die nächste Runde.',
  nextMatch: 'Du spielst im nächsten Match.',
  cupStanding: (won, total, place) => `+${number(won)} · ${place} Platz im Pokal, mit ${number(total)}`,
  nextIn: (seconds) => `Nächstes Spiel in ${number(seconds)}…`,
  nextOnHost: 'Nächstes Spiel, sobald die Spielleitung startet:',
  drumRoll: 'Und gewonnen hat…',
  lookUp: 'Schau auf die Leinwand!',
  result: 'Dein Ergebnis',
  wellDone: (figure) => `Gut gemacht: ${figure}.`,
  byReaction: 'Bei Gleichstand liegt vorn, wer flinker war.',
  byChoices: 'Bei Gleichstand liegt vorn, wer klüger gewählt hat.',
  byTime: 'Bei Gleichstand liegt vorn, wer zuerst fertig war.',
  tookPart: 'Schön, dass du dabei warst.',
  teamPlace: (team, place) => [team, `: ${place} Platz.`],
  together: (percent) =>
    percent >= 100
      ? 'Zusammen habt ihr das Ziel erreicht!'
      : `Zusammen habt ihr ${number(percent)} % des Ziels geschafft.`,
  leaders: 'Die ersten fünf',
  onPodium: (place, player, score) => `${place} Platz: ${name(player)}, ${score}.`,
  comingUp: (game) => `Nächstes Spiel: ${game}.`,
  stay: 'Bleib hier, dann bist du im nächsten Match dabei.',
};

export const matchText: typeof en.matchText = {
  cup: 'Pokal',
  teams: ['Rote Raketen', 'Blaue Wale', 'Grüne Frösche', 'Gelbe Bienen'],
  place: (place) => ordinal(place, ORDINALS),
  round: (round, rounds) => `Runde ${number(round)} von ${number(rounds)}`,
  unfinished: (found) => `${number(found)} gefunden`,
  howTo: {
    'gold-hunt': 'Finde fünf Goldkreise mit wenigen Klicks. Beige ist 1 Schritt vom Gold, Grau 2.',
    'corner-the-gold': 'Fünf Rätsel. Das Gold weicht aus, also lass ihm mit jedem Klick wenig Verstecke.',
    'whac-a-mole': 'Zehn Sekunden. Hau so viele Maulwürfe, wie du kannst.',
    'mole-marathon': 'Sechzig Sekunden. Hau die Maulwürfe, aber nie das Kätzchen.',
    'assignment-catch': 'Lauf und fang die Aufgaben. Käseflips halten dich bei Kräften.',
    'finals-week': 'Fang viele Aufgaben in Folge. Weich dem roten F aus.',
  },
  simulated: 'Simuliert',
  eyesUp: 'Augen nach vorn',
  reconnecting: 'Verbinde neu…',
  feats: {
    reaction: { title: 'Flinkste Hände', figure: (ms) => `${number(ms / 1000, 2)} Sekunden pro Maulwurf` },
    choices: { title: 'Klügste Klicks', figure: (clicks) => `${number(clicks, 1)} Klicks verschenkt` },
    find: {
      title: 'Schnellster Fund',
      figure: (clicks) => plural(clicks, { one: 'Gold mit # Klick', other: 'Gold mit # Klicks' }),
    },
    streak: { title: 'Längste Serie', figure: (count) => `${number(count)} in Folge` },
    catches: { title: 'Sicherste Hände', figure: (count) => plural(count, { one: '# Fang', other: '# Fänge' }) },
    climb: {
      title: 'Größter Sprung',
      figure: (places) => plural(places, { one: '# Platz nach oben', other: '# Plätze nach oben' }),
    },
  },
};

export const showText: typeof en.showText = {
  fullScreen: 'Vollbild',
  forSound: 'Für Ton irgendwo klicken',
  scan: 'Scannen und mitmachen',
  classCode: 'Klassencode',
  closed: 'Kein Beitritt mehr',
  record: 'Neuer Rekord!',
  recordIn: (title, score) => `${score} bei ${title}`,
  cupBlurb: (rounds) => `${number(rounds)} Runden, mit Punkten für jeden Platz.`,
  formats: { alone: 'Alle gegen alle', teams: 'In Teams', together: 'Alle zusammen, ein Ziel' },
  players: 'Mitspielende',
  playerCount: (count) => plural(count, { one: '# Person', other: '# Personen' }),
  simulatedCount: (count) => plural(count, { one: '# simulierte Person', other: '# simulierte Personen' }),
  nobodyYet: 'Wer kommt zuerst?',
  more: (count) => `+${number(count)}`,
  getReady: 'Auf die Plätze',
  go: 'Los!',
  timeLeft: 'Restzeit',
  time: (seconds) =>
    seconds < 100 ? number(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  timeUp: 'Die Zeit ist um!',
  allDone: 'Alle fertig!',
  firstFive: 'Die ersten fünf',
  pack: 'Alle anderen',
  steps: (done, all) => `${number(done)} von ${number(all)}`,
  live: 'Live',
  leaderGame: 'Das Spiel an der Spitze',
  noLeader: 'Wer geht in Führung?',
  teams: 'Teams',
  target: 'Unser Ziel',
  met: 'Geschafft!',
  towards: (total, target) => `${number(total)} von ${number(target)}`,
  percent: (share) => `${number(Math.floor(share))} %`,
  roundResult: (round) => `Ergebnis von Runde ${number(round)}`,
  standings: 'Stand im Pokal',
  gain: (points) => `+${number(points)}`,
  next: 'Als Nächstes',
  startsIn: (seconds) => plural(seconds, { one: 'in # Sekunde', other: 'in # Sekunden' }),
  podium: 'Podest',
  results: 'Das Ergebnis steht fest',
  suspense: 'Und gewonnen hat…',
  wins: (winner) => `${name(winner)} gewinnt!`,
  teamWins: (team) => `${team} gewinnen!`,
  shared: 'Geteilter Sieg!',
  reached: 'Ziel erreicht!',
  goodEffort: 'Was für ein Team!',
  thanks: 'Danke fürs Mitspielen!',
  awards: 'Preise',
  replay: 'Replay',
  winnerGame: 'Das Siegerspiel',
};

export const scoreFileProblems: typeof en.scoreFileProblems = {
  'scores-too-large': 'Eine Ergebnisdatei darf bis zu 10 MB groß sein, und diese ist größer.',
  'scores-workbook': 'Das ist eine Tabelle oder ein Archiv, keine Textdatei. Speichere sie zuerst als CSV.',
  'scores-utf-32': 'Diese Datei ist in UTF-32. Speichere sie zuerst als UTF-8.',
  'scores-runs-csv': 'Das ist die runs.csv der Spielleitung, mit allen Spielen. Wähle stattdessen eine scores.txt.',
  'scores-json-too-large': 'Eine Ergebnisdatei in JSON darf bis zu 2 MB groß sein. Speichere sie zuerst als CSV.',
  'line-json': 'Das ist JSON, aber abgeschnitten oder keine Liste von Namen und Ergebnissen wie {"Ada": 9}.',
  'line-unpaired':
    'Es ist unklar, welcher Name zu welcher Zahl gehört. Schreib jedes Paar Name,Ergebnis in eine Zeile.',
  'line-no-separator': 'Es ist unklar, wo der Name endet. Setz ein Komma vor das Ergebnis.',
  'line-other-game': 'Dieses Ergebnis stammt nicht aus der Goldjagd.',
  'line-no-score': 'Nach dem Namen steht kein Ergebnis.',
  'line-no-name': 'Hier steht ein Ergebnis, aber kein Name.',
  'line-time': (score) => `„${score}“ ist eine Zeit, keine Zahl von Klicks.`,
  'line-score-too-large': (score) => `Das Ergebnis „${score}“ ist zu groß.`,
  'line-not-whole': (score) => `Das Ergebnis „${name(score)}“ ist keine einfache ganze Zahl.`,
  'line-sum': 'Das sieht nach einer Summe aus. Wenn es ein Name ist, setz ihn in doppelte Anführungszeichen.',
  'line-too-many':
    'Hier steht mehr als ein Name und eine Zahl. Setz den Namen in doppelte Anführungszeichen oder ergänze eine Kopfzeile.',
  'line-comment': 'Das ist ein Kommentar.',
  'line-score-first': 'Die Zahl steht vor dem Namen. Ergänze die Kopfzeile „score,name“.',
  'line-text-after': 'Nach dem Ergebnis steht noch Text.',
  'line-open-quote': 'Ein Anführungszeichen wird nicht geschlossen.',
  'line-too-long': (limit) => `Die Zeile ist länger als ${limit} Zeichen.`,
  'line-not-text': 'Die Zeile enthält Steuerzeichen und ist vielleicht kein Text.',
  'line-two-scores': 'Die Kopfzeile nennt mehrere Spalten mit Ergebnissen. Behalte eine.',
  'line-fewer-fields': 'Hier sind weniger Felder als in der Kopfzeile.',
  'line-more-fields': 'Hier sind mehr Felder als in der Kopfzeile.',
  'line-title': 'Das steht über der Kopfzeile und ist vielleicht ein Titel, kein Ergebnis.',
  'line-thousands': 'Das Komma kann Tausender trennen oder den Namen beenden. Schreib es eindeutig.',
};

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => detail,
  'field-missing': (field) => `In der Anfrage fehlt ${field}.`,
  'field-wrong': (field, expected) => `Für ${field} wird in der Anfrage erwartet: ${expected}.`,
  'too-large-kb': (limit) => `Das ist mehr als die erlaubten ${number(limit)} kB.`,
  'too-large-mb': (limit) => `Das ist mehr als die erlaubten ${number(limit)} MB.`,
  'wrong-type': (type) => `Der Inhaltstyp muss ${type} sein.`,
  'wrong-host': (host) => `Dieser Server antwortet nur unter den Hostnamen ${host} und 127.0.0.1.`,
  'foreign-page': 'Eine fremde Seite darf hierher nichts senden.',
  'not-host': 'Dafür brauchst du den Link der Spielleitung. Der Server gibt ihn bei jedem Start neu aus.',
  'link-outlived':
    'Der Server wurde neu gestartet. Mit diesem Link laufen noch Matches. Für alles andere öffne den Link, den er gerade ausgegeben hat.',
  'too-many-requests': 'Zu viele Anfragen. Warte ein paar Sekunden.',
  'too-many-listeners': 'Zu viele Seiten verfolgen die Bestenlisten.',
  'no-such-address': 'Unter dieser Adresse gibt es nichts.',
  'no-such-game': (id) => `Es gibt kein Spiel namens „${id}“.`,
  'no-such-run': 'Dieses Ergebnis gibt es nicht.',
  'no-such-player': (player) => `Hier heißt niemand „${name(player)}“.`,
  'day-wrong': 'Ein Tag ist ein Kalenderdatum in der Form JJJJ-MM-TT.',
  'day-missing': 'Zu einem Tagesspiel gehört sein Tag.',
  'day-ahead': (day) => `Das Tagesspiel vom ${day} hat noch nicht begonnen.`,
  'not-the-daily': (day) => `Das ist nicht das Tagesspiel vom ${day}.`,
  'daily-unplayed': (day) => `Spiel erst das Tagesspiel vom ${day}. Dann kannst du dir dieses Spiel ansehen.`,
  'replay-taken': 'Dieses Replay wurde schon unter einem anderen Namen gesendet.',
  'nothing-to-undo': 'Es gibt nichts rückgängig zu machen.',
  'undo-stale': 'Das ist nicht mehr die letzte Änderung, darum bleibt alles, wie es ist.',
  'name-taken': (player) => `Hier heißt schon jemand „${name(player)}“.`,
  'no-such-network': 'Dieser Computer hat diese Adresse nicht mehr.',
  'no-such-class': 'Es gibt keine Klasse mit diesem Code. Frag bei der Spielleitung nach.',
  'only-in-class': 'Das geht nur in einer Klasse.',
  'class-moved': 'Diese Klasse hat einen neuen Code. Du bekommst ihn von der Spielleitung.',
  'class-closed':
    'Diese Klasse nimmt niemanden mehr auf. Wenn du hier schon gespielt hast, bitte die Spielleitung um einen Code.',
  'class-full': (limit) => `In eine Klasse passen bis zu ${number(limit)} Personen.`,
  'class-name-wrong': (limit) => `Eine Klasse braucht einen Namen mit bis zu ${number(limit)} Zeichen.`,
  'class-unreadable': (folder, cause) => `Die Klasse in classes/${folder} bleibt geschlossen. ${cause}`,
  'too-many-classes': (limit) => `Es kann bis zu ${number(limit)} Klassen geben. Lösche zuerst eine.`,
  'too-many-guesses': 'Aus diesem Netz kamen zu viele falsche Codes. Warte eine Minute und versuch es noch einmal.',
  'name-claimed': (wanted, offer) => `${name(wanted)} ist vergeben. Wie wäre es mit ${name(offer)}?`,
  'name-rude':
    'Dieser Name ist hier nicht erlaubt. Wenn du wirklich so heißt, nimm erst einen anderen und lass dich von der Spielleitung umbenennen.',
  'key-unknown':
    'Die Klasse kennt diesen Namen auf diesem Gerät nicht. Tritt neu bei oder bitte die Spielleitung um einen Code.',
  'code-unknown': 'Dieser Code ist falsch, benutzt oder zu alt. Bitte die Spielleitung um einen neuen.',
  'player-hidden': 'Die Spielleitung hat diesen Namen verborgen. Damit geht kein Match.',
  'not-held': (id) => `Eine Klasse wertet bei ${titleOf(id)} nur Spiele, die auf ihrem Server liefen.`,
  'daily-played': 'Deinen gewerteten Versuch für heute hattest du schon.',
  'game-replaced': 'Ein neueres Spiel von dir hat dieses ersetzt.',
  'match-under-way': 'Es läuft ein Match. Beende es zuerst.',
  'match-stale': 'Dieses Match ist nicht mehr das aktuelle.',
  'match-full': (limit) => `In ein Match passen bis zu ${number(limit)} Personen.`,
  'nobody-here': 'Noch ist niemand dabei.',
  removed: 'Die Spielleitung hat dich aus diesem Match genommen.',
  'other-tab': 'Du bist in einem anderen Tab in diesem Match.',
  'not-json': 'Eine Nachricht muss JSON sein.',
  'hello-repeated': 'Diese Verbindung hat sich schon angemeldet.',
  'not-playing': 'Das geht nur, wenn du im Match mitspielst.',
  'no-such-round': 'So ein Spiel hast du in diesem Match nicht.',
  'round-over': 'Dieses Spiel ist vorbei.',
  'move-early': 'Für diesen Zug ist es zu früh.',
  'move-repeated': 'Diese Züge wurden schon gemacht.',
  'move-out-of-turn': 'Diese Züge passen nicht zu den vorigen.',
  'move-illegal': 'Die Regeln erlauben diesen Zug nicht.',
  'server-fault': 'Der Server hatte selbst ein Problem.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'Die Festplatte ist voll.',
  'disk-failing': 'Die Festplatte ist voll oder defekt.',
  'read-only': 'Der Datenordner oder eine Datei darin ist schreibgeschützt oder gesperrt.',
  'in-use': 'Ein anderes Programm benutzt die Datei. Schließ sie dort.',
  'keeps-changing': 'Ein anderes Programm ändert die Datei ständig.',
  'folder-in-the-way': 'Wo die Datei sein sollte, ist ein Ordner.',
  'folder-missing': 'Ihr Ordner fehlt.',
  'folder-taken':
    'Ein anderer Server von Study Break benutzt diesen Datenordner. Beende ihn oder wähle mit --data einen anderen.',
  'database-newer': 'study-break.db stammt aus einer neueren Version von Study Break und bleibt unverändert.',
  'lock-barred':
    'Dieses Konto darf study-break.db-lock nicht schreiben. Beende andere Server für diesen Ordner und lösche die Datei.',
  'database-damaged':
    'Die Datenbank ist beschädigt oder geleert. Beende den Server, nimm die Dateien study-break.db aus dem Datenordner und leg ein Backup hinein, falls du eins hast.',
  'scores-full': 'Damit wäre scores.txt größer als die erlaubten 10 MB.',
  'class-newer': 'Sie stammt aus einer neueren Version von Study Break.',
  'class-twice': 'Eine andere Klasse hat denselben Code.',
  stopping: 'Der Server wird gerade beendet.',
};

const because =
  (outcome: string) =>
  (cause: string): string =>
    `${outcome} ${({ ...scoreFileProblems, ...storageCauses } as Record<string, unknown>)[cause] ?? cause}`;

export const storageProblems: typeof en.storageProblems = {
  'score-not-stored': because('Das Ergebnis ist noch nicht in der Bestenliste.'),
  'score-not-in-file': because('Das Ergebnis ist noch nicht in scores.txt.'),
  'change-not-made': because('Nichts wurde geändert.'),
  'change-not-in-file': because(
    'Die Änderung ist gespeichert und kommt in scores.txt, sobald sich die Datei schreiben lässt.',
  ),
  'traces-left': because('Die Person ist gelöscht, aber in der Datenbankdatei können Reste bleiben.'),
  'not-imported': because('Die Ergebnisse wurden nicht importiert.'),
  'undo-not-kept': because('Die Zeilen sind in scores.txt, aber das lässt sich nicht rückgängig machen.'),
  'runs-refused': because('Das letzte Spiel ließ sich nicht speichern. Sein Gerät sendet es noch einmal.'),
  'file-behind': because('Einige Ergebnisse oder Änderungen sind noch nicht in scores.txt.'),
  'file-unreadable': because('scores.txt lässt sich nicht lesen.'),
  'database-unreadable': because('study-break.db lässt sich nicht öffnen.'),
  'data-unreadable': because('Die Daten lassen sich nicht lesen.'),
  'folder-not-made': because('Der Datenordner lässt sich nicht anlegen.'),
  'backup-not-made': because('Das Backup wurde nicht erstellt.'),
  'not-joined': because('Der Beitritt hat nicht geklappt.'),
  'move-not-stored': because('Der Zug wurde nicht gemacht.'),
  'match-not-stored': because('Das Match ist noch nicht gespeichert.'),
  'site-missing': because('Die Spielhalle ist noch nicht gebaut.'),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost':
    'study-break.db wurde gelöscht oder geleert, darum beginnt eine neue. Frühere Spiele sind nur noch in deinen Backups.',
  'database-put-back':
    'study-break.db wurde im Betrieb entfernt und ist wiederhergestellt. Für einen Neuanfang beende zuerst den Server.',
  'database-replaced': 'study-break.db wurde im Betrieb ersetzt. Die Bestenlisten zeigen jetzt die neue.',
};

export const commandText: typeof en.commandText = {
  noSqlite: (detail) => `SQLite (das Paket libsql) lässt sich nicht laden. ${detail}`,
  windowsOnArm:
    'Für Windows auf ARM gibt es das Paket nicht. Installiere die x64-Version von Node und führe npm ci aus.',
  visualCpp: 'Installiere Microsofts Visual C++ Redistributable (x64) und führe npm ci aus.',
  reinstall: (system) =>
    `Führe npm ci auf diesem Computer aus. Hilft das nicht, gibt es das Paket für ${system} nicht.`,
  newAddress: (url) => `Andere treten jetzt unter ${url} bei`,
};

export const changeLabels: typeof en.changeLabels = {
  renamePlayer: (from, to) => `${name(from)} in ${name(to)} umbenennen`,
  hidePlayer: (player) => `${name(player)} verbergen`,
  showPlayer: (player) => `${name(player)} zeigen`,
  renameRun: (from, score, to) => `Ergebnis ${score} von ${name(from)} in ${name(to)} umbenennen`,
  hideRun: (player, score) => `Ergebnis ${score} von ${name(player)} verbergen`,
  showRun: (player, score) => `Ergebnis ${score} von ${name(player)} zeigen`,
  importLines: (lines) => plural(lines, { one: '# Ergebnis importieren', other: '# Ergebnisse importieren' }),
  restoreLines: (lines) => plural(lines, { one: '# Zeile wieder eintragen', other: '# Zeilen wieder eintragen' }),
  generatedOnly: 'Nur vorgeschlagene Namen erlauben',
  anyName: 'Alle Namen erlauben',
};
