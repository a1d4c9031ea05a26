import { scoreFileProblems } from './files.ts';
import { name, number, plural } from './language.ts';

export const requestProblems = {
  'bad-request': (detail: string) => detail,
  'field-missing': (field: string) => `The request has no ${field}.`,
  'field-wrong': (field: string, expected: string) => `The request's ${field} must be ${expected}.`,
  'too-large-kb': (limit: number) => `That is over the limit of ${number(limit)} kB.`,
  'too-large-mb': (limit: number) => `That is over the limit of ${number(limit)} MB.`,
  'wrong-type': (type: string) => `The content type must be ${type}.`,
  'wrong-host': (host: string) => `This server answers only to the host names ${host} and 127.0.0.1.`,
  'foreign-page': "Another site's page cannot post here.",
  'not-host':
    "This needs the host's link. If that has been changed, open Study Break again on its own computer, or ask for the new one.",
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
  'class-closed': 'This class is closed to new players, and has nobody of that name.',
  'class-full': (limit: number) => `A class can have up to ${number(limit)} players.`,
  'class-name-wrong': (limit: number) => `A class needs a name, of up to ${number(limit)} characters.`,
  'too-many-classes': (limit: number) => `There can be up to ${number(limit)} classes. Delete one first.`,
  'too-many-guesses': 'Too many wrong codes have come from this network. Wait a minute, and try again.',
  'key-unknown': 'This player is no longer signed in on this device. Join again to come back.',
  'code-unknown': 'That code is wrong, used or too old. Ask the host for a new one.',
  'not-held': (id: string) => `A class ranks only the games of "${id}" that its server held.`,
  'daily-played': "You have had today's try that counts.",
  'game-replaced': 'A newer game of yours has taken the place of this one.',
  'server-fault': 'The server ran into a problem of its own.',
  'class-twice': (real: string) =>
    `It is a copy of the class in classes/${real}, and is left closed. Move it out of classes.`,
  'classes-in-trouble': (count: number) => `Classes in trouble: ${number(count)}. The host's page names them.`,
  'too-many-joins': 'Too many players have joined from here and never played. Ask the host to delete them.',
  'backup-inside':
    'A backup was unpacked inside it, and is not used. Remove that, and unpack it over the data folder, which holds classes.',
  'class-copied': (copy: string) => `The class would come back from its copy in classes/${copy}. Remove that first.`,
  'host-file-damaged':
    "The file with the host's link was damaged. The link is new, and “Let others join” went back to off.",
  'not-a-backup':
    'This is not a backup of Study Break. Choose the zip that “Download a backup” gave, or a folder that has study-break.db in it.',
  'several-backups': 'This holds more than one backup. Choose the folder of just one.',
  'backup-broken': 'The file is cut short or damaged. Copy it again, or choose another backup.',
  'backup-locked': 'This zip has a password, or is packed in an unusual way. Unzip it, and choose the folder.',
  'backup-newer': 'This was made by a newer version of Study Break. Restore it with that version.',
  'backup-of-another': 'This backup does not hold this class.',
  'backup-damaged': (file: string) => `In this backup, ${name(file)} is damaged. Choose another backup.`,
  'backup-odd-path': (path: string) => `This zip has a path that no backup has: ${name(path)}`,
  'backup-too-many': (limit: number) => `This has more files than the limit of ${number(limit)}.`,
  'backup-unpacks-large': (limit: number) => `Unzipped, this is over the limit of ${number(limit)} MB.`,
  'class-mid-match': (which: string) => `The class ${name(which)} is in a match. Restore once that has ended.`,
  'kept-gone': 'That copy has already been put back or deleted.',
  'restore-unfinished': 'A restore was broken off. Start Study Break again, and it will put everything back.',
  'port-taken': (port: number) =>
    `Another program has port ${port} on the network, so the switch stays as it was. Close that program, and try again.`,
  'switch-failed': (cause: string) => `This computer did not allow that, so the switch stays as it was. ${cause}`,
  'switch-fixed': 'Whoever started the server has decided who can join.',
  'quit-barred': 'This server is a service. Only those who look after it can stop it.',
  'quit-in-match':
    'A match is on. Its finished rounds are kept, and it can go on when you open Study Break again. A round that is being played is lost.',
  'quit-others-here': (count: number) =>
    `Other devices that have Study Break open: ${number(count)}. They will be told that you have closed it.`,
  'quit-unstored': "A match could not be stored, and would be lost. The top of the host's page says why.",
  'no-such-set': 'These questions are no longer here. The host has taken them down.',
  'set-title-wrong': (most: number) => `A set needs a title of 1 to ${number(most)} characters.`,
  'set-size-wrong': (most: number) => `A set has 1 to ${number(most)} questions.`,
  'set-question-wrong': (row: number, cause: string) => `Question ${number(row)}: ${cause}`,
  'set-pair-alone': (row: number) => `Question ${number(row)} has no wrong answer, and no other row can lend it one.`,
  'set-changed':
    'This set has been changed or deleted elsewhere since you opened it. Save yours as a new set to keep it.',
  'set-not-yours': 'This set is not yours to change. You can make a copy of it.',
  'too-many-sets': (most: number) => `There is room for ${number(most)} sets. Delete one first.`,
  'none-missed': 'Nobody has missed any of these questions.',
  'no-match-or-set': 'Name a match or a set.',
};

export const storageCauses = {
  'disk-full': 'The disk is full.',
  'disk-failing': 'The disk is full or failing.',
  'read-only': 'The data folder, or a file in it, is read-only or barred.',
  'in-use': 'Another program is using the file. Close it there.',
  'database-in-use': 'Another program is using study-break.db. Close it there.',
  'keeps-changing': 'Another program keeps changing the file.',
  'folder-in-the-way': 'There is a folder where the file should be.',
  'folder-missing': 'Its folder is missing.',
  'folder-taken': 'Another Study Break server is using this data folder. Stop it, or use another folder.',
  'database-newer': 'study-break.db was made by a newer version of Study Break, and is left as it is.',
  'lock-barred':
    'This user cannot write to study-break.db-lock. Stop any other server on this folder, and delete that file.',
  'database-damaged':
    'That database is damaged or emptied. Restore a backup on the host’s page, or move that one file away to start anew.',
  'scores-full': 'It would take scores.txt past its limit of 10 MB.',
  'class-newer': 'It was made by a newer version of Study Break.',
  stopping: 'The server is stopping.',
  'class-file-missing':
    'It has no class.json. Move one in from a backup, or from a new class, and start the server again.',
  'class-file-damaged':
    'Its class.json is damaged. Move one in from a backup, or from a new class, and start the server again.',
  'too-many-files': 'The system lets the server open no more files.',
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
  'traces-left': because('The player is deleted, but their name is still in some file. The server keeps trying.'),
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
  'match-not-stored': because(
    'The match is not stored yet, so keep the server running. If the disk is only full, a backup from the host’s page holds it.',
  ),
  'site-missing': because('The arcade is not built.'),
  'class-unreadable': because('It is left closed.'),
  'class-left': because('A deleted class still has files in classes. The next start tries again to remove them.'),
  'not-in-backup': because('It is not backed up.'),
  'classes-unreadable': because('No class can be read.'),
  'host-file-not-stored': because(
    "The host's link and “Let others join” hold only until Study Break stops: study-break-host.json cannot be written.",
  ),
};

export const databaseNotices = {
  'database-lost':
    'study-break.db was deleted or emptied, so a new one is started. Earlier runs are only in your backups.',
  'database-put-back':
    'study-break.db was removed while in use, and has been put back. To start afresh, stop the server first.',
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
