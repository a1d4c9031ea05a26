// Folders and zips, read alike. Nothing is unpacked or changed where it lies.

import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import { basename, join, resolve, sep } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { fromBufferPromise, getFileNameLowLevel, type Entry as ZipEntry, type ZipFile } from 'yauzl';
import { messageOf } from '../../core/problems.ts';
import { codeOf } from '../../server/errors.ts';

interface Named {
  name: string;
  /** For messages. */
  path: string;
  /** Sorts one student's uploads, where the site's ids or times tell. */
  upload?: number;
}

export interface File extends Named {
  size: number;
  open(): Promise<Readable>;
}

export interface Folder extends Named {
  isLink?: boolean;
  list(): Promise<Item[]>;
}

export type Item = File | Folder;

const MAX_ZIP_MEGABYTES = 500;
const UTF_8_FLAG = 0x800;
const CAUSES: Record<string, string> = {
  ENOENT: 'It is not there.',
  EACCES: 'You do not have permission to read it.',
};

export const isFolder = (item: Item): item is Folder => 'list' in item;
export const isZip = (item: Item): boolean => !isFolder(item) && /\.zip$/i.test(item.name);
export const read = async (file: File): Promise<Buffer> => buffer(await file.open());
export const whyUnreadable = (error: unknown): string => CAUSES[codeOf(error)] ?? messageOf(error);

const byName = (a: Item, b: Item): number => (a.name < b.name ? -1 : 1);

/** `location` is in bytes, since a zip from Windows can leave names that are not UTF-8. */
async function onDisk(location: Buffer, name: string, path: string, isLink?: boolean): Promise<Item> {
  const stats = await stat(location).catch(() => undefined);
  if (!stats?.isDirectory()) {
    async function open(): Promise<Readable> {
      // A pipe would never end.
      if (!(await stat(location)).isFile()) throw new Error('It is not an ordinary file.');
      return createReadStream(location);
    }
    return { name, path, size: stats?.size ?? 0, open };
  }
  async function list(): Promise<Item[]> {
    const children = await readdir(location, { encoding: 'buffer' });
    const items = children.map(async (bytes) => {
      const child = bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1');
      const inner = Buffer.concat([location, Buffer.from(sep), bytes]);
      return onDisk(inner, child, join(path, child), (await lstat(inner)).isSymbolicLink());
    });
    return (await Promise.all(items)).sort(byName);
  }
  return { name, path, isLink, list };
}

/** Paths within it are shown from there. */
export async function itemAt(path: string): Promise<Item> {
  await stat(path);
  return onDisk(Buffer.from(resolve(path)), basename(resolve(path)), '');
}

/** macOS writes UTF-8 without saying so. */
function partsOf({ fileNameRaw, extraFields, generalPurposeBitFlag }: ZipEntry): string[] {
  const flags = isUtf8(fileNameRaw) ? UTF_8_FLAG : generalPurposeBitFlag;
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false).split('/');
}

async function* contentOf(zip: ZipFile, entry: ZipEntry): AsyncGenerator<Buffer> {
  if (!entry.canDecodeFileData()) throw new Error('The zip has a password, or is packed in a rare way.');
  let sum = 0;
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    sum = crc32(chunk, sum);
    yield chunk;
  }
  if (sum !== entry.crc32) throw new Error('The zip is damaged.');
}

async function unzip(file: File): Promise<Item[]> {
  if (file.size > MAX_ZIP_MEGABYTES * 1e6) throw new Error(`The zip is over ${MAX_ZIP_MEGABYTES} MB.`);
  const zip = await fromBufferPromise(await read(file), { lazyEntries: true, decodeStrings: false }).catch(() => {
    throw new Error('It is not a zip, or is cut short.');
  });
  const folders = new Map<string, Map<string, Item>>();
  const listOf = async (path: string): Promise<Item[]> => [...(folders.get(path)?.values() ?? [])].sort(byName);
  for await (const entry of zip.eachEntry()) {
    const parts = partsOf(entry);
    let parent = file.path;
    for (const [depth, name] of parts.entries()) {
      // So no name leads out of the scratch copy.
      if (/^\.{0,2}$/.test(name)) continue;
      const path = join(parent, name);
      const open = async (): Promise<Readable> => Readable.from(contentOf(zip, entry));
      const content = depth < parts.length - 1 ? { list: () => listOf(path) } : { size: entry.uncompressedSize, open };
      folders.set(parent, (folders.get(parent) ?? new Map()).set(name, { name, path, ...content }));
      parent = path;
    }
  }
  return listOf(file.path);
}

/** What is in a folder or a zip. */
export const itemsIn = (item: Item): Promise<Item[]> => (isFolder(item) ? item.list() : unzip(item));
