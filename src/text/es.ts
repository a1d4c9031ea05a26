// The catalogue in Spanish. It is model-written.

import type * as en from './en.ts';
import { formatsFor } from './format.ts';

export const language = { id: 'es', tag: 'es', name: 'Español', dir: 'ltr' };

export const formats = formatsFor(language.tag);
const { number, plural, ordinal, shortDate, name } = formats;

const ORDINALS = { other: '#.º' };

export const modeTitles: typeof en.modeTitles = {
  'gold-hunt': 'Busca el oro Boiler',
  'corner-the-gold': 'Acorrala el oro',
  'whac-a-mole': 'Dale al topo',
  'mole-marathon': 'Maratón de topos',
  'assignment-catch': 'Atrapa la tarea',
  'finals-week': 'Semana de exámenes',
};

export const titleOf = (id: string): string => modeTitles[id as keyof typeof modeTitles] ?? id;

export const problems: typeof en.problems = {
  'name-empty': 'Primero escribe un nombre.',
  'name-too-long': (limit) => `Un nombre puede tener hasta ${number(limit)} caracteres.`,
  'unknown-game': (id) => `Esta copia de Study Break no conoce el juego «${id}». Quizá una más nueva sí.`,
  'unknown-version': (id, version) =>
    `Esta copia de Study Break no conoce la versión ${version} de las reglas de ${titleOf(id)}. Quizá una más nueva sí.`,
  'replay-illegal-move': (move) => `Las reglas no permiten la jugada ${number(move)} de la repetición.`,
  'replay-dropped': 'Su repetición ya no está en este navegador.',
  'no-such-page': 'Esa página no existe en Study Break.',
  'needs-command': 'Esta página necesita el comando study-break, y esta copia funciona sin él.',
};

export const playbackProblems: typeof en.playbackProblems = {
  'replay-damaged': 'La repetición está dañada.',
  'replay-cut-off': 'La repetición está cortada.',
  'replay-newer': 'Esto no es una repetición, o necesita una versión más nueva de Study Break.',
  'replay-too-large': (limit) => `La repetición supera el límite de ${limit} caracteres.`,
  'replay-too-many-moves': (limit) => `La repetición supera el límite de ${limit} jugadas.`,
  'replay-too-long': 'La repetición supera el límite de 30 minutos.',
  'replay-past-end': 'La repetición tiene jugadas después del final de la partida.',
  'replay-unfinished': 'La repetición termina antes del final de la partida.',
};

export const fileProblems: typeof en.fileProblems = {
  'file-too-large': (file, bytes) =>
    `${name(file)} supera el límite de ${bytes >= 1e6 ? `${number(Math.floor(bytes / 1e6))} MB` : `${number(Math.floor(bytes / 1e3))} kB`}.`,
  'link-damaged': 'El enlace del reto está dañado.',
  'link-cut-off': 'El enlace del reto está cortado. Pide que te lo envíen completo.',
  'link-newer': 'El enlace del reto necesita una versión más nueva de Study Break.',
  'link-too-long': 'El enlace del reto supera el límite de 2000 caracteres.',
  'replay-file-too-large': 'El archivo supera el límite de 700 kB.',
  'replay-file-foreign': 'Este archivo no es una repetición de Study Break.',
  'replay-file-cut-off': 'La repetición está dañada o cortada.',
  'replay-file-damaged': (field) => `La repetición está dañada en «${field}».`,
  'replay-file-newer': 'La repetición es de una versión más nueva de Study Break.',
  'export-foreign': 'Este archivo no es una exportación de Study Break.',
  'export-cut-off': 'La exportación está dañada o cortada.',
  'export-damaged': (field) => `La exportación está dañada en «${field}».`,
  'export-newer': 'La exportación es de una versión más nueva de Study Break.',
};

export const aFriend = 'Alguien';

export const nameText: typeof en.nameText = {
  moods:
    'Valiente Saltarín Listo Cósmico Audaz Veloz Ágil Risueño Genial Feliz Sabio Curioso Amable Astuto Sereno Radiante',
  animals: 'Tejón Castor Halcón Koala Lémur Panda Alce Delfín Erizo Tigre León Búho Jaguar Lince Tucán Pingüino',
  whole: (mood, animal, count) => `${animal} ${mood} ${count}`,
};

export const units: typeof en.units = {
  overPar: { heading: 'sobre par', count: (score) => `${number(score)} sobre par`, after: () => 'sobre par' },
  clicks: {
    heading: 'clics',
    count: (score) => plural(score, { one: '# clic', other: '# clics' }),
    after: (score) => plural(score, { one: 'clic', other: 'clics' }),
  },
  points: {
    heading: 'puntos',
    count: (score) => plural(score, { one: '# punto', other: '# puntos' }),
    after: (score) => plural(score, { one: 'punto', other: 'puntos' }),
  },
};

export const commonText: typeof en.commonText = {
  name: 'Study Break',
  pageTitle: (page) => `${page} · Study Break`,
  arcade: 'Juegos',
  lobby: 'Inicio',
  home: 'Volver al inicio',
  mute: 'Silenciar',
  unmute: 'Activar sonido',
  settings: 'Ajustes',
  language: 'Idioma',
  topScores: 'Récords',
  back: 'Volver',
  close: 'Cerrar',
  dismiss: 'Descartar',
  tryAgain: 'Reintentar',
  noGamepad: 'No se pudo preparar el control. Revisa la conexión y recarga.',
  didNotOpen: 'No se pudo abrir',
  notFetched: 'No se pudo cargar esta parte de Study Break. Revisa la conexión y recarga la página.',
  speed: (percent) => `Velocidad: ${number(percent)} %`,
  joinMatch: 'Ir al torneo',
  playByEar: 'Jugar de oído',
};

export const questions: typeof en.questions = {
  leaveGame: { title: '¿Salir de la partida?', message: 'El resultado no se guardará.', yes: 'Salir', no: 'Quedarme' },
  giveUpDaily: {
    title: '¿Abandonar el juego del día?',
    message: 'Este es el intento que cuenta. El próximo es mañana.',
    yes: 'Abandonar',
    no: 'Seguir jugando',
  },
};

export const keyText: typeof en.keyText = { numpad: 'Num ', Space: 'Espacio', Enter: 'Intro', Escape: 'Esc' };

export const blurbs: typeof en.blurbs = {
  'gold-hunt': 'Sigue las pistas hasta cinco círculos de oro.',
  'whac-a-mole': 'Diez segundos, nueve hoyos, un martillo.',
  'assignment-catch': 'Atrapa las tareas. Y no dejes de comer.',
};

export const entryText: typeof en.entryText = {
  marks: { legend: 'Marcas en las pistas', on: 'Visibles', off: 'Ocultas' },
  review: 'Repaso',
  clicksLost: 'Clics perdidos al elegir, menos es mejor',
};

export const storageText: typeof en.storageText = {
  kept: {
    settings: {
      damaged: 'Tus ajustes estaban dañados en este navegador y no se pudieron usar.',
      unsaved: 'Este navegador no guarda tus ajustes: su almacenamiento está bloqueado o lleno.',
    },
    name: {
      damaged: 'Tu nombre estaba dañado en este navegador y no se pudo usar.',
      unsaved: 'Este navegador no guarda tu nombre: su almacenamiento está bloqueado o lleno.',
    },
    attempts: {
      damaged: 'Los intentos diarios estaban dañados en este navegador y no se pudieron usar.',
      unsaved: 'Este navegador no guarda los intentos diarios: su almacenamiento está bloqueado o lleno.',
    },
    game: {
      damaged: 'La partida en curso estaba dañada en este navegador y no se pudo usar.',
      unsaved: 'Este navegador no guarda la partida en curso: su almacenamiento está bloqueado o lleno.',
    },
  },
  unsaved: {
    full: 'El almacenamiento de este navegador está lleno. Los resultados y las repeticiones durarán hasta que cierres la página.',
    blocked:
      'El almacenamiento de este navegador está bloqueado. Los resultados y las repeticiones durarán hasta que cierres la página.',
  },
  damagedRecords: (count) =>
    plural(count, {
      one: 'No se pudo leer # resultado guardado. Los demás están a salvo.',
      other: 'No se pudieron leer # resultados guardados. Los demás están a salvo.',
    }),
  replaysDropped:
    'No quedaba espacio, así que se borraron tus repeticiones más antiguas. Siguen aquí todos los resultados y las mejores repeticiones.',
};

export const serverLinkText: typeof en.serverLinkText = {
  unreachable: 'No hay conexión con el servidor.',
  answered: (status) => `El servidor respondió ${status}.`,
  renamed: (shown) => `En las tablas de esta sala eres ${name(shown)}.`,
  refused: (cause) => `Un resultado se guarda solo en este dispositivo. ${cause}`,
  waiting: (count, cause) =>
    `${plural(count, { one: '# resultado aún no está en la tabla.', other: '# resultados aún no están en la tabla.' })} ${cause} Esta página seguirá intentándolo.`,
};

export const lobbyText: typeof en.lobbyText = {
  players: 'Jugadores',
  progress: 'Progreso',
  classCode: 'Código de clase',
  go: 'Ir',
  noScore: 'Aún sin récord',
  best: (score) => `Récord: ${score}`,
  today: 'Juegos del día',
  daily: (game, isDone) => `${game} de hoy${isDone ? ': hecho' : ''}`,
  streak: (days) => plural(days, { one: '# día', other: '# días seguidos' }),
  stickers: 'Stickers',
};

export const goalText: typeof en.goalText = {
  medals: { none: 'Aún sin medalla', bronze: 'Medalla de bronce', silver: 'Medalla de plata', gold: 'Medalla de oro' },
  won: { bronze: '¡Medalla de bronce!', silver: '¡Medalla de plata!', gold: '¡Medalla de oro!' },
  nextMedal: {
    bronze: (score) => `Próxima meta: bronce, con ${score}`,
    silver: (score) => `Próxima meta: plata, con ${score}`,
    gold: (score) => `Próxima meta: oro, con ${score}`,
  },
  newStickers: (count, first) => plural(count, { one: `¡Nuevo sticker: ${first}!`, other: '¡# stickers nuevos!' }),
  nextSticker: (how) => `Para un sticker: ${how}`,
};

export const stickerText: typeof en.stickerText = {
  'first-game': { name: 'Del cascarón', how: 'Termina una partida.' },
  'all-rounder': { name: 'Todoterreno', how: 'Termina cada uno de los seis juegos.' },
  daily: { name: 'Buenos días', how: 'Termina un juego del día.' },
  'three-days': { name: 'Helado triple', how: 'Juega un juego del día tres días seguidos.' },
  'seven-days': { name: 'Semana completa', how: 'Juega un juego del día siete días seguidos.' },
  'medal-set': { name: 'Medallero', how: 'Gana una medalla en los seis juegos.' },
  'quick-find': { name: 'Como un cohete', how: 'Encuentra un oro en tres clics o menos.' },
  'no-waste': { name: 'En el blanco', how: 'En toda una partida, haz clic solo donde pueda haber oro.' },
  'under-par': { name: 'Birdie', how: 'Encuentra los cinco en 38 clics o menos.' },
  'three-stars': { name: 'Cazaestrellas', how: 'Gana tres estrellas en tres acertijos.' },
  chapter: { name: 'Comelibros', how: 'Resuelve un capítulo entero.' },
  sixty: { name: 'Supercerebro', how: 'Resuelve los sesenta acertijos.' },
  bonus: { name: 'Despegue', how: 'Gana la ronda extra.' },
  'all-clear': { name: 'Cielo despejado', how: 'Dales a todos los voladores de una ronda extra.' },
  steady: { name: 'Pulso firme', how: 'Acierta diez seguidos sin fallar.' },
  'times-four': { name: 'A toda potencia', how: 'Llega al multiplicador ×4.' },
  kitten: { name: 'Amor gatuno', how: 'Haz 50 puntos sin darle al gatito.' },
  'golden-moles': { name: 'Fiebre del oro', how: 'Dales a los cuatro topos dorados en una partida.' },
  'gold-star': { name: 'Estrella fugaz', how: 'Atrapa una estrella dorada.' },
  'level-four': { name: 'Alpinista', how: 'Llega al nivel 4.' },
  'close-call': { name: 'Por un pelo', how: 'Atrapa una bolita con tu última barra de fuerza.' },
  dodger: { name: 'Ninja', how: 'Atrapa 50 tareas y esquiva todas las F.' },
  'perfect-day': { name: 'Día perfecto', how: 'Pasa un día sin fallos y sin ninguna F.' },
  'straight-a': { name: 'Cuadro de honor', how: 'Saca una A en tu boletín.' },
};

export const albumText: typeof en.albumText = {
  title: 'Stickers',
  intro: 'Los stickers y las medallas vienen de las partidas que terminaste en este dispositivo.',
  count: (earned, all) => `${number(earned)} de ${number(all)} stickers`,
  arcade: 'En todos los juegos',
  earned: 'Conseguido',
  toCome: 'Por conseguir',
  soFar: (have, need) => `Llevas ${number(have)} de ${number(need)}`,
  winsHat: '+ un sombrero',
  winsHammer: '+ un martillo',
  hat: 'Sombrero',
  hammer: 'Martillo',
  prizes: {
    '': 'Sin sombrero',
    propeller: 'Gorra con hélice',
    party: 'Gorro de fiesta',
    crown: 'Corona',
    miner: 'Casco minero',
    deerstalker: 'Gorra de detective',
    mortarboard: 'Birrete',
    mallet: 'Mazo',
    'frying-pan': 'Sartén',
    'rubber-fish': 'Pez de goma',
    lollipop: 'Paleta',
  },
};

export const tableText: typeof en.tableText = {
  title: (game) => `Récords: ${game}`,
  empty: 'Aún no hay resultados. El primer puesto está libre.',
  rank: 'Puesto',
  player: 'Nombre',
  replay: 'Repetición',
  watch: (player) => `Ver a ${name(player)}`,
  file: 'archivo',
  isLocal: 'No hay conexión con la sala. Estos son los resultados de este dispositivo.',
  isStale: 'No hay conexión con la sala, así que quizá no estén al día.',
  isHidden: 'El anfitrión te quitó de las tablas de esta sala. Tus cifras son de este dispositivo.',
  odd: (score) => `*${number(score)}`,
  oddScores: (least, most) => `* Aquí los resultados van de ${number(least)} a ${number(most)}.`,
  fileHint: 'De scores.txt, sin repetición',
  games: 'Partidas',
  best: 'Récord',
  average: 'Promedio',
  whose: {
    device: (player) => [player, ', en este dispositivo'],
    room: (player) => [player, ', en esta sala'],
    class: (player) => [player, ', en esta clase'],
  },
};

export const resultText: typeof en.resultText = {
  dailyGame: 'Juego del día',
  laterTry: 'Juego del día, no clasifica',
  yesterdaysGame: 'Juego de ayer',
  dailyUntried: 'Juego del día: cuenta tu primer intento, aunque abandones',
  dailyTried: 'Juego del día: ya usaste el intento que cuenta',
  beat: (rival, score) => `Supera a ${name(rival)}: ${score}`,
  beatOwn: {
    device: (score) => `Supera tu récord en este dispositivo: ${score}`,
    room: (score) => `Supera tu récord en esta sala: ${score}`,
    class: (score) => `Supera tu récord en esta clase: ${score}`,
  },
  toBeat: (score) => `Meta: ${number(score)}`,
  gameOver: 'Fin del juego',
  spoken: (score) => `Fin del juego. ${score}.`,
  yourBest: (score) => `Tu récord: ${number(score)}`,
  ordinaryBest: (score) => `Tu mejor partida normal: ${number(score)}`,
  newBest: '¡Nuevo récord!',
  race: {
    won: (rival, score) => `Superaste ${rival ? `a ${name(rival)}` : 'tu récord'} (${number(score)}). No clasifica.`,
    tied: (rival, score) => `Empataste con ${rival ? name(rival) : 'tu récord'} (${number(score)}). No clasifica.`,
    lost: (rival, score) =>
      `No superaste ${rival ? `a ${name(rival)}` : 'tu récord'} (${number(score)}). No clasifica.`,
  },
  slowed: (percent) => `Al ${number(percent)} % de velocidad: se guarda, pero no clasifica.`,
  'first-try': (streak) => plural(streak, { one: 'Racha diaria: # día.', other: 'Racha diaria: # días.' }),
  'later-try': (streak) =>
    plural(streak, {
      one: 'Racha diaria: # día. Solo clasifica el primer intento.',
      other: 'Racha diaria: # días. Solo clasifica el primer intento.',
    }),
  practice: 'Práctica: se guarda, pero no clasifica.',
  seen: 'Partida ya vista: se guarda, pero no clasifica.',
  hidden: 'Se guarda en este dispositivo. El anfitrión te quitó de las tablas de esta sala.',
  yourName: 'Tu nombre',
  suggestFor: (box) => `Sugerir un nombre: ${box}`,
  save: 'Guardar',
  playAgain: 'Otra vez',
  watch: 'Ver',
  challenge: 'Retar a alguien',
  share: 'Compartir',
};

export const actionText: typeof en.actionText = {
  field: 'Campo de juego',
  noCanvas: 'Este navegador no puede dibujar en un lienzo.',
  play: 'Jugar',
  raceYourBest: 'Contra tu récord',
  slowed: (percent) => `La velocidad está al ${number(percent)} %, así que esta partida no clasifica.`,
  go: '¡Ya!',
  ghost: (score) => `Fantasma: ${number(score)}`,
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Seguir',
  restart: 'Reiniciar',
  giveUp: 'Abandonar el juego del día',
};

export const viewerText: typeof en.viewerText = {
  title: (game) => `Repetición: ${game}`,
  whose: (player, score) => [player, `: ${score}`],
  time: (now, length) => `${now} / ${length}`,
  play: 'Reproducir',
  pause: 'Pausa',
  position: 'Posición',
  speed: (rate) => `Velocidad: ${number(rate)}×`,
  rate: (rate) => `${number(rate)}×`,
  save: 'Guardar la repetición',
};

export const replayProblems: typeof en.replayProblems = {
  'file-not-kept': 'Las repeticiones de un archivo no se guardan. Vuelve a abrirlo desde Progreso.',
  'replay-removed': 'Esa repetición se borró para hacer espacio. El resultado sigue guardado.',
  'replay-elsewhere': 'Esa repetición no está en este dispositivo.',
  'no-best': (game) => `Termina una partida de ${game}, y luego podrás competir contra ella.`,
};

export const huntText: typeof en.huntText = {
  controlWindow: 'Controles',
  boardWindow: 'Busca el oro',
  title: '¡BUSCA EL ORO BOILER!',
  playerName: 'TU NOMBRE',
  suggest: 'Sugerir un nombre',
  newGame: 'NUEVO JUEGO',
  exit: 'SALIR',
  round: (round) => `Ronda: ${number(round)}`,
  clicks: (clicks) => `Clics: ${number(clicks)}`,
  welcome: 'Un círculo es de oro',
  howToPlay: 'Cada clic te dice si está cerca. Encuentra cinco con pocos clics.',
  demo: 'Una mano hace clic en círculos. El blanco está lejos del oro, el gris a dos pasos y el beige al lado.',
  pressNewGame: 'Pulsa NUEVO JUEGO para empezar.',
  giveName: 'Escribe un nombre y pulsa NUEVO JUEGO.',
  practise: 'Practicar con ayuda',
  practice: 'Práctica',
  circles: 'Círculos',
  clues: { gold: 'oro', tan: 'beige', grey: 'gris', white: 'blanco', hidden: 'oculto' },
  circle: (row, column, clue, marks) =>
    `Fila ${number(row)}, columna ${number(column)}, ${clue}${marks ? `, ${marks}` : ''}`,
  legendTitle: 'Qué significan las pistas',
  legend: { gold: 'Oro', tan: '1 paso', grey: '2 pasos', white: '3 o más' },
  meanings: {
    gold: '¡Oro!',
    tan: 'Beige: el oro está a 1 paso.',
    grey: 'Gris: el oro está a 2 pasos.',
    white: 'Blanco: el oro está a 3 pasos o más.',
  },
  place: (row, column) => `Fila ${number(row)}, columna ${number(column)}.`,
  roundOf: (round, rounds) => `Ronda ${number(round)} de ${number(rounds)}.`,
  congratulations: '¡Felicidades!',
  found: (clicks, left) =>
    `${plural(clicks, { one: 'Lo encontraste en # clic.', other: 'Lo encontraste en # clics.' })} ${left ? plural(left, { one: 'Falta #.', other: 'Faltan #.' }) : '¡Ya tienes los cinco!'}`,
  won: '¡Tienes los cinco!',
  calls: {
    hidden: '¡Elige un círculo!',
    white: 'Frío. Por aquí no.',
    grey: '¡Tibio! A dos pasos.',
    tan: '¡Caliente! ¡Justo al lado!',
    gold: '¡Oro!',
  },
  setDailyAside: {
    title: '¿Empezar otra partida?',
    message: 'Tu juego del día te esperará. Elige «Juego del día» para terminarlo hoy.',
    yes: 'Nuevo juego',
    no: 'Seguir jugando',
  },
  continue: 'Seguir',
  goldFound: 'Oro encontrado',
  roundCost: (round, clicks) =>
    `Ronda ${number(round)}: ${clicks ? plural(clicks, { one: '# clic', other: '# clics' }) : 'aún sin encontrar'}`,
  unread: (lines) =>
    plural(lines, {
      one: 'No se pudo leer # línea de scores.txt.',
      other: 'No se pudieron leer # líneas de scores.txt.',
    }),
  hint: (places, row, column) =>
    `${plural(places, { one: 'Queda # escondite.', other: 'Quedan # escondites.' })} Prueba fila ${number(row)}, columna ${number(column)}.`,
  marks: {
    possible: 'puede ser oro',
    ruledOut: 'descartado',
    choice: 'elección del profe',
    clicked: 'elegido',
    loses: (clicks) => `pierde ${number(clicks, 2)} clics`,
  },
  notResumed: (cause) => `No se pudo retomar la partida en curso. ${cause}`,
  heldWaits: (cause) => `${cause} Tu partida está a salvo y seguirá cuando responda el servidor.`,
  onlyPractice: (cause) => `${cause} Esta partida es de práctica y no clasifica.`,
  coachUnreachable: 'No hay conexión con el profe.',
};

export const reviewText: typeof en.reviewText = {
  title: 'El repaso del profe',
  thinking: 'El profe está pensando',
  progress: 'Clics repasados',
  failed: 'No hay repaso',
  split: 'De dónde sale el resultado',
  score: 'Clics',
  par: 'Profe',
  choices: 'De más',
  goodLuck: 'Suerte',
  badLuck: 'Mala suerte',
  splitHint: 'Yo necesito unos 39 clics. Si eliges bien, haces menos de más. ¡El resto es suerte!',
  coach: 'El profe',
  costliest: 'Clics para aprender:',
  flawless: '¡Todos tus clics fueron buenos!',
  previous: 'Clic anterior',
  next: 'Clic siguiente',
  position: (click, clicks) => `Clic ${number(click)} de ${number(clicks)}`,
  key: { clicked: 'Tu clic', choice: 'Mi elección', ruledOut: 'Pequeño: sin oro', heat: 'Brillante: buen clic' },
};

export const coachText: typeof en.coachText = {
  place: (row, column) => `fila ${number(row)}, columna ${number(column)}`,
  onlyPlace: '¡Solo quedaba este círculo, y lo encontraste!',
  goodGold: '¡Buena elección, y ahí estaba el oro!',
  luckyGold: (better) => `¡Qué suerte, oro! Yo habría probado ${better}.`,
  nearlyBest: (best) => `¡Buen clic! Casi tan bueno como el mío: ${best}.`,
  cleverTest: '¡Qué astucia! Aquí no podía estar el oro, pero este clic ayuda a encontrarlo.',
  coachsClick: (places, left) =>
    `¡Yo haría el mismo clic! El oro tenía ${number(places)} escondites. Ahora tiene ${plural(left, { one: 'solo uno', other: '#' })}.`,
  greatClick: (places, left) =>
    `¡Gran clic! El oro tenía ${number(places)} escondites. Ahora tiene ${plural(left, { one: 'solo uno', other: '#' })}.`,
  checkedFewer: (checked, better, most) =>
    `Tu clic revisó ${plural(checked, { one: '# escondite', other: '# escondites' })}. Prueba ${better}: revisa ${number(most)}.`,
  leavesMore: (left, better, least) =>
    `Tu clic podía dejar ${number(left)} escondites. Prueba ${better}: deja ${plural(least, { one: 'solo uno', other: '# o menos' })}.`,
  ruledOut: (better) => `Aquí no podía estar el oro. Prueba ${better}: ¡ahí sí podría!`,
  helped: (better) => `Este clic ayudó. Prueba ${better}: ayuda aún más.`,
  alreadyKnown: (gold) => `¡Mira tus pistas! El oro tenía que estar en ${gold}.`,
  cluesDisagree: 'Ningún escondite encaja con todas estas pistas.',
  toldNothing: 'Aquí no podía estar el oro, así que este clic no te dijo nada nuevo.',
  costs: {
    nothing: 'No perdiste ningún clic.',
    little: 'Eso costó un poquito.',
    half: 'Eso costó cerca de medio clic.',
    whole: (clicks) => plural(clicks, { one: 'Eso costó cerca de un clic.', other: 'Eso costó unos # clics.' }),
  },
};

export const cornerText: typeof en.cornerText = {
  howToPlay: 'El oro puede estar tras cualquier par de ojos, y se escapa. Haz clic hasta dejarlo sin escondites.',
  demo: 'Un clic descarta escondites, hasta que el oro queda atrapado en el último.',
  board: 'Círculos',
  states: { possible: 'posible', empty: 'vacío' },
  par: (clicks) => `Par: ${number(clicks)}`,
  clicks: (clicks) => `Clics: ${number(clicks)}`,
  stars: (stars) => plural(stars, { one: '# estrella', other: '# estrellas' }),
  puzzle: (puzzle) => `Acertijo ${number(puzzle)}`,
  puzzleOf: (puzzle, puzzles) => `Acertijo ${number(puzzle)} de ${number(puzzles)}`,
  left: (places) => plural(places, { one: 'Queda # escondite.', other: 'Quedan # escondites.' }),
  opening: (size, places, par) =>
    `${number(size)} por ${number(size)} círculos y ${plural(places, { one: '# escondite posible', other: '# escondites posibles' })}. El par es ${number(par)}.`,
  moods: {
    smug: '¡A que no me atrapas!',
    wary: 'Mmm. Buen clic.',
    slip: '¡Ja! Me escapé.',
    sweat: 'Ay, ay…',
    trapped: '¡No tengo salida!',
    yield: 'Me atrapaste. ¡Bien jugado!',
  },
  cornered: '¡Acorralado!',
  inPar: '¡Justo en el par!',
  overPar: (clicks) => plural(clicks, { one: '# clic sobre par.', other: '# clics sobre par.' }),
  next: 'Siguiente',
  finish: 'Terminar',
  undo: 'Deshacer',
  retry: 'Repetir',
  hint: 'Ayuda',
  moreHint: 'Más',
  allPuzzles: 'Acertijos',
  lessons: [
    'El beige está a 1 paso del oro, el gris a 2 y el blanco a más. ¡Empieza por una punta!',
    'Puedes hacer clic en un círculo vacío. A veces es el que más te dice.',
    'Busca un clic que reparta los escondites en tres: beige, gris y blanco.',
    'Desde el centro todos se ven iguales. Prueba en el borde.',
  ],
  hints: {
    point: 'Señala un círculo para ver cómo reparte los escondites. El oro elige el grupo más difícil.',
    touch: 'Toca un círculo para ver cómo reparte los escondites. Tócalo otra vez para elegirlo.',
    split: (tan, grey, white) =>
      `Aquí: ${number(tan)} en beige, ${number(grey)} en gris, ${number(white)} en blanco. El oro elige el grupo más difícil.`,
    lost: (click, places, needs) =>
      `Perdiste el par en el clic ${number(click)}. Dejó ${number(places)} escondites, que piden ${number(needs)} clics más.`,
    goBack: 'Volver ahí',
    row: (row) => `Aún puedes lograr el par. Hay un buen clic en la fila ${number(row)}.`,
    move: (row, column, most, needs) =>
      `Prueba fila ${number(row)}, columna ${number(column)}. Deja como mucho ${plural(most, { one: '# escondite', other: '# escondites' })}, y luego ${plural(needs, { one: 'basta # clic más', other: 'bastan # clics más' })}.`,
    last: 'Solo queda un escondite. ¡Haz clic!',
  },
  keptPar: 'Este clic no desperdició nada.',
  wasted: (row, column) => `Este clic se desperdició. Era mejor fila ${number(row)}, columna ${number(column)}.`,
  chapters: [
    'Primeras pistas',
    'Tres caminos',
    'Piensa antes',
    'Rincones difíciles',
    'Sendas estrechas',
    'Aguja en un pajar',
  ],
  starsOf: (stars, most) => `${number(stars)} de ${number(most)} estrellas`,
  tile: (puzzle, stars) =>
    `Acertijo ${number(puzzle)}, ${stars ? plural(stars, { one: '# estrella', other: '# estrellas' }) : 'aún sin resolver'}`,
  play: 'Jugar',
  endless: 'Sin fin',
  ranked: 'Clasificatoria',
  rankedRules: 'Cinco acertijos, sin deshacer y sin ayuda. Gana quien hace menos clics sobre par.',
  allFive: '¡Los cinco acorralados!',
  noSuchPuzzle: 'Ese acertijo no existe',
  puzzlesRun: (puzzles) => `Los acertijos van del 1 al ${number(puzzles)}.`,
};

export const moleText: typeof en.moleText = {
  howToPlay: (hits) => `Dales a los topos durante diez segundos. Con ${number(hits)} ganas una ronda extra.`,
  demo: 'Sale un topo y una mano lo toca.',
  withKeys: 'Haz clic o usa estas teclas',
  withTouch: 'Toca un topo para darle',
  marathon: 'Maratón',
  time: (seconds) => ['Tiempo: ', seconds],
  points: (points) => ['Puntos: ', points],
  gain: (points) => (points < 0 ? `−${number(-points)}` : `+${number(points)}`),
  bonus: 'Extra',
  bonusEarned: '¡Extra!',
  bonusMeter: 'Aciertos para la ronda extra',
  bonusRound: '¡Ronda extra!',
  bonusSpoken: (points) => plural(points, { one: '# punto. ¡Ronda extra!', other: '# puntos. ¡Ronda extra!' }),
  bonusHints: {
    flock: 'Dales a los topos voladores',
    twins: 'Cada uno se divide en dos',
    golden: 'Acelera con cada golpe',
  },
  allClear: '¡Ni uno queda!',
  timeUp: '¡Tiempo!',
};

export const duelText: typeof en.duelText = {
  twoPlayers: 'Dos jugadores',
  onePlayer: 'Un jugador',
  player: (seat) => `Jugador ${number(seat)}`,
  sameNames: 'Hacen falta dos nombres distintos.',
  pass: 'Pasa el martillo',
  scored: (player, points) => `${name(player)} hizo ${plural(points, { one: '# punto', other: '# puntos' })}.`,
  yourTurn: (player) => `¡Te toca, ${name(player)}!`,
  wins: (player) => `¡Gana ${name(player)}!`,
  tie: '¡Empate!',
  spoken: (winner, higher, lower) =>
    winner
      ? `Gana ${name(winner)}, ${number(higher)} a ${number(lower)}.`
      : `Empate, ${number(higher)} a ${number(lower)}.`,
  slowed: (percent) => `Velocidad al ${number(percent)} %, no clasifica`,
  best: {
    device: (points) => `Récord en este dispositivo: ${number(points)}`,
    room: (points) => `Récord en esta sala: ${number(points)}`,
    class: (points) => `Récord en esta clase: ${number(points)}`,
  },
};

export const marathonText: typeof en.marathonText = {
  howToPlay: (hits) => `Sesenta segundos. Cada ${number(hits)} aciertos seguidos sube tu multiplicador.`,
  demo: 'Una mano toca dos topos y deja en paz al gatito.',
  classic: 'Diez segundos',
  visitorsTitle: 'Quién sale',
  visitors: {
    plain: { hint: 'Un topo', picture: undefined },
    helmet: { hint: 'Dos golpes', picture: 'Un topo con casco' },
    golden: { hint: '¡Rápido!', picture: 'Un topo dorado' },
    kitten: { hint: '¡Nunca!', picture: 'El gatito' },
  },
  wave: (wave) => ['Oleada', wave],
  outOf: (wave, waves) => `${number(wave)}/${number(waves)}`,
  waveSpoken: (wave) => `Oleada ${number(wave)}.`,
  multiplier: (times) => `×${number(times)}`,
  streakMeter: 'Racha para el próximo multiplicador',
  kitten: '¡Al gatito no!',
  oops: '¡Uy!',
  again: '¡Otra vez!',
};

export const catchText: typeof en.catchText = {
  demo: 'Alguien corre a atrapar una prueba, y luego una bolita de queso.',
  priceList: 'Qué atrapar',
  kinds: {
    homework: 'Tarea',
    quiz: 'Prueba',
    'machine-problem': 'Programa',
    exam: 'Examen',
    'final-project': 'Proyecto final',
    'gold-star': 'Estrella dorada',
  },
  snack: (bars) => `Tu fuerza se agota. Una bolita de queso te devuelve ${number(bars)} barras.`,
  withKeys: (left, right) => ['Corre con el ratón o con ', left, ' ', right],
  withTouch: 'Desliza un dedo por debajo para correr',
  score: (score) => ['Puntos: ', score],
  gain: (points) => `+${number(points)}`,
  level: (level) => `Nivel: ${number(level)}`,
  levelSpoken: (level) => `Nivel ${number(level)}.`,
  towards: (level) => `Progreso hacia el nivel ${number(level)}`,
  strength: 'Fuerza',
  lives: (lives) => `Vidas: ${number(lives)}`,
  out: (kid) => `${kid}, fuera`,
  collapse: (kid, next, left) =>
    next
      ? `${kid} queda fuera. Sigue ${next}, ${plural(left, { one: 'queda #', other: 'quedan #' })}.`
      : `${kid} queda fuera.`,
  semesterOver: (level) => `Se acabó el semestre. Terminaste en el nivel ${number(level)}.`,
  reached: (level) => `Llegaste al nivel ${number(level)}.`,
};

export const finalsText: typeof en.finalsText = {
  demo: 'Alguien corre a atrapar tres pruebas seguidas y se aparta de una F roja.',
  hints: { quiz: 'Las rachas dan más puntos', poof: 'Una bolita agranda tu bandeja', f: 'Esquiva la F roja' },
  whoRuns: 'Quién corre',
  days: ['Lunes', 'Martes', 'Miércoles', 'Jueves', 'Viernes'],
  shortDays: ['Lun', 'Mar', 'Mié', 'Jue', 'Vie'],
  secondsLeft: (seconds) => plural(seconds, { one: 'Queda # segundo', other: 'Quedan # segundos' }),
  multiplier: (times) => `×${number(times)}`,
  streak: (catches) => `Racha: ${number(catches)}`,
  inARow: (catches) => `¡${number(catches)} seguidas!`,
  oops: '¡Uy!',
  failSpoken: 'Una F roja. Se acabó la racha.',
  perfect: '¡Un día perfecto!',
  reportCard: 'Boletín',
  grade: (grade) => `Nota: ${grade}.`,
  outOf: (caught, thrown) => `${number(caught)}/${number(thrown)}`,
  longestStreak: (catches) => `Mejor racha: ${number(catches)}`,
};

export const earText: typeof en.earText = {
  turnedOn: 'Jugar de oído está activado. Usa auriculares. Ahora cada juego tiene un botón «Sonidos y teclas».',
  turnedOff: 'Jugar de oído está desactivado.',
  help: 'Sonidos y teclas',
  muted: 'El sonido está apagado. Activa Sonido y Efectos en Ajustes.',
  slower: 'Conviene empezar a media velocidad. Elígela en Ajustes, o pídela al anfitrión del torneo.',
  scoreKey: (key) => `Pulsa ${key} mientras juegas para oír el marcador y, en un torneo, tu puesto.`,
  listen: 'Pulsa para escuchar',
  score: (score) => `Puntos: ${number(score)}.`,
  secondsLeft: (seconds) => plural(seconds, { one: 'Queda # segundo.', other: 'Quedan # segundos.' }),
  multiplier: (times) => `Multiplicador: ${number(times)}.`,
  place: (place, players) => `Vas en el puesto ${number(place)} de ${number(players)}.`,
};

export const gridEarText: typeof en.gridEarText = {
  how: 'Recorre los círculos con las flechas y destapa uno con Espacio. Estas teclas leen el tablero, igual que los botones que lo siguen. En un control, Start va a esos botones y vuelve.',
  title: 'Leer el tablero',
  buttons: { clues: 'Pistas', row: 'Fila', column: 'Columna', places: 'Escondites', score: 'Marcador' },
  noClues: 'Aún no hay pistas.',
  clues: (count, list) => `${plural(count, { one: '# pista.', other: '# pistas, primero las más cercanas.' })} ${list}`,
  clue: (clue, row, column) => `Fila ${number(row)}, columna ${number(column)}: ${clue}.`,
  row: (row, list) => `Fila ${number(row)}. ${list}`,
  column: (column, list) => `Columna ${number(column)}. ${list}`,
  inColumns: (what, count, lines) =>
    plural(count, { one: `Columna ${lines}: ${what}.`, other: `Columnas ${lines}: ${what}.` }),
  inRows: (what, count, lines) => plural(count, { one: `Fila ${lines}: ${what}.`, other: `Filas ${lines}: ${what}.` }),
  span: (first, last) => `${number(first)} a ${number(last)}`,
  states: { gold: 'oro', tan: 'beige', grey: 'gris', white: 'blanco', possible: 'puede ser oro' },
  nothing: 'Aquí aún no hay nada.',
  places: (count, list) => `${plural(count, { one: 'Queda # escondite.', other: 'Quedan # escondites.' })} ${list}`,
  placesInRow: (row, count, lines) =>
    plural(count, { one: `Fila ${number(row)}, columna ${lines}.`, other: `Fila ${number(row)}, columnas ${lines}.` }),
  noPlaces: 'Solo la práctica muestra dónde puede estar el oro.',
  round: (round, clicks) => `Ronda ${number(round)}. Clics: ${number(clicks)}.`,
  par: (clicks) => `Par: ${number(clicks)}.`,
};

export const moleEarText: typeof en.moleEarText = {
  how: 'Cada topo suena al salir: a la izquierda, al centro o a la derecha según su columna, y agudo, medio o grave según su fila. Pulsa su tecla.',
  holes: 'Los nueve hoyos',
  learn: 'Pulsa un hoyo, o su tecla, para oírlo.',
  test: 'Ponme a prueba',
  again: 'Oír otra vez',
  stop: 'Parar la prueba',
  which: '¿Qué hoyo fue?',
  right: (inARow) => `¡Bien! Racha de ${number(inARow)}.`,
  wrong: (hole) => `No, era: ${hole}. Escúchalo otra vez.`,
  passed: 'Los nueve seguidos. ¡Ya puedes jugar!',
  samples: {
    flyer: 'Un volador pía el hoyo sobre el que vuela',
    helmet: 'Un casco suena dos veces: dale dos veces',
    golden: 'Un topo dorado tintinea',
    kitten: 'El gatito maúlla: déjalo en paz',
  },
};

export const catchEarText: typeof en.catchEarText = {
  how: 'Un pitido te guía a lo próximo que conviene atrapar. Corre hacia el lado donde suena. Se hace más agudo cuando te acercas, y más rápido cuando la cosa baja. Cuando suene en el centro, no te muevas.',
  keys: (left, right) => `Corre con ${left} y ${right}.`,
  samples: {
    left: 'Corre a la izquierda, te acercas',
    right: 'Corre a la derecha, te acercas',
    under: 'No te muevas: cae justo sobre ti',
    poof: 'Una bolita de queso trina',
    strength: 'Tu fuerza, de llena a casi agotada',
    f: 'Una F roja zumba: el pitido te ayuda a rodearla',
  },
  strength: (bars) => `Fuerza: ${number(bars)}.`,
  standing: (level, lives) => `Nivel: ${number(level)}. Vidas: ${number(lives)}.`,
};

export const settingsText: typeof en.settingsText = {
  languageOffline: 'Ese idioma aún no está en este dispositivo. Conéctate y vuelve a intentarlo.',
  sound: 'Sonido',
  on: 'Sí',
  off: 'No',
  byEarHint: 'Sonidos y voz para jugar sin la pantalla.',
  muted: 'No',
  music: 'Música',
  effects: 'Efectos',
  motion: 'Animación',
  motions: { system: 'Sistema', reduced: 'Reducida', full: 'Completa' },
  speed: 'Velocidad',
  percent: (percent) => `${number(percent)} %`,
  slowedHint: 'Las partidas lentas se guardan y se marcan, pero no clasifican.',
  keys: 'Teclas',
  everyGame: 'Todos los juegos',
  pressKey: 'Pulsa una tecla',
  keyTaken: 'En uso: prueba otra',
  resetKeys: 'Restablecer teclas',
  fullScreen: 'Pantalla completa',
};

export const controlNames: typeof en.controlNames = {
  pause: 'Pausa',
  mute: 'Silenciar',
  'read-score': 'Leer el marcador',
  'read-clues': 'Leer las pistas',
  'read-row': 'Leer la fila',
  'read-column': 'Leer la columna',
  'read-places': 'Leer los escondites',
  'hunt-left': 'Izquierda',
  'hunt-right': 'Derecha',
  'hunt-up': 'Arriba',
  'hunt-down': 'Abajo',
  'hunt-reveal': 'Destapar',
  'hole-0': 'Arriba izquierda',
  'hole-1': 'Arriba centro',
  'hole-2': 'Arriba derecha',
  'hole-3': 'Medio izquierda',
  'hole-4': 'Centro',
  'hole-5': 'Medio derecha',
  'hole-6': 'Abajo izquierda',
  'hole-7': 'Abajo centro',
  'hole-8': 'Abajo derecha',
  'run-left': 'Izquierda',
  'run-right': 'Derecha',
};

export const renameText: typeof en.renameText = {
  rename: 'Renombrar',
  newName: (player) => `Nuevo nombre para ${name(player)}`,
  save: 'Guardar',
};

export const playersText: typeof en.playersText = {
  title: '¿Quién juega?',
  onDevice: 'Jugadores de este dispositivo',
  newPlayer: 'Nuevo nombre',
  add: 'Agregar',
  renameHint:
    'Los resultados que ya están en las tablas de la sala conservan el nombre anterior, hasta que el anfitrión lo cambie.',
  merge: (from, to) => ({
    title: '¿Es la misma persona?',
    message: `${name(to)} ya juega aquí, y se quedaría con todas las partidas de ${name(from)}. No se puede deshacer.`,
    yes: 'Unir',
    no: 'No unir',
  }),
  remove: 'Quitar',
  removing: (player) => ({
    title: '¿Quitar?',
    message: `Se borrarán de este dispositivo todos los resultados y repeticiones de ${name(player)}. No se puede deshacer.`,
    yes: 'Quitar para siempre',
    no: 'Conservar',
  }),
  takeIt: 'Llévalo contigo',
  takeItHint: 'Un solo archivo guarda los resultados, repeticiones y ajustes de todos en este dispositivo.',
  export: 'Exportar todo',
  import: 'Importar un archivo',
  added: (scores) => plural(scores, { one: 'Se agregó # resultado.', other: 'Se agregaron # resultados.' }),
  undoImport: 'Deshacer la importación',
  undone: 'Se deshizo la importación.',
  undoneHere:
    'Se deshizo la importación en este dispositivo. Solo el anfitrión puede quitar sus partidas de las tablas de la sala.',
  notImported: {
    full: 'No se importó nada: el almacenamiento de este navegador está lleno.',
    blocked: 'No se importó nada: el almacenamiento de este navegador está bloqueado.',
  },
};

export const boardText: typeof en.boardText = {
  game: 'Juego',
  period: 'Periodo',
  periods: { today: 'Hoy', week: 'Esta semana', all: 'Siempre', daily: 'Juego del día' },
  projector: 'Proyector',
};

export const scoreFileText: typeof en.scoreFileText = {
  import: 'Importar scores.txt',
  download: 'Descargar scores.txt',
  browse: 'Todo scores.txt',
  lines: 'Líneas mostradas',
  topTen: 'Los diez mejores',
  search: 'Buscar un nombre o un resultado',
  shown: (first, last, found) => `${number(first)}–${number(last)} de ${number(found)}`,
  noneFound: 'No se encontró ningún resultado.',
  page: 'Página',
  previous: 'Página anterior',
  next: 'Página siguiente',
  unread: (lines) => plural(lines, { one: 'No se pudo leer # línea.', other: 'No se pudieron leer # líneas.' }),
  line: (line, cause) => `Línea ${line}: ${cause}`,
  inFile: (trouble) => `scores.txt: ${trouble}`,
  keptHere: (cause) => `Las líneas de scores.txt de esa exportación se guardan solo en este dispositivo. ${cause}`,
};

export const shareText: typeof en.shareText = {
  title: 'Compartir',
  result: { title: 'Resultado del día', hint: 'No revela nada.', action: 'Copiar resultado' },
  challenge: {
    title: 'Retar a alguien',
    hint: 'Recibirá esta misma partida y tu resultado para superarlo.',
    action: 'Copiar enlace',
  },
  withGhost: 'Recibirá esta misma partida, tu resultado para superarlo y tu fantasma como rival.',
  withoutGhost: 'Tu fantasma no cabe en un enlace. Aun así, recibirá esta misma partida y tu resultado para superarlo.',
  copied: 'Copiado.',
  selected: 'Está seleccionado: cópialo del cuadro.',
  laterTry: 'no es el primer intento',
  daily: (game, day, score, notes, streak) =>
    `${game}, juego del día ${day}\n${score}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}, ${plural(streak, { one: 'racha: # día', other: 'racha: # días' })}`,
  save: 'Guardar la repetición',
  removed: 'Su repetición se borró para hacer espacio.',
};

export const progressText: typeof en.progressText = {
  title: 'Progreso',
  player: 'Nombre',
  nobody: 'Aquí aún no ha jugado nadie.',
  openReplay: 'Abrir una repetición',
  firstGame: 'Juega tu primera partida',
  streak: (days) => `Racha diaria: ${number(days)}`,
  scoreChart: { lowest: 'Resultado, menos es mejor', highest: 'Resultado, más es mejor' },
  chart: (title, first, last) =>
    `${title}: ${number(first.value)} el ${shortDate(first.time)} y, por último, ${number(last.value)} el ${shortDate(last.time)}`,
  origins: { fresh: '', daily: 'juego del día', seen: 'reto o reintento', practice: 'práctica' },
  watch: 'Ver',
  share: 'Compartir',
  earlier: 'Partidas anteriores',
};

export const projectorText: typeof en.projectorText = {
  title: 'Proyector',
  join: 'Ven a jugar',
  qr: 'Código QR de la dirección',
  loopback: 'Para que entren otros, inicia Study Break con --host 0.0.0.0',
  openAgain: (cause) => `${cause} El anfitrión puede volver a abrir el proyector desde su página.`,
  live: 'En vivo',
  reconnecting: 'Reconectando…',
};

export const hostText: typeof en.hostText = {
  title: 'Anfitrión',
  names: 'Nombres',
  anyNames: 'Cualquiera',
  generatedNames: 'Solo sugeridos',
  projector: 'Proyector',
  csv: 'Descargar CSV',
  backup: 'Descargar un respaldo',
  joinAt: 'Dirección del código QR',
  address: (url, adapter) => (adapter ? `${url} (${name(adapter)})` : url),
  outOfDate: (cause) => `Puede que esta página no esté al día. ${cause}`,
  missingLines: (lines) =>
    plural(lines, {
      one: '# resultado de Busca el oro está en la base de datos, pero no en scores.txt.',
      other: '# resultados de Busca el oro están en la base de datos, pero no en scores.txt.',
    }),
  restoreLines: (lines) => plural(lines, { one: 'Reponerlo', other: 'Reponerlos' }),
  find: 'Buscar un nombre',
  undo: (change) => `Deshacer: ${change}`,
  players: 'Jugadores',
  runs: 'Partidas',
  none: 'Nada por ahora.',
  latest: (rows) => `Se muestran solo ${number(rows)}, lo más reciente. Busca un nombre para ver más.`,
  games: (games) => plural(games, { one: '# partida', other: '# partidas' }),
  here: 'Aquí',
  playing: (game) => `Jugando a ${game}`,
  speedOnly: 'Velocidad',
  speedAndCode: 'Velocidad o nuevo dispositivo',
  speed: 'Velocidad',
  speedHint:
    'Las partidas a la velocidad que concedas clasifican, y la clase no se entera. Un torneo espera a esta persona.',
  giveCode: 'Código para otro dispositivo',
  codeHint: (minutes) =>
    `En el nuevo dispositivo hay que pulsar «Tengo un código». Sirve una vez, durante ${number(minutes)} minutos, y el anterior pierde entonces este nombre.`,
  hidden: 'No visible',
  playerHidden: 'Jugador oculto',
  show: 'Mostrar',
  hide: 'Ocultar',
  merge: (from, to) => ({
    title: '¿Es la misma persona?',
    message: `Ya hay alguien que se llama ${name(to)}. Se quedaría con todos los resultados de ${name(from)}.`,
    yes: 'Unir',
    no: 'No unir',
  }),
  delete: 'Eliminar',
  deleting: (player) => ({
    title: '¿Eliminar?',
    message: `Se borrarán todos los resultados y repeticiones de ${name(player)}, también de scores.txt. No se puede deshacer.`,
    yes: 'Eliminar para siempre',
    no: 'Conservar',
  }),
};

export const classText: typeof en.classText = {
  classes: 'Clases',
  intro: 'Una clase tiene su propia dirección y sus tablas, y cada nombre es de una sola persona.',
  create: 'Nueva clase',
  name: 'Nombre de la clase',
  confirm: 'Crear',
  joining: 'Cómo entrar',
  code: (code) => ['Código de clase ', code],
  joinLink: 'Enlace para entrar',
  loopback: 'Solo este equipo puede abrirlo. Para que entren otros, inicia Study Break con --host 0.0.0.0',
  thisClass: 'Esta clase',
  newcomers: 'Jugadores nuevos',
  open: 'Pueden entrar',
  closed: 'No pueden',
  rename: 'Renombrar la clase',
  changeCode: 'Cambiar el código',
  changingCode: {
    title: '¿Cambiar el código?',
    message: 'El código y el enlace anteriores dejarán de servir, salvo en los dispositivos que ya entraron.',
    yes: 'Cambiarlo',
    no: 'Conservarlo',
  },
  newSeason: 'Nueva temporada',
  beginningSeason: (season) => ({
    title: `¿Empezar la temporada ${number(season)}?`,
    message:
      'Las tablas empiezan vacías. Los jugadores se quedan, y las tablas viejas se guardan en «Temporadas pasadas».',
    yes: 'Empezar',
    no: 'Ahora no',
  }),
  pastSeasons: 'Temporadas pasadas',
  season: (season) => `Temporada ${number(season)}`,
  unplayed: 'Nadie tuvo resultados.',
  share: {
    title: 'Enlace del anfitrión',
    hint: 'Para ti o para colegas, nunca para los jugadores. Abre solo esta clase y sigue sirviendo tras reiniciar.',
    action: 'Copiar enlace',
  },
  delete: 'Eliminar la clase',
  deleting: (which) => ({
    title: '¿Eliminar esta clase?',
    message: `Se borrarán todos los jugadores, resultados, repeticiones y torneos de ${name(which)}. No se puede deshacer.`,
    yes: 'Eliminar para siempre',
    no: 'Conservar',
  }),
  deleted: 'Clase eliminada',
  deletedHint: 'Su carpeta ya no está en el servidor. Sigue en los respaldos que hayas hecho.',
};

export const hostMatchText: typeof en.hostMatchText = {
  title: 'Torneo',
  intro: 'Todos juegan a la vez, con una carrera y un podio en el proyector.',
  open: 'Nuevo torneo',
  game: 'Juego',
  lengths: {
    cup: 'Una ronda de cada juego, con puntos según el puesto. Unos 5 minutos.',
    'gold-hunt': 'Hasta 3 minutos.',
    'corner-the-gold': 'Cinco acertijos, hasta 3 minutos.',
    'whac-a-mole': 'Unos 20 segundos.',
    'mole-marathon': '1 minuto.',
    'assignment-catch': '90 segundos.',
    'finals-week': '90 segundos.',
  },
  format: 'Modalidad',
  formats: { alone: 'Individual', teams: 'Por equipos', together: 'Todos juntos' },
  teams: 'Equipos',
  start: 'Empezar',
  end: 'Terminar el torneo',
  again: 'Otra vez',
  close: 'Mostrar las tablas',
  waiting: (players) => plural(players, { one: 'Hay # jugador.', other: 'Hay # jugadores.' }),
  playing: (game, seconds, done) =>
    seconds === undefined
      ? game
      : `${game}: quedan ${number(seconds)} s, ${plural(done, { one: '# terminó', other: '# terminaron' })}`,
  counting: 'Contando…',
  between: (game, seconds) => (seconds === undefined ? `Sigue ${game}.` : `${game} empieza en ${number(seconds)} s.`),
  over: (game) => `${game}: terminó.`,
  paused: 'Todas las pantallas del torneo están tapadas.',
  goOn: 'Seguir',
  inMatch: 'En el torneo',
  statuses: { waiting: 'Aquí', playing: 'Jugando', done: 'Terminó', watching: 'Mirando', away: 'Ausente' },
  remove: (player) => `Sacar a ${name(player)}`,
  removing: (player) => ({
    title: '¿Sacar del torneo?',
    message: `${name(player)} saldrá de este torneo sin resultado y no podrá volver.`,
    yes: 'Sacar',
    no: 'Dejar',
  }),
  pastMatches: 'Torneos pasados',
  past: (game, time, players) => `${game} · ${time} · ${plural(players, { one: '# jugador', other: '# jugadores' })}`,
  won: (winners) => `Victoria de ${winners.map(name).join(', ')}`,
  reached: (percent) => `${number(percent)} % de la meta`,
  csv: 'Descargar los torneos',
};

export const joinText: typeof en.joinText = {
  name: 'Tu nombre',
  face: 'Cara',
  moreFaces: 'Otras caras',
  join: 'Entrar',
  take: (offer) => `Ser ${name(offer)}`,
  findClass: 'Busca tu clase',
  closed: 'Esta clase no admite jugadores nuevos.',
  known: 'Jugadores de este dispositivo',
  haveCode: 'Tengo un código',
  askForCode:
    '¿Jugaste en esta clase con otro dispositivo? Pide un código al anfitrión y recuperarás tu nombre y tus resultados.',
  code: 'Tu código',
};

export const playText: typeof en.playText = {
  title: 'Torneo',
  joining: 'Entrando…',
  joined: (player) => `Estás en el torneo como ${name(player)}.`,
  noMatch: 'Ahora no hay torneo. Quédate aquí y entrarás en el próximo.',
  playHere: 'Jugar aquí',
  youAreIn: '¡Ya estás dentro!',
  wave: 'Saludar',
  tapToWave: 'Pulsa para saludar en la pantalla grande',
  waiting: (players) =>
    plural(players, {
      one: 'Hay # jugador. Esperando al anfitrión…',
      other: 'Hay # jugadores. Esperando al anfitrión…',
    }),
  cupStarts: (rounds) => `La Copa tiene ${number(rounds)} juegos. Primero:`,
  warmUp: 'Calentar',
  stopWarming: 'Dejar de calentar',
  warmed: (score) => `Calentamiento: ${score}`,
  changeFace: 'Cambiar de cara',
  someoneElse: '¿No eres tú?',
  paused: 'El anfitrión puso el torneo en pausa.',
  left: (seconds) => `Quedan ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  placeOf: (place, players) => `${ordinal(place, ORDINALS)} de ${number(players)}`,
  place: (place, of) => [place, ' ', of],
  of: (players) => `de ${number(players)}`,
  time: '¡Tiempo!',
  counting: 'Contando…',
  waitForLine: 'No cierres esta página. Tu resultado se enviará cuando vuelva la conexión.',
  waitForOthers: '¡Listo! Los demás están terminando.',
  nextRound: 'Mira esta ronda. Juegas en la siguiente.',
  nextMatch: 'Juegas en el próximo torneo.',
  cupStanding: (won, total, place) => `+${number(won)} · ${place} en la Copa, con ${number(total)}`,
  nextIn: (seconds) => `Próximo juego en ${number(seconds)}…`,
  nextOnHost: 'Próximo juego, cuando lo inicie el anfitrión:',
  drumRoll: 'Y gana…',
  lookUp: '¡Mira la pantalla grande!',
  result: 'Tu resultado',
  wellDone: (figure) => `Bien hecho: ${figure.charAt(0).toLowerCase()}${figure.slice(1)}.`,
  byReaction: 'Si hay empate, van primero las manos más rápidas.',
  byChoices: 'Si hay empate, va primero quien eligió mejor.',
  byTime: 'Si hay empate, va primero quien terminó antes.',
  tookPart: '¡Qué bien que participaste!',
  teamPlace: (team, place) => [team, `: puesto ${place}`],
  together: (percent) =>
    percent >= 100 ? '¡Entre todos llegamos a la meta!' : `Entre todos llevamos el ${number(percent)} % de la meta.`,
  leaders: 'Los cinco primeros',
  onPodium: (place, player, score) => `${place}: ${name(player)}, ${score}.`,
  comingUp: (game) => `Próximo juego: ${game}.`,
  stay: 'Quédate aquí para entrar en el próximo torneo.',
};

export const matchText: typeof en.matchText = {
  cup: 'Copa',
  teams: ['Cohetes Rojos', 'Ballenas Azules', 'Ranas Verdes', 'Abejas Amarillas'],
  place: (place) => ordinal(place, ORDINALS),
  round: (round, rounds) => `Ronda ${number(round)} de ${number(rounds)}`,
  unfinished: (found) => plural(found, { one: '# hallado', other: '# hallados' }),
  howTo: {
    'gold-hunt': 'Encuentra cinco círculos de oro con pocos clics. El beige está a 1 paso del oro, y el gris a 2.',
    'corner-the-gold': 'Cinco acertijos. El oro se escapa, así que elige clics que le dejen pocos escondites.',
    'whac-a-mole': 'Diez segundos. Dales a todos los topos que puedas.',
    'mole-marathon': 'Sesenta segundos. Dales a los topos, pero nunca al gatito.',
    'assignment-catch': 'Corre y atrapa las tareas. Come bolitas de queso para tener fuerza.',
    'finals-week': 'Atrapa muchas tareas seguidas. Esquiva la F roja.',
  },
  simulated: 'Simulado',
  eyesUp: 'Vista al frente',
  reconnecting: 'Reconectando…',
  feats: {
    reaction: { title: 'Manos más rápidas', figure: (ms) => `${number(ms / 1000, 2)} segundos por topo` },
    choices: { title: 'Mejores decisiones', figure: (clicks) => `${number(clicks, 1)} clics perdidos al elegir` },
    find: {
      title: 'Hallazgo más veloz',
      figure: (clicks) => plural(clicks, { one: 'Un oro en # clic', other: 'Un oro en # clics' }),
    },
    streak: { title: 'Mejor racha', figure: (count) => `${number(count)} sin fallar` },
    catches: {
      title: 'Manos más seguras',
      figure: (count) => plural(count, { one: '# atrapada', other: '# atrapadas' }),
    },
    climb: {
      title: 'Mayor remontada',
      figure: (places) => plural(places, { one: '# puesto más arriba', other: '# puestos más arriba' }),
    },
  },
};

export const showText: typeof en.showText = {
  fullScreen: 'Pantalla completa',
  forSound: 'Haz clic para activar el sonido',
  scan: 'Escanea para entrar',
  classCode: 'Código de clase',
  closed: 'No admite a nadie más',
  record: '¡Nuevo récord!',
  recordIn: (title, score) => `${score} en ${title}`,
  cupBlurb: (rounds) => `${number(rounds)} rondas, con puntos para cada puesto.`,
  formats: { alone: 'Todos contra todos', teams: 'Por equipos', together: 'Todos juntos, una meta' },
  players: 'Jugadores',
  playerCount: (count) => plural(count, { one: '# jugador', other: '# jugadores' }),
  simulatedCount: (count) => plural(count, { one: '# jugador simulado', other: '# jugadores simulados' }),
  nobodyYet: '¿Quién llegará primero?',
  more: (count) => `+${number(count)}`,
  getReady: 'Prepárate',
  go: '¡Ya!',
  timeLeft: 'Tiempo restante',
  time: (seconds) =>
    seconds < 100 ? number(seconds) : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`,
  timeUp: '¡Se acabó el tiempo!',
  allDone: '¡Todos listos!',
  firstFive: 'Los cinco primeros',
  pack: 'Los demás',
  steps: (done, all) => `${number(done)} de ${number(all)}`,
  live: 'En vivo',
  leaderGame: 'La partida del líder',
  noLeader: '¿Quién irá en cabeza?',
  teams: 'Equipos',
  target: 'Nuestra meta',
  met: '¡Lo logramos!',
  towards: (total, target) => `${number(total)} de ${number(target)}`,
  percent: (share) => `${number(Math.floor(share))} %`,
  roundResult: (round) => `Resultados de la ronda ${number(round)}`,
  standings: 'Así va la Copa',
  gain: (points) => `+${number(points)}`,
  next: 'A continuación',
  startsIn: (seconds) => plural(seconds, { one: 'en # segundo', other: 'en # segundos' }),
  podium: 'Podio',
  results: 'Ya hay resultados',
  suspense: 'Y gana…',
  wins: (winner) => `¡Gana ${name(winner)}!`,
  teamWins: (team) => `¡Ganan ${team}!`,
  shared: '¡Victoria compartida!',
  reached: '¡Meta alcanzada!',
  goodEffort: '¡Qué gran equipo!',
  thanks: '¡Gracias por jugar!',
  awards: 'Premios',
  replay: 'Repetición',
  winnerGame: 'La partida ganadora',
};

export const scoreFileProblems: typeof en.scoreFileProblems = {
  'scores-too-large': 'Un archivo de resultados puede tener hasta 10 MB, y este es más grande.',
  'scores-workbook': 'Esto es una hoja de cálculo o un archivo comprimido, no texto. Guárdalo primero como CSV.',
  'scores-utf-32': 'Este archivo está en UTF-32. Guárdalo primero como UTF-8.',
  'scores-runs-csv': 'Este es el runs.csv del anfitrión, con las partidas de todos los juegos. Elige un scores.txt.',
  'scores-json-too-large': 'Un archivo de resultados en JSON puede tener hasta 2 MB. Guárdalo primero como CSV.',
  'line-json': 'Esto es JSON, pero está cortado o no es una lista de nombres y resultados como {"Ada": 9}.',
  'line-unpaired': 'No está claro qué nombre va con qué número. Pon cada nombre,resultado en una línea.',
  'line-no-separator': 'No está claro dónde termina el nombre. Pon una coma antes del resultado.',
  'line-other-game': 'Este resultado no es de Busca el oro.',
  'line-no-score': 'No hay resultado después del nombre.',
  'line-no-name': 'Hay un resultado, pero no un nombre.',
  'line-time': (score) => `«${score}» es un tiempo, no un número de clics.`,
  'line-score-too-large': (score) => `El resultado «${score}» es demasiado grande.`,
  'line-not-whole': (score) => `El resultado «${name(score)}» no es un número entero simple.`,
  'line-sum': 'Esto parece una suma, no un jugador. Si es un nombre, ponlo entre comillas dobles.',
  'line-too-many': 'Hay más que un nombre y un número. Pon el nombre entre comillas dobles, o agrega un encabezado.',
  'line-comment': 'Esto es un comentario.',
  'line-score-first': 'El número va antes del nombre. Agrega el encabezado «score,name».',
  'line-text-after': 'Hay más texto después del resultado.',
  'line-open-quote': 'Hay unas comillas sin cerrar.',
  'line-too-long': (limit) => `La línea tiene más de ${limit} caracteres.`,
  'line-not-text': 'La línea tiene caracteres de control, así que quizá no sea texto.',
  'line-two-scores': 'El encabezado nombra más de una columna de resultados. Deja una.',
  'line-fewer-fields': 'Hay menos campos que en el encabezado.',
  'line-more-fields': 'Hay más campos que en el encabezado.',
  'line-title': 'Esto está encima del encabezado, así que puede ser un título y no un resultado.',
  'line-thousands': 'La coma puede marcar los miles o el final del nombre. Escríbelo de una sola forma.',
};

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => detail,
  'field-missing': (field) => `A la solicitud le falta ${field}.`,
  'field-wrong': (field, expected) => `En la solicitud, ${field} debe ser: ${expected}.`,
  'too-large-kb': (limit) => `Eso supera el límite de ${number(limit)} kB.`,
  'too-large-mb': (limit) => `Eso supera el límite de ${number(limit)} MB.`,
  'wrong-type': (type) => `El tipo de contenido debe ser ${type}.`,
  'wrong-host': (host) => `Este servidor solo responde a los nombres ${host} y 127.0.0.1.`,
  'foreign-page': 'Una página de otro sitio no puede enviar nada aquí.',
  'not-host': 'Hace falta el enlace del anfitrión, que el servidor muestra de nuevo cada vez que arranca.',
  'link-outlived':
    'El servidor se reinició. Este enlace aún dirige torneos; para lo demás, abre el que acaba de mostrar.',
  'too-many-requests': 'Demasiadas solicitudes. Espera unos segundos.',
  'too-many-listeners': 'Demasiadas páginas siguen las tablas.',
  'no-such-address': 'No hay nada en esta dirección.',
  'no-such-game': (id) => `No hay ningún juego llamado «${id}».`,
  'no-such-run': 'Esa partida no existe.',
  'no-such-player': (player) => `Nadie se llama «${name(player)}».`,
  'day-wrong': 'Un día es una fecha del calendario, escrita como AAAA-MM-DD.',
  'day-missing': 'A un juego del día le hace falta su fecha.',
  'day-ahead': (day) => `El juego del día ${day} aún no ha empezado.`,
  'not-the-daily': (day) => `Este no es el juego del día ${day}.`,
  'daily-unplayed': (day) => `Juega primero el juego del día ${day}, y luego podrás ver esta partida.`,
  'replay-taken': 'Esta repetición ya se envió con otro nombre.',
  'nothing-to-undo': 'No hay nada que deshacer.',
  'undo-stale': 'Ese ya no es el último cambio, así que no se deshizo nada.',
  'name-taken': (player) => `Ya hay alguien que se llama «${name(player)}».`,
  'no-such-network': 'Este equipo ya no tiene esa dirección.',
  'no-such-class': 'No hay ninguna clase con ese código. Revísalo con el anfitrión.',
  'only-in-class': 'Eso es solo para una clase.',
  'class-moved': 'Esta clase tiene un código nuevo. Pídeselo al anfitrión.',
  'class-closed': 'Esta clase no admite jugadores nuevos. Si ya jugaste aquí, pide un código al anfitrión.',
  'class-full': (limit) => `Una clase puede tener hasta ${number(limit)} jugadores.`,
  'class-name-wrong': (limit) => `Una clase necesita un nombre de hasta ${number(limit)} caracteres.`,
  'class-unreadable': (folder, cause) => `La clase de classes/${folder} queda cerrada. ${cause}`,
  'too-many-classes': (limit) => `Puede haber hasta ${number(limit)} clases. Elimina una primero.`,
  'too-many-guesses': 'Llegaron demasiados códigos incorrectos desde esta red. Espera un minuto y vuelve a intentarlo.',
  'name-claimed': (wanted, offer) => `${name(wanted)} ya está en uso. ¿Qué tal ${name(offer)}?`,
  'name-rude':
    'Ese nombre no se permite aquí. Si de verdad es el tuyo, entra con otro y pide al anfitrión que lo cambie.',
  'key-unknown': 'La clase no reconoce este nombre en este dispositivo. Vuelve a entrar o pide un código al anfitrión.',
  'code-unknown': 'Ese código es incorrecto, ya se usó o venció. Pide otro al anfitrión.',
  'player-hidden': 'El anfitrión ocultó a esta persona, que no puede entrar en un torneo.',
  'not-held': (id) => `En una clase solo clasifican las partidas de ${titleOf(id)} jugadas en su servidor.`,
  'daily-played': 'Ya usaste el intento que cuenta hoy.',
  'game-replaced': 'Otra partida tuya más nueva reemplazó a esta.',
  'match-under-way': 'Hay un torneo en curso. Termínalo primero.',
  'match-stale': 'Ese torneo ya no es el actual.',
  'match-full': (limit) => `Un torneo puede tener hasta ${number(limit)} jugadores.`,
  'nobody-here': 'Aún no ha entrado nadie.',
  removed: 'El anfitrión te sacó de este torneo.',
  'other-tab': 'Entraste en este torneo desde otra pestaña.',
  'not-json': 'Un mensaje debe ser JSON.',
  'hello-repeated': 'Esta conexión ya se presentó.',
  'not-playing': 'Solo puede hacerlo quien juega en un torneo.',
  'no-such-round': 'No tienes esa partida en este torneo.',
  'round-over': 'Esa partida terminó.',
  'move-early': 'Es demasiado pronto para esa jugada.',
  'move-repeated': 'Esas jugadas ya se hicieron.',
  'move-out-of-turn': 'Esas jugadas no siguen a las anteriores.',
  'move-illegal': 'Las reglas no permiten esa jugada.',
  'server-fault': 'El servidor tuvo un problema interno.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'El disco está lleno.',
  'disk-failing': 'El disco está lleno o falla.',
  'read-only': 'La carpeta de datos, o uno de sus archivos, es de solo lectura o no permite el acceso.',
  'in-use': 'Otro programa está usando el archivo. Ciérralo allí.',
  'keeps-changing': 'Otro programa no deja de cambiar el archivo.',
  'folder-in-the-way': 'Hay una carpeta donde debería estar el archivo.',
  'folder-missing': 'Falta su carpeta.',
  'folder-taken': 'Otro servidor de Study Break usa esta carpeta de datos. Detenlo, o elige otra con --data.',
  'database-newer': 'study-break.db es de una versión más nueva de Study Break, y se deja como está.',
  'lock-barred':
    'Este usuario no puede escribir en study-break.db-lock. Detén cualquier otro servidor de esta carpeta y borra ese archivo.',
  'database-damaged':
    'La base de datos está dañada o vacía. Detén el servidor, saca los archivos study-break.db de la carpeta de datos y pon un respaldo, si tienes uno.',
  'scores-full': 'Con eso, scores.txt superaría su límite de 10 MB.',
  'class-newer': 'Es de una versión más nueva de Study Break.',
  'class-twice': 'Otra clase tiene el mismo código.',
  stopping: 'El servidor se está deteniendo.',
};

const because =
  (outcome: string) =>
  (cause: string): string =>
    `${outcome} ${({ ...scoreFileProblems, ...storageCauses } as Record<string, unknown>)[cause] ?? cause}`;

export const storageProblems: typeof en.storageProblems = {
  'score-not-stored': because('El resultado aún no está en la tabla.'),
  'score-not-in-file': because('El resultado aún no está en scores.txt.'),
  'change-not-made': because('No se cambió nada.'),
  'change-not-in-file': because('El cambio está guardado, y llegará a scores.txt cuando se pueda escribir en él.'),
  'traces-left': because('El jugador se eliminó, pero pueden quedar rastros en el archivo de la base de datos.'),
  'not-imported': because('No se importaron los resultados.'),
  'undo-not-kept': because('Las líneas están en scores.txt, pero esto no se puede deshacer.'),
  'runs-refused': because('No se pudo guardar la última partida. Su dispositivo la enviará de nuevo.'),
  'file-behind': because('Algunos resultados o cambios aún no están en scores.txt.'),
  'file-unreadable': because('No se puede leer scores.txt.'),
  'database-unreadable': because('No se puede abrir study-break.db.'),
  'data-unreadable': because('No se pueden leer los datos.'),
  'folder-not-made': because('No se puede crear la carpeta de datos.'),
  'backup-not-made': because('No se hizo el respaldo.'),
  'not-joined': because('No pudiste entrar.'),
  'move-not-stored': because('No se hizo la jugada.'),
  'match-not-stored': because('El torneo aún no está guardado.'),
  'site-missing': because('Los juegos no están compilados.'),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost':
    'study-break.db se borró o se vació, así que se empieza una nueva. Las partidas anteriores solo están en tus respaldos.',
  'database-put-back':
    'study-break.db se quitó mientras estaba en uso, y se ha repuesto. Para empezar de cero, detén primero el servidor.',
  'database-replaced': 'study-break.db se reemplazó mientras estaba en uso. Las tablas muestran ahora la nueva.',
};

export const commandText: typeof en.commandText = {
  noSqlite: (detail) => `No se puede cargar SQLite (el paquete libsql). ${detail}`,
  windowsOnArm: 'No tiene versión para Windows en ARM. Instala la versión x64 de Node y ejecuta npm ci.',
  visualCpp: 'Instala Visual C++ Redistributable (x64) de Microsoft y ejecuta npm ci.',
  reinstall: (system) => `Ejecuta npm ci en este equipo. Si no sirve, no tiene versión para ${system}.`,
  newAddress: (url) => `Los demás entran ahora en ${url}`,
};

export const changeLabels: typeof en.changeLabels = {
  renamePlayer: (from, to) => `Renombrar a ${name(from)} como ${name(to)}`,
  hidePlayer: (player) => `Ocultar a ${name(player)}`,
  showPlayer: (player) => `Mostrar a ${name(player)}`,
  renameRun: (from, score, to) => `Pasar el resultado ${score} de ${name(from)} a ${name(to)}`,
  hideRun: (player, score) => `Ocultar el resultado ${score} de ${name(player)}`,
  showRun: (player, score) => `Mostrar el resultado ${score} de ${name(player)}`,
  importLines: (lines) => plural(lines, { one: 'Importar # resultado', other: 'Importar # resultados' }),
  restoreLines: (lines) => plural(lines, { one: 'Reponer # línea', other: 'Reponer # líneas' }),
  generatedOnly: 'Permitir solo nombres sugeridos',
  anyName: 'Permitir cualquier nombre',
};
