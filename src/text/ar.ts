// Modern Standard Arabic. Model-written, and not reviewed by a native speaker.

import type * as en from './en.ts';
import { formatsFor } from './format.ts';

/** With Latin digits, as the marks on the boards are. */
export const language = { id: 'ar', tag: 'ar-u-nu-latn', name: 'العربية', dir: 'rtl' };

export const formats = formatsFor(language.tag);
const { number, plural, shortDate, name } = formats;

/** Keeps signs, flags and Latin text in their own order inside a sentence. */
const ltr = (text: string): string => `\u2066${text}\u2069`;

/** A noun with its count. The dual ends in ان, or in ين after a preposition or as an object. */
const counting =
  (single: string, stem: string, several: string, many = single) =>
  (count: number, dual = 'ان'): string =>
    plural(count, {
      zero: `# ${single}`,
      one: `${single} ${single.endsWith('ة') ? 'واحدة' : 'واحد'}`,
      two: stem + dual,
      few: `# ${several}`,
      many: `# ${many}`,
      other: `# ${single}`,
    });

const nClicks = counting('نقرة', 'نقرت', 'نقرات');
const nPoints = counting('نقطة', 'نقطت', 'نقاط');
const nScores = counting('نتيجة', 'نتيجت', 'نتائج');
const nStars = counting('نجمة', 'نجمت', 'نجوم');
const nSeconds = counting('ثانية', 'ثانيت', 'ثوانٍ');
const nMinutes = counting('دقيقة', 'دقيقت', 'دقائق');
const nHits = counting('ضربة', 'ضربت', 'ضربات');
const nGames = counting('لعبة', 'لعبت', 'ألعاب');
const nRounds = counting('جولة', 'جولت', 'جولات');
const nCatches = counting('التقاطة', 'التقاطت', 'التقاطات');
const nDays = counting('يوم', 'يوم', 'أيام', 'يومًا');
const nPlaces = counting('مكان', 'مكان', 'أماكن', 'مكانًا');
const nLines = counting('سطر', 'سطر', 'أسطر', 'سطرًا');
const nPlayers = counting('لاعب', 'لاعب', 'لاعبين', 'لاعبًا');
const nLetters = counting('حرف', 'حرف', 'أحرف', 'حرفًا');
const nRanks = counting('مركز', 'مركز', 'مراكز', 'مركزًا');

const cell = (row: number, column: number): string => `الصف ${number(row)}، العمود ${number(column)}`;
const theColumns = (count: number): string => plural(count, { one: 'العمود', two: 'العمودان', other: 'الأعمدة' });
const clock = (seconds: number): string => ltr(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);

export const modeTitles: typeof en.modeTitles = {
  'gold-hunt': 'البحث عن الذهب',
  'corner-the-gold': 'حاصِر الذهب',
  'whac-a-mole': 'اضرب الخُلد',
  'mole-marathon': 'ماراثون الخُلد',
  'assignment-catch': 'التقط الواجبات',
  'finals-week': 'أسبوع الامتحانات',
};

export const titleOf = (id: string): string => modeTitles[id as keyof typeof modeTitles] ?? id;

export const problems: typeof en.problems = {
  'name-empty': 'اكتب اسمًا أولًا.',
  'name-too-long': (limit) => `أقصى طول للاسم ${nLetters(limit)}.`,
  'unknown-game': (id) => `هذه النسخة من Study Break لا تعرف اللعبة «${name(id)}». قد تعرفها نسخة أحدث.`,
  'unknown-version': (id, version) =>
    `هذه النسخة من Study Break لا تعرف الإصدار ${version} من قواعد «${titleOf(id)}». قد تعرفه نسخة أحدث.`,
  'replay-illegal-move': (move) => `الحركة ${number(move)} في التسجيل تخالف القواعد.`,
  'replay-dropped': 'لم يعد تسجيلها في هذا المتصفح.',
  'no-such-page': 'لا توجد هذه الصفحة في Study Break.',
  'needs-command': 'تحتاج هذه الصفحة إلى الأمر study-break، وهذه النسخة تعمل من دونه.',
};

export const playbackProblems: typeof en.playbackProblems = {
  'replay-damaged': 'التسجيل تالف.',
  'replay-cut-off': 'التسجيل ناقص.',
  'replay-newer': 'هذا ليس تسجيلًا، أو أنه يحتاج إلى نسخة أحدث من Study Break.',
  'replay-too-large': (limit) => `التسجيل أطول من الحد، وهو ${nLetters(limit)}.`,
  'replay-too-many-moves': (limit) => `حركات التسجيل أكثر من الحد، وهو ${number(limit)}.`,
  'replay-too-long': 'التسجيل أطول من الحد، وهو 30 دقيقة.',
  'replay-past-end': 'في التسجيل حركات بعد نهاية اللعبة.',
  'replay-unfinished': 'يتوقف التسجيل قبل نهاية اللعبة.',
};

export const fileProblems: typeof en.fileProblems = {
  'file-too-large': (file, bytes) =>
    `الملف ${name(file)} أكبر من الحد، وهو ${bytes >= 1e6 ? `${number(Math.floor(bytes / 1e6))} ميغابايت` : `${number(Math.floor(bytes / 1e3))} كيلوبايت`}.`,
  'link-damaged': 'رابط التحدي تالف.',
  'link-cut-off': 'رابط التحدي ناقص. اطلبه كاملًا مرة أخرى.',
  'link-newer': 'يحتاج رابط التحدي إلى نسخة أحدث من Study Break.',
  'link-too-long': 'رابط التحدي أطول من الحد، وهو 2,000 حرف.',
  'replay-file-too-large': 'الملف أكبر من الحد، وهو 700 كيلوبايت.',
  'replay-file-foreign': 'هذا الملف ليس تسجيلًا من Study Break.',
  'replay-file-cut-off': 'التسجيل تالف أو ناقص.',
  'replay-file-damaged': (field) => `التسجيل تالف عند «${ltr(field)}».`,
  'replay-file-newer': 'هذا التسجيل من نسخة أحدث من Study Break.',
  'export-foreign': 'هذا ليس ملف تصدير من Study Break.',
  'export-cut-off': 'ملف التصدير تالف أو ناقص.',
  'export-damaged': (field) => `ملف التصدير تالف عند «${ltr(field)}».`,
  'export-newer': 'ملف التصدير من نسخة أحدث من Study Break.',
};

export const aFriend = 'صديق';

export const nameText: typeof en.nameText = {
  moods: 'شجاع مرح ذكي سريع لطيف جريء نشيط سعيد محظوظ قوي رشيق ماهر بشوش لامع هادئ مغامر',
  animals: 'أسد نمر فهد صقر نسر غزال أرنب سنجاب دلفين بطريق قنفذ حصان هدهد بلبل كنغر نورس',
  whole: (mood, animal, count) => `${animal} ${mood} ${count}`,
};

export const units: typeof en.units = {
  overPar: { heading: 'فوق المعيار', count: (score) => `${number(score)} فوق المعيار`, after: () => 'فوق المعيار' },
  clicks: {
    heading: 'النقرات',
    count: (score) => nClicks(score),
    after: (score) => plural(score, { two: 'نقرتان', few: 'نقرات', other: 'نقرة' }),
  },
  points: {
    heading: 'النقاط',
    count: (score) => nPoints(score),
    after: (score) => plural(score, { two: 'نقطتان', few: 'نقاط', other: 'نقطة' }),
  },
};

export const commonText: typeof en.commonText = {
  name: 'Study Break',
  pageTitle: (page) => `${page} · Study Break`,
  arcade: 'الألعاب',
  lobby: 'الرئيسية',
  home: 'العودة إلى الرئيسية',
  mute: 'كتم الصوت',
  unmute: 'تشغيل الصوت',
  settings: 'الإعدادات',
  language: 'اللغة',
  topScores: 'أفضل النتائج',
  back: 'رجوع',
  close: 'إغلاق',
  dismiss: 'إخفاء التنبيه',
  tryAgain: 'حاول مجددًا',
  noGamepad: 'تعذّر تجهيز يد التحكم. تحقق من الاتصال، ثم أعد تحميل الصفحة.',
  didNotOpen: 'تعذّر الفتح',
  notFetched: 'تعذّر تحميل هذا الجزء من Study Break. تحقق من الاتصال، ثم أعد تحميل الصفحة.',
  speed: (percent) => `السرعة ${number(percent)}%`,
  joinMatch: 'ادخل المباراة',
  playByEar: 'اللعب بالسمع',
};

export const questions: typeof en.questions = {
  leaveGame: { title: 'مغادرة اللعبة؟', message: 'لن تُحفظ نتيجتها.', yes: 'مغادرة', no: 'بقاء' },
  giveUpDaily: {
    title: 'الانسحاب من لعبة اليوم؟',
    message: 'هذه هي المحاولة المحسوبة. المحاولة التالية غدًا.',
    yes: 'انسحاب',
    no: 'متابعة اللعب',
  },
};

export const keyText: typeof en.keyText = { numpad: 'رقم ', Space: 'مسافة', Enter: 'Enter', Escape: 'Esc' };

export const blurbs: typeof en.blurbs = {
  'gold-hunt': 'اتبع الأدلة إلى خمس دوائر ذهبية.',
  'whac-a-mole': 'عشر ثوانٍ، وتسع حفر، ومطرقة.',
  'assignment-catch': 'التقط الواجبات، ولا تنسَ المقرمشات.',
};

export const entryText: typeof en.entryText = {
  marks: { legend: 'علامات الأدلة', on: 'ظاهرة', off: 'مخفية' },
  review: 'مراجعة',
  clicksLost: 'نقرات أضاعتها الاختيارات، والأقل أفضل',
};

export const storageText: typeof en.storageText = {
  kept: {
    settings: {
      damaged: 'نسخة إعداداتك في هذا المتصفح تالفة، فتعذّر استخدامها.',
      unsaved: 'هذا المتصفح لا يحفظ إعداداتك: مساحة تخزينه محظورة أو ممتلئة.',
    },
    name: {
      damaged: 'نسخة اسمك في هذا المتصفح تالفة، فتعذّر استخدامها.',
      unsaved: 'هذا المتصفح لا يحفظ اسمك: مساحة تخزينه محظورة أو ممتلئة.',
    },
    attempts: {
      damaged: 'نسخة المحاولات اليومية في هذا المتصفح تالفة، فتعذّر استخدامها.',
      unsaved: 'هذا المتصفح لا يحفظ المحاولات اليومية: مساحة تخزينه محظورة أو ممتلئة.',
    },
    game: {
      damaged: 'نسخة اللعبة الجارية في هذا المتصفح تالفة، فتعذّر استخدامها.',
      unsaved: 'هذا المتصفح لا يحفظ اللعبة الجارية: مساحة تخزينه محظورة أو ممتلئة.',
    },
  },
  unsaved: {
    full: 'مساحة تخزين هذا المتصفح ممتلئة، فهو لا يحفظ النتائج ولا التسجيلات. ستبقى حتى تغلق هذه الصفحة.',
    blocked: 'مساحة تخزين هذا المتصفح محظورة، فهو لا يحفظ النتائج ولا التسجيلات. ستبقى حتى تغلق هذه الصفحة.',
  },
  damagedRecords: (count) => `تعذّرت قراءة ${nScores(count, 'ين')} من المحفوظات. البقية سليمة.`,
  replaysDropped: 'امتلأت مساحة التخزين، فحُذفت أقدم تسجيلاتك. كل النتائج وأفضل التسجيلات ما زالت هنا.',
};

export const serverLinkText: typeof en.serverLinkText = {
  unreachable: 'تعذّر الوصول إلى الخادم.',
  answered: (status) => `ردّ الخادم بالرمز ${status}.`,
  renamed: (shown) => `اسمك على لوحات هذه الغرفة: ${name(shown)}.`,
  refused: (cause) => `حُفظت نتيجة على هذا الجهاز فقط. ${cause}`,
  waiting: (count, cause) => `${nScores(count)} في انتظار الوصول إلى اللوحة. ${cause} ستواصل هذه الصفحة المحاولة.`,
};

export const lobbyText: typeof en.lobbyText = {
  players: 'اللاعبون',
  progress: 'التقدم',
  classCode: 'رمز الفصل',
  go: 'دخول',
  noScore: 'لا نتيجة بعد',
  best: (score) => `الأفضل: ${score}`,
  today: 'ألعاب اليوم',
  daily: (game, isDone) => `لعبة اليوم: ${game}${isDone ? '، اكتملت' : ''}`,
  streak: (days) => (days === 1 ? nDays(days) : `${nDays(days)} على التوالي`),
  stickers: 'الملصقات',
};

export const goalText: typeof en.goalText = {
  medals: { none: 'لا ميدالية بعد', bronze: 'ميدالية برونزية', silver: 'ميدالية فضية', gold: 'ميدالية ذهبية' },
  won: { bronze: 'ميدالية برونزية!', silver: 'ميدالية فضية!', gold: 'ميدالية ذهبية!' },
  nextMedal: {
    bronze: (score) => `هدفك التالي: البرونزية (${score})`,
    silver: (score) => `هدفك التالي: الفضية (${score})`,
    gold: (score) => `هدفك التالي: الذهبية (${score})`,
  },
  newStickers: (count, first) =>
    plural(count, {
      one: `ملصق جديد: ${first}!`,
      two: 'ملصقان جديدان!',
      few: '# ملصقات جديدة!',
      many: '# ملصقًا جديدًا!',
      other: '# ملصق جديد!',
    }),
  nextSticker: (how) => `لتربح ملصقًا: ${how}`,
};

export const stickerText: typeof en.stickerText = {
  'first-game': { name: 'كتكوت جديد', how: 'أكمل أي لعبة.' },
  'all-rounder': { name: 'متعدد المواهب', how: 'أكمل كل لعبة من الألعاب الست.' },
  daily: { name: 'صباح الخير', how: 'أكمل لعبة اليوم.' },
  'three-days': { name: 'ثلاث كرات', how: 'العب لعبة اليوم ثلاثة أيام متتالية.' },
  'seven-days': { name: 'أسبوع كامل', how: 'العب لعبة اليوم سبعة أيام متتالية.' },
  'medal-set': { name: 'جامع الأوسمة', how: 'اربح ميدالية في كل لعبة من الألعاب الست.' },
  'quick-find': { name: 'انطلاقة صاروخية', how: 'اعثر على الذهب بثلاث نقرات أو أقل.' },
  'no-waste': { name: 'في الصميم', how: 'أكمل لعبة لا تنقر فيها إلا حيث قد يكون الذهب.' },
  'under-par': { name: 'عصفور ماهر', how: 'اعثر على الخمس كلها في 38 نقرة أو أقل.' },
  'three-stars': { name: 'راصد النجوم', how: 'اربح ثلاث نجوم في ثلاثة ألغاز.' },
  chapter: { name: 'دودة الكتب', how: 'حُلّ مرحلة كاملة.' },
  sixty: { name: 'عقل جبار', how: 'حُلّ الألغاز الستين كلها.' },
  bonus: { name: 'إقلاع', how: 'اربح الجولة الإضافية.' },
  'all-clear': { name: 'سماء صافية', how: 'اضرب كل خُلد طائر في جولة إضافية.' },
  steady: { name: 'يد ثابتة', how: 'أصب عشر مرات متتالية بلا خطأ.' },
  'times-four': { name: 'طاقة خارقة', how: `ابلغ المضاعف ${ltr('×4')}.` },
  kitten: { name: 'صديق القطة', how: 'اجمع 50 نقطة ولا تضرب القطة أبدًا.' },
  'golden-moles': { name: 'حمّى الذهب', how: 'اضرب الخُلد الذهبي أربع مرات في لعبة واحدة.' },
  'gold-star': { name: 'شهاب', how: 'التقط نجمة ذهبية.' },
  'level-four': { name: 'متسلق الجبال', how: 'ابلغ المستوى 4.' },
  'close-call': { name: 'في آخر لحظة', how: 'التقط مقرمشة وأنت على آخر خانة من الطاقة.' },
  dodger: { name: 'نينجا', how: 'التقط 50 مرة، وتجنب كل F.' },
  'perfect-day': { name: 'يوم مثالي', how: 'أكمل يومًا لا يفوتك فيه شيء ولا تلمس فيه F.' },
  'straight-a': { name: 'الأول على الفصل', how: 'احصل على A في شهادتك.' },
};

export const albumText: typeof en.albumText = {
  title: 'الملصقات',
  intro: 'تأتي الملصقات والميداليات من الألعاب التي أكملتها على هذا الجهاز.',
  count: (earned, all) => `الملصقات: ${number(earned)} من ${number(all)}`,
  arcade: 'في كل الألعاب',
  earned: 'ربحته',
  toCome: 'لم تربحه بعد',
  soFar: (have, need) => `${number(have)} من ${number(need)} حتى الآن`,
  winsHat: '+ قبعة',
  winsHammer: '+ مطرقة',
  hat: 'القبعة',
  hammer: 'المطرقة',
  prizes: {
    '': 'بلا قبعة',
    propeller: 'قبعة المروحة',
    party: 'قبعة الحفلة',
    crown: 'تاج',
    miner: 'خوذة المنجم',
    deerstalker: 'قبعة المحقق',
    mortarboard: 'قبعة التخرج',
    mallet: 'مطرقة خشبية',
    'frying-pan': 'مقلاة',
    'rubber-fish': 'سمكة مطاطية',
    lollipop: 'مصاصة',
  },
};

export const tableText: typeof en.tableText = {
  title: (game) => `أفضل النتائج: ${game}`,
  empty: 'لا نتائج بعد. المركز الأول ينتظرك.',
  rank: 'المركز',
  player: 'اللاعب',
  replay: 'التسجيل',
  watch: (player) => `مشاهدة ${name(player)}`,
  file: 'ملف',
  isLocal: 'تعذّر الوصول إلى الغرفة. هذه نتائج هذا الجهاز.',
  isStale: 'تعذّر الوصول إلى الغرفة، فقد تكون هذه النتائج قديمة.',
  isHidden: 'أزالك المضيف من لوحات هذه الغرفة. أرقامك مأخوذة من هذا الجهاز.',
  odd: (score) => ltr(`*${number(score)}`),
  oddScores: (least, most) => `* نتائج الألعاب هنا من ${number(least)} إلى ${number(most)}.`,
  fileHint: 'من scores.txt، بلا تسجيل',
  games: 'الألعاب',
  best: 'الأفضل',
  average: 'المتوسط',
  whose: {
    device: (player) => [player, '، على هذا الجهاز'],
    room: (player) => [player, '، في هذه الغرفة'],
    class: (player) => [player, '، في هذا الفصل'],
  },
};

export const resultText: typeof en.resultText = {
  dailyGame: 'لعبة اليوم',
  laterTry: 'لعبة اليوم، خارج الترتيب',
  yesterdaysGame: 'لعبة الأمس',
  dailyUntried: 'لعبة اليوم: محاولتك الأولى تُحسب، حتى لو انسحبت',
  dailyTried: 'لعبة اليوم: استخدمت محاولتك المحسوبة',
  beat: (rival, score) => `تفوّق على ${name(rival)}: ${score}`,
  beatOwn: {
    device: (score) => `حطّم رقمك على هذا الجهاز: ${score}`,
    room: (score) => `حطّم رقمك في هذه الغرفة: ${score}`,
    class: (score) => `حطّم رقمك في هذا الفصل: ${score}`,
  },
  toBeat: (score) => `رقم التحدي: ${number(score)}`,
  gameOver: 'انتهت اللعبة',
  spoken: (score) => `انتهت اللعبة. ${score}.`,
  yourBest: (score) => `أفضل نتائجك: ${number(score)}`,
  ordinaryBest: (score) => `أفضل نتائجك العادية: ${number(score)}`,
  newBest: 'رقم جديد!',
  race: {
    won: (rival, score) => `تفوقت على ${rival ? name(rival) : 'أفضل نتائجك'} (${number(score)}). خارج الترتيب.`,
    tied: (rival, score) => `تعادلت مع ${rival ? name(rival) : 'أفضل نتائجك'} (${number(score)}). خارج الترتيب.`,
    lost: (rival, score) => `لم تتفوق على ${rival ? name(rival) : 'أفضل نتائجك'} (${number(score)}). خارج الترتيب.`,
  },
  slowed: (percent) => `لُعبت بسرعة ${number(percent)}%: محفوظة، لكنها خارج الترتيب.`,
  'first-try': (streak) => `سلسلتك اليومية: ${nDays(streak)}.`,
  'later-try': (streak) => `سلسلتك اليومية: ${nDays(streak)}. المحاولة الأولى وحدها تدخل الترتيب.`,
  practice: 'تدريب: محفوظ، لكنه خارج الترتيب.',
  seen: 'لُعبت من قبل: محفوظة، لكنها خارج الترتيب.',
  hidden: 'محفوظة على هذا الجهاز. أزالك المضيف من لوحات هذه الغرفة.',
  yourName: 'اسمك',
  suggestFor: (box) => `اقترح اسمًا: ${box}`,
  save: 'حفظ',
  playAgain: 'العب مجددًا',
  watch: 'مشاهدة',
  challenge: 'تحدَّ صديقًا',
  share: 'مشاركة',
};

export const actionText: typeof en.actionText = {
  field: 'ساحة اللعب',
  noCanvas: 'هذا المتصفح لا يستطيع رسم ساحة اللعب.',
  play: 'العب',
  raceYourBest: 'سابق رقمك',
  slowed: (percent) => `سرعة اللعب ${number(percent)}%، فلن تدخل هذه اللعبة الترتيب.`,
  go: 'انطلق!',
  ghost: (score) => `الشبح: ${number(score)}`,
  pause: 'إيقاف مؤقت',
  paused: 'استراحة',
  resume: 'متابعة',
  restart: 'من البداية',
  giveUp: 'الانسحاب من لعبة اليوم',
};

export const viewerText: typeof en.viewerText = {
  title: (game) => `تسجيل: ${game}`,
  whose: (player, score) => [player, `: ${score}`],
  time: (now, length) => ltr(`${now} / ${length}`),
  play: 'تشغيل',
  pause: 'إيقاف مؤقت',
  position: 'الموضع',
  speed: (rate) => `السرعة: ${ltr(`${number(rate)}×`)}`,
  rate: (rate) => ltr(`${number(rate)}×`),
  save: 'حفظ التسجيل',
};

export const replayProblems: typeof en.replayProblems = {
  'file-not-kept': 'التسجيل المفتوح من ملف لا يُحفظ. افتح الملف مجددًا من صفحة «التقدم».',
  'replay-removed': 'حُذف هذا التسجيل لتوفير مساحة. نتيجته ما زالت محفوظة.',
  'replay-elsewhere': 'هذا التسجيل ليس على هذا الجهاز.',
  'no-best': (game) => `أكمل لعبة «${game}» أولًا، ثم سابق رقمك فيها.`,
};

export const huntText: typeof en.huntText = {
  controlWindow: 'التحكم في اللعبة',
  boardWindow: 'ساحة الذهب',
  title: 'البحث عن الذهب!',
  playerName: 'اسم اللاعب',
  suggest: 'اقترح اسمًا',
  newGame: 'لعبة جديدة',
  exit: 'خروج',
  round: (round) => `الجولة: ${number(round)}`,
  clicks: (clicks) => `النقرات: ${number(clicks)}`,
  welcome: 'إحدى الدوائر ذهبية',
  howToPlay: 'كل نقرة تخبرك بمدى قربها. اعثر على خمس بأقل عدد من النقرات.',
  demo: 'يد تنقر الدوائر. الأبيض بعيد عن الذهب، والرمادي على بعد خطوتين منه، والبيج بجانبه.',
  pressNewGame: 'اضغط «لعبة جديدة» للبدء.',
  giveName: 'اكتب اسمًا، ثم اضغط «لعبة جديدة».',
  practise: 'تدريب بالتلميحات',
  practice: 'تدريب',
  circles: 'الدوائر',
  clues: { gold: 'ذهبي', tan: 'بيج', grey: 'رمادي', white: 'أبيض', hidden: 'مخفي' },
  circle: (row, column, clue, marks) => `${cell(row, column)}، ${clue}${marks ? `، ${marks}` : ''}`,
  legendTitle: 'معاني الأدلة',
  legend: { gold: 'الذهب', tan: 'خطوة واحدة', grey: 'خطوتان', white: '3 أو أكثر' },
  meanings: {
    gold: 'ذهب!',
    tan: 'بيج: الذهب على بعد خطوة.',
    grey: 'رمادي: الذهب على بعد خطوتين.',
    white: 'أبيض: الذهب على بعد 3 خطوات أو أكثر.',
  },
  place: (row, column) => `${cell(row, column)}.`,
  roundOf: (round, rounds) => `الجولة ${number(round)} من ${number(rounds)}.`,
  congratulations: 'مبروك!',
  found: (clicks, left) => `وجدتها في ${nClicks(clicks, 'ين')}. ${left ? `الباقي ${number(left)}.` : 'اكتملت الخمس!'}`,
  won: 'وجدت الخمس كلها!',
  calls: {
    hidden: 'اختر دائرة!',
    white: 'بارد. ليس قريبًا.',
    grey: 'دافئ! على بعد خطوتين.',
    tan: 'ساخن! بجانبه تمامًا!',
    gold: 'ذهب!',
  },
  setDailyAside: {
    title: 'بدء لعبة أخرى؟',
    message: 'ستنتظرك لعبة اليوم. اختر «لعبة اليوم» لتكملها قبل نهاية اليوم.',
    yes: 'لعبة جديدة',
    no: 'متابعة اللعب',
  },
  continue: 'متابعة',
  goldFound: 'الذهب الذي وجدته',
  roundCost: (round, clicks) => `الجولة ${number(round)}: ${clicks ? nClicks(clicks) : 'لم يظهر الذهب بعد'}`,
  unread: (lines) => `تعذّرت قراءة ${nLines(lines, 'ين')} من scores.txt.`,
  hint: (places, row, column) => `بقي ${nPlaces(places)}. جرّب ${cell(row, column)}.`,
  marks: {
    possible: 'قد تكون ذهبية',
    ruledOut: 'مستبعدة',
    choice: 'اختيار المدرب',
    clicked: 'منقورة',
    loses: (clicks) => `تضيّع ${number(clicks, 2)} نقرة`,
  },
  notResumed: (cause) => `تعذّر استئناف اللعبة الجارية. ${cause}`,
  heldWaits: (cause) => `${cause} لعبتك محفوظة، وستستمر حين يرد الخادم.`,
  onlyPractice: (cause) => `${cause} هذه اللعبة تدريب، ولا تدخل الترتيب.`,
  coachUnreachable: 'تعذّر الوصول إلى المدرب.',
};

export const reviewText: typeof en.reviewText = {
  title: 'مراجعة المدرب',
  thinking: 'المدرب يفكر',
  progress: 'النقرات التي روجعت',
  failed: 'لا مراجعة',
  split: 'من أين جاءت النتيجة',
  score: 'النقرات',
  par: 'المدرب',
  choices: 'زائدة',
  goodLuck: 'حظ جيد',
  badLuck: 'حظ سيئ',
  splitHint: 'أحتاج إلى نحو 39 نقرة. الاختيار الجيد يقلل النقرات الزائدة. والباقي حظ!',
  coach: 'المدرب',
  costliest: 'نقرات نتعلم منها:',
  flawless: 'كل نقراتك كانت جيدة!',
  previous: 'النقرة السابقة',
  next: 'النقرة التالية',
  position: (click, clicks) => `النقرة ${number(click)} من ${number(clicks)}`,
  key: { clicked: 'نقرتك', choice: 'اختياري', ruledOut: 'صغيرة: لا ذهب', heat: 'ساطعة: نقرة جيدة' },
};

export const coachText: typeof en.coachText = {
  place: (row, column) => cell(row, column),
  onlyPlace: 'لم تبقَ إلا هذه الدائرة، وقد وجدتها!',
  goodGold: 'اختيار جيد، وها هو الذهب!',
  luckyGold: (better) => `يا لحظك، ذهب! كنت سأجرّب ${better}.`,
  nearlyBest: (best) => `نقرة جيدة! تكاد تساوي نقرتي: ${best}.`,
  cleverTest: 'فكرة ذكية! لا يمكن أن يكون الذهب هنا، لكن هذه النقرة تدلك عليه.',
  coachsClick: (places, left) => `كنت سأنقر هنا أيضًا! كان للذهب ${nPlaces(places)}، وبقي له ${nPlaces(left)}.`,
  greatClick: (places, left) => `نقرة رائعة! كان للذهب ${nPlaces(places)}، وبقي له ${nPlaces(left)}.`,
  checkedFewer: (checked, better, most) =>
    `بحثت نقرتك في ${nPlaces(checked, 'ين')}. جرّب ${better}: فهي تبحث في ${number(most)}.`,
  leavesMore: (left, better, least) =>
    `قد يبقى بعد نقرتك ${nPlaces(left)}. جرّب ${better}: فيبقى ${nPlaces(least)} على الأكثر.`,
  ruledOut: (better) => `لا يمكن أن يكون الذهب هنا. جرّب ${better}: قد يكون هناك!`,
  helped: (better) => `هذه النقرة أفادتك. جرّب ${better}: فائدتها أكبر.`,
  alreadyKnown: (gold) => `انظر إلى أدلتك! كان الذهب حتمًا في ${gold}.`,
  cluesDisagree: 'لا مكان يوافق هذه الأدلة كلها.',
  toldNothing: 'لا يمكن أن يكون الذهب هنا، فلم تخبرك هذه النقرة بجديد.',
  costs: {
    nothing: 'لم تضِع أي نقرة.',
    little: 'كلّفك هذا القليل.',
    half: 'كلّفك هذا نحو نصف نقرة.',
    whole: (clicks) => `كلّفك هذا نحو ${nClicks(clicks, 'ين')}.`,
  },
};

export const cornerText: typeof en.cornerText = {
  howToPlay: 'قد يكون الذهب خلف أي عينين، وهو يراوغ. انقر حتى لا يبقى له مخبأ.',
  demo: 'كل نقرة تستبعد أماكن، حتى يُمسَك الذهب في آخرها.',
  board: 'الدوائر',
  states: { possible: 'محتملة', empty: 'فارغة' },
  par: (clicks) => `المعيار: ${number(clicks)}`,
  clicks: (clicks) => `النقرات: ${number(clicks)}`,
  stars: (stars) => nStars(stars),
  puzzle: (puzzle) => `اللغز ${number(puzzle)}`,
  puzzleOf: (puzzle, puzzles) => `اللغز ${number(puzzle)} من ${number(puzzles)}`,
  left: (places) => `بقي ${nPlaces(places)}.`,
  opening: (size, places, par) =>
    `الدوائر ${number(size)} في ${number(size)}، وفيها ${nPlaces(places)}. المعيار ${number(par)}.`,
  moods: {
    smug: 'أمسكني إن استطعت!',
    wary: 'همم. نقرة جيدة.',
    slip: 'ها! أفلتُّ منك.',
    sweat: 'يا ويلي…',
    trapped: 'لا مفرّ!',
    yield: 'أمسكتني. أحسنت!',
  },
  cornered: 'حاصرته!',
  inPar: 'على المعيار تمامًا!',
  overPar: (clicks) => `${nClicks(clicks)} فوق المعيار.`,
  next: 'اللغز التالي',
  finish: 'إنهاء',
  undo: 'تراجع',
  retry: 'إعادة',
  hint: 'تلميح',
  moreHint: 'تلميح آخر',
  allPuzzles: 'كل الألغاز',
  lessons: [
    'البيج على بعد خطوة من الذهب، والرمادي خطوتين، والأبيض أبعد. ابدأ من أحد الطرفين!',
    'يمكنك نقر دائرة فارغة. أحيانًا تكون هي الأكثر فائدة.',
    'ابحث عن نقرة تقسم الأماكن ثلاثة أقسام: بيج ورمادي وأبيض.',
    'النقرة في الوسط لا تفرّق بينها. جرّب الحافة.',
  ],
  hints: {
    point: 'أشِر إلى دائرة لترى كيف تقسم الأماكن. الذهب يختار القسم الأصعب.',
    touch: 'المس دائرة لترى كيف تقسم الأماكن. والمسها ثانية لتنقرها.',
    split: (tan, grey, white) =>
      `هنا: ${number(tan)} بيج، ${number(grey)} رمادي، ${number(white)} أبيض. الذهب يختار القسم الأصعب.`,
    lost: (click, places, needs) =>
      `فاتك المعيار عند النقرة ${number(click)}. بقي بعدها ${nPlaces(places)}، وهذا يحتاج إلى ${nClicks(needs, 'ين')}.`,
    goBack: 'عُد إلى هناك',
    row: (row) => `ما زال بلوغ المعيار ممكنًا. في الصف ${number(row)} نقرة جيدة.`,
    move: (row, column, most, needs) =>
      `جرّب ${cell(row, column)}. سيبقى ${nPlaces(most)} على الأكثر، ثم تكفيك ${nClicks(needs)}.`,
    last: 'بقي مكان واحد. انقره!',
  },
  keptPar: 'لم تضيّع هذه النقرة شيئًا.',
  wasted: (row, column) => `ضاعت هذه النقرة. كان الأفضل ${cell(row, column)}.`,
  chapters: ['الأدلة الأولى', 'ثلاثة أقسام', 'فكّر مسبقًا', 'زوايا حرجة', 'ممرات ضيقة', 'إبرة في كومة قش'],
  starsOf: (stars, most) => `النجوم: ${number(stars)} من ${number(most)}`,
  tile: (puzzle, stars) => `اللغز ${number(puzzle)}، ${stars ? nStars(stars) : 'لم يُحل بعد'}`,
  play: 'العب',
  endless: 'بلا نهاية',
  ranked: 'لعبة للترتيب',
  rankedRules: 'خمسة ألغاز، بلا تراجع ولا تلميحات. الفوز لأقل عدد من النقرات فوق المعيار.',
  allFive: 'حاصرت الخمسة كلها!',
  noSuchPuzzle: 'لا يوجد هذا اللغز',
  puzzlesRun: (puzzles) => `الألغاز مرقمة من 1 إلى ${number(puzzles)}.`,
};

export const moleText: typeof en.moleText = {
  howToPlay: (hits) => `اضرب كل خُلد يظهر في عشر ثوانٍ. ${nHits(hits)} تمنحك جولة إضافية.`,
  demo: 'يطل خُلد، فتلمسه يد.',
  withKeys: 'انقر، أو استخدم هذه المفاتيح',
  withTouch: 'المس الخُلد لتضربه',
  marathon: 'ماراثون',
  time: (seconds) => ['الوقت: ', seconds],
  points: (points) => ['النقاط: ', points],
  gain: (points) => ltr(points < 0 ? `−${number(-points)}` : `+${number(points)}`),
  bonus: 'إضافية',
  bonusEarned: 'جولة إضافية!',
  bonusMeter: 'الضربات نحو الجولة الإضافية',
  bonusRound: 'الجولة الإضافية!',
  bonusSpoken: (points) => `${nPoints(points)}. الجولة الإضافية!`,
  bonusHints: {
    flock: 'اضرب كل خُلد طائر',
    twins: 'كل واحد ينقسم إلى اثنين',
    golden: 'يزداد سرعة مع كل ضربة',
  },
  allClear: 'لم يبقَ أحد!',
  timeUp: 'انتهى الوقت!',
};

export const duelText: typeof en.duelText = {
  twoPlayers: 'لاعبان',
  onePlayer: 'لاعب واحد',
  player: (seat) => `اللاعب ${number(seat)}`,
  sameNames: 'اختارا اسمين مختلفين.',
  pass: 'سلّم المطرقة',
  scored: (player, points) => `نتيجة ${name(player)}: ${nPoints(points)}.`,
  yourTurn: (player) => `دورك يا ${name(player)}!`,
  wins: (player) => `الفوز لك يا ${name(player)}!`,
  tie: 'تعادل!',
  spoken: (winner, higher, lower) =>
    `${winner ? `الفوز من نصيب ${name(winner)}` : 'تعادل'}، ${number(higher)} مقابل ${number(lower)}.`,
  slowed: (percent) => `السرعة ${number(percent)}%، خارج الترتيب`,
  best: {
    device: (points) => `الأفضل على هذا الجهاز: ${number(points)}`,
    room: (points) => `الأفضل في هذه الغرفة: ${number(points)}`,
    class: (points) => `الأفضل في هذا الفصل: ${number(points)}`,
  },
};

export const marathonText: typeof en.marathonText = {
  howToPlay: (hits) => `ستون ثانية. كل ${nHits(hits, 'ين')} بلا خطأ ترفع المضاعف.`,
  demo: 'يد تلمس خُلدين، وتترك القطة وشأنها.',
  classic: 'عشر ثوانٍ',
  visitorsTitle: 'من سيطل',
  visitors: {
    plain: { hint: 'أي خُلد', picture: undefined },
    helmet: { hint: 'ضربتان', picture: 'خُلد بخوذة' },
    golden: { hint: 'أسرع', picture: 'خُلد ذهبي' },
    kitten: { hint: 'إياك!', picture: 'القطة' },
  },
  wave: (wave) => ['الموجة', wave],
  outOf: (wave, waves) => ltr(`${number(wave)}/${number(waves)}`),
  waveSpoken: (wave) => `الموجة ${number(wave)}.`,
  multiplier: (times) => ltr(`×${number(times)}`),
  streakMeter: 'السلسلة نحو المضاعف التالي',
  kitten: 'إلا القطة!',
  oops: 'أوه!',
  again: 'مرة أخرى!',
};

export const catchText: typeof en.catchText = {
  demo: 'طفل يجري تحت اختبار قصير فيلتقطه، ثم يلتقط مقرمشة بالجبن.',
  priceList: 'ماذا تلتقط',
  kinds: {
    homework: 'واجب',
    quiz: 'اختبار قصير',
    'machine-problem': 'مسألة برمجة',
    exam: 'امتحان',
    'final-project': 'مشروع نهائي',
    'gold-star': 'نجمة ذهبية',
  },
  snack: (bars) => `طاقتك تنفد. مقرمشة الجبن تعيد إليك ${number(bars)} من خاناتها.`,
  withKeys: (left, right) => ['اجرِ بالفأرة، أو ', right, ' ', left],
  withTouch: 'حرّك إصبعك تحت الطفل ليجري',
  score: (score) => ['النتيجة: ', score],
  gain: (points) => ltr(`+${number(points)}`),
  level: (level) => `المستوى: ${number(level)}`,
  levelSpoken: (level) => `المستوى ${number(level)}.`,
  towards: (level) => `التقدم نحو المستوى ${number(level)}`,
  strength: 'الطاقة',
  lives: (lives) => `الفرص: ${number(lives)}`,
  out: (kid) => `${name(kid)}، خرج`,
  collapse: (kid, next, left) =>
    next ? `خرج ${name(kid)}. الدور على ${name(next)}، والباقي ${number(left)}.` : `خرج ${name(kid)}.`,
  semesterOver: (level) => `انتهى الفصل الدراسي. أنهيته في المستوى ${number(level)}.`,
  reached: (level) => `بلغت المستوى ${number(level)}.`,
};

export const finalsText: typeof en.finalsText = {
  demo: 'طفل يجري ليلتقط ثلاثة اختبارات متتالية، ويبتعد عن F حمراء.',
  hints: { quiz: 'التقط بلا انقطاع لتربح أكثر', poof: 'المقرمشة توسّع صينيتك', f: 'تجنب F الحمراء' },
  whoRuns: 'من يجري',
  days: ['الاثنين', 'الثلاثاء', 'الأربعاء', 'الخميس', 'الجمعة'],
  shortDays: ['اثنين', 'ثلاثاء', 'أربعاء', 'خميس', 'جمعة'],
  secondsLeft: (seconds) => `الباقي ${nSeconds(seconds)}`,
  multiplier: (times) => ltr(`×${number(times)}`),
  streak: (catches) => `السلسلة: ${number(catches)}`,
  inARow: (catches) => `${number(catches)} على التوالي!`,
  oops: 'أوه!',
  failSpoken: 'علامة F حمراء. انقطعت السلسلة.',
  perfect: 'يوم مثالي!',
  reportCard: 'الشهادة',
  grade: (grade) => `التقدير: ${ltr(grade)}.`,
  outOf: (caught, thrown) => ltr(`${number(caught)}/${number(thrown)}`),
  longestStreak: (catches) => `أطول سلسلة: ${number(catches)}`,
};

export const earText: typeof en.earText = {
  turnedOn: 'اللعب بالسمع يعمل. ضع السماعات. في كل لعبة الآن زر اسمه «الأصوات والمفاتيح».',
  turnedOff: 'اللعب بالسمع متوقف.',
  help: 'الأصوات والمفاتيح',
  muted: 'الصوت مكتوم. شغّل «الصوت» و«المؤثرات» من «الإعدادات».',
  slower: 'نصف السرعة بداية جيدة. اختره من «الإعدادات»، أو اطلبه من مضيف المباراة.',
  scoreKey: (key) => `اضغط ${name(key)} أثناء اللعب لتسمع النتيجة، ومركزك إن كنت في مباراة.`,
  listen: 'اضغط لتسمع',
  score: (score) => `النتيجة: ${number(score)}.`,
  secondsLeft: (seconds) => `الباقي ${nSeconds(seconds)}.`,
  multiplier: (times) => `المضاعف: ${number(times)}.`,
  place: (place, players) => `أنت في المركز ${number(place)} من ${number(players)}.`,
};

export const gridEarText: typeof en.gridEarText = {
  how: 'تنقّل بين الدوائر بالأسهم، واكشف الدائرة بمفتاح المسافة. هذه المفاتيح تقرأ الساحة، وكذلك الأزرار التي بعدها. وفي يد التحكم، ينقلك زر البدء إلى تلك الأزرار ويعيدك.',
  title: 'قراءة الساحة',
  buttons: { clues: 'الأدلة', row: 'الصف', column: 'العمود', places: 'الأماكن', score: 'النتيجة' },
  noClues: 'لا أدلة بعد.',
  clues: (count, list) => `${count === 1 ? 'دليل واحد' : `الأدلة: ${number(count)}، والأدفأ أولًا`}. ${list}`,
  clue: (clue, row, column) => `${cell(row, column)}: ${clue}.`,
  row: (row, list) => `الصف ${number(row)}. ${list}`,
  column: (column, list) => `العمود ${number(column)}. ${list}`,
  inColumns: (what, count, lines) => `${theColumns(count)} ${lines}: ${what}.`,
  inRows: (what, count, lines) =>
    `${plural(count, { one: 'الصف', two: 'الصفان', other: 'الصفوف' })} ${lines}: ${what}.`,
  span: (first, last) => `${number(first)} إلى ${number(last)}`,
  states: { gold: 'ذهبي', tan: 'بيج', grey: 'رمادي', white: 'أبيض', possible: 'قد يكون ذهبًا' },
  nothing: 'لا شيء هنا بعد.',
  places: (count, list) => `بقي ${nPlaces(count)}. ${list}`,
  placesInRow: (row, count, lines) => `الصف ${number(row)}، ${theColumns(count)} ${lines}.`,
  noPlaces: 'التدريب وحده يبيّن أين قد يكون الذهب.',
  round: (round, clicks) => `الجولة ${number(round)}. النقرات: ${number(clicks)}.`,
  par: (clicks) => `المعيار: ${number(clicks)}.`,
};

export const moleEarText: typeof en.moleEarText = {
  how: 'يصدر الخُلد صوتًا حين يطل: من اليسار أو الوسط أو اليمين بحسب عموده، وحادًا أو متوسطًا أو غليظًا بحسب صفه. اضغط مفتاحه.',
  holes: 'الحفر التسع',
  learn: 'اضغط حفرة، أو مفتاحها، لتسمعها.',
  test: 'اختبرني',
  again: 'أعد الصوت',
  stop: 'إيقاف الاختبار',
  which: 'أي حفرة هذه؟',
  right: (inARow) => `صحيح! ${number(inARow)} على التوالي.`,
  wrong: (hole) => `لا، كانت: ${hole}. اسمعها مجددًا.`,
  passed: 'التسع كلها على التوالي. هيا إلى اللعب!',
  samples: {
    flyer: 'الخُلد الطائر يزقزق بصوت الحفرة التي تحته',
    helmet: 'الخوذة ترن مرتين: اضربها مرتين',
    golden: 'الخُلد الذهبي له رنين لامع',
    kitten: 'القطة تموء: اتركها وشأنها',
  },
};

export const catchEarText: typeof en.catchEarText = {
  how: 'تقودك صفارة إلى الشيء التالي الذي يستحق الالتقاط. اجرِ نحو جهتها. تزداد حدة كلما اقتربت، وتتسارع كلما هبط الشيء. وحين ترن في الوسط، قف مكانك.',
  keys: (left, right) => `اجرِ بالمفتاحين ${name(left)} و${name(right)}.`,
  samples: {
    left: 'اجرِ يسارًا، أنت تقترب',
    right: 'اجرِ يمينًا، أنت تقترب',
    under: 'قف مكانك: إنه يهبط عليك',
    poof: 'مقرمشة الجبن تغرّد',
    strength: 'طاقتك، من الامتلاء إلى قرب النفاد',
    f: 'علامة F الحمراء تطنّ: الصفارة تبعدك عنها',
  },
  strength: (bars) => `الطاقة: ${number(bars)}.`,
  standing: (level, lives) => `المستوى: ${number(level)}. الفرص: ${number(lives)}.`,
};

export const settingsText: typeof en.settingsText = {
  languageOffline: 'هذه اللغة ليست على هذا الجهاز بعد. اتصل بالشبكة، وحاول مجددًا.',
  sound: 'الصوت',
  on: 'يعمل',
  off: 'متوقف',
  byEarHint: 'أصوات وكلام للعب من دون الشاشة.',
  muted: 'مكتوم',
  music: 'الموسيقى',
  effects: 'المؤثرات',
  motion: 'الحركة',
  motions: { system: 'كالجهاز', reduced: 'مخففة', full: 'كاملة' },
  speed: 'سرعة اللعب',
  percent: (percent) => ltr(`${number(percent)}%`),
  slowedHint: 'الألعاب المبطأة تُحفظ وعليها علامة، لكنها خارج الترتيب.',
  keys: 'المفاتيح',
  everyGame: 'كل الألعاب',
  pressKey: 'اضغط مفتاحًا',
  keyTaken: 'محجوز: جرّب غيره',
  resetKeys: 'استعادة المفاتيح',
  fullScreen: 'ملء الشاشة',
};

export const controlNames: typeof en.controlNames = {
  pause: 'إيقاف مؤقت',
  mute: 'كتم الصوت',
  'read-score': 'قراءة النتيجة',
  'read-clues': 'قراءة الأدلة',
  'read-row': 'قراءة الصف',
  'read-column': 'قراءة العمود',
  'read-places': 'قراءة الأماكن الباقية',
  'hunt-left': 'يسار',
  'hunt-right': 'يمين',
  'hunt-up': 'أعلى',
  'hunt-down': 'أسفل',
  'hunt-reveal': 'كشف',
  'hole-0': 'أعلى اليسار',
  'hole-1': 'أعلى الوسط',
  'hole-2': 'أعلى اليمين',
  'hole-3': 'وسط اليسار',
  'hole-4': 'الوسط',
  'hole-5': 'وسط اليمين',
  'hole-6': 'أسفل اليسار',
  'hole-7': 'أسفل الوسط',
  'hole-8': 'أسفل اليمين',
  'run-left': 'يسار',
  'run-right': 'يمين',
};

export const renameText: typeof en.renameText = {
  rename: 'تغيير الاسم',
  newName: (player) => `اسم جديد بدل ${name(player)}`,
  save: 'حفظ',
};

export const playersText: typeof en.playersText = {
  title: 'من يلعب؟',
  onDevice: 'اللاعبون على هذا الجهاز',
  newPlayer: 'لاعب جديد',
  add: 'إضافة',
  renameHint: 'النتائج التي على لوحات الغرفة تحتفظ بالاسم القديم، حتى يغيّره المضيف.',
  merge: (from, to) => ({
    title: 'اللاعب نفسه؟',
    message: `الاسم ${name(to)} موجود هنا، وستنتقل إليه كل ألعاب ${name(from)}. لا يمكن التراجع عن هذا.`,
    yes: 'دمج',
    no: 'بلا دمج',
  }),
  remove: 'إزالة',
  removing: (player) => ({
    title: 'إزالة؟',
    message: `ستُحذف كل نتائج ${name(player)} على هذا الجهاز مع تسجيلاتها. لا يمكن التراجع عن هذا.`,
    yes: 'إزالة نهائية',
    no: 'إبقاء',
  }),
  takeIt: 'خذها معك',
  takeItHint: 'ملف واحد يضم النتائج والتسجيلات والإعدادات لكل من على هذا الجهاز.',
  export: 'تصدير كل شيء',
  import: 'استيراد ملف تصدير',
  added: (scores) => `أُضيفت ${nScores(scores)}.`,
  undoImport: 'التراجع عن الاستيراد',
  undone: 'أُلغي الاستيراد.',
  undoneHere: 'أُلغي الاستيراد على هذا الجهاز. المضيف وحده يستطيع إزالة ألعابه من لوحات الغرفة.',
  notImported: {
    full: 'لم يُستورد شيء: مساحة تخزين هذا المتصفح ممتلئة.',
    blocked: 'لم يُستورد شيء: مساحة تخزين هذا المتصفح محظورة.',
  },
};

export const boardText: typeof en.boardText = {
  game: 'اللعبة',
  period: 'الفترة',
  periods: { today: 'اليوم', week: 'هذا الأسبوع', all: 'كل الأوقات', daily: 'لعبة اليوم' },
  projector: 'شاشة العرض',
};

export const scoreFileText: typeof en.scoreFileText = {
  import: 'استيراد scores.txt',
  download: 'تنزيل scores.txt',
  browse: 'كل ما في scores.txt',
  lines: 'الأسطر المعروضة',
  topTen: 'أفضل عشرة',
  search: 'ابحث عن اسم أو نتيجة',
  shown: (first, last, found) => `${number(first)} إلى ${number(last)} من ${number(found)}`,
  noneFound: 'لم نجد أي نتيجة.',
  page: 'الصفحة',
  previous: 'الصفحة السابقة',
  next: 'الصفحة التالية',
  unread: (lines) => `تعذّرت قراءة ${nLines(lines, 'ين')}.`,
  line: (line, cause) => `السطر ${line}: ${cause}`,
  inFile: (trouble) => `الملف scores.txt: ${trouble}`,
  keptHere: (cause) => `أسطر scores.txt التي في ملف التصدير محفوظة على هذا الجهاز فقط. ${cause}`,
};

export const shareText: typeof en.shareText = {
  title: 'مشاركة',
  result: { title: 'نتيجة اليوم', hint: 'لا تكشف الحل.', action: 'نسخ النتيجة' },
  challenge: { title: 'تحدَّ صديقًا', hint: 'تصله هذه اللعبة نفسها، ونتيجتك ليتفوق عليها.', action: 'نسخ الرابط' },
  withGhost: 'تصله هذه اللعبة نفسها، ونتيجتك ليتفوق عليها، وشبحك ليسابقه.',
  withoutGhost: 'الرابط لا يتسع لشبحك. لكن تصله هذه اللعبة نفسها، ونتيجتك ليتفوق عليها.',
  copied: 'تم النسخ.',
  selected: 'النص محدد: انسخه من المربع.',
  laterTry: 'ليست المحاولة الأولى',
  daily: (game, day, score, notes, streak) =>
    `${game}، لعبة يوم ${ltr(day)}\n${score}${notes.length > 0 ? ` (${notes.join('، ')})` : ''}، السلسلة: ${nDays(streak)}`,
  save: 'حفظ التسجيل',
  removed: 'حُذف تسجيلها لتوفير مساحة.',
};

export const progressText: typeof en.progressText = {
  title: 'التقدم',
  player: 'اللاعب',
  nobody: 'لم يلعب أحد هنا بعد.',
  openReplay: 'فتح تسجيل',
  firstGame: 'العب أول لعبة',
  streak: (days) => `السلسلة اليومية: ${number(days)}`,
  scoreChart: { lowest: 'النتيجة، والأقل أفضل', highest: 'النتيجة، والأعلى أفضل' },
  chart: (title, first, last) =>
    `${title}: ${number(first.value)} في ${shortDate(first.time)}، وأخيرًا ${number(last.value)} في ${shortDate(last.time)}`,
  origins: { fresh: '', daily: 'لعبة اليوم', seen: 'تحدٍّ أو إعادة', practice: 'تدريب' },
  watch: 'مشاهدة',
  share: 'مشاركة',
  earlier: 'ألعاب سابقة',
};

export const projectorText: typeof en.projectorText = {
  title: 'شاشة العرض',
  join: 'انضم إلينا',
  qr: 'رمز QR للعنوان',
  // The flag comes early, since half of it on each of two lines would read backwards.
  loopback: `أضف ${ltr('--host 0.0.0.0')} إلى أمر التشغيل ليدخل الآخرون.`,
  openAgain: (cause) => `${cause} يمكن فتح شاشة العرض مجددًا من صفحة المضيف.`,
  live: 'مباشر',
  reconnecting: 'نعيد الاتصال…',
};

export const hostText: typeof en.hostText = {
  title: 'المضيف',
  names: 'الأسماء',
  anyNames: 'أي اسم',
  generatedNames: 'المقترحة فقط',
  projector: 'شاشة العرض',
  csv: 'تنزيل CSV',
  backup: 'تنزيل نسخة احتياطية',
  joinAt: 'العنوان في رمز QR',
  address: (url, adapter) => (adapter ? `${ltr(url)} (${name(adapter)})` : url),
  outOfDate: (cause) => `قد تكون هذه الصفحة قديمة. ${cause}`,
  missingLines: (lines) => `في قاعدة البيانات ${nScores(lines)} من «البحث عن الذهب» يخلو منها scores.txt.`,
  restoreLines: (lines) => plural(lines, { two: 'إعادتهما إليه', other: 'إعادتها إليه' }),
  find: 'ابحث عن اسم',
  undo: (change) => `تراجع: ${change}`,
  players: 'اللاعبون',
  runs: 'المحاولات',
  none: 'لا شيء حتى الآن.',
  latest: (rows) => `هذه أحدث ${number(rows)}. ابحث عن اسم لتجد غيرها.`,
  games: (games) => nGames(games),
  here: 'هنا',
  playing: (game) => `في لعبة «${game}»`,
  speedOnly: 'السرعة',
  speedAndCode: 'السرعة أو جهاز جديد',
  speed: 'سرعة اللعب',
  speedHint: 'الألعاب بالسرعة التي تمنحها تدخل الترتيب، ولا يعلم بها الزملاء. والمباراة تنتظر هذا اللاعب.',
  giveCode: 'رمز لجهاز جديد',
  codeHint: (minutes) =>
    `على الجهاز الجديد يضغط اللاعب «عندي رمز». يعمل الرمز مرة واحدة خلال ${nMinutes(minutes, 'ين')}، ثم يخرج اللاعب من الجهاز القديم.`,
  hidden: 'مخفي',
  playerHidden: 'اللاعب مخفي',
  show: 'إظهار',
  hide: 'إخفاء',
  merge: (from, to) => ({
    title: 'اللاعب نفسه؟',
    message: `يوجد لاعب باسم ${name(to)}، وستنتقل إليه كل نتائج ${name(from)}.`,
    yes: 'دمج',
    no: 'بلا دمج',
  }),
  delete: 'حذف',
  deleting: (player) => ({
    title: 'حذف؟',
    message: `ستُحذف كل نتائج ${name(player)} مع تسجيلاتها، ومن scores.txt أيضًا. لا يمكن التراجع عن هذا.`,
    yes: 'حذف نهائي',
    no: 'إبقاء',
  }),
};

export const classText: typeof en.classText = {
  classes: 'الفصول',
  intro: 'لكل فصل عنوانه ولوحاته، وكل اسم فيه يخص لاعبًا واحدًا.',
  create: 'فصل جديد',
  name: 'اسم الفصل',
  confirm: 'إنشاء',
  joining: 'طريقة الانضمام',
  code: (code) => ['رمز الفصل ', code],
  joinLink: 'رابط الانضمام',
  loopback: `أضف ${ltr('--host 0.0.0.0')} إلى أمر التشغيل ليدخل الآخرون. هذا الرابط لا يفتحه إلا هذا الحاسوب.`,
  thisClass: 'هذا الفصل',
  newcomers: 'انضمام لاعبين جدد',
  open: 'مسموح',
  closed: 'ممنوع',
  rename: 'تغيير اسم الفصل',
  changeCode: 'تغيير الرمز',
  changingCode: {
    title: 'تغيير الرمز؟',
    message: 'سيتوقف الرمز والرابط القديمان، إلا على الأجهزة التي انضمت من قبل.',
    yes: 'تغيير',
    no: 'إبقاء',
  },
  newSeason: 'موسم جديد',
  beginningSeason: (season) => ({
    title: `بدء الموسم ${number(season)}؟`,
    message: 'تبدأ اللوحات فارغة. يبقى اللاعبون، وتُحفظ اللوحات القديمة في «المواسم السابقة».',
    yes: 'بدء',
    no: 'ليس الآن',
  }),
  pastSeasons: 'المواسم السابقة',
  season: (season) => `الموسم ${number(season)}`,
  unplayed: 'لم يسجل أحد نتيجة.',
  share: {
    title: 'رابط المضيف',
    hint: 'لك أو لزميل، وليس للاعبين أبدًا. يفتح هذا الفصل وحده، ويبقى صالحًا بعد إعادة التشغيل.',
    action: 'نسخ الرابط',
  },
  delete: 'حذف الفصل',
  deleting: (which) => ({
    title: 'حذف هذا الفصل؟',
    message: `سيُحذف كل ما في ${name(which)} من لاعبين ونتائج وتسجيلات ومباريات. لا يمكن التراجع عن هذا.`,
    yes: 'حذف نهائي',
    no: 'إبقاء',
  }),
  deleted: 'حُذف الفصل',
  deletedHint: 'أُزيل مجلده من الخادم. ما زال موجودًا في نسخك الاحتياطية.',
};

export const hostMatchText: typeof en.hostMatchText = {
  title: 'المباراة',
  intro: 'يلعب الجميع معًا، وعلى شاشة العرض سباق ومنصة تتويج.',
  open: 'مباراة جديدة',
  game: 'اللعبة',
  lengths: {
    cup: 'جولة من كل لعبة، والنقاط بحسب المركز. نحو 5 دقائق.',
    'gold-hunt': '3 دقائق على الأكثر.',
    'corner-the-gold': 'خمسة ألغاز، في 3 دقائق على الأكثر.',
    'whac-a-mole': 'نحو 20 ثانية.',
    'mole-marathon': 'دقيقة واحدة.',
    'assignment-catch': '90 ثانية.',
    'finals-week': '90 ثانية.',
  },
  format: 'طريقة اللعب',
  formats: { alone: 'فردي', teams: 'في فرق', together: 'الجميع معًا' },
  teams: 'الفرق',
  start: 'ابدأ',
  end: 'إنهاء المباراة',
  again: 'العب مجددًا',
  close: 'عرض اللوحات',
  waiting: (players) => `في المباراة ${nPlayers(players)}.`,
  playing: (game, seconds, done) =>
    seconds === undefined ? game : `${game}: الباقي ${number(seconds)} ث، وانتهى ${number(done)}`,
  counting: 'نحسب النتائج…',
  between: (game, seconds) =>
    seconds === undefined ? `اللعبة التالية: ${game}.` : `تبدأ لعبة «${game}» بعد ${number(seconds)} ث.`,
  over: (game) => `${game}: انتهت.`,
  paused: 'كل شاشات المباراة مغطاة.',
  goOn: 'متابعة',
  inMatch: 'في المباراة',
  statuses: { waiting: 'هنا', playing: 'يلعب', done: 'انتهى', watching: 'يشاهد', away: 'غائب' },
  remove: (player) => `إخراج ${name(player)}`,
  removing: (player) => ({
    title: 'إخراج؟',
    message: `سيتم إخراج ${name(player)} من هذه المباراة بلا نتيجة، ولا عودة إليها.`,
    yes: 'إخراج',
    no: 'إبقاء',
  }),
  pastMatches: 'المباريات السابقة',
  past: (game, time, players) => `${game} · ${time} · ${nPlayers(players)}`,
  won: (winners) => `الفوز من نصيب ${winners.map(name).join('، ')}`,
  reached: (percent) => `${number(percent)}% من الهدف`,
  csv: 'تنزيل المباريات',
};

export const joinText: typeof en.joinText = {
  name: 'اسم اللاعب',
  face: 'الوجه',
  moreFaces: 'وجوه أخرى',
  join: 'انضم',
  take: (offer) => `اختر ${name(offer)}`,
  findClass: 'ابحث عن فصلك',
  closed: 'هذا الفصل مغلق أمام اللاعبين الجدد.',
  known: 'اللاعبون على هذا الجهاز',
  haveCode: 'عندي رمز',
  askForCode: 'هل لعبت في هذا الفصل على جهاز آخر؟ اطلب رمزًا من المضيف، ليعود إليك اسمك ونتائجك.',
  code: 'رمزك',
};

export const playText: typeof en.playText = {
  title: 'المباراة',
  joining: 'جارٍ الانضمام…',
  joined: (player) => `أنت في المباراة باسم ${name(player)}.`,
  noMatch: 'لا مباراة الآن. ابقَ هنا لتدخل المباراة التالية.',
  playHere: 'العب هنا',
  youAreIn: 'أنت معنا!',
  wave: 'لوّح',
  tapToWave: 'اضغط لتلوّح على الشاشة الكبيرة',
  waiting: (players) => `هنا ${nPlayers(players)}. ننتظر المضيف…`,
  cupStarts: (rounds) => `في الكأس ${nGames(rounds)}. نبدأ بلعبة:`,
  warmUp: 'إحماء',
  stopWarming: 'إنهاء الإحماء',
  warmed: (score) => `الإحماء: ${score}`,
  changeFace: 'تغيير الوجه',
  someoneElse: 'لست أنت؟',
  paused: 'أوقف المضيف المباراة مؤقتًا.',
  left: (seconds) => `الباقي ${clock(seconds)}`,
  placeOf: (place, players) => `المركز ${number(place)} من ${number(players)}`,
  place: (place, of) => [place, ' ', of],
  of: (players) => `من ${number(players)}`,
  time: 'انتهى الوقت!',
  counting: 'نحسب النتائج…',
  waitForLine: 'اترك هذه الصفحة مفتوحة. ستصل نتيجتك حين يعود الاتصال.',
  waitForOthers: 'انتهيت! ننتظر الآخرين.',
  nextRound: 'شاهد هذه الجولة. دورك في التالية.',
  nextMatch: 'دورك في المباراة التالية.',
  cupStanding: (won, total, place) => `${ltr(`+${number(won)}`)} · ${place} في الكأس، برصيد ${number(total)}`,
  nextIn: (seconds) => `اللعبة التالية بعد ${number(seconds)}…`,
  nextOnHost: 'اللعبة التالية، حين يبدؤها المضيف:',
  drumRoll: 'والفوز من نصيب…',
  lookUp: 'انظر إلى الشاشة الكبيرة!',
  result: 'نتيجتك',
  wellDone: (figure) => `أحسنت: ${figure}.`,
  byReaction: 'عند التعادل، تتقدم اليد الأسرع.',
  byChoices: 'عند التعادل، تتقدم الاختيارات الأذكى.',
  byTime: 'عند التعادل، يتقدم من انتهى أولًا.',
  tookPart: 'أحسنت بمشاركتك.',
  teamPlace: (team, place) => [team, ` في ${place}.`],
  together: (percent) => (percent >= 100 ? 'بلغتم الهدف معًا!' : `قطعتم معًا ${number(percent)}% من الطريق إلى الهدف.`),
  leaders: 'الخمسة الأوائل',
  onPodium: (place, player, score) => `${place}: ${name(player)}، ${score}.`,
  comingUp: (game) => `اللعبة التالية: ${game}.`,
  stay: 'ابقَ هنا لتدخل المباراة التالية.',
};

export const matchText: typeof en.matchText = {
  cup: 'الكأس',
  teams: ['الصواريخ الحمراء', 'الحيتان الزرقاء', 'الضفادع الخضراء', 'النحلات الصفراء'],
  place: (place) => `المركز ${number(place)}`,
  round: (round, rounds) => `الجولة ${number(round)} من ${number(rounds)}`,
  unfinished: (found) => `وُجد ${number(found)}`,
  howTo: {
    'gold-hunt': 'اعثر على خمس دوائر ذهبية بأقل النقرات. البيج على بعد خطوة من الذهب، والرمادي خطوتين.',
    'corner-the-gold': 'خمسة ألغاز. الذهب يراوغ، فاختر نقرات لا تترك له إلا أماكن قليلة.',
    'whac-a-mole': 'عشر ثوانٍ. اضرب كل خُلد تراه.',
    'mole-marathon': 'ستون ثانية. اضرب كل خُلد، وإياك والقطة.',
    'assignment-catch': 'اجرِ لتلتقط الواجبات. وكُل مقرمشات الجبن لتحفظ طاقتك.',
    'finals-week': 'التقط الواجبات بلا انقطاع. وتجنب F الحمراء.',
  },
  simulated: 'محاكاة',
  eyesUp: 'انتبهوا إليّ',
  reconnecting: 'نعيد الاتصال…',
  feats: {
    reaction: { title: 'أسرع يد', figure: (ms) => `${number(ms / 1000, 2)} ثانية لكل خُلد` },
    choices: { title: 'أذكى اختيارات', figure: (clicks) => `${number(clicks, 1)} نقرة ضائعة بالاختيارات` },
    find: { title: 'أسرع اكتشاف', figure: (clicks) => `ذهب في ${nClicks(clicks, 'ين')}` },
    streak: { title: 'أطول سلسلة', figure: (count) => `${number(count)} على التوالي` },
    catches: { title: 'أمهر يد', figure: (count) => nCatches(count) },
    climb: { title: 'أكبر تقدم', figure: (places) => `صعود بمقدار ${nRanks(places, 'ين')}` },
  },
};

export const showText: typeof en.showText = {
  fullScreen: 'ملء الشاشة',
  forSound: 'انقر في أي مكان لتشغيل الصوت',
  scan: 'امسح الرمز لتنضم',
  classCode: 'رمز الفصل',
  closed: 'مغلق أمام الجدد',
  record: 'رقم قياسي جديد!',
  recordIn: (title, score) => `${score} في «${title}»`,
  cupBlurb: (rounds) => `${nRounds(rounds)}، ولكل مركز نقاط.`,
  formats: { alone: 'كلٌّ يلعب لنفسه', teams: 'في فرق', together: 'الجميع معًا، والهدف واحد' },
  players: 'اللاعبون',
  playerCount: (count) => nPlayers(count),
  simulatedCount: (count) => `${nPlayers(count)} بالمحاكاة`,
  nobodyYet: 'من سيصل أولًا؟',
  more: (count) => ltr(`+${number(count)}`),
  getReady: 'استعدوا',
  go: 'انطلقوا!',
  timeLeft: 'الوقت الباقي',
  time: (seconds) => (seconds < 100 ? number(seconds) : clock(seconds)),
  timeUp: 'انتهى الوقت!',
  allDone: 'انتهى الجميع!',
  firstFive: 'الخمسة الأوائل',
  pack: 'البقية',
  steps: (done, all) => `${number(done)} من ${number(all)}`,
  live: 'مباشر',
  leaderGame: 'لعبة المتصدر',
  noLeader: 'من سيتصدر؟',
  teams: 'الفرق',
  target: 'هدفنا',
  met: 'نجحنا!',
  towards: (total, target) => `${number(total)} من ${number(target)}`,
  percent: (share) => ltr(`${number(Math.floor(share))}%`),
  roundResult: (round) => `نتائج الجولة ${number(round)}`,
  standings: 'ترتيب الكأس',
  gain: (points) => ltr(`+${number(points)}`),
  next: 'التالي',
  startsIn: (seconds) => `بعد ${nSeconds(seconds, 'ين')}`,
  podium: 'منصة التتويج',
  results: 'ظهرت النتائج',
  suspense: 'والفوز من نصيب…',
  wins: (winner) => `الفوز لك يا ${name(winner)}!`,
  teamWins: (team) => `فازت ${team}!`,
  shared: 'فوز مشترك!',
  reached: 'بلغنا الهدف!',
  goodEffort: 'يا له من تعاون!',
  thanks: 'شكرًا لمشاركتكم!',
  awards: 'الجوائز',
  replay: 'إعادة',
  winnerGame: 'لعبة الفائز',
};

export const scoreFileProblems: typeof en.scoreFileProblems = {
  'scores-too-large': 'أقصى حجم لملف النتائج 10 ميغابايت، وهذا الملف أكبر.',
  'scores-workbook': 'هذا جدول بيانات أو أرشيف، وليس ملفًا نصيًا. احفظه بصيغة CSV أولًا.',
  'scores-utf-32': 'ترميز هذا الملف UTF-32. احفظه بترميز UTF-8 أولًا.',
  'scores-runs-csv': 'هذا ملف المضيف runs.csv، وفيه محاولات كل الألعاب. اختر ملف scores.txt بدلًا منه.',
  'scores-json-too-large': 'أقصى حجم لملف النتائج بصيغة JSON هو 2 ميغابايت. احفظه بصيغة CSV أولًا.',
  'line-json': `هذا JSON، لكنه ناقص أو ليس قائمة أسماء ونتائج مثل ${ltr('{"Ada": 9}')}.`,
  'line-unpaired': 'ليس واضحًا أي رقم يخص أي اسم. ضع كل اسم ونتيجته في سطر، وبينهما فاصلة (,).',
  'line-no-separator': 'ليس واضحًا أين ينتهي الاسم. ضع فاصلة (,) قبل النتيجة.',
  'line-other-game': 'هذه النتيجة من لعبة غير «البحث عن الذهب».',
  'line-no-score': 'لا نتيجة بعد الاسم.',
  'line-no-name': 'توجد نتيجة بلا اسم.',
  'line-time': (score) => `«${ltr(score)}» وقت، وليس عدد نقرات.`,
  'line-score-too-large': (score) => `النتيجة «${ltr(score)}» كبيرة جدًا.`,
  'line-not-whole': (score) => `النتيجة «${name(score)}» ليست عددًا صحيحًا بسيطًا.`,
  'line-sum': 'يبدو هذا مجموعًا، لا لاعبًا. إن كان اسمًا فضعه بين علامتي تنصيص (").',
  'line-too-many': 'في السطر أكثر من اسم ورقم واحد. ضع الاسم بين علامتي تنصيص (")، أو أضف سطر عناوين.',
  'line-comment': 'هذا تعليق.',
  'line-score-first': 'الرقم يسبق الاسم. أضف سطر العناوين «score,name».',
  'line-text-after': 'بعد النتيجة نص زائد.',
  'line-open-quote': 'توجد علامة تنصيص لم تُغلق.',
  'line-too-long': (limit) => `السطر أطول من ${nLetters(limit, 'ين')}.`,
  'line-not-text': 'في السطر رموز تحكم، فقد لا يكون نصًا.',
  'line-two-scores': 'في سطر العناوين أكثر من عمود للنتائج. أبقِ واحدًا.',
  'line-fewer-fields': 'الحقول أقل مما في سطر العناوين.',
  'line-more-fields': 'الحقول أكثر مما في سطر العناوين.',
  'line-title': 'هذا فوق سطر العناوين، فقد يكون عنوانًا لا نتيجة.',
  'line-thousands': 'قد تكون الفاصلة للآلاف أو لإنهاء الاسم. اكتبها بطريقة واحدة فقط.',
};

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => ltr(detail),
  'field-missing': (field) => `ينقص الطلبَ الحقل ${ltr(field)}.`,
  'field-wrong': (field, expected) => `يجب أن يكون الحقل ${ltr(field)} في الطلب: ${ltr(expected)}.`,
  'too-large-kb': (limit) => `هذا يتجاوز الحد، وهو ${number(limit)} كيلوبايت.`,
  'too-large-mb': (limit) => `هذا يتجاوز الحد، وهو ${number(limit)} ميغابايت.`,
  'wrong-type': (type) => `يجب أن يكون نوع المحتوى ${ltr(type)}.`,
  'wrong-host': (host) => `لا يرد هذا الخادم إلا على الاسمين ${ltr(host)} و${ltr('127.0.0.1')}.`,
  'foreign-page': 'لا يمكن لصفحة من موقع آخر أن ترسل إلى هنا.',
  'not-host': 'يحتاج هذا إلى رابط المضيف، الذي يطبعه الخادم من جديد عند كل تشغيل.',
  'link-outlived': 'أُعيد تشغيل الخادم. ما زال هذا الرابط يدير المباريات، ولغير ذلك افتح الرابط الذي طبعه للتو.',
  'too-many-requests': 'الطلبات كثيرة جدًا. انتظر بضع ثوانٍ.',
  'too-many-listeners': 'الصفحات التي تتابع اللوحات كثيرة جدًا.',
  'no-such-address': 'لا شيء في هذا العنوان.',
  'no-such-game': (id) => `لا توجد لعبة باسم «${name(id)}».`,
  'no-such-run': 'لا توجد هذه المحاولة.',
  'no-such-player': (player) => `لا يوجد لاعب باسم «${name(player)}».`,
  'day-wrong': 'اليوم تاريخ في التقويم، يُكتب بالصيغة YYYY-MM-DD.',
  'day-missing': 'المحاولة اليومية تحتاج إلى تاريخها.',
  'day-ahead': (day) => `لعبة يوم ${ltr(day)} لم تبدأ بعد.`,
  'not-the-daily': (day) => `هذه ليست لعبة يوم ${ltr(day)}.`,
  'daily-unplayed': (day) => `العب لعبة يوم ${ltr(day)} أولًا، ثم شاهد هذه المحاولة.`,
  'replay-taken': 'أُرسل هذا التسجيل من قبل باسم آخر.',
  'nothing-to-undo': 'لا شيء للتراجع عنه.',
  'undo-stale': 'لم يعد هذا آخر تغيير، فلم يُلغَ شيء.',
  'name-taken': (player) => `يوجد بالفعل لاعب باسم «${name(player)}».`,
  'no-such-network': 'لم يعد لهذا الحاسوب ذلك العنوان.',
  'no-such-class': 'لا يوجد فصل بهذا الرمز. تأكد منه مع المضيف.',
  'only-in-class': 'هذا للفصول فقط.',
  'class-moved': 'لهذا الفصل رمز جديد، تجده عند المضيف.',
  'class-closed': 'هذا الفصل مغلق أمام اللاعبين الجدد. إن لعبت هنا من قبل فاطلب رمزًا من المضيف.',
  'class-full': (limit) => `يتسع الفصل لما يصل إلى ${nPlayers(limit, 'ين')}.`,
  'class-name-wrong': (limit) => `يحتاج الفصل إلى اسم لا يزيد على ${nLetters(limit, 'ين')}.`,
  'class-unreadable': (folder, cause) => `بقي الفصل الذي في ${ltr(`classes/${folder}`)} مغلقًا. ${cause}`,
  'too-many-classes': (limit) => `أقصى عدد للفصول ${number(limit)}. احذف واحدًا أولًا.`,
  'too-many-guesses': 'وصلت رموز خاطئة كثيرة من هذه الشبكة. انتظر دقيقة، وحاول مجددًا.',
  'name-claimed': (wanted, offer) => `الاسم ${name(wanted)} محجوز. ما رأيك في ${name(offer)}؟`,
  'name-rude': 'هذا الاسم غير مسموح به هنا. إن كان اسمك حقًا فانضم باسم آخر، واطلب من المضيف تغييره.',
  'key-unknown': 'هذا الفصل لا يعرف هذا اللاعب على هذا الجهاز. انضم مجددًا، أو اطلب رمزًا من المضيف.',
  'code-unknown': 'هذا الرمز خاطئ أو مستعمل أو قديم. اطلب رمزًا جديدًا من المضيف.',
  'player-hidden': 'أخفى المضيف هذا اللاعب، فلا يمكنه دخول مباراة.',
  'not-held': (id) => `لا يدخل ترتيبَ الفصل من «${titleOf(id)}» إلا الألعاب التي أدارها خادمه.`,
  'daily-played': 'استخدمت محاولة اليوم المحسوبة.',
  'game-replaced': 'حلّت لعبة أحدث من ألعابك محل هذه.',
  'match-under-way': 'هناك مباراة جارية. أنهِها أولًا.',
  'match-stale': 'لم تعد تلك هي المباراة الحالية.',
  'match-full': (limit) => `تتسع المباراة لما يصل إلى ${nPlayers(limit, 'ين')}.`,
  'nobody-here': 'لم ينضم أحد بعد.',
  removed: 'أخرجك المضيف من هذه المباراة.',
  'other-tab': 'دخلت هذه المباراة من علامة تبويب أخرى.',
  'not-json': 'يجب أن تكون الرسالة بصيغة JSON.',
  'hello-repeated': 'سبق أن عرّف هذا الاتصال بنفسه.',
  'not-playing': 'هذا للاعبين في المباراة فقط.',
  'no-such-round': 'ليست لك لعبة كهذه في هذه المباراة.',
  'round-over': 'انتهت تلك اللعبة.',
  'move-early': 'لم يحن وقت هذه الحركة.',
  'move-repeated': 'سبق تنفيذ هذه الحركات.',
  'move-out-of-turn': 'هذه الحركات لا تتبع ما قبلها.',
  'move-illegal': 'القواعد لا تسمح بهذه الحركة.',
  'server-fault': 'حدثت مشكلة في الخادم نفسه.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'القرص ممتلئ.',
  'disk-failing': 'القرص ممتلئ أو معطوب.',
  'read-only': 'مجلد البيانات، أو ملف فيه، للقراءة فقط أو محظور.',
  'in-use': 'برنامج آخر يستخدم الملف. أغلقه هناك.',
  'keeps-changing': 'برنامج آخر يغيّر الملف باستمرار.',
  'folder-in-the-way': 'يوجد مجلد في مكان الملف.',
  'folder-missing': 'مجلده مفقود.',
  'folder-taken': `خادم Study Break آخر يستخدم مجلد البيانات هذا. أوقفه، أو اختر مجلدًا آخر بالخيار ${ltr('--data')}.`,
  'database-newer': 'الملف study-break.db من نسخة أحدث من Study Break، وقد تُرك كما هو.',
  'lock-barred':
    'لا يستطيع هذا المستخدم الكتابة في study-break.db-lock. أوقف أي خادم آخر على هذا المجلد، واحذف ذلك الملف.',
  'database-damaged':
    'قاعدة البيانات تالفة أو مفرغة. أوقف الخادم، وانقل ملفات study-break.db خارج مجلد البيانات، وضع نسخة احتياطية إن وُجدت.',
  'scores-full': 'سيتجاوز scores.txt بهذا حده، وهو 10 ميغابايت.',
  'class-newer': 'أُنشئ بنسخة أحدث من Study Break.',
  'class-twice': 'لفصل آخر الرمز نفسه.',
  stopping: 'الخادم يتوقف الآن.',
};

const because =
  (outcome: string) =>
  (cause: string): string =>
    `${outcome} ${({ ...scoreFileProblems, ...storageCauses } as Record<string, unknown>)[cause] ?? ltr(cause)}`;

export const storageProblems: typeof en.storageProblems = {
  'score-not-stored': because('النتيجة ليست على اللوحة بعد.'),
  'score-not-in-file': because('النتيجة ليست في scores.txt بعد.'),
  'change-not-made': because('لم يتغير شيء.'),
  'change-not-in-file': because('حُفظ التغيير، وسيصل إلى scores.txt حين تمكن الكتابة فيه.'),
  'traces-left': because('حُذف اللاعب، لكن قد تبقى آثار في ملف قاعدة البيانات.'),
  'not-imported': because('لم تُستورد النتائج.'),
  'undo-not-kept': because('الأسطر في scores.txt، لكن لا يمكن التراجع عن هذا.'),
  'runs-refused': because('تعذّر حفظ المحاولة الأخيرة. سيرسلها جهازها مجددًا.'),
  'file-behind': because('بعض النتائج أو التغييرات ليست في scores.txt بعد.'),
  'file-unreadable': because('تعذّرت قراءة scores.txt.'),
  'database-unreadable': because('تعذّر فتح study-break.db.'),
  'data-unreadable': because('تعذّرت قراءة البيانات.'),
  'folder-not-made': because('تعذّر إنشاء مجلد البيانات.'),
  'backup-not-made': because('لم تُنشأ النسخة الاحتياطية.'),
  'not-joined': because('تعذّر إدخالك.'),
  'move-not-stored': because('لم تُنفذ الحركة.'),
  'match-not-stored': because('لم تُحفظ المباراة بعد.'),
  'site-missing': because('لم تُبنَ ملفات الألعاب.'),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost': 'حُذف study-break.db أو أُفرغ، فبدأ ملف جديد. المحاولات السابقة في نسخك الاحتياطية فقط.',
  'database-put-back': 'أُزيل study-break.db أثناء استخدامه، وقد أُعيد. للبدء من جديد، أوقف الخادم أولًا.',
  'database-replaced': 'استُبدل study-break.db أثناء استخدامه. تعرض اللوحات الآن الملف الجديد.',
};

export const commandText: typeof en.commandText = {
  noSqlite: (detail) => `تعذّر تحميل SQLite (الحزمة libsql). ${detail}`,
  windowsOnArm: 'لا نسخة منها لنظام Windows على ARM. ثبّت نسخة x64 من Node، ثم شغّل npm ci.',
  visualCpp: `ثبّت ${ltr('Microsoft Visual C++ Redistributable (x64)')}، ثم شغّل npm ci.`,
  reinstall: (system) => `شغّل npm ci على هذا الحاسوب. إن لم ينفع فلا نسخة منها لنظام ${system}.`,
  newAddress: (url) => `ينضم الآخرون الآن من ${ltr(url)}`,
};

export const changeLabels: typeof en.changeLabels = {
  renamePlayer: (from, to) => `تغيير الاسم ${name(from)} إلى ${name(to)}`,
  hidePlayer: (player) => `إخفاء ${name(player)}`,
  showPlayer: (player) => `إظهار ${name(player)}`,
  renameRun: (from, score, to) => `نقل نتيجة ${name(from)} (${score}) إلى ${name(to)}`,
  hideRun: (player, score) => `إخفاء نتيجة ${name(player)} (${score})`,
  showRun: (player, score) => `إظهار نتيجة ${name(player)} (${score})`,
  importLines: (lines) => `استيراد ${nScores(lines, 'ين')}`,
  restoreLines: (lines) => `إعادة ${nLines(lines, 'ين')}`,
  generatedOnly: 'السماح بالأسماء المقترحة فقط',
  anyName: 'السماح بأي اسم',
};
