import type * as en from '../en/server.ts';
import { scoreFileProblems } from './files.ts';
import { name, number, plural } from './language.ts';

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => detail,
  'field-missing': (field) => `A la solicitud le falta ${field}.`,
  'field-wrong': (field, expected) => `En la solicitud, ${field} debe ser: ${expected}.`,
  'too-large-kb': (limit) => `Eso supera el límite de ${number(limit)} kB.`,
  'too-large-mb': (limit) => `Eso supera el límite de ${number(limit)} MB.`,
  'wrong-type': (type) => `El tipo de contenido debe ser ${type}.`,
  'wrong-host': (host) => `Este servidor solo responde a los nombres ${host} y 127.0.0.1.`,
  'foreign-page': 'Una página de otro sitio no puede enviar nada aquí.',
  'not-host':
    'Hace falta el enlace del anfitrión. Si ha cambiado, abre Study Break otra vez en su equipo o pide el nuevo.',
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
  'class-closed': 'Esta clase no admite jugadores nuevos, y nadie en ella se llama así.',
  'class-full': (limit) => `Una clase puede tener hasta ${number(limit)} jugadores.`,
  'class-name-wrong': (limit) => `Una clase necesita un nombre de hasta ${number(limit)} caracteres.`,
  'too-many-classes': (limit) => `Puede haber hasta ${number(limit)} clases. Elimina una primero.`,
  'too-many-guesses': 'Llegaron demasiados códigos incorrectos desde esta red. Espera un minuto y vuelve a intentarlo.',
  'key-unknown': 'Este nombre ya no tiene sesión en este dispositivo. Vuelve a entrar.',
  'code-unknown': 'Ese código es incorrecto, ya se usó o venció. Pide otro al anfitrión.',
  'not-held': (id) => `En una clase solo clasifican las partidas de «${id}» jugadas en su servidor.`,
  'daily-played': 'Ya usaste el intento que cuenta hoy.',
  'game-replaced': 'Otra partida tuya más nueva reemplazó a esta.',
  'server-fault': 'El servidor tuvo un problema interno.',
  'class-twice': (real) => `Es una copia de la clase de classes/${real} y queda cerrada. Sácala de classes.`,
  'classes-in-trouble': (count) => `Clases con problemas: ${number(count)}. La página del anfitrión dice cuáles.`,
  'too-many-joins': 'Desde aquí entraron demasiados jugadores que nunca jugaron. Pide al anfitrión que los elimine.',
  'backup-inside':
    'Dentro se descomprimió un respaldo, que no se usa. Quítalo y descomprímelo en la carpeta de datos, la que contiene classes.',
  'class-copied': (copy) => `La clase volvería desde su copia en classes/${copy}. Quítala primero.`,
  'host-file-damaged':
    'El archivo con el enlace del anfitrión estaba dañado. El enlace es nuevo y «Dejar entrar a otros» se ha desactivado.',
  'not-a-backup':
    'Esto no es un respaldo de Study Break. Elige el zip que descargaste o una carpeta que contenga study-break.db.',
  'several-backups': 'Aquí hay más de un respaldo. Elige la carpeta de uno solo.',
  'backup-broken': 'El archivo está incompleto o dañado. Vuelve a copiarlo o elige otro respaldo.',
  'backup-locked': 'Este zip tiene contraseña o una compresión poco común. Descomprímelo y elige la carpeta.',
  'backup-newer': 'Esto viene de una versión más nueva de Study Break. Restáuralo con esa versión.',
  'backup-of-another': 'Este respaldo no contiene esta clase.',
  'backup-damaged': (file) => `En este respaldo, ${name(file)} está dañado. Elige otro.`,
  'backup-odd-path': (path) => `Este zip tiene una ruta que ningún respaldo tiene: ${name(path)}`,
  'backup-too-many': (limit) => `Tiene más archivos que el límite de ${number(limit)}.`,
  'backup-unpacks-large': (limit) => `Descomprimido, supera el límite de ${number(limit)} MB.`,
  'class-mid-match': (which) => `La clase ${name(which)} está en un torneo. Restaura cuando termine.`,
  'kept-gone': 'Esa copia ya se recuperó o se borró.',
  'restore-unfinished': 'Una restauración se interrumpió. Vuelve a iniciar Study Break y lo dejará todo como estaba.',
  'port-taken': (port) =>
    `Otro programa ocupa el puerto ${port} en la red, así que el interruptor sigue igual. Ciérralo y vuelve a intentarlo.`,
  'switch-failed': (cause) => `Este equipo no lo ha permitido, así que el interruptor sigue igual. ${cause}`,
  'switch-fixed': 'Quien inició el servidor ya decidió quién puede entrar.',
  'quit-barred': 'Este servidor es un servicio. Solo puede detenerlo quien lo administra.',
  'quit-in-match':
    'Hay un torneo en marcha. Sus rondas terminadas se guardan y podrá seguir cuando vuelvas a abrir Study Break. La ronda en juego se pierde.',
  'quit-others-here': (count) =>
    `Otros dispositivos con Study Break abierto: ${number(count)}. Se les avisará de que lo has cerrado.`,
  'quit-unstored':
    'No se ha podido guardar un torneo, y se perdería. Arriba, en la página del anfitrión, se explica por qué.',
  'no-such-set': 'Estas preguntas ya no están. El anfitrión las ha retirado.',
  'set-title-wrong': (most) => `La lista necesita un título de 1 a ${number(most)} caracteres.`,
  'set-size-wrong': (most) => `Una lista tiene de 1 a ${number(most)} preguntas.`,
  'set-question-wrong': (row, cause) => `Pregunta ${number(row)}: ${cause}`,
  'set-pair-alone': (row) =>
    `La pregunta ${number(row)} no tiene respuesta incorrecta y ninguna otra fila puede prestarle una.`,
  'set-changed':
    'Esta lista se ha cambiado o borrado en otro sitio desde que la abriste. Guarda la tuya como lista nueva para conservarla.',
  'set-not-yours': 'No puedes cambiar esta lista, pero sí copiarla.',
  'too-many-sets': (most) => `Caben ${number(most)} listas. Borra una primero.`,
  'none-missed': 'Nadie ha fallado ninguna de estas preguntas.',
  'no-match-or-set': 'Indica un torneo o un cuestionario.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'El disco está lleno.',
  'disk-failing': 'El disco está lleno o falla.',
  'read-only': 'La carpeta de datos, o uno de sus archivos, es de solo lectura o no permite el acceso.',
  'in-use': 'Otro programa está usando el archivo. Ciérralo allí.',
  'database-in-use': 'Otro programa está usando study-break.db. Ciérralo allí.',
  'keeps-changing': 'Otro programa no deja de cambiar el archivo.',
  'folder-in-the-way': 'Hay una carpeta donde debería estar el archivo.',
  'folder-missing': 'Falta su carpeta.',
  'folder-taken': 'Otro servidor de Study Break usa esta carpeta de datos. Detenlo, o usa otra carpeta.',
  'database-newer': 'study-break.db es de una versión más nueva de Study Break, y se deja como está.',
  'lock-barred':
    'Este usuario no puede escribir en study-break.db-lock. Detén cualquier otro servidor de esta carpeta y borra ese archivo.',
  'database-damaged':
    'Esa base de datos está dañada o vacía. Restaura un respaldo en la página del anfitrión, o quita solo ese archivo para empezar de cero.',
  'scores-full': 'Con eso, scores.txt superaría su límite de 10 MB.',
  'class-newer': 'Es de una versión más nueva de Study Break.',
  stopping: 'El servidor se está deteniendo.',
  'class-file-missing': 'Le falta class.json. Tráelo de un respaldo o de una clase nueva, y reinicia el servidor.',
  'class-file-damaged':
    'Su class.json está dañado. Trae uno de un respaldo o de una clase nueva, y reinicia el servidor.',
  'too-many-files': 'El sistema no deja que el servidor abra más archivos.',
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
  'traces-left': because(
    'El jugador se eliminó, pero su nombre sigue en algún archivo. El servidor lo sigue intentando.',
  ),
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
  'match-not-stored': because(
    'El torneo aún no está guardado, así que no detengas el servidor. Si solo es que el disco está lleno, un respaldo de la página del anfitrión lo incluye.',
  ),
  'site-missing': because('Los juegos no están compilados.'),
  'class-unreadable': because('Queda cerrada.'),
  'class-left': because(
    'Quedan archivos de una clase eliminada en classes. El próximo arranque intentará quitarlos de nuevo.',
  ),
  'not-in-backup': because('No está en el respaldo.'),
  'classes-unreadable': because('No se puede leer ninguna clase.'),
  'host-file-not-stored': because(
    'El enlace del anfitrión y «Dejar entrar a otros» solo valen hasta que Study Break se cierre: no se puede escribir study-break-host.json.',
  ),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost':
    'study-break.db se borró o se vació, así que se empieza una nueva. Las partidas anteriores solo están en tus respaldos.',
  'database-put-back':
    'study-break.db se quitó mientras estaba en uso, y se ha repuesto. Para empezar de cero, detén primero el servidor.',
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
