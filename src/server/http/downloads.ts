// What the host can download: the two CSVs, and the backup.

import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { dayOf } from '../../core/calendar.ts';
import { csvStream } from '../csv.ts';
import { DATABASE_FILE, emptyDatabase } from '../db/file.ts';
import { MATCH_COLUMNS, matchRecords } from '../match/csv.ts';
import { allPlaces, copyRoom, placeOfClass, type RoomCopy } from '../room/backup.ts';
import { runColumns, runRecords } from '../room/host-view.ts';
import { SCORES_FILE } from '../scores-txt/index.ts';
import type { Room } from './room.ts';
import { download, type Handlers } from './route.ts';

const TROUBLES_FILE = 'NOT BACKED UP.txt';

const placeOf = (room: Room): string => (room.class ? placeOfClass(basename(room.class.folder)) : '');

/** It unpacks as a data folder, or over one. */
function zipOf(copies: RoomCopy[], leftOut: string[]): Readable {
  const zip = new ZipFile();
  for (const { place, files, troubles } of copies) {
    // Or what came later would stay.
    if (troubles.length === 0 && !files.has(DATABASE_FILE)) files.set(DATABASE_FILE, emptyDatabase());
    if (troubles.length === 0 && !files.has(SCORES_FILE)) files.set(SCORES_FILE, Buffer.alloc(0));
    // `addBuffer` takes no more than 1 GB.
    for (const [name, bytes] of files) zip.addReadStream(Readable.from([bytes]), place + name, { size: bytes.length });
  }
  const troubles = [...leftOut, ...copies.flatMap((copy) => copy.troubles)];
  if (troubles.length > 0) zip.addBuffer(Buffer.from(troubles.map((text) => `${text}\r\n`).join('')), TROUBLES_FILE);
  zip.end();
  return zip.outputStream as Readable;
}

export const downloadRoutes = {
  async 'GET /api/host/matches.csv'({ room, query }, _, reply) {
    const records = matchRecords(await room.store.database());
    return download(reply, 'text/csv', 'matches.csv', csvStream(MATCH_COLUMNS, records, query.separator));
  },

  async 'GET /api/host/runs.csv'({ room, query }, _, reply) {
    const { rows } = await room.store.scores();
    const records = runRecords(await room.store.database(), rows);
    const columns = runColumns(room.class !== undefined);
    return download(reply, 'text/csv', 'runs.csv', csvStream(columns, records, query.separator));
  },

  async 'GET /api/host/backup'({ room }, { rooms }, reply) {
    const copies: RoomCopy[] = [];
    const classes = room.class ? [room.class] : rooms.classes.all();
    for (const which of classes) await rooms.classes.putBack(which);
    const { places, troubles } = room.class ? { places: [], troubles: [] } : allPlaces(rooms.data);
    // One whose folder has gone is then named.
    for (const place of new Set([...places, ...classes.map(({ folder }) => placeOfClass(basename(folder)))])) {
      const live = rooms.inUse().find((each) => placeOf(each) === place);
      // Puts back a file that was just deleted. If that fails, so does the copy, which names the cause.
      await live?.store.database().catch(() => undefined);
      const copy = (): Promise<RoomCopy> => copyRoom(rooms.data, place, live?.runner.unstored());
      copies.push(await (live ? live.store.betweenWrites(copy) : copy()));
    }
    return download(reply, 'application/zip', `study-break-${dayOf(Date.now())}.zip`, zipOf(copies, troubles));
  },
} satisfies Handlers;
