import { InputError } from './input-error.ts';

export function writeVarint(bytes: number[], value: number): void {
  let rest = value;
  for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
  bytes.push(rest);
}

export function writeAscii(bytes: number[], text: string): void {
  writeVarint(bytes, text.length);
  for (const letter of text) bytes.push(letter.charCodeAt(0));
}

export interface Reader {
  varint(max: number): number;
  ascii(maxLength: number): string;
  end(): void;
}

/** `what` names the data in errors. Each value has one spelling, so equal data means equal bytes. */
export function createReader(bytes: Uint8Array, what: string): Reader {
  let position = 0;
  const damaged = (): InputError => new InputError(`The ${what} is damaged.`);

  function varint(max: number): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = bytes[position++];
      if (byte === undefined) throw new InputError(`The ${what} is cut off.`);
      value += (byte % 128) * scale;
      if (value > max || (scale > 1 && (byte === 0 || scale > max))) throw damaged();
      if (byte < 128) return value;
    }
  }

  return {
    varint,
    ascii: (maxLength) => String.fromCharCode(...Array.from({ length: varint(maxLength) }, () => varint(126))),
    end() {
      if (position < bytes.length) throw damaged();
    },
  };
}

export function toBase64Url(bytes: Iterable<number>): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string, what: string): Uint8Array {
  if (/[^\w-]/.test(text)) throw new InputError(`The ${what} is damaged.`);
  if (text.length % 4 === 1) throw new InputError(`The ${what} is cut off.`);
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
