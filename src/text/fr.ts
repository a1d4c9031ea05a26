// The catalogue in French. It is model-written.

import type * as en from './en.ts';
import { formatsFor } from './format.ts';

export const language = { id: 'fr', tag: 'fr', name: 'Français', dir: 'ltr' };

export const formats = formatsFor(language.tag);
const { number, plural, ordinal, shortDate, name } = formats;

const ORDINALS = { one: '#er', other: '#e' };

export const modeTitles: typeof en.modeTitles = {
  'gold-hunt': 'Chasse à l’or Boiler',
  'corner-the-gold': 'Coince l’or',
  'whac-a-mole': 'Tape-taupe',
  'mole-marathon': 'Marathon des taupes',
  'assignment-catch': 'Attrape-devoirs',
  'finals-week': 'Semaine d’examens',
};

export const titleOf = (id: string): string => modeTitles[id as keyof typeof modeTitles] ?? id;

export const problems: typeof en.problems = {
  'name-empty': 'Écris d’abord un nom.',
  'name-too-long': (limit) => `Un nom peut avoir jusqu’à ${number(limit)} caractères.`,
  'unknown-game': (id) => `Cette copie de Study Break ne connaît pas le jeu « ${id} ». Une plus récente, peut-être.`,
  'unknown-version': (id, version) =>
    `Cette copie de Study Break ne connaît pas la version ${version} des règles du jeu ${titleOf(id)}. Une plus récente, peut-être.`,
  'replay-illegal-move': (move) => `Le coup ${number(move)} du replay est interdit par les règles.`,
  'replay-dropped': 'Son replay n’est plus dans ce navigateur.',
  'no-such-page': 'Cette page n’existe pas dans Study Break.',
  'needs-command': 'Cette page a besoin de la commande study-break, et cette copie tourne sans elle.',
};

export const playbackProblems: typeof en.playbackProblems = {
  'replay-damaged': 'Le replay est abîmé.',
  'replay-cut-off': 'Le replay est coupé.',
  'replay-newer': 'Ce n’est pas un replay, ou il faut une version plus récente de Study Break.',
  'replay-too-large': (limit) => `Le replay dépasse la limite de ${limit} caractères.`,
  'replay-too-many-moves': (limit) => `Le replay dépasse la limite de ${limit} coups.`,
  'replay-too-long': 'Le replay dépasse la limite de 30 minutes.',
  'replay-past-end': 'Le replay contient des coups après la fin de la partie.',
  'replay-unfinished': 'Le replay s’arrête avant la fin de la partie.',
};

export const fileProblems: typeof en.fileProblems = {
  'file-too-large': (file, bytes) =>
    `${name(file)} dépasse la limite de ${bytes >= 1e6 ? `${number(Math.floor(bytes / 1e6))} Mo` : `${number(Math.floor(bytes / 1e3))} ko`}.`,
  'link-damaged': 'Le lien du défi est abîmé.',
  'link-cut-off': 'Le lien du défi est coupé. Redemande-le en entier.',
  'link-newer': 'Le lien du défi demande une version plus récente de Study Break.',
  'link-too-long': 'Le lien du défi dépasse la limite de 2 000 caractères.',
  'replay-file-too-large': 'Le fichier dépasse la limite de 700 ko.',
  'replay-file-foreign': 'Ce fichier n’est pas un replay de Study Break.',
  'replay-file-cut-off': 'Le replay est abîmé ou coupé.',
  'replay-file-damaged': (field) => `Le replay est abîmé à « ${field} ».`,
  'replay-file-newer': 'Le replay vient d’une version plus récente de Study Break.',
  'export-foreign': 'Ce fichier n’est pas un export de Study Break.',
  'export-cut-off': 'L’export est abîmé ou coupé.',
  'export-damaged': (field) => `L’export est abîmé à « ${field} ».`,
  'export-newer': 'L’export vient d’une version plus récente de Study Break.',
};

export const aFriend = 'Quelqu’un';

export const nameText: typeof en.nameText = {
  moods:
    'Vaillant Agile Malin Cosmique Joyeux Rapide Rusé Rieur Hardi Génial Magique Curieux Futé Farceur Zen Chanceux',
  animals: 'Castor Faucon Gecko Héron Koala Lama Panda Lynx Tigre Lion Hibou Dauphin Renard Toucan Hérisson Wombat',
  whole: (mood, animal, count) => `${animal} ${mood} ${count}`,
};

export const units: typeof en.units = {
  overPar: { heading: 'en trop', count: (score) => `${number(score)} en trop`, after: () => 'en trop' },
  clicks: {
    heading: 'clics',
    count: (score) => plural(score, { one: '# clic', other: '# clics' }),
    after: (score) => plural(score, { one: 'clic', other: 'clics' }),
  },
  points: {
    heading: 'points',
    count: (score) => plural(score, { one: '# point', other: '# points' }),
    after: (score) => plural(score, { one: 'point', other: 'points' }),
  },
};

export const commonText: typeof en.commonText = {
  name: 'Study Break',
  pageTitle: (page) => `${page} · Study Break`,
  arcade: 'Arcade',
  lobby: 'Accueil',
  home: 'Retour à l’accueil',
  mute: 'Couper le son',
  unmute: 'Remettre le son',
  settings: 'Réglages',
  language: 'Langue',
  topScores: 'Records',
  back: 'Retour',
  close: 'Fermer',
  dismiss: 'Ignorer',
  tryAgain: 'Réessayer',
  noGamepad: 'La manette n’a pas pu être activée. Vérifie la connexion, puis recharge.',
  didNotOpen: 'Impossible d’ouvrir',
  notFetched: 'Cette partie de Study Break n’a pas pu être chargée. Vérifie la connexion, puis recharge la page.',
  speed: (percent) => `Vitesse ${number(percent)} %`,
  joinMatch: 'Aller au match',
  playByEar: 'Jouer à l’oreille',
};

export const questions: typeof en.questions = {
  leaveGame: { title: 'Quitter la partie ?', message: 'Son score ne sera pas gardé.', yes: 'Quitter', no: 'Rester' },
  giveUpDaily: {
    title: 'Abandonner le jeu du jour ?',
    message: 'C’est l’essai qui compte. Le prochain, c’est demain.',
    yes: 'Abandonner',
    no: 'Continuer',
  },
};

export const keyText: typeof en.keyText = { numpad: 'Pavé ', Space: 'Espace', Enter: 'Entrée', Escape: 'Échap' };

export const blurbs: typeof en.blurbs = {
  'gold-hunt': 'Suis les indices jusqu’aux cinq ronds d’or.',
  'whac-a-mole': 'Dix secondes, neuf trous, un marteau.',
  'assignment-catch': 'Attrape les devoirs. Et grignote.',
};

export const entryText: typeof en.entryText = {
  marks: { legend: 'Marques des indices', on: 'Visibles', off: 'Masquées' },
  review: 'Bilan',
  clicksLost: 'Clics perdus par tes choix, moins c’est mieux',
};

export const storageText: typeof en.storageText = {
  kept: {
    settings: {
      damaged: 'Tes réglages étaient abîmés dans ce navigateur et n’ont pas pu servir.',
      unsaved: 'Ce navigateur ne garde pas tes réglages : son stockage est bloqué ou plein.',
    },
    name: {
      damaged: 'Ton nom était abîmé dans ce navigateur et n’a pas pu servir.',
      unsaved: 'Ce navigateur ne garde pas ton nom : son stockage est bloqué ou plein.',
    },
    attempts: {
      damaged: 'Les essais du jour étaient abîmés dans ce navigateur et n’ont pas pu servir.',
      unsaved: 'Ce navigateur ne garde pas les essais du jour : son stockage est bloqué ou plein.',
    },
    game: {
      damaged: 'La partie en cours était abîmée dans ce navigateur et n’a pas pu servir.',
      unsaved: 'Ce navigateur ne garde pas la partie en cours : son stockage est bloqué ou plein.',
    },
  },
  unsaved: {
    full: 'Le stockage de ce navigateur est plein. Les scores et les replays disparaîtront quand tu fermeras la page.',
    blocked:
      'Le stockage de ce navigateur est bloqué. Les scores et les replays disparaîtront quand tu fermeras la page.',
  },
  damagedRecords: (count) =>
    plural(count, {
      one: '# score enregistré est illisible. Les autres sont intacts.',
      other: '# scores enregistrés sont illisibles. Les autres sont intacts.',
    }),
  replaysDropped:
    'Le stockage était plein, alors tes plus vieux replays ont été effacés. Tous les scores et les meilleurs replays sont encore là.',
};

export const serverLinkText: typeof en.serverLinkText = {
  unreachable: 'Le serveur est injoignable.',
  answered: (status) => `Le serveur a répondu ${status}.`,
  renamed: (shown) => `Dans les classements de cette salle, tu es ${name(shown)}.`,
  refused: (cause) => `Un score est gardé sur cet appareil seulement. ${cause}`,
  waiting: (count, cause) =>
    `${plural(count, { one: '# score n’est pas encore au classement.', other: '# scores ne sont pas encore au classement.' })} ${cause} Cette page va réessayer.`,
};

export const lobbyText: typeof en.lobbyText = {
  players: 'Joueurs',
  progress: 'Progrès',
  classCode: 'Code de classe',
  go: 'OK',
  noScore: 'Pas de score',
  best: (score) => `Record : ${score}`,
  today: 'Jeux du jour',
  daily: (game, isDone) => `${game} du jour${isDone ? ' : fait' : ''}`,
  streak: (days) => plural(days, { one: '# jour', other: '# jours de suite' }),
  stickers: 'Stickers',
};

export const goalText: typeof en.goalText = {
  medals: {
    none: 'Pas encore de médaille',
    bronze: 'Médaille de bronze',
    silver: 'Médaille d’argent',
    gold: 'Médaille d’or',
  },
  won: { bronze: 'Médaille de bronze !', silver: 'Médaille d’argent !', gold: 'Médaille d’or !' },
  nextMedal: {
    bronze: (score) => `Objectif : le bronze, à ${score}`,
    silver: (score) => `Objectif : l’argent, à ${score}`,
    gold: (score) => `Objectif : l’or, à ${score}`,
  },
  newStickers: (count, first) => plural(count, { one: `Nouveau sticker : ${first} !`, other: '# nouveaux stickers !' }),
  nextSticker: (how) => `Pour un sticker : ${how}`,
};

export const stickerText: typeof en.stickerText = {
  'first-game': { name: 'Tout juste éclos', how: 'Termine une partie.' },
  'all-rounder': { name: 'Touche-à-tout', how: 'Termine chacun des six jeux.' },
  daily: { name: 'Bonjour', how: 'Termine un jeu du jour.' },
  'three-days': { name: 'Trois boules', how: 'Fais un jeu du jour trois jours de suite.' },
  'seven-days': { name: 'Longue semaine', how: 'Fais un jeu du jour sept jours de suite.' },
  'medal-set': { name: 'Beau palmarès', how: 'Gagne une médaille dans les six jeux.' },
  'quick-find': { name: 'Départ fusée', how: 'Trouve l’or en trois clics ou moins.' },
  'no-waste': { name: 'Dans le mille', how: 'Toute une partie, ne clique que là où l’or peut être.' },
  'under-par': { name: 'Birdie', how: 'Trouve les cinq en 38 clics ou moins.' },
  'three-stars': { name: 'Astronome', how: 'Gagne trois étoiles à trois énigmes.' },
  chapter: { name: 'Dévore-livres', how: 'Résous un chapitre entier.' },
  sixty: { name: 'Super cerveau', how: 'Résous les soixante énigmes.' },
  bonus: { name: 'Décollage', how: 'Gagne la manche bonus.' },
  'all-clear': { name: 'Ciel dégagé', how: 'Tape toutes les taupes d’une manche bonus.' },
  steady: { name: 'Main sûre', how: 'Réussis dix coups de suite.' },
  'times-four': { name: 'Pleine puissance', how: 'Atteins le multiplicateur ×4.' },
  kitten: { name: 'Patte de velours', how: 'Marque 50 points sans taper le chaton.' },
  'golden-moles': { name: 'Ruée vers l’or', how: 'Tape les quatre taupes dorées en une partie.' },
  'gold-star': { name: 'Étoile filante', how: 'Attrape une étoile d’or.' },
  'level-four': { name: 'Alpiniste', how: 'Atteins le niveau 4.' },
  'close-call': { name: 'De justesse', how: 'Attrape un soufflé avec ta dernière barre de force.' },
  dodger: { name: 'Ninja', how: 'Attrape 50 devoirs et évite tous les F.' },
  'perfect-day': { name: 'Journée parfaite', how: 'Passe une journée sans raté et sans F.' },
  'straight-a': { name: 'Tête de classe', how: 'Obtiens un A sur ton bulletin.' },
};

export const albumText: typeof en.albumText = {
  title: 'Stickers',
  intro: 'Les stickers et les médailles viennent des parties que tu as terminées sur cet appareil.',
  count: (earned, all) => `${plural(earned, { one: '# sticker', other: '# stickers' })} sur ${number(all)}`,
  arcade: 'Dans toute l’arcade',
  earned: 'Gagné',
  toCome: 'À gagner',
  soFar: (have, need) => `${number(have)} sur ${number(need)} pour l’instant`,
  winsHat: '+ un chapeau',
  winsHammer: '+ un marteau',
  hat: 'Chapeau',
  hammer: 'Marteau',
  prizes: {
    '': 'Sans chapeau',
    propeller: 'Casquette à hélice',
    party: 'Chapeau de fête',
    crown: 'Couronne',
    miner: 'Casque de mineur',
    deerstalker: 'Casquette de détective',
    mortarboard: 'Toque de diplômé',
    mallet: 'Maillet',
    'frying-pan': 'Poêle',
    'rubber-fish': 'Poisson en plastique',
    lollipop: 'Sucette',
  },
};

export const tableText: typeof en.tableText = {
  title: (game) => `Records : ${game}`,
  empty: 'Pas encore de score. La première place est libre.',
  rank: 'Rang',
  player: 'Nom',
  replay: 'Replay',
  watch: (player) => `Regarder ${name(player)}`,
  file: 'fichier',
  isLocal: 'La salle est injoignable. Voici les scores de cet appareil.',
  isStale: 'La salle est injoignable, ces scores ne sont peut-être pas à jour.',
  isHidden: 'L’hôte a retiré ton nom des classements de cette salle. Tes chiffres viennent de cet appareil.',
  odd: (score) => `*${number(score)}`,
  oddScores: (least, most) => `* Ici, les scores vont de ${number(least)} à ${number(most)}.`,
  fileHint: 'Tiré de scores.txt, sans replay',
  games: 'Parties',
  best: 'Record',
  average: 'Moyenne',
  whose: {
    device: (player) => [player, ', sur cet appareil'],
    room: (player) => [player, ', dans cette salle'],
    class: (player) => [player, ', dans cette classe'],
  },
};

export const resultText: typeof en.resultText = {
  dailyGame: 'Jeu du jour',
  laterTry: 'Jeu du jour, non classé',
  yesterdaysGame: 'Jeu d’hier',
  dailyUntried: 'Jeu du jour : ton premier essai compte, même si tu abandonnes',
  dailyTried: 'Jeu du jour : tu as déjà fait l’essai qui compte',
  beat: (rival, score) => `Bats ${name(rival)} : ${score}`,
  beatOwn: {
    device: (score) => `Bats ton record sur cet appareil : ${score}`,
    room: (score) => `Bats ton record dans cette salle : ${score}`,
    class: (score) => `Bats ton record dans cette classe : ${score}`,
  },
  toBeat: (score) => `À battre : ${number(score)}`,
  gameOver: 'Partie finie',
  spoken: (score) => `Partie finie. ${score}.`,
  yourBest: (score) => `Ton record : ${number(score)}`,
  ordinaryBest: (score) => `Ta meilleure partie normale : ${number(score)}`,
  newBest: 'Record battu !',
  race: {
    won: (rival, score) => `Tu as battu ${rival ? name(rival) : 'ton record'} (${number(score)}). Non classé.`,
    tied: (rival, score) => `Égalité avec ${rival ? name(rival) : 'ton record'} (${number(score)}). Non classé.`,
    lost: (rival, score) => `Tu n’as pas battu ${rival ? name(rival) : 'ton record'} (${number(score)}). Non classé.`,
  },
  slowed: (percent) => `Joué à ${number(percent)} % de la vitesse : gardé, mais non classé.`,
  'first-try': (streak) => plural(streak, { one: 'Série : # jour.', other: 'Série : # jours.' }),
  'later-try': (streak) =>
    plural(streak, {
      one: 'Série : # jour. Seul le premier essai est classé.',
      other: 'Série : # jours. Seul le premier essai est classé.',
    }),
  practice: 'Entraînement : gardé, mais non classé.',
  seen: 'Déjà vu : gardé, mais non classé.',
  hidden: 'Gardé sur cet appareil. L’hôte a retiré ton nom des classements de cette salle.',
  yourName: 'Ton nom',
  suggestFor: (box) => `Proposer un nom : ${box}`,
  save: 'Valider',
  playAgain: 'Rejouer',
  watch: 'Revoir',
  challenge: 'Lancer un défi',
  share: 'Partager',
};

export const actionText: typeof en.actionText = {
  field: 'Terrain de jeu',
  noCanvas: 'Ce navigateur ne peut pas dessiner sur un canevas.',
  play: 'Jouer',
  raceYourBest: 'Défie ton record',
  slowed: (percent) => `La vitesse est réglée à ${number(percent)} %, la partie ne sera donc pas classée.`,
  go: 'Partez !',
  ghost: (score) => `Fantôme : ${number(score)}`,
  pause: 'Pause',
  paused: 'En pause',
  resume: 'Reprendre',
  restart: 'Recommencer',
  giveUp: 'Abandonner le jeu du jour',
};

export const viewerText: typeof en.viewerText = {
  title: (game) => `Replay : ${game}`,
  whose: (player, score) => [player, ` : ${score}`],
  time: (now, length) => `${now} / ${length}`,
  play: 'Lecture',
  pause: 'Pause',
  position: 'Position',
  speed: (rate) => `Vitesse : ${number(rate)}×`,
  rate: (rate) => `${number(rate)}×`,
  save: 'Enregistrer le replay',
};

export const replayProblems: typeof en.replayProblems = {
  'file-not-kept': 'Un replay venu d’un fichier n’est pas gardé. Rouvre le fichier depuis Progrès.',
  'replay-removed': 'Ce replay a été effacé pour faire de la place. Son score est gardé.',
  'replay-elsewhere': 'Ce replay n’est pas sur cet appareil.',
  'no-best': (game) => `Termine d’abord une partie du jeu ${game}, et tu pourras la défier.`,
};

export const huntText: typeof en.huntText = {
  controlWindow: 'Commandes',
  boardWindow: 'Chasse à l’or',
  title: 'CHASSE À L’OR BOILER !',
  playerName: 'TON NOM',
  suggest: 'Proposer un nom',
  newGame: 'NOUVEAU JEU',
  exit: 'FIN',
  round: (round) => `Manche : ${number(round)}`,
  clicks: (clicks) => `Clics : ${number(clicks)}`,
  welcome: 'Un des ronds est en or',
  howToPlay: 'Chaque clic te dit s’il est proche. Il y en a cinq à trouver, en peu de clics.',
  demo: 'Une main clique sur des ronds. Le blanc est loin de l’or, le gris à deux pas, et le beige juste à côté.',
  pressNewGame: 'Appuie sur NOUVEAU JEU.',
  giveName: 'Écris un nom, puis NOUVEAU JEU.',
  practise: 'S’entraîner avec aide',
  practice: 'Entraînement',
  circles: 'Ronds',
  clues: { gold: 'or', tan: 'beige', grey: 'gris', white: 'blanc', hidden: 'caché' },
  circle: (row, column, clue, marks) =>
    `Ligne ${number(row)}, colonne ${number(column)}, ${clue}${marks ? `, ${marks}` : ''}`,
  legendTitle: 'Ce que disent les indices',
  legend: { gold: 'L’or', tan: 'À 1 pas', grey: 'À 2 pas', white: '3 ou plus' },
  meanings: {
    gold: 'De l’or !',
    tan: 'Beige : l’or est à 1 pas.',
    grey: 'Gris : l’or est à 2 pas.',
    white: 'Blanc : l’or est à 3 pas ou plus.',
  },
  place: (row, column) => `Ligne ${number(row)}, colonne ${number(column)}.`,
  roundOf: (round, rounds) => `Manche ${number(round)} sur ${number(rounds)}.`,
  congratulations: 'Bravo !',
  found: (clicks, left) =>
    `${plural(clicks, { one: 'Trouvé en # clic.', other: 'Trouvé en # clics.' })} ${left ? `Encore ${number(left)}.` : 'Et de cinq !'}`,
  won: 'Tu as les cinq !',
  calls: {
    hidden: 'Choisis un rond !',
    white: 'Froid. Pas par ici.',
    grey: 'Tu chauffes ! À deux pas.',
    tan: 'Tu brûles ! Juste à côté !',
    gold: 'De l’or !',
  },
  setDailyAside: {
    title: 'Lancer une autre partie ?',
    message: 'Ton jeu du jour t’attendra. Choisis « Jeu du jour » pour le finir aujourd’hui.',
    yes: 'Nouveau jeu',
    no: 'Continuer',
  },
  continue: 'Continuer',
  goldFound: 'Or trouvé',
  roundCost: (round, clicks) =>
    `Manche ${number(round)} : ${clicks ? plural(clicks, { one: '# clic', other: '# clics' }) : 'pas encore trouvé'}`,
  unread: (lines) =>
    plural(lines, { one: '# ligne de scores.txt est illisible.', other: '# lignes de scores.txt sont illisibles.' }),
  hint: (places, row, column) =>
    `${plural(places, { one: 'Encore # cachette.', other: 'Encore # cachettes.' })} Essaie ligne ${number(row)}, colonne ${number(column)}.`,
  marks: {
    possible: 'peut être l’or',
    ruledOut: 'éliminé',
    choice: 'le choix du coach',
    clicked: 'cliqué',
    loses: (clicks) => `perd ${number(clicks, 2)} ${plural(clicks, { one: 'clic', other: 'clics' })}`,
  },
  notResumed: (cause) => `La partie en cours n’a pas pu reprendre. ${cause}`,
  heldWaits: (cause) => `${cause} Ta partie est à l’abri, et reprendra quand le serveur répondra.`,
  onlyPractice: (cause) => `${cause} Cette partie est un entraînement, non classé.`,
  coachUnreachable: 'Le coach est injoignable.',
};

export const reviewText: typeof en.reviewText = {
  title: 'Le bilan du coach',
  thinking: 'Le coach réfléchit',
  progress: 'Clics examinés',
  failed: 'Pas de bilan',
  split: 'D’où vient le score',
  score: 'Clics',
  par: 'Coach',
  choices: 'En plus',
  goodLuck: 'Chance',
  badLuck: 'Malchance',
  splitHint: 'Il me faut environ 39 clics. Bien choisir, c’est moins de clics en plus. Le reste, c’est la chance !',
  coach: 'Le coach',
  costliest: 'Clics à revoir :',
  flawless: 'Tous tes clics étaient bons !',
  previous: 'Clic précédent',
  next: 'Clic suivant',
  position: (click, clicks) => `Clic ${number(click)} sur ${number(clicks)}`,
  key: { clicked: 'Ton clic', choice: 'Mon choix', ruledOut: 'Petit : pas d’or', heat: 'Clair : bon clic' },
};

export const coachText: typeof en.coachText = {
  place: (row, column) => `ligne ${number(row)}, colonne ${number(column)}`,
  onlyPlace: 'Il ne restait que ce rond, et tu l’as trouvé !',
  goodGold: 'Bon choix, et l’or était là !',
  luckyGold: (better) => `Quelle chance, de l’or ! J’aurais essayé ${better}.`,
  nearlyBest: (best) => `Bon clic ! Presque aussi bon que le mien : ${best}.`,
  cleverTest: 'Malin ! L’or ne pouvait pas être ici, mais ce clic aide à le trouver.',
  coachsClick: (places, left) =>
    `J’aurais cliqué ici aussi ! L’or avait ${number(places)} cachettes. Il ${plural(left, { one: 'n’en a plus qu’une', other: 'lui en reste #' })}.`,
  greatClick: (places, left) =>
    `Super clic ! L’or avait ${number(places)} cachettes. Il ${plural(left, { one: 'n’en a plus qu’une', other: 'lui en reste #' })}.`,
  checkedFewer: (checked, better, most) =>
    `Ton clic a fouillé ${plural(checked, { one: '# cachette', other: '# cachettes' })}. Essaie ${better} : ça en fouille ${number(most)}.`,
  leavesMore: (left, better, least) =>
    `Ton clic pouvait laisser ${number(left)} cachettes. Essaie ${better} : ça en laisse ${plural(least, { one: 'une seule', other: '# au plus' })}.`,
  ruledOut: (better) => `L’or ne pouvait pas être ici. Essaie ${better} : il pourrait y être !`,
  helped: (better) => `Ce clic a aidé. Essaie ${better} : ça aide encore plus.`,
  alreadyKnown: (gold) => `Regarde tes indices ! L’or était forcément ${gold}.`,
  cluesDisagree: 'Aucune cachette ne colle avec tous ces indices.',
  toldNothing: 'L’or ne pouvait pas être ici, alors ce clic ne t’a rien appris.',
  costs: {
    nothing: 'Aucun clic perdu.',
    little: 'Cela a coûté un tout petit peu.',
    half: 'Cela a coûté environ un demi-clic.',
    whole: (clicks) => plural(clicks, { one: 'Cela a coûté environ un clic.', other: 'Cela a coûté environ # clics.' }),
  },
};

export const cornerText: typeof en.cornerText = {
  howToPlay: 'L’or peut être derrière chaque paire d’yeux, et il esquive. Clique pour le priver de cachettes.',
  demo: 'Un clic élimine des cachettes, jusqu’à coincer l’or dans la dernière.',
  board: 'Ronds',
  states: { possible: 'possible', empty: 'vide' },
  par: (clicks) => `Objectif : ${number(clicks)}`,
  clicks: (clicks) => `Clics : ${number(clicks)}`,
  stars: (stars) => plural(stars, { one: '# étoile', other: '# étoiles' }),
  puzzle: (puzzle) => `Énigme ${number(puzzle)}`,
  puzzleOf: (puzzle, puzzles) => `Énigme ${number(puzzle)} sur ${number(puzzles)}`,
  left: (places) => plural(places, { one: 'Encore # cachette.', other: 'Encore # cachettes.' }),
  opening: (size, places, par) =>
    `${number(size)} ronds sur ${number(size)}, et ${plural(places, { one: '# cachette possible', other: '# cachettes possibles' })}. L’objectif est ${number(par)}.`,
  moods: {
    smug: 'Attrape-moi si tu peux !',
    wary: 'Hum. Bon clic.',
    slip: 'Ha ! J’ai filé.',
    sweat: 'Oh oh…',
    trapped: 'Plus d’issue !',
    yield: 'Tu m’as eu. Bien joué !',
  },
  cornered: 'Coincé !',
  inPar: 'Objectif atteint !',
  overPar: (clicks) => plural(clicks, { one: '# clic en trop.', other: '# clics en trop.' }),
  next: 'Suivante',
  finish: 'Terminer',
  undo: 'Annuler',
  retry: 'Refaire',
  hint: 'Aide',
  moreHint: 'Plus',
  allPuzzles: 'Énigmes',
  lessons: [
    'Le beige est à 1 pas de l’or, le gris à 2, le blanc plus loin. Commence par un bout !',
    'Tu peux cliquer sur un rond vide. Parfois, c’est lui qui en dit le plus.',
    'Trouve un clic qui partage les cachettes en trois : beige, gris et blanc.',
    'Vues du milieu, elles sont toutes pareilles. Essaie le bord.',
  ],
  hints: {
    point: 'Vise un rond pour voir comment il partage les cachettes. L’or prend la part la plus dure.',
    touch: 'Touche un rond pour voir comment il partage les cachettes. Touche encore pour cliquer.',
    split: (tan, grey, white) =>
      `Ici : ${number(tan)} en beige, ${number(grey)} en gris, ${number(white)} en blanc. L’or prend la part la plus dure.`,
    lost: (click, places, needs) =>
      `Objectif perdu au clic ${number(click)}. Il a laissé ${number(places)} cachettes, qui demandent encore ${number(needs)} clics.`,
    goBack: 'Y retourner',
    row: (row) => `L’objectif reste possible. Il y a un bon clic à la ligne ${number(row)}.`,
    move: (row, column, most, needs) =>
      `Essaie ligne ${number(row)}, colonne ${number(column)}. Il restera au plus ${plural(most, { one: '# cachette', other: '# cachettes' })}, et ${plural(needs, { one: '# clic de plus suffira', other: '# clics de plus suffiront' })}.`,
    last: 'Plus qu’une cachette. Clique dessus !',
  },
  keptPar: 'Ce clic n’a rien gaspillé.',
  wasted: (row, column) => `Ce clic est gaspillé. Ligne ${number(row)}, colonne ${number(column)}, c’était mieux.`,
  chapters: [
    'Premiers indices',
    'Trois voies',
    'Un coup d’avance',
    'Petits recoins',
    'Chemins étroits',
    'Aiguille dans le foin',
  ],
  starsOf: (stars, most) => `${plural(stars, { one: '# étoile', other: '# étoiles' })} sur ${number(most)}`,
  tile: (puzzle, stars) =>
    `Énigme ${number(puzzle)}, ${stars ? plural(stars, { one: '# étoile', other: '# étoiles' }) : 'pas encore résolue'}`,
  play: 'Jouer',
  endless: 'Sans fin',
  ranked: 'Partie classée',
  rankedRules: 'Cinq énigmes, sans annuler et sans aide. Fais le moins de clics en trop.',
  allFive: 'Les cinq sont coincés !',
  noSuchPuzzle: 'Cette énigme n’existe pas',
  puzzlesRun: (puzzles) => `Les énigmes vont de 1 à ${number(puzzles)}.`,
};

export const moleText: typeof en.moleText = {
  howToPlay: (hits) => `Tape les taupes pendant dix secondes. À ${number(hits)}, tu gagnes une manche bonus.`,
  demo: 'Une taupe sort, et une main la tape.',
  withKeys: 'Clique, ou utilise ces touches',
  withTouch: 'Touche une taupe pour taper',
  marathon: 'Marathon',
  time: (seconds) => ['Temps : ', seconds],
  points: (points) => ['Points : ', points],
  gain: (points) => (points < 0 ? `−${number(-points)}` : `+${number(points)}`),
  bonus: 'Bonus',
  bonusEarned: 'Bonus !',
  bonusMeter: 'Coups réussis pour la manche bonus',
  bonusRound: 'Manche bonus !',
  bonusSpoken: (points) => plural(points, { one: '# point. Manche bonus !', other: '# points. Manche bonus !' }),
  bonusHints: {
    flock: 'Tape les taupes volantes',
    twins: 'Chacune se dédouble',
    golden: 'Elle accélère à chaque coup',
  },
  allClear: 'Sans faute !',
  timeUp: 'Stop !',
};

export const duelText: typeof en.duelText = {
  twoPlayers: 'À deux',
  onePlayer: 'En solo',
  player: (seat) => `Joueur ${number(seat)}`,
  sameNames: 'Choisissez deux noms différents.',
  pass: 'Passe le marteau',
  scored: (player, points) => `${name(player)} a marqué ${plural(points, { one: '# point', other: '# points' })}.`,
  yourTurn: (player) => `À toi, ${name(player)} !`,
  wins: (player) => `${name(player)} gagne !`,
  tie: 'Égalité !',
  spoken: (winner, higher, lower) =>
    winner
      ? `${name(winner)} gagne, ${number(higher)} à ${number(lower)}.`
      : `Égalité, ${number(higher)} à ${number(lower)}.`,
  slowed: (percent) => `Vitesse ${number(percent)} %, non classé`,
  best: {
    device: (points) => `Record sur cet appareil : ${number(points)}`,
    room: (points) => `Record dans cette salle : ${number(points)}`,
    class: (points) => `Record dans cette classe : ${number(points)}`,
  },
};

export const marathonText: typeof en.marathonText = {
  howToPlay: (hits) => `Soixante secondes. Tous les ${number(hits)} coups sans rater, ton multiplicateur monte.`,
  demo: 'Une main tape deux taupes et laisse le chaton tranquille.',
  classic: 'Dix secondes',
  visitorsTitle: 'Qui sort',
  visitors: {
    plain: { hint: 'Une taupe', picture: undefined },
    helmet: { hint: 'Deux coups', picture: 'Une taupe casquée' },
    golden: { hint: 'Vite !', picture: 'Une taupe dorée' },
    kitten: { hint: 'Jamais !', picture: 'Le chaton' },
  },
  wave: (wave) => ['Vague', wave],
  outOf: (wave, waves) => `${number(wave)}/${number(waves)}`,
  waveSpoken: (wave) => `Vague ${number(wave)}.`,
  multiplier: (times) => `×${number(times)}`,
  streakMeter: 'Série vers le prochain multiplicateur',
  kitten: 'Pas le chaton !',
  oops: 'Oups !',
  again: 'Encore !',
};

export const catchText: typeof en.catchText = {
  demo: 'Un enfant court attraper un quiz, puis un soufflé au fromage.',
  priceList: 'Quoi attraper',
  kinds: {
    homework: 'Devoir',
    quiz: 'Quiz',
    'machine-problem': 'Programme',
    exam: 'Examen',
    'final-project': 'Projet final',
    'gold-star': 'Étoile d’or',
  },
  snack: (bars) => `Ta force baisse. Un soufflé au fromage te rend ${number(bars)} barres.`,
  withKeys: (left, right) => ['Cours avec la souris, ou ', left, ' ', right],
  withTouch: 'Glisse un doigt sous l’enfant pour courir',
  score: (score) => ['Score : ', score],
  gain: (points) => `+${number(points)}`,
  level: (level) => `Niveau : ${number(level)}`,
  levelSpoken: (level) => `Niveau ${number(level)}.`,
  towards: (level) => `Progression vers le niveau ${number(level)}`,
  strength: 'Force',
  lives: (lives) => `Vies : ${number(lives)}`,
  out: (kid) => `${kid}, hors jeu`,
  collapse: (kid, next, left) =>
    next ? `${kid} est hors jeu. À ${next} de jouer, il en reste ${number(left)}.` : `${kid} est hors jeu.`,
  semesterOver: (level) => `Le semestre est fini. Tu termines au niveau ${number(level)}.`,
  reached: (level) => `Tu as atteint le niveau ${number(level)}.`,
};

export const finalsText: typeof en.finalsText = {
  demo: 'Un enfant court attraper trois quiz de suite et évite un F rouge.',
  hints: { quiz: 'Les séries rapportent plus', poof: 'Un soufflé élargit ton plateau', f: 'Évite le F rouge' },
  whoRuns: 'Qui court',
  days: ['Lundi', 'Mardi', 'Mercredi', 'Jeudi', 'Vendredi'],
  shortDays: ['Lun', 'Mar', 'Mer', 'Jeu', 'Ven'],
  secondsLeft: (seconds) => plural(seconds, { one: 'Encore # seconde', other: 'Encore # secondes' }),
  multiplier: (times) => `×${number(times)}`,
  streak: (catches) => `Série : ${number(catches)}`,
  inARow: (catches) => `${number(catches)} de suite !`,
  oops: 'Oups !',
  failSpoken: 'Un F rouge. La série est finie.',
  perfect: 'Journée parfaite !',
  reportCard: 'Bulletin',
  grade: (grade) => `Note : ${grade}.`,
  outOf: (caught, thrown) => `${number(caught)}/${number(thrown)}`,
  longestStreak: (catches) => `Meilleure série : ${number(catches)}`,
};

export const earText: typeof en.earText = {
  turnedOn: 'Jouer à l’oreille est activé. Mets un casque. Chaque jeu a maintenant un bouton « Sons et touches ».',
  turnedOff: 'Jouer à l’oreille est désactivé.',
  help: 'Sons et touches',
  muted: 'Le son est coupé. Active Son et Effets dans les Réglages.',
  slower: 'Commence à mi-vitesse. Choisis-la dans les Réglages, ou demande-la à l’hôte du match.',
  scoreKey: (key) => `Appuie sur ${key} en jouant pour entendre ton score, et ton rang dans un match.`,
  listen: 'Appuie pour écouter',
  score: (score) => `Score : ${number(score)}.`,
  secondsLeft: (seconds) => plural(seconds, { one: 'Encore # seconde.', other: 'Encore # secondes.' }),
  multiplier: (times) => `Multiplicateur : ${number(times)}.`,
  place: (place, players) => `Tu es au ${ordinal(place, ORDINALS)} rang sur ${number(players)}.`,
};

export const gridEarText: typeof en.gridEarText = {
  how: 'Parcours les ronds avec les flèches, et retournes-en un avec Espace. Ces touches lisent la grille, comme les boutons qui la suivent. À la manette, Start va à ces boutons et en revient.',
  title: 'Lire la grille',
  buttons: { clues: 'Indices', row: 'Ligne', column: 'Colonne', places: 'Cachettes', score: 'Score' },
  noClues: 'Pas encore d’indice.',
  clues: (count, list) =>
    `${plural(count, { one: '# indice.', other: '# indices, les plus chauds d’abord.' })} ${list}`,
  clue: (clue, row, column) => `Ligne ${number(row)}, colonne ${number(column)} : ${clue}.`,
  row: (row, list) => `Ligne ${number(row)}. ${list}`,
  column: (column, list) => `Colonne ${number(column)}. ${list}`,
  inColumns: (what, count, lines) =>
    plural(count, { one: `Colonne ${lines} : ${what}.`, other: `Colonnes ${lines} : ${what}.` }),
  inRows: (what, count, lines) =>
    plural(count, { one: `Ligne ${lines} : ${what}.`, other: `Lignes ${lines} : ${what}.` }),
  span: (first, last) => `${number(first)} à ${number(last)}`,
  states: { gold: 'or', tan: 'beige', grey: 'gris', white: 'blanc', possible: 'peut être l’or' },
  nothing: 'Rien ici pour l’instant.',
  places: (count, list) => `${plural(count, { one: 'Encore # cachette.', other: 'Encore # cachettes.' })} ${list}`,
  placesInRow: (row, count, lines) =>
    plural(count, {
      one: `Ligne ${number(row)}, colonne ${lines}.`,
      other: `Ligne ${number(row)}, colonnes ${lines}.`,
    }),
  noPlaces: 'Seul l’entraînement montre où l’or peut être.',
  round: (round, clicks) => `Manche ${number(round)}. Clics : ${number(clicks)}.`,
  par: (clicks) => `Objectif : ${number(clicks)}.`,
};

export const moleEarText: typeof en.moleEarText = {
  how: 'Une taupe fait un son en sortant : à gauche, au centre ou à droite selon sa colonne, et aigu, moyen ou grave selon sa ligne. Appuie sur sa touche.',
  holes: 'Les neuf trous',
  learn: 'Appuie sur un trou, ou sur sa touche, pour l’entendre.',
  test: 'Teste-moi',
  again: 'Réécouter',
  stop: 'Arrêter le test',
  which: 'C’était quel trou ?',
  right: (inARow) => `Oui ! ${number(inARow)} de suite.`,
  wrong: (hole) => `Non, c’était : ${hole}. Écoute encore.`,
  passed: 'Les neuf de suite. À toi de jouer !',
  samples: {
    flyer: 'Une taupe volante gazouille le trou qu’elle survole',
    helmet: 'Un casque sonne deux fois : tape deux fois',
    golden: 'Une taupe dorée tinte',
    kitten: 'Le chaton miaule : laisse-le tranquille',
  },
};

export const catchEarText: typeof en.catchEarText = {
  how: 'Un bip te guide vers la prochaine chose à attraper. Cours du côté où il sonne. Il monte quand tu approches, et accélère quand la chose descend. Quand il tinte au centre, ne bouge plus.',
  keys: (left, right) => `Cours avec ${left} et ${right}.`,
  samples: {
    left: 'Cours à gauche, tu approches',
    right: 'Cours à droite, tu approches',
    under: 'Ne bouge plus : ça tombe sur toi',
    poof: 'Un soufflé au fromage roucoule',
    strength: 'Ta force, de pleine à presque vide',
    f: 'Un F rouge bourdonne : le bip te le fait contourner',
  },
  strength: (bars) => `Force : ${number(bars)}.`,
  standing: (level, lives) => `Niveau : ${number(level)}. Vies : ${number(lives)}.`,
};

export const settingsText: typeof en.settingsText = {
  languageOffline: 'Cette langue n’est pas encore sur cet appareil. Connecte-toi et réessaie.',
  sound: 'Son',
  on: 'Oui',
  off: 'Non',
  byEarHint: 'Des sons et une voix pour jouer sans l’écran.',
  muted: 'Non',
  music: 'Musique',
  effects: 'Effets',
  motion: 'Animations',
  motions: { system: 'Système', reduced: 'Réduites', full: 'Toutes' },
  speed: 'Vitesse du jeu',
  percent: (percent) => `${number(percent)} %`,
  slowedHint: 'Les parties ralenties sont gardées et signalées, mais pas classées.',
  keys: 'Touches',
  everyGame: 'Tous les jeux',
  pressKey: 'Appuie sur une touche',
  keyTaken: 'Déjà prise : une autre ?',
  resetKeys: 'Rétablir les touches',
  fullScreen: 'Plein écran',
};

export const controlNames: typeof en.controlNames = {
  pause: 'Pause',
  mute: 'Couper le son',
  'read-score': 'Lire le score',
  'read-clues': 'Lire les indices',
  'read-row': 'Lire la ligne',
  'read-column': 'Lire la colonne',
  'read-places': 'Lire les cachettes',
  'hunt-left': 'Gauche',
  'hunt-right': 'Droite',
  'hunt-up': 'Haut',
  'hunt-down': 'Bas',
  'hunt-reveal': 'Retourner',
  'hole-0': 'Haut gauche',
  'hole-1': 'Haut centre',
  'hole-2': 'Haut droite',
  'hole-3': 'Milieu gauche',
  'hole-4': 'Centre',
  'hole-5': 'Milieu droite',
  'hole-6': 'Bas gauche',
  'hole-7': 'Bas centre',
  'hole-8': 'Bas droite',
  'run-left': 'Gauche',
  'run-right': 'Droite',
};

export const renameText: typeof en.renameText = {
  rename: 'Renommer',
  newName: (player) => `Nouveau nom pour ${name(player)}`,
  save: 'Valider',
};

export const playersText: typeof en.playersText = {
  title: 'Qui joue ?',
  onDevice: 'Joueurs sur cet appareil',
  newPlayer: 'Nouveau nom',
  add: 'Ajouter',
  renameHint: 'Les scores déjà dans les classements de la salle gardent l’ancien nom, jusqu’à ce que l’hôte le change.',
  merge: (from, to) => ({
    title: 'La même personne ?',
    message: `${name(to)} joue déjà ici, et recevrait toutes les parties de ${name(from)}. C’est définitif.`,
    yes: 'Réunir',
    no: 'Ne pas réunir',
  }),
  remove: 'Retirer',
  removing: (player) => ({
    title: 'Retirer ?',
    message: `Tous les scores et replays de ${name(player)} sur cet appareil seront effacés. C’est définitif.`,
    yes: 'Retirer pour de bon',
    no: 'Garder',
  }),
  takeIt: 'À emporter',
  takeItHint: 'Un seul fichier contient les scores, replays et réglages de tout le monde sur cet appareil.',
  export: 'Tout exporter',
  import: 'Importer un export',
  added: (scores) => plural(scores, { one: '# score ajouté.', other: '# scores ajoutés.' }),
  undoImport: 'Annuler l’import',
  undone: 'L’import est annulé.',
  undoneHere: 'L’import est annulé sur cet appareil. Seul l’hôte peut retirer ses parties des classements de la salle.',
  notImported: {
    full: 'Rien n’a été importé : le stockage de ce navigateur est plein.',
    blocked: 'Rien n’a été importé : le stockage de ce navigateur est bloqué.',
  },
};

export const boardText: typeof en.boardText = {
  game: 'Jeu',
  period: 'Période',
  periods: { today: 'Aujourd’hui', week: 'Semaine', all: 'Général', daily: 'Jeu du jour' },
  projector: 'Projecteur',
};

export const scoreFileText: typeof en.scoreFileText = {
  import: 'Importer scores.txt',
  download: 'Télécharger scores.txt',
  browse: 'Tout scores.txt',
  lines: 'Lignes affichées',
  topTen: 'Top 10',
  search: 'Chercher un nom ou un score',
  shown: (first, last, found) => `${number(first)}–${number(last)} sur ${number(found)}`,
  noneFound: 'Aucun score trouvé.',
  page: 'Page',
  previous: 'Page précédente',
  next: 'Page suivante',
  unread: (lines) => plural(lines, { one: '# ligne est illisible.', other: '# lignes sont illisibles.' }),
  line: (line, cause) => `Ligne ${line} : ${cause}`,
  inFile: (trouble) => `scores.txt : ${trouble}`,
  keptHere: (cause) => `Les lignes de scores.txt de cet export sont gardées sur cet appareil seulement. ${cause}`,
};

export const shareText: typeof en.shareText = {
  title: 'Partager',
  result: { title: 'Résultat du jour', hint: 'Sans rien dévoiler.', action: 'Copier le résultat' },
  challenge: {
    title: 'Lancer un défi',
    hint: 'L’autre reçoit cette même partie, et ton score à battre.',
    action: 'Copier le lien',
  },
  withGhost: 'L’autre reçoit cette même partie, ton score à battre et ton fantôme à affronter.',
  withoutGhost: 'Ton fantôme ne tient pas dans un lien. L’autre reçoit quand même cette partie, et ton score à battre.',
  copied: 'Copié.',
  selected: 'Le texte est sélectionné : copie-le depuis la case.',
  laterTry: 'pas un premier essai',
  daily: (game, day, score, notes, streak) =>
    `${game}, jeu du ${day}\n${score}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}, ${plural(streak, { one: 'série : # jour', other: 'série : # jours' })}`,
  save: 'Enregistrer le replay',
  removed: 'Son replay a été effacé pour faire de la place.',
};

export const progressText: typeof en.progressText = {
  title: 'Progrès',
  player: 'Nom',
  nobody: 'Personne n’a encore joué ici.',
  openReplay: 'Ouvrir un replay',
  firstGame: 'Joue ta première partie',
  streak: (days) => `Jours de suite : ${number(days)}`,
  scoreChart: { lowest: 'Score, moins c’est mieux', highest: 'Score, plus c’est mieux' },
  chart: (title, first, last) =>
    `${title} : ${number(first.value)} le ${shortDate(first.time)}, et en dernier ${number(last.value)} le ${shortDate(last.time)}`,
  origins: { fresh: '', daily: 'jeu du jour', seen: 'défi ou nouvel essai', practice: 'entraînement' },
  watch: 'Revoir',
  share: 'Partager',
  earlier: 'Parties précédentes',
};

export const projectorText: typeof en.projectorText = {
  title: 'Projecteur',
  join: 'Viens jouer',
  qr: 'Code QR de l’adresse',
  loopback: 'Pour laisser entrer les autres, lance Study Break avec --host 0.0.0.0',
  openAgain: (cause) => `${cause} L’hôte peut rouvrir le projecteur depuis sa page.`,
  live: 'En direct',
  reconnecting: 'Reconnexion…',
};

export const hostText: typeof en.hostText = {
  title: 'Hôte',
  names: 'Noms',
  anyNames: 'Tous',
  generatedNames: 'Proposés seulement',
  projector: 'Projecteur',
  csv: 'Télécharger le CSV',
  backup: 'Télécharger une sauvegarde',
  joinAt: 'Adresse du code QR',
  address: (url, adapter) => (adapter ? `${url} (${name(adapter)})` : url),
  outOfDate: (cause) => `Cette page n’est peut-être pas à jour. ${cause}`,
  missingLines: (lines) =>
    plural(lines, {
      one: '# score de Chasse à l’or est dans la base de données, mais pas dans scores.txt.',
      other: '# scores de Chasse à l’or sont dans la base de données, mais pas dans scores.txt.',
    }),
  restoreLines: (lines) => plural(lines, { one: 'Le remettre', other: 'Les remettre' }),
  find: 'Chercher un nom',
  undo: (change) => `Annuler : ${change}`,
  players: 'Joueurs',
  runs: 'Parties',
  none: 'Rien pour l’instant.',
  latest: (rows) => `Voici les ${number(rows)} lignes les plus récentes. Cherche un nom pour en voir d’autres.`,
  games: (games) => plural(games, { one: '# partie', other: '# parties' }),
  here: 'Ici',
  playing: (game) => `Joue à ${game}`,
  speedOnly: 'Vitesse',
  speedAndCode: 'Vitesse ou nouvel appareil',
  speed: 'Vitesse du jeu',
  speedHint:
    'Les parties à une vitesse que tu accordes sont classées, et la classe n’en sait rien. Un match attend cette personne.',
  giveCode: 'Code pour un nouvel appareil',
  codeHint: (minutes) =>
    `Sur le nouvel appareil, il faut appuyer sur « J’ai un code ». Il sert une fois, dans les ${number(minutes)} minutes, et l’ancien appareil perd alors ce nom.`,
  hidden: 'Masqué',
  playerHidden: 'Joueur masqué',
  show: 'Afficher',
  hide: 'Masquer',
  merge: (from, to) => ({
    title: 'La même personne ?',
    message: `Quelqu’un s’appelle déjà ${name(to)}, et recevrait tous les scores de ${name(from)}.`,
    yes: 'Réunir',
    no: 'Ne pas réunir',
  }),
  delete: 'Supprimer',
  deleting: (player) => ({
    title: 'Supprimer ?',
    message: `Tous les scores et replays de ${name(player)} seront effacés, de scores.txt aussi. C’est définitif.`,
    yes: 'Supprimer pour de bon',
    no: 'Garder',
  }),
};

export const classText: typeof en.classText = {
  classes: 'Classes',
  intro: 'Une classe a son adresse et ses classements, et chaque nom y appartient à une seule personne.',
  create: 'Nouvelle classe',
  name: 'Nom de la classe',
  confirm: 'Créer',
  joining: 'Comment entrer',
  code: (code) => ['Code de classe ', code],
  joinLink: 'Lien pour entrer',
  loopback: 'Seul cet ordinateur peut l’ouvrir. Pour laisser entrer les autres, lance Study Break avec --host 0.0.0.0',
  thisClass: 'Cette classe',
  newcomers: 'Nouveaux joueurs',
  open: 'Acceptés',
  closed: 'Refusés',
  rename: 'Renommer la classe',
  changeCode: 'Changer le code',
  changingCode: {
    title: 'Changer le code ?',
    message: 'L’ancien code et l’ancien lien ne marcheront plus, sauf sur les appareils déjà entrés.',
    yes: 'Le changer',
    no: 'Le garder',
  },
  newSeason: 'Nouvelle saison',
  beginningSeason: (season) => ({
    title: `Commencer la saison ${number(season)} ?`,
    message:
      'Les classements repartent de zéro. Les joueurs restent, et les anciens classements vont dans « Saisons passées ».',
    yes: 'Commencer',
    no: 'Pas maintenant',
  }),
  pastSeasons: 'Saisons passées',
  season: (season) => `Saison ${number(season)}`,
  unplayed: 'Personne n’a eu de score.',
  share: {
    title: 'Lien de l’hôte',
    hint: 'Pour toi ou tes collègues, jamais pour les joueurs. Il n’ouvre que cette classe, et reste valable après un redémarrage.',
    action: 'Copier le lien',
  },
  delete: 'Supprimer la classe',
  deleting: (which) => ({
    title: 'Supprimer cette classe ?',
    message: `Tous les joueurs, scores, replays et matchs de ${name(which)} seront effacés. C’est définitif.`,
    yes: 'Supprimer pour de bon',
    no: 'Garder',
  }),
  deleted: 'Classe supprimée',
  deletedHint: 'Son dossier n’est plus sur le serveur. Elle reste dans les sauvegardes que tu as faites.',
};

export const hostMatchText: typeof en.hostMatchText = {
  title: 'Match',
  intro: 'Tout le monde joue en même temps, avec une course et un podium au projecteur.',
  open: 'Nouveau match',
  game: 'Jeu',
  lengths: {
    cup: 'Une manche de chaque jeu, avec des points selon le rang. Environ 5 minutes.',
    'gold-hunt': 'Jusqu’à 3 minutes.',
    'corner-the-gold': 'Cinq énigmes, jusqu’à 3 minutes.',
    'whac-a-mole': 'Environ 20 secondes.',
    'mole-marathon': '1 minute.',
    'assignment-catch': '90 secondes.',
    'finals-week': '90 secondes.',
  },
  format: 'Formule',
  formats: { alone: 'En solo', teams: 'En équipes', together: 'Tous ensemble' },
  teams: 'Équipes',
  start: 'Lancer',
  end: 'Finir le match',
  again: 'Rejouer',
  close: 'Voir les classements',
  waiting: (players) => plural(players, { one: '# joueur est là.', other: '# joueurs sont là.' }),
  playing: (game, seconds, done) =>
    seconds === undefined
      ? game
      : `${game} : encore ${number(seconds)} s, ${plural(done, { one: '# a fini', other: '# ont fini' })}`,
  counting: 'On compte…',
  between: (game, seconds) =>
    seconds === undefined ? `À suivre : ${game}.` : `${game} commence dans ${number(seconds)} s.`,
  over: (game) => `${game} : terminé.`,
  paused: 'Tous les écrans du match sont masqués.',
  goOn: 'Continuer',
  inMatch: 'Dans le match',
  statuses: { waiting: 'Ici', playing: 'Joue', done: 'A fini', watching: 'Regarde', away: 'Ailleurs' },
  remove: (player) => `Sortir ${name(player)}`,
  removing: (player) => ({
    title: 'Sortir du match ?',
    message: `${name(player)} quitte ce match sans résultat, et ne pourra pas y revenir.`,
    yes: 'Sortir',
    no: 'Garder',
  }),
  pastMatches: 'Matchs passés',
  past: (game, time, players) => `${game} · ${time} · ${plural(players, { one: '# joueur', other: '# joueurs' })}`,
  won: (winners) => `Gagné par ${winners.map(name).join(', ')}`,
  reached: (percent) => `${number(percent)} % de l’objectif`,
  csv: 'Télécharger les matchs',
};

export const joinText: typeof en.joinText = {
  name: 'Ton nom',
  face: 'Visage',
  moreFaces: 'Autres visages',
  join: 'Entrer',
  take: (offer) => `Devenir ${name(offer)}`,
  findClass: 'Trouve ta classe',
  closed: 'Cette classe n’accepte plus de nouveaux joueurs.',
  known: 'Joueurs sur cet appareil',
  haveCode: 'J’ai un code',
  askForCode:
    'Tu as joué dans cette classe sur un autre appareil ? Demande un code à l’hôte pour retrouver ton nom et tes scores.',
  code: 'Ton code',
};

export const playText: typeof en.playText = {
  title: 'Match',
  joining: 'Connexion…',
  joined: (player) => `Tu es dans le match sous le nom ${name(player)}.`,
  noMatch: 'Pas de match pour l’instant. Reste ici, et tu seras dans le prochain.',
  playHere: 'Jouer ici',
  youAreIn: 'Tu y es !',
  wave: 'Coucou',
  tapToWave: 'Appuie pour faire coucou sur le grand écran',
  waiting: (players) =>
    plural(players, { one: '# joueur ici. On attend l’hôte…', other: '# joueurs ici. On attend l’hôte…' }),
  cupStarts: (rounds) => `La Coupe compte ${number(rounds)} jeux. D’abord :`,
  warmUp: 'S’échauffer',
  stopWarming: 'Finir l’échauffement',
  warmed: (score) => `Échauffement : ${score}`,
  changeFace: 'Changer de visage',
  someoneElse: 'Ce n’est pas toi ?',
  paused: 'L’hôte a mis le match en pause.',
  left: (seconds) => `Encore ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  placeOf: (place, players) => `${ordinal(place, ORDINALS)} sur ${number(players)}`,
  place: (place, of) => [place, ' ', of],
  of: (players) => `sur ${number(players)}`,
  time: 'Stop !',
  counting: 'On compte…',
  waitForLine: 'Garde cette page ouverte. Ton score partira quand la connexion reviendra.',
  waitForOthers: 'Fini ! Les autres terminent.',
  nextRound: 'Regarde cette manche. Tu joues la suivante.',
  nextMatch: 'Tu joues le prochain match.',
  cupStanding: (won, total, place) => `+${number(won)} · ${place} rang de la Coupe, avec ${number(total)}`,
  nextIn: (seconds) => `Prochain jeu dans ${number(seconds)}…`,
  nextOnHost: 'Prochain jeu, quand l’hôte le lancera :',
  drumRoll: 'Et la victoire revient à…',
  lookUp: 'Regarde le grand écran !',
  result: 'Ton résultat',
  wellDone: (figure) => `Bravo : ${figure.charAt(0).toLowerCase()}${figure.slice(1)}.`,
  byReaction: 'À score égal, les mains les plus rapides passent devant.',
  byChoices: 'À score égal, les meilleurs choix passent devant.',
  byTime: 'À score égal, qui finit d’abord passe devant.',
  tookPart: 'Bravo d’avoir participé.',
  teamPlace: (team, place) => [team, ` : ${place} rang.`],
  together: (percent) =>
    percent >= 100
      ? 'Ensemble, vous avez atteint l’objectif !'
      : `Ensemble, vous êtes à ${number(percent)} % de l’objectif.`,
  leaders: 'Les cinq premiers',
  onPodium: (place, player, score) => `${place} rang : ${name(player)}, ${score}.`,
  comingUp: (game) => `Prochain jeu : ${game}.`,
  stay: 'Reste ici pour être dans le prochain match.',
};

export const matchText: typeof en.matchText = {
  cup: 'Coupe',
  teams: ['Fusées rouges', 'Baleines bleues', 'Rainettes vertes', 'Abeilles jaunes'],
  place: (place) => ordinal(place, ORDINALS),
  round: (round, rounds) => `Manche ${number(round)} sur ${number(rounds)}`,
  unfinished: (found) => plural(found, { one: '# trouvé', other: '# trouvés' }),
  howTo: {
    'gold-hunt': 'Trouve cinq ronds d’or en peu de clics. Le beige est à 1 pas de l’or, le gris à 2.',
    'corner-the-gold': 'Cinq énigmes. L’or esquive, alors choisis des clics qui lui laissent peu de cachettes.',
    'whac-a-mole': 'Dix secondes. Tape un maximum de taupes.',
    'mole-marathon': 'Soixante secondes. Tape les taupes, mais jamais le chaton.',
    'assignment-catch': 'Cours attraper les devoirs. Mange des soufflés pour garder des forces.',
    'finals-week': 'Attrape plein de devoirs de suite. Évite le F rouge.',
  },
  simulated: 'Simulé',
  eyesUp: 'Levez les yeux',
  reconnecting: 'Reconnexion…',
  feats: {
    reaction: { title: 'Mains éclair', figure: (ms) => `${number(ms / 1000, 2)} s par taupe` },
    choices: {
      title: 'Meilleurs choix',
      figure: (clicks) => `${number(clicks, 1)} ${plural(clicks, { one: 'clic perdu', other: 'clics perdus' })}`,
    },
    find: {
      title: 'Trouvaille express',
      figure: (clicks) => plural(clicks, { one: 'De l’or en # clic', other: 'De l’or en # clics' }),
    },
    streak: { title: 'Meilleure série', figure: (count) => `${number(count)} de suite` },
    catches: { title: 'Mains sûres', figure: (count) => plural(count, { one: '# prise', other: '# prises' }) },
    climb: {
      title: 'Belle remontée',
      figure: (places) => plural(places, { one: '# place gagnée', other: '# places gagnées' }),
    },
  },
};

export const showText: typeof en.showText = {
  fullScreen: 'Plein écran',
  forSound: 'Clique n’importe où pour le son',
  scan: 'Scanne pour entrer',
  classCode: 'Code de classe',
  closed: 'Fermé aux nouveaux',
  record: 'Nouveau record !',
  recordIn: (title, score) => `${score} à ${title}`,
  cupBlurb: (rounds) => `${number(rounds)} manches, avec des points pour chaque rang.`,
  formats: { alone: 'Chacun pour soi', teams: 'En équipes', together: 'Tous ensemble, un seul objectif' },
  players: 'Joueurs',
  playerCount: (count) => plural(count, { one: '# joueur', other: '# joueurs' }),
  simulatedCount: (count) => plural(count, { one: '# joueur simulé', other: '# joueurs simulés' }),
  nobodyYet: 'Qui arrivera d’abord ?',
  more: (count) => `+${number(count)}`,
  getReady: 'À vos marques',
  go: 'Partez !',
  timeLeft: 'Temps restant',
  time: (seconds) =>
    seconds < 100 ? number(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  timeUp: 'Temps écoulé !',
  allDone: 'Tout le monde a fini !',
  firstFive: 'Les cinq premiers',
  pack: 'Le peloton',
  steps: (done, all) => `${number(done)} sur ${number(all)}`,
  live: 'En direct',
  leaderGame: 'La partie en tête',
  noLeader: 'Qui va prendre la tête ?',
  teams: 'Équipes',
  target: 'Notre objectif',
  met: 'On a réussi !',
  towards: (total, target) => `${number(total)} sur ${number(target)}`,
  percent: (share) => `${number(Math.floor(share))} %`,
  roundResult: (round) => `Résultats de la manche ${number(round)}`,
  standings: 'Classement de la Coupe',
  gain: (points) => `+${number(points)}`,
  next: 'À suivre',
  startsIn: (seconds) => plural(seconds, { one: 'dans # seconde', other: 'dans # secondes' }),
  podium: 'Podium',
  results: 'Voici les résultats',
  suspense: 'Et la victoire revient à…',
  wins: (winner) => `${name(winner)} gagne !`,
  teamWins: (team) => `Les ${team} gagnent !`,
  shared: 'Victoire partagée !',
  reached: 'Objectif atteint !',
  goodEffort: 'Quelle équipe !',
  thanks: 'Merci d’avoir joué !',
  awards: 'Prix',
  replay: 'Replay',
  winnerGame: 'La partie gagnante',
};

export const scoreFileProblems: typeof en.scoreFileProblems = {
  'scores-too-large': 'Un fichier de scores peut faire jusqu’à 10 Mo, et celui-ci est plus gros.',
  'scores-workbook': 'C’est un classeur ou une archive, pas un fichier texte. Enregistre-le d’abord en CSV.',
  'scores-utf-32': 'Ce fichier est en UTF-32. Enregistre-le d’abord en UTF-8.',
  'scores-runs-csv':
    'C’est le runs.csv de l’hôte, qui contient les parties de tous les jeux. Choisis plutôt un scores.txt.',
  'scores-json-too-large': 'Un fichier de scores en JSON peut faire jusqu’à 2 Mo. Enregistre-le d’abord en CSV.',
  'line-json': 'C’est du JSON, mais coupé, ou ce n’est pas une liste de noms et de scores comme {"Ada": 9}.',
  'line-unpaired': 'On ne sait pas quel nom va avec quel nombre. Mets chaque nom,score sur une ligne.',
  'line-no-separator': 'On ne sait pas où finit le nom. Mets une virgule avant le score.',
  'line-other-game': 'Ce score ne vient pas de la Chasse à l’or.',
  'line-no-score': 'Il n’y a pas de score après le nom.',
  'line-no-name': 'Il y a un score, mais pas de nom.',
  'line-time': (score) => `« ${score} » est une durée, pas un nombre de clics.`,
  'line-score-too-large': (score) => `Le score « ${score} » est trop grand.`,
  'line-not-whole': (score) => `Le score « ${name(score)} » n’est pas un simple nombre entier.`,
  'line-sum': 'On dirait un total, pas un joueur. Si c’est un nom, mets-le entre guillemets droits.',
  'line-too-many': 'Il y a plus qu’un nom et un nombre. Mets le nom entre guillemets droits, ou ajoute un en-tête.',
  'line-comment': 'C’est un commentaire.',
  'line-score-first': 'Le nombre est avant le nom. Ajoute l’en-tête « score,name ».',
  'line-text-after': 'Il y a encore du texte après le score.',
  'line-open-quote': 'Un guillemet n’est pas refermé.',
  'line-too-long': (limit) => `La ligne dépasse ${limit} caractères.`,
  'line-not-text': 'La ligne contient des caractères de contrôle, ce n’est peut-être pas du texte.',
  'line-two-scores': 'L’en-tête nomme plusieurs colonnes de scores. Gardes-en une.',
  'line-fewer-fields': 'Il y a moins de champs que dans l’en-tête.',
  'line-more-fields': 'Il y a plus de champs que dans l’en-tête.',
  'line-title': 'C’est au-dessus de l’en-tête, donc peut-être un titre et pas un score.',
  'line-thousands': 'La virgule peut marquer les milliers ou la fin du nom. Écris-le d’une seule façon.',
};

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => detail,
  'field-missing': (field) => `Il manque ${field} dans la requête.`,
  'field-wrong': (field, expected) => `Dans la requête, ${field} doit être : ${expected}.`,
  'too-large-kb': (limit) => `Cela dépasse la limite de ${number(limit)} ko.`,
  'too-large-mb': (limit) => `Cela dépasse la limite de ${number(limit)} Mo.`,
  'wrong-type': (type) => `Le type de contenu doit être ${type}.`,
  'wrong-host': (host) => `Ce serveur ne répond qu’aux noms ${host} et 127.0.0.1.`,
  'foreign-page': 'La page d’un autre site ne peut rien envoyer ici.',
  'not-host': 'Il faut le lien de l’hôte, que le serveur affiche à chaque démarrage.',
  'link-outlived':
    'Le serveur a redémarré. Ce lien dirige encore les matchs ; pour le reste, ouvre celui qu’il vient d’afficher.',
  'too-many-requests': 'Trop de requêtes. Attends quelques secondes.',
  'too-many-listeners': 'Trop de pages suivent les classements.',
  'no-such-address': 'Il n’y a rien à cette adresse.',
  'no-such-game': (id) => `Aucun jeu ne s’appelle « ${id} ».`,
  'no-such-run': 'Cette partie n’existe pas.',
  'no-such-player': (player) => `Personne ne s’appelle « ${name(player)} ».`,
  'day-wrong': 'Un jour est une date du calendrier, écrite AAAA-MM-JJ.',
  'day-missing': 'Un jeu du jour doit indiquer sa date.',
  'day-ahead': (day) => `Le jeu du ${day} n’a pas encore commencé.`,
  'not-the-daily': (day) => `Ce n’est pas le jeu du ${day}.`,
  'daily-unplayed': (day) => `Fais d’abord le jeu du ${day}, et tu pourras regarder cette partie.`,
  'replay-taken': 'Ce replay a déjà été envoyé sous un autre nom.',
  'nothing-to-undo': 'Il n’y a rien à annuler.',
  'undo-stale': 'Ce n’est plus le dernier changement, donc rien n’a été annulé.',
  'name-taken': (player) => `Quelqu’un s’appelle déjà « ${name(player)} ».`,
  'no-such-network': 'Cet ordinateur n’a plus cette adresse.',
  'no-such-class': 'Aucune classe n’a ce code. Vérifie-le avec l’hôte.',
  'only-in-class': 'C’est réservé aux classes.',
  'class-moved': 'Cette classe a un nouveau code, que l’hôte peut te donner.',
  'class-closed': 'Cette classe n’accepte plus de nouveaux joueurs. Si tu as déjà joué ici, demande un code à l’hôte.',
  'class-full': (limit) => `Une classe peut avoir jusqu’à ${number(limit)} joueurs.`,
  'class-name-wrong': (limit) => `Il faut un nom à la classe, de ${number(limit)} caractères au plus.`,
  'class-unreadable': (folder, cause) => `La classe dans classes/${folder} reste fermée. ${cause}`,
  'too-many-classes': (limit) => `Il peut y avoir jusqu’à ${number(limit)} classes. Supprimes-en d’abord une.`,
  'too-many-guesses': 'Trop de mauvais codes sont venus de ce réseau. Attends une minute et réessaie.',
  'name-claimed': (wanted, offer) => `Le nom ${name(wanted)} est pris. Pourquoi pas ${name(offer)} ?`,
  'name-rude':
    'Ce nom n’est pas permis ici. Si c’est vraiment le tien, entre avec un autre et demande à l’hôte de le changer.',
  'key-unknown': 'La classe ne connaît pas ce nom sur cet appareil. Entre à nouveau, ou demande un code à l’hôte.',
  'code-unknown': 'Ce code est faux, déjà utilisé ou trop vieux. Demandes-en un autre à l’hôte.',
  'player-hidden': 'L’hôte a masqué cette personne, qui ne peut pas entrer dans un match.',
  'not-held': (id) => `Au jeu ${titleOf(id)}, une classe ne retient que les parties jouées sur son serveur.`,
  'daily-played': 'Tu as déjà fait l’essai qui compte aujourd’hui.',
  'game-replaced': 'Une de tes parties plus récentes a remplacé celle-ci.',
  'match-under-way': 'Un match est en cours. Termine-le d’abord.',
  'match-stale': 'Ce match n’est plus celui en cours.',
  'match-full': (limit) => `Un match peut avoir jusqu’à ${number(limit)} joueurs.`,
  'nobody-here': 'Personne n’est encore là.',
  removed: 'L’hôte t’a fait sortir de ce match.',
  'other-tab': 'Tu as rejoint ce match dans un autre onglet.',
  'not-json': 'Un message doit être du JSON.',
  'hello-repeated': 'Cette connexion s’est déjà présentée.',
  'not-playing': 'Il faut jouer dans un match pour faire cela.',
  'no-such-round': 'Tu n’as pas cette partie dans ce match.',
  'round-over': 'Cette partie est finie.',
  'move-early': 'Il est trop tôt pour ce coup.',
  'move-repeated': 'Ces coups ont déjà été joués.',
  'move-out-of-turn': 'Ces coups ne suivent pas les précédents.',
  'move-illegal': 'Les règles interdisent ce coup.',
  'server-fault': 'Le serveur a eu un problème interne.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'Le disque est plein.',
  'disk-failing': 'Le disque est plein ou défaillant.',
  'read-only': 'Le dossier de données, ou un de ses fichiers, est en lecture seule ou interdit d’accès.',
  'in-use': 'Un autre programme utilise le fichier. Ferme-le dans ce programme.',
  'keeps-changing': 'Un autre programme modifie sans cesse le fichier.',
  'folder-in-the-way': 'Il y a un dossier à la place du fichier.',
  'folder-missing': 'Son dossier est introuvable.',
  'folder-taken':
    'Un autre serveur Study Break utilise ce dossier de données. Arrête-le, ou choisis-en un autre avec --data.',
  'database-newer': 'study-break.db vient d’une version plus récente de Study Break, et reste tel quel.',
  'lock-barred':
    'Ce compte ne peut pas écrire dans study-break.db-lock. Arrête tout autre serveur sur ce dossier, et supprime ce fichier.',
  'database-damaged':
    'La base de données est abîmée ou vidée. Arrête le serveur, sors les fichiers study-break.db du dossier de données, et mets-y une sauvegarde si tu en as une.',
  'scores-full': 'scores.txt dépasserait sa limite de 10 Mo.',
  'class-newer': 'Elle vient d’une version plus récente de Study Break.',
  'class-twice': 'Une autre classe a le même code.',
  stopping: 'Le serveur s’arrête.',
};

const because =
  (outcome: string) =>
  (cause: string): string =>
    `${outcome} ${({ ...scoreFileProblems, ...storageCauses } as Record<string, unknown>)[cause] ?? cause}`;

export const storageProblems: typeof en.storageProblems = {
  'score-not-stored': because('Le score n’est pas encore au classement.'),
  'score-not-in-file': because('Le score n’est pas encore dans scores.txt.'),
  'change-not-made': because('Rien n’a été changé.'),
  'change-not-in-file': because('Le changement est enregistré, et ira dans scores.txt dès qu’on pourra y écrire.'),
  'traces-left': because('Le joueur est supprimé, mais il peut rester des traces dans le fichier de la base.'),
  'not-imported': because('Les scores n’ont pas été importés.'),
  'undo-not-kept': because('Les lignes sont dans scores.txt, mais on ne pourra pas annuler.'),
  'runs-refused': because('La dernière partie n’a pas pu être enregistrée. Son appareil la renverra.'),
  'file-behind': because('Certains scores ou changements ne sont pas encore dans scores.txt.'),
  'file-unreadable': because('Impossible de lire scores.txt.'),
  'database-unreadable': because('Impossible d’ouvrir study-break.db.'),
  'data-unreadable': because('Impossible de lire les données.'),
  'folder-not-made': because('Impossible de créer le dossier de données.'),
  'backup-not-made': because('La sauvegarde n’a pas été faite.'),
  'not-joined': because('Tu n’as pas pu entrer.'),
  'move-not-stored': because('Le coup n’a pas été joué.'),
  'match-not-stored': because('Le match n’est pas encore enregistré.'),
  'site-missing': because('L’arcade n’est pas compilée.'),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost':
    'study-break.db a été supprimé ou vidé, une nouvelle base commence donc. Les anciennes parties ne sont plus que dans tes sauvegardes.',
  'database-put-back':
    'study-break.db a été retiré en cours d’usage, et a été remis. Pour repartir de zéro, arrête d’abord le serveur.',
  'database-replaced':
    'study-break.db a été remplacé en cours d’usage. Les classements montrent maintenant le nouveau.',
};

export const commandText: typeof en.commandText = {
  noSqlite: (detail) => `Impossible de charger SQLite (le paquet libsql). ${detail}`,
  windowsOnArm: 'Il n’existe pas pour Windows sur ARM. Installe la version x64 de Node, puis lance npm ci.',
  visualCpp: 'Installe Visual C++ Redistributable (x64) de Microsoft, puis lance npm ci.',
  reinstall: (system) => `Lance npm ci sur cet ordinateur. Si cela ne suffit pas, il n’existe pas pour ${system}.`,
  newAddress: (url) => `Les autres entrent maintenant par ${url}`,
};

export const changeLabels: typeof en.changeLabels = {
  renamePlayer: (from, to) => `Renommer ${name(from)} en ${name(to)}`,
  hidePlayer: (player) => `Masquer ${name(player)}`,
  showPlayer: (player) => `Afficher ${name(player)}`,
  renameRun: (from, score, to) => `Passer le score ${score} de ${name(from)} à ${name(to)}`,
  hideRun: (player, score) => `Masquer le score ${score} de ${name(player)}`,
  showRun: (player, score) => `Afficher le score ${score} de ${name(player)}`,
  importLines: (lines) => plural(lines, { one: 'Importer # score', other: 'Importer # scores' }),
  restoreLines: (lines) => plural(lines, { one: 'Remettre # ligne', other: 'Remettre # lignes' }),
  generatedOnly: 'N’autoriser que les noms proposés',
  anyName: 'Autoriser tous les noms',
};
