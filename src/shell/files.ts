import { InputError } from '../core/input-error.ts';

export async function readFile(file: File, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > maxBytes) {
    const limit = maxBytes >= 1e6 ? `${Math.floor(maxBytes / 1e6)} MB` : `${Math.floor(maxBytes / 1e3)} kB`;
    throw new InputError(`${file.name} is larger than the limit of ${limit}.`);
  }
  return new Uint8Array(await file.arrayBuffer());
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the blob only after the player has confirmed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
