import { InputError } from '../core/input-error.ts';

const LINE_BREAK = /\r\n|\r|\n/;
const [CR, LF] = [13, 10];

const startsWith = (bytes: Uint8Array, ...mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);

/** With no byte-order mark, UTF-16 shows in its digits: each has a zero byte, always on the same side. */
function utf16Of(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const sample = bytes.subarray(0, 1000);
  const zerosAt = (side: number): number => sample.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) < Math.max(3, sample.length / 10)) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Line by line, because an old program may have added Windows-1252 lines to a UTF-8 file. */
function decodeMixed(bytes: Uint8Array): string[] {
  const [utf8, windows] = [new TextDecoder(), new TextDecoder('windows-1252')];
  const lines: string[] = [];
  for (let start = 0, end = 0; end <= bytes.length; end++) {
    if (end < bytes.length && bytes[end] !== CR && bytes[end] !== LF) continue;
    const line = bytes.subarray(start, end);
    const text = utf8.decode(line);
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, which has no Š, œ or ’.
    lines.push(text.includes('\uFFFD') ? windows.decode(line, { stream: true }) : text);
    if (bytes[end] === CR && bytes[end + 1] === LF) end++;
    start = end + 1;
  }
  return lines;
}

export function decodeLines(bytes: Uint8Array): string[] {
  if (startsWith(bytes, 0x50, 0x4b, 3, 4) || startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError('This is a spreadsheet or an archive, not a text file. Save it as CSV first.');
  }
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) {
    throw new InputError('This file is in UTF-32. Save it as UTF-8 first.');
  }
  try {
    const utf16 = utf16Of(bytes);
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes).split(LINE_BREAK);
  } catch {
    return decodeMixed(bytes);
  }
}
