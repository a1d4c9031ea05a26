import type * as en from '../en/server.ts';
import { scoreFileProblems } from './files.ts';
import { name, number, plural } from './language.ts';

export const requestProblems: typeof en.requestProblems = {
  'bad-request': (detail) => detail,
  'field-missing': (field) => `Il manque ${field} dans la requête.`,
  'field-wrong': (field, expected) => `Dans la requête, ${field} doit être : ${expected}.`,
  'too-large-kb': (limit) => `Cela dépasse la limite de ${number(limit)} ko.`,
  'too-large-mb': (limit) => `Cela dépasse la limite de ${number(limit)} Mo.`,
  'wrong-type': (type) => `Le type de contenu doit être ${type}.`,
  'wrong-host': (host) => `Ce serveur ne répond qu’aux noms ${host} et 127.0.0.1.`,
  'foreign-page': 'La page d’un autre site ne peut rien envoyer ici.',
  'not-host': 'Il faut le lien de l’hôte. S’il a changé, rouvre Study Break sur son ordinateur ou demande le nouveau.',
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
  'class-closed': 'Cette classe n’accepte plus de nouveaux joueurs, et personne n’y porte ce nom.',
  'class-full': (limit) => `Une classe peut avoir jusqu’à ${number(limit)} joueurs.`,
  'class-name-wrong': (limit) => `Il faut un nom à la classe, de ${number(limit)} caractères au plus.`,
  'too-many-classes': (limit) => `Il peut y avoir jusqu’à ${number(limit)} classes. Supprimes-en d’abord une.`,
  'too-many-guesses': 'Trop de mauvais codes sont venus de ce réseau. Attends une minute et réessaie.',
  'key-unknown': 'Ce nom n’est plus connecté sur cet appareil. Entre à nouveau.',
  'code-unknown': 'Ce code est faux, déjà utilisé ou trop vieux. Demandes-en un autre à l’hôte.',
  'not-held': (id) => `Au jeu « ${id} », une classe ne retient que les parties jouées sur son serveur.`,
  'daily-played': 'Tu as déjà fait l’essai qui compte aujourd’hui.',
  'game-replaced': 'Une de tes parties plus récentes a remplacé celle-ci.',
  'server-fault': 'Le serveur a eu un problème interne.',
  'class-twice': (real) =>
    `C’est une copie de la classe dans classes/${real}, et elle reste fermée. Sors-la de classes.`,
  'classes-in-trouble': (count) => `Classes en difficulté : ${number(count)}. La page de l’hôte dit lesquelles.`,
  'too-many-joins': 'Trop de joueurs sont entrés d’ici sans jamais jouer. Demande à l’hôte de les supprimer.',
  'backup-inside':
    'Une sauvegarde y a été décompressée, et ne sert pas. Retire-la, et décompresse-la dans le dossier de données, qui contient classes.',
  'class-copied': (copy) => `La classe reviendrait par sa copie dans classes/${copy}. Retire-la d’abord.`,
  'host-file-damaged':
    'Le fichier du lien de l’hôte était abîmé. Le lien est nouveau, et « Laisser entrer les autres » a été désactivé.',
  'not-a-backup':
    'Ce n’est pas une sauvegarde de Study Break. Choisis le zip téléchargé, ou un dossier qui contient study-break.db.',
  'several-backups': 'Il y a ici plusieurs sauvegardes. Choisis le dossier d’une seule.',
  'backup-broken': 'Le fichier est incomplet ou abîmé. Recopie-le, ou choisis une autre sauvegarde.',
  'backup-locked': 'Ce zip a un mot de passe ou une compression inhabituelle. Décompresse-le, puis choisis le dossier.',
  'backup-newer': 'Ceci vient d’une version plus récente de Study Break. Restaure-le avec cette version.',
  'backup-of-another': 'Cette sauvegarde ne contient pas cette classe.',
  'backup-damaged': (file) => `Dans cette sauvegarde, ${name(file)} est abîmé. Choisis-en une autre.`,
  'backup-odd-path': (path) => `Ce zip contient un chemin qu’aucune sauvegarde n’a : ${name(path)}`,
  'backup-too-many': (limit) => `Le nombre de fichiers dépasse la limite de ${number(limit)}.`,
  'backup-unpacks-large': (limit) => `Une fois décompressé, cela dépasse la limite de ${number(limit)} Mo.`,
  'class-mid-match': (which) => `La classe ${name(which)} est en plein match. Restaure quand il sera fini.`,
  'kept-gone': 'Cette copie a déjà été remise ou supprimée.',
  'restore-unfinished': 'Une restauration a été interrompue. Relance Study Break, qui remettra tout en place.',
  'port-taken': (port) =>
    `Un autre programme occupe le port ${port} sur le réseau : l’interrupteur reste tel quel. Ferme-le et réessaie.`,
  'switch-failed': (cause) => `Cet ordinateur l’a refusé : l’interrupteur reste tel quel. ${cause}`,
  'switch-fixed': 'La personne qui a lancé le serveur a décidé qui peut entrer.',
  'quit-barred': 'Ce serveur est un service. Seuls ceux qui l’administrent peuvent l’arrêter.',
  'quit-in-match':
    'Un match est en cours. Ses manches terminées sont gardées, et il pourra reprendre quand tu rouvriras Study Break. La manche en cours sera perdue.',
  'quit-others-here': (count) =>
    `Autres appareils où Study Break est ouvert : ${number(count)}. Ils sauront que tu l’as fermé.`,
  'quit-unstored': 'Un match n’a pas pu être enregistré et serait perdu. Le haut de la page de l’hôte dit pourquoi.',
  'no-such-set': 'Ces questions ne sont plus là. L’hôte les a retirées.',
  'set-title-wrong': (most) => `Une série doit avoir un titre de 1 à ${number(most)} caractères.`,
  'set-size-wrong': (most) => `Une série compte de 1 à ${number(most)} questions.`,
  'set-question-wrong': (row, cause) => `Question ${number(row)} : ${cause}`,
  'set-pair-alone': (row) =>
    `La question ${number(row)} n’a pas de mauvaise réponse, et aucune autre ligne ne peut lui en prêter.`,
  'set-changed':
    'Cette série a été modifiée ou supprimée ailleurs entre-temps. Enregistrez la vôtre comme nouvelle série pour la garder.',
  'set-not-yours': 'Vous ne pouvez pas modifier cette série, mais vous pouvez la copier.',
  'too-many-sets': (most) => `Il y a de la place pour ${number(most)} séries. Supprimez-en une d’abord.`,
  'none-missed': 'Personne ne s’est trompé à ces questions.',
  'no-match-or-set': 'Indique un match ou un questionnaire.',
};

export const storageCauses: typeof en.storageCauses = {
  'disk-full': 'Le disque est plein.',
  'disk-failing': 'Le disque est plein ou défaillant.',
  'read-only': 'Le dossier de données, ou un de ses fichiers, est en lecture seule ou interdit d’accès.',
  'in-use': 'Un autre programme utilise le fichier. Ferme-le dans ce programme.',
  'database-in-use': 'Un autre programme utilise study-break.db. Ferme-le dans ce programme.',
  'keeps-changing': 'Un autre programme modifie sans cesse le fichier.',
  'folder-in-the-way': 'Il y a un dossier à la place du fichier.',
  'folder-missing': 'Son dossier est introuvable.',
  'folder-taken': 'Un autre serveur Study Break utilise ce dossier de données. Arrête-le, ou utilise un autre dossier.',
  'database-newer': 'study-break.db vient d’une version plus récente de Study Break, et reste tel quel.',
  'lock-barred':
    'Ce compte ne peut pas écrire dans study-break.db-lock. Arrête tout autre serveur sur ce dossier, et supprime ce fichier.',
  'database-damaged':
    'Cette base de données est abîmée ou vidée. Restaure une sauvegarde sur la page de l’hôte, ou retire ce seul fichier pour repartir de zéro.',
  'scores-full': 'scores.txt dépasserait sa limite de 10 Mo.',
  'class-newer': 'Elle vient d’une version plus récente de Study Break.',
  stopping: 'Le serveur s’arrête.',
  'class-file-missing':
    'Il lui manque class.json. Reprends-le d’une sauvegarde ou d’une nouvelle classe, puis relance le serveur.',
  'class-file-damaged':
    'Son class.json est abîmé. Reprends-en un d’une sauvegarde ou d’une nouvelle classe, puis relance le serveur.',
  'too-many-files': 'Le système ne laisse plus le serveur ouvrir de fichiers.',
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
  'traces-left': because(
    'Le joueur est supprimé, mais son nom est encore dans un fichier. Le serveur continue d’essayer.',
  ),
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
  'match-not-stored': because(
    'Le match n’est pas encore enregistré, laisse donc le serveur tourner. Si le disque est seulement plein, une sauvegarde de la page de l’hôte le contient.',
  ),
  'site-missing': because('L’arcade n’est pas compilée.'),
  'class-unreadable': because('Elle reste fermée.'),
  'class-left': because(
    'Il reste des fichiers d’une classe supprimée dans classes. Le prochain démarrage réessaiera de les retirer.',
  ),
  'not-in-backup': because('Ce n’est pas dans la sauvegarde.'),
  'classes-unreadable': because('Aucune classe ne peut être lue.'),
  'host-file-not-stored': because(
    'Le lien de l’hôte et « Laisser entrer les autres » ne valent que jusqu’à l’arrêt de Study Break : impossible d’écrire study-break-host.json.',
  ),
};

export const databaseNotices: typeof en.databaseNotices = {
  'database-lost':
    'study-break.db a été supprimé ou vidé, une nouvelle base commence donc. Les anciennes parties ne sont plus que dans tes sauvegardes.',
  'database-put-back':
    'study-break.db a été retiré en cours d’usage, et a été remis. Pour repartir de zéro, arrête d’abord le serveur.',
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
