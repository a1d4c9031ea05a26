import type * as en from '../en/server.ts';
import { scoreFileProblems } from './files.ts';
import { name, number, plural } from './language.ts';

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => detail,
  'field-missing': (field) => `In der Anfrage fehlt ${field}.`,
  'field-wrong': (field, expected) => `Für ${field} wird in der Anfrage erwartet: ${expected}.`,
  'too-large-kb': (limit) => `Das ist mehr als die erlaubten ${number(limit)} kB.`,
  'too-large-mb': (limit) => `Das ist mehr als die erlaubten ${number(limit)} MB.`,
  'wrong-type': (type) => `Der Inhaltstyp muss ${type} sein.`,
  'wrong-host': (host) => `Dieser Server antwortet nur unter den Hostnamen ${host} und 127.0.0.1.`,
  'foreign-page': 'Eine fremde Seite darf hierher nichts senden.',
  'not-host':
    'Dafür brauchst du den Link der Spielleitung. Wurde er geändert, öffne Study Break auf seinem Computer noch einmal oder frag nach dem neuen.',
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
  'class-closed': 'Diese Klasse nimmt niemanden mehr auf, und niemand darin heißt so.',
  'class-full': (limit) => `In eine Klasse passen bis zu ${number(limit)} Personen.`,
  'class-name-wrong': (limit) => `Eine Klasse braucht einen Namen mit bis zu ${number(limit)} Zeichen.`,
  'too-many-classes': (limit) => `Es kann bis zu ${number(limit)} Klassen geben. Lösche zuerst eine.`,
  'too-many-guesses': 'Aus diesem Netz kamen zu viele falsche Codes. Warte eine Minute und versuch es noch einmal.',
  'key-unknown': 'Dieser Name ist auf diesem Gerät nicht mehr angemeldet. Tritt noch einmal bei.',
  'code-unknown': 'Dieser Code ist falsch, benutzt oder zu alt. Bitte die Spielleitung um einen neuen.',
  'not-held': (id) => `Eine Klasse wertet bei „${id}“ nur Spiele, die auf ihrem Server liefen.`,
  'daily-played': 'Deinen gewerteten Versuch für heute hattest du schon.',
  'game-replaced': 'Ein neueres Spiel von dir hat dieses ersetzt.',
  'server-fault': 'Der Server hatte selbst ein Problem.',
  'class-twice': (real) =>
    `Das ist eine Kopie der Klasse in classes/${real}. Sie bleibt geschlossen. Nimm sie aus classes heraus.`,
  'classes-in-trouble': (count) => `Klassen mit Problemen: ${number(count)}. Die Seite der Spielleitung nennt sie.`,
  'too-many-joins':
    'Von hier sind zu viele beigetreten, die nie gespielt haben. Bitte die Spielleitung, sie zu löschen.',
  'backup-inside':
    'Darin wurde ein Backup entpackt, das nicht benutzt wird. Entferne es, und entpacke es im Datenordner, der classes enthält.',
  'class-copied': (copy) => `Die Klasse käme aus ihrer Kopie in classes/${copy} zurück. Entferne zuerst diese.`,
  'host-file-damaged':
    'Die Datei mit dem Link der Spielleitung war beschädigt. Der Link ist neu, und „Andere mitspielen lassen“ ist wieder aus.',
  'not-a-backup':
    'Das ist kein Backup von Study Break. Wähle die ZIP-Datei von „Backup herunterladen“ oder einen Ordner, in dem study-break.db liegt.',
  'several-backups': 'Darin liegt mehr als ein Backup. Wähle den Ordner eines einzigen.',
  'backup-broken':
    'Die Datei ist unvollständig oder beschädigt. Kopiere sie noch einmal oder wähle ein anderes Backup.',
  'backup-locked': 'Diese ZIP-Datei hat ein Passwort oder ist ungewöhnlich gepackt. Entpacke sie und wähle den Ordner.',
  'backup-newer': 'Das stammt von einer neueren Version von Study Break. Stelle es mit dieser Version wieder her.',
  'backup-of-another': 'Dieses Backup enthält diese Klasse nicht.',
  'backup-damaged': (file) => `In diesem Backup ist ${name(file)} beschädigt. Wähle ein anderes.`,
  'backup-odd-path': (path) => `Diese ZIP-Datei enthält einen Pfad, den kein Backup hat: ${name(path)}`,
  'backup-too-many': (limit) => `Das sind mehr Dateien als die erlaubten ${number(limit)}.`,
  'backup-unpacks-large': (limit) => `Entpackt ist das größer als die erlaubten ${number(limit)} MB.`,
  'class-mid-match': (which) => `Die Klasse ${name(which)} spielt gerade ein Match. Stelle danach wieder her.`,
  'kept-gone': 'Diese Kopie wurde schon zurückgeholt oder gelöscht.',
  'restore-unfinished':
    'Eine Wiederherstellung wurde abgebrochen. Starte Study Break neu, dann wird alles zurückgesetzt.',
  'port-taken': (port) =>
    `Ein anderes Programm belegt im Netzwerk den Port ${port}, darum bleibt der Schalter, wie er war. Schließe es und versuch es noch einmal.`,
  'switch-failed': (cause) => `Dieser Computer hat das nicht erlaubt, darum bleibt der Schalter, wie er war. ${cause}`,
  'switch-fixed': 'Wer den Server gestartet hat, hat festgelegt, wer mitspielen kann.',
  'quit-barred': 'Dieser Server läuft als Dienst. Nur wer ihn betreut, kann ihn beenden.',
  'quit-in-match':
    'Ein Match läuft. Seine fertigen Runden bleiben erhalten, und es kann weitergehen, wenn du Study Break wieder öffnest. Eine laufende Runde geht verloren.',
  'quit-others-here': (count) =>
    `Andere Geräte, auf denen Study Break offen ist: ${number(count)}. Sie erfahren, dass du es beendet hast.`,
  'quit-unstored':
    'Ein Match konnte nicht gespeichert werden und ginge verloren. Oben auf der Seite der Spielleitung steht, warum.',
  'no-such-set': 'Diese Fragen sind nicht mehr da. Die Spielleitung hat sie entfernt.',
  'set-title-wrong': (most) => `Ein Fragensatz braucht einen Titel mit 1 bis ${number(most)} Zeichen.`,
  'set-size-wrong': (most) => `Ein Fragensatz hat 1 bis ${number(most)} Fragen.`,
  'set-question-wrong': (row, cause) => `Frage ${number(row)}: ${cause}`,
  'set-pair-alone': (row) => `Frage ${number(row)} hat keine falsche Antwort, und keine andere Zeile kann eine leihen.`,
  'set-changed':
    'Dieser Fragensatz wurde inzwischen anderswo geändert oder gelöscht. Speichere deinen als neuen Satz, um ihn zu behalten.',
  'set-not-yours': 'Diesen Fragensatz kannst du nicht ändern, aber kopieren.',
  'too-many-sets': (most) => `Es ist Platz für ${number(most)} Fragensätze. Lösche zuerst einen.`,
  'none-missed': 'Niemand hat eine dieser Fragen falsch beantwortet.',
  'no-match-or-set': 'Gib ein Match oder einen Fragensatz an.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'Die Festplatte ist voll.',
  'disk-failing': 'Die Festplatte ist voll oder defekt.',
  'read-only': 'Der Datenordner oder eine Datei darin ist schreibgeschützt oder gesperrt.',
  'in-use': 'Ein anderes Programm benutzt die Datei. Schließ sie dort.',
  'database-in-use': 'Ein anderes Programm benutzt die Datei study-break.db. Schließ sie dort.',
  'keeps-changing': 'Ein anderes Programm ändert die Datei ständig.',
  'folder-in-the-way': 'Wo die Datei sein sollte, ist ein Ordner.',
  'folder-missing': 'Ihr Ordner fehlt.',
  'folder-taken':
    'Ein anderer Server von Study Break benutzt diesen Datenordner. Beende ihn oder nimm einen anderen Ordner.',
  'database-newer': 'study-break.db stammt aus einer neueren Version von Study Break und bleibt unverändert.',
  'lock-barred':
    'Dieses Konto darf study-break.db-lock nicht schreiben. Beende andere Server für diesen Ordner und lösche die Datei.',
  'database-damaged':
    'Diese Datenbank ist beschädigt oder geleert. Stelle auf der Seite der Spielleitung ein Backup wieder her, oder nimm nur diese Datei weg, um neu anzufangen.',
  'scores-full': 'Damit wäre scores.txt größer als die erlaubten 10 MB.',
  'class-newer': 'Sie stammt aus einer neueren Version von Study Break.',
  stopping: 'Der Server wird gerade beendet.',
  'class-file-missing':
    'Ihr fehlt class.json. Verschiebe die Datei aus einem Backup oder einer neuen Klasse dorthin, und starte den Server neu.',
  'class-file-damaged':
    'Ihre class.json ist beschädigt. Verschiebe die Datei aus einem Backup oder einer neuen Klasse dorthin, und starte den Server neu.',
  'too-many-files': 'Das System lässt den Server keine weiteren Dateien öffnen.',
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
  'traces-left': because(
    'Die Person ist gelöscht, aber ihr Name steht noch in einer Datei. Der Server versucht es weiter.',
  ),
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
  'match-not-stored': because(
    'Das Match ist noch nicht gespeichert, lass den Server also laufen. Ist nur der Datenträger voll, enthält ein Backup von der Seite der Spielleitung das Match.',
  ),
  'site-missing': because('Die Spielhalle ist noch nicht gebaut.'),
  'class-unreadable': because('Sie bleibt geschlossen.'),
  'class-left': because(
    'Von einer gelöschten Klasse liegen noch Dateien in classes. Der nächste Start versucht wieder, sie zu entfernen.',
  ),
  'not-in-backup': because('Das ist nicht im Backup.'),
  'classes-unreadable': because('Keine Klasse lässt sich lesen.'),
  'host-file-not-stored': because(
    'Der Link der Spielleitung und „Andere mitspielen lassen“ gelten nur, bis Study Break endet: study-break-host.json lässt sich nicht schreiben.',
  ),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost':
    'study-break.db wurde gelöscht oder geleert, darum beginnt eine neue. Frühere Spiele sind nur noch in deinen Backups.',
  'database-put-back':
    'study-break.db wurde im Betrieb entfernt und ist wiederhergestellt. Für einen Neuanfang beende zuerst den Server.',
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
