import type { Row } from '../../core/ranking.ts';
import { MAX_FORMER_NAMES } from '../../protocol/constants.ts';
import { playersText } from '../../text/en/menus.ts';
import { causeOf, type Writing, write } from './database.ts';
import { removeRuns } from './device-players.ts';
import { type Export, MAX_EXPORT_BYTES, readExport, writeExport } from './export-file.ts';
import { download, readFile } from './files.ts';
import { switches } from './games.ts';
import { deliver } from './outbox.ts';
import { addPlayer, knownPlayers, player, playerName } from './players.ts';
import { type Player, playerFinder } from './records.ts';
import type { Remembered } from './remembered.ts';
import { classId, hasServer } from './room.ts';
import { fileRows, loadRuns, players, replayOfRun, runs, verdictOf } from './runs.ts';
import { mergeLines, restoreLines, sendLines } from './score-file.ts';
import { settings } from './settings.ts';

const allSettings = (): [string, Pick<Remembered<unknown>, 'current' | 'offer'>][] => [
  ...Object.entries(settings),
  ...Object.entries(switches()).map(([key, { setting }]): [string, Remembered<boolean>] => [key, setting]),
];

export function offerSettings(contents: Export): void {
  for (const [key, setting] of allSettings()) setting.offer(contents.settings[key]);
}

/** With the class out of reach, the games that were copied from it go without their replays. */
async function runsWithReplays(): Promise<Export['runs']> {
  const all: Export['runs'] = [];
  let isInReach = true;
  function giveUp(): undefined {
    isInReach = false;
  }
  for (const { unsent: _, player: _id, isImported: _mark, isCopy, ...run } of runs.value)
    all.push({ ...run, replay: isCopy && !isInReach ? undefined : await replayOfRun(run.id).catch(giveUp) });
  return all;
}

export async function exportEverything(): Promise<undefined> {
  const contents: Export = {
    player: playerName.value,
    class: classId || undefined,
    players: knownPlayers.value.map(({ name, avatar, hat, hammer, rosterId, typedName, formerNames = [] }) => ({
      name,
      rosterId,
      avatar,
      hat,
      hammer,
      formerNames: typedName ? [...formerNames, typedName] : formerNames,
    })),
    settings: Object.fromEntries(allSettings().map(([key, { current }]) => [key, current.value])),
    runs: await runsWithReplays(),
    fileRows: [...fileRows.value],
  };
  download('study-break-export.json', writeExport(contents));
}

const goesToRoom = (run: Export['runs'][number]): boolean =>
  hasServer && !run.class && run.replay !== undefined && verdictOf(run).goesToRoom;

/** The room gives an imported run a line that is already there. One that equals a line of the export must not take that. */
function linesToSend({ fileRows: lines, runs: exported }: Export): Row[] {
  const keys = new Set(lines.map(({ name, score }) => `${score},${name}`));
  const twins = exported.filter((run) => keys.has(`${run.score},${run.name}`));
  return [...lines, ...twins.filter((run) => goesToRoom(run) && verdictOf(run).inScoreFile)];
}

/** What has been chosen on this device stays. */
const withExported = (own: Player, { avatar, hat, hammer, formerNames }: Export['players'][number]): Player => ({
  ...own,
  avatar: own.avatar ?? avatar,
  hat: own.hat ?? hat,
  hammer: own.hammer ?? hammer,
  formerNames: [...new Set([...(own.formerNames ?? []), ...formerNames])].slice(-MAX_FORMER_NAMES),
});

async function merge(writing: Writing, contents: Export): Promise<number> {
  const storedIds = new Set(await writing.objectStore('runs').getAllKeys());
  const newRuns = contents.runs.filter(({ id }) => !storedIds.has(id) && storedIds.add(id));
  const playerNamed = playerFinder(players.value);
  const owners = new Set([...newRuns, ...contents.players].map(({ name }) => playerNamed(name)));
  const puts = [...owners].map((owner) => {
    const exported = contents.players.find(({ name }) => playerNamed(name) === owner);
    return writing.objectStore('players').put(exported ? withExported(owner, exported) : owner);
  });
  for (const exported of newRuns) {
    const { replay, name, ...run } = exported;
    const here = { player: playerNamed(name).id, unnamed: false, unsent: goesToRoom(exported), isImported: true };
    puts.push(writing.objectStore('runs').put({ ...run, ...here }));
    if (replay) puts.push(writing.objectStore('replays').put(replay, run.id));
  }
  await Promise.all(puts);
  const exported = new Set(contents.runs.map(({ id }) => id));
  return (
    newRuns.length +
    (await mergeLines(
      writing,
      contents.fileRows,
      newRuns,
      runs.value.filter(({ id }) => !exported.has(id)),
    ))
  );
}

/** Adds what this device lacks, all at once or not at all. There is an `undo` if any scores were added. */
export async function importEverything(file: File): Promise<{ added: number; undo?(): Promise<string> }> {
  const contents = readExport(await readFile(file, MAX_EXPORT_BYTES));
  const storedIds = new Set(runs.peek().map(({ id }) => id));
  const linesBefore = fileRows.peek();
  const added = await write((writing) => merge(writing, contents)).catch((error: unknown) => {
    throw new Error(playersText.notImported[causeOf(error)]);
  });

  offerSettings(contents);
  await loadRuns();
  if (contents.player && (player.value?.isSuggested ?? true)) addPlayer(contents.player);
  const linesAfter = fileRows.peek();
  const takeBackLines = await sendLines(linesToSend(contents));
  void deliver();

  async function undo(): Promise<string> {
    const newIds = contents.runs.flatMap(({ id }) => (storedIds.has(id) ? [] : id));
    await removeRuns(newIds, (writing) => restoreLines(writing, linesBefore, linesAfter));
    await takeBackLines();
    return hasServer ? playersText.undoneHere : playersText.undone;
  }
  return { added, undo: added > 0 ? undo : undefined };
}
