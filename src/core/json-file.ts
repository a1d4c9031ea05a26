import * as v from 'valibot';
import { InputError } from './input-error.ts';

interface Kind {
  format: string;
  version: number;
  /** What to call it in errors. */
  what: string;
}

/** An editor may have saved it again as UTF-16. JSON opens with an ASCII character, which shows which. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const encoding = first === 0xff || second === 0 ? 'utf-16le' : first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Reads one of our own files, each of which opens with its format and version. */
export function readJsonFile<Schema extends v.GenericSchema>(
  bytes: Uint8Array,
  { format, version, what }: Kind,
  schema: Schema,
): v.InferOutput<Schema> {
  const text = decode(bytes);
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.includes(format)) throw new InputError(`The ${what} is damaged or cut off.`);
  }
  if (!v.is(v.object({ format: v.literal(format) }), data)) {
    throw new InputError(`This file is not a Study Break ${what}.`);
  }
  if (!v.is(v.object({ version: v.number() }), data)) throw new InputError(`The ${what} is damaged at "version".`);
  if (data.version > version) throw new InputError(`The ${what} was made by a newer version of Study Break.`);
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (!parsed.success) throw new InputError(`The ${what} is damaged at "${v.getDotPath(parsed.issues[0])}".`);
  return parsed.output;
}
