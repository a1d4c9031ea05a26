// A file that is JSON, or a Python literal of the same shapes.

import { InputError } from '../core/problems.ts';
import { NAME, SCORE } from './header.ts';
import { type Reading, rowOf, scoreFileProblem, unescaped } from './line.ts';

/** A name and a score as the file has them. */
interface Entry {
  line: number;
  text: string;
  reading: Reading;
}

/** It is parsed in one step, during which a server answers nobody. */
const MAX_CHARACTERS = 2 * 1024 * 1024;
const LIST_KEY = /^(?:(?:high|top|best)[ _-]?)?scores$|^(?:leader|score)board$|^(?:players|results|entries)$/i;
/** Around what was copied from a chat. */
const FENCE = /^```[a-z]*$/gm;
const OPENING = /^\s*(?:\[\s*[[({\]]|\{\s*(?:u?["']|\}))/;
const TOKEN = /u?("(?:[^"\\\n]|\\.){0,1000}"|'(?:[^'\\\n]|\\.){0,1000}')|\}(?=\s*\{)|,(?=\s*[\]})])|[()]|\r\n?|\n/g;
const AS_JSON: Record<string, string> = { '}': '},', ',': '', '(': '[', ')': ']' };

/** Each string gets its line and offset in front, so that a name can be a key twice and keys keep their order. */
function tagged(content: string): string {
  let line = 1;
  return content.replace(TOKEN, (token, literal: string | undefined, at: number) => {
    if (literal) return JSON.stringify(`${line} ${at} ${unescaped(literal)}`);
    if (token.trim() === '') line++;
    return AS_JSON[token] ?? token;
  });
}

const untagged = (value: unknown): string => String(value).replace(/^\d+ \d+ /, '');
const isScalar = (value: unknown): boolean => value === null || typeof value !== 'object';

function entryOf(name: string, score: unknown): Entry {
  const fields = [untagged(name), untagged(score ?? '').trim()] as const;
  return { line: Number.parseInt(name, 10), text: JSON.stringify(fields), reading: rowOf(...fields) };
}

/** `["Ada", 9]` or `{"name": "Ada", "score": 9}`. Under a player's name, `9` or `{"score": 9}`. */
function recordOf(value: unknown, owner?: string): Entry | undefined {
  if (isScalar(value)) return owner === undefined ? undefined : entryOf(owner, value);
  if (Array.isArray(value)) {
    const name = value.length === 2 && value.every(isScalar) ? value.findIndex((item) => typeof item === 'string') : -1;
    return name < 0 ? undefined : entryOf(value[name], value[1 - name]);
  }
  const under = (title: RegExp): unknown[] =>
    Object.entries(value as object).flatMap(([key, item]) => (title.test(untagged(key)) ? [item] : []));
  const [[name = owner], [score, second]] = [under(NAME), under(SCORE)];
  const isRecord = typeof name === 'string' && isScalar(score) && second === undefined;
  return isRecord && (name !== owner || score !== undefined) ? entryOf(name, score) : undefined;
}

/** A record, a list of records, or an object of players. Undefined stands for a part that is none of these. */
function entriesIn(value: unknown): (Entry | undefined)[] {
  const record = recordOf(value);
  if (record || isScalar(value)) return [record];
  if (Array.isArray(value)) return value.map((item) => recordOf(item));
  const fields = Object.entries(value as object);
  // What stands beside "scores" is a setting, such as "version".
  const list = fields.find(([key, item]) => LIST_KEY.test(untagged(key)) && !isScalar(item));
  if (list) return entriesIn(list[1]);
  const words = fields.filter(([, item]) => typeof item === 'string' && /\p{L}/u.test(item));
  if (words.length > 0 && words.length * 2 >= fields.length) return [undefined];
  return fields.flatMap(([name, item]) => [item].flat().map((each) => recordOf(each, name)));
}

/** Gives nothing if the file is not JSON. */
export function readJson(file: string): Entry[] | undefined {
  const content = file.startsWith('```') ? file.replace(FENCE, '') : file;
  if (!OPENING.test(content) || !/[\]}]$/.test(content.trimEnd())) return undefined;
  if (content.length > MAX_CHARACTERS) throw new InputError(scoreFileProblem('scores-json-too-large'));
  let entries: (Entry | undefined)[];
  try {
    // The brackets gather records that stand one to a line.
    entries = JSON.parse(`[${tagged(content)}]`).flatMap(entriesIn);
  } catch {
    return undefined;
  }
  if (entries.every((entry) => entry !== undefined)) return entries;
  const reading = scoreFileProblem('line-json');
  return content.split(/\r\n?|\n/).flatMap((text, at) => (text.trim() ? { line: at + 1, text, reading } : []));
}
