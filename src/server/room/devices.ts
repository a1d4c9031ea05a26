// The devices by which a class's players come: each has a key, and was let in at some address of the server.

import { hasLoopbackLink } from '../../core/links.ts';
import type { HostDevice } from '../../protocol/host.ts';
import type { Database } from '../db/database.ts';

export interface Device {
  /** Of its key. */
  hash: string;
  /** Such as "iPad", or empty. */
  kind: string;
  /** The server's address at the time. A browser keeps the key for that one alone. */
  url: string;
}

/** Enough of the hash to tell the devices of a class apart. */
const ID_LENGTH = 12;

export function addDevice(db: Database, { hash, kind, url }: Device, player: number): void {
  db.run('INSERT INTO devices VALUES (?, ?, ?, ?, ?)', hash, player, kind, url, Date.now());
  db.run("UPDATE players SET membership = 'joined', avatar = coalesce(avatar, id) WHERE id = ?", player);
  db.run('DELETE FROM requests WHERE hash = ?', hash);
}

/** Takes a key's whole hash, or the id that the host was given. The player stays, with their name. */
export function signOut(db: Database, id: string): void {
  db.run('DELETE FROM devices WHERE hash BETWEEN ?1 AND ?1 || ?2', id, 'g');
  db.run('DELETE FROM requests WHERE hash = ?', id);
}

/** Latest first. `here` has the hashes of those whose page is open. */
export function devicesOf(db: Database, player: number, here: ReadonlySet<string>): HostDevice[] {
  const sql = 'SELECT hash, kind, added_at AS addedAt FROM devices WHERE player = ? ORDER BY added_at DESC';
  return db.all<Device & { addedAt: number | null }>(sql, player).map(({ hash, kind, addedAt }) => ({
    id: hash.slice(0, ID_LENGTH),
    kind,
    addedAt: addedAt ?? undefined,
    isHere: here.has(hash),
  }));
}

/** The address that the class last used, for as long as most of its players have no device at this one. */
export function formerUrl(db: Database, url: string): string | undefined {
  const sql = `SELECT url FROM devices WHERE url NOT IN ('', ?1)
    AND (SELECT 2 * count(DISTINCT player) FILTER (WHERE url = ?1) <= count(DISTINCT player) FROM devices WHERE url != '')
    ORDER BY added_at DESC`;
  const former = db.value<string>(sql, url);
  // While others may not join, their devices have not moved: they are shut out.
  return former && hasLoopbackLink(url) && !hasLoopbackLink(former) ? undefined : former;
}
