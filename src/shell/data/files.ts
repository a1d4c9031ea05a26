import { fileProblem, type NamedReplay, writeReplayFile } from '../../core/files.ts';
import { InputError } from '../../core/problems.ts';
import { className } from './class-name.ts';

export async function readFile(file: File, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxBytes) throw new InputError(fileProblem('file-too-large', file.name, maxBytes));
  return new Uint8Array(await file.arrayBuffer());
}

/** The words of a title, for a file's name. */
export const wordsIn = (title: string): string[] => title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** A class's file has the class's name in front, so that it is not taken for another's. */
export function download(file: string, content: BlobPart): void {
  const name = [...wordsIn(className.peek()), file].join('-');
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const saveReplay = (named: NamedReplay): void =>
  download(`${named.replay.game}-replay.json`, writeReplayFile(named));
