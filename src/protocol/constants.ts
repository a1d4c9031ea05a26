/** The page looks for a `<meta>` of this name, which only our server adds. A static host is never asked for an API. */
export const SERVER_META = 'study-break-server';
/** Its content in the open room. In a class it is that class's id. */
export const OPEN_ROOM = '1';
/** What `/api/room` would say of the class, as JSON escaped for a URL. It spares a newcomer that request. */
export const CLASS_META = 'study-break-class';

/** A page names its device in this header, so that the rate limits can tell neighbours apart. */
export const DEVICE_HEADER = 'x-study-break-client';

export const HOST_ROWS = 100;
export const MAX_FORMER_NAMES = 20;
export const MAX_MEMBERS = 500;

/** Sets of questions in one room's database. */
export const MAX_SETS = 500;
export const MAX_SET_TITLE = 60;

export const MAX_SCORE_FILE_BYTES = 10 * 1024 * 1024;

/** In a class, a page says in this header which player it speaks for. */
export const KEY_HEADER = 'x-study-break-key';

/** How long a code that gives a player back stays good. */
export const CODE_MINUTES = 15;
/** How long a request to be let in waits for the host. */
export const REQUEST_MINUTES = 60;

/** Raise it when an earlier release's page would misread what the socket says. */
export const SOCKET_VERSION = '3';

/** How often each end of a socket looks at its clock. */
export const BEAT_MS = 250;

export const CUP = 'cup';
export const FACES = 65_536;
/** Each face, bare or in one of six hats. */
export const MAX_AVATAR = 7 * FACES - 1;
export const MAX_ENTRANTS = 200;
export const MAX_ROUNDS = 6;
export const MAX_TEAMS = 4;
export const MAX_MOVES_A_MESSAGE = 250;
export const PLACES_SHOWN = 5;
export const PODIUM_PLACES = 3;
/** From the results of a round of a Cup until the next countdown. */
export const BETWEEN_MS = 14_000;
/** From the end of a match until the podium has named its winner. Players' own results wait as long. */
export const PODIUM_MILLISECONDS = 7000;
/** The same until the first award, and how long each is on show. */
export const AWARDS_FROM_MILLISECONDS = 13_500;
export const AWARD_MILLISECONDS = 4000;

/** `study-break bot --watch` serves a replay file of this name beside the page, which opens it by the same id. */
export const BOT_REPLAY = 'bot';
/** `study-break tournament --show` serves a `BotShow` of this name, and each entry's game as `bot-` and a number. */
export const BOT_SHOW = 'tournament';

/** A backup as it is sent. It may unpack to twice this. */
export const MAX_BACKUP_BYTES = 1000 * 2 ** 20;

/** Among the rooms of a backup. Any other room's id is its class's. */
export const OPEN_ROOM_ID = 'open';
export const MAX_QUESTION_FILE_BYTES = 5 * 1024 * 1024;
