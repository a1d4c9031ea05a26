// CSV that a spreadsheet opens as it was meant.

import { stringify } from 'csv-stringify/sync';

const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?|oct(ober)?|nov|dec|(sept|nov|dec)ember';
/** A spreadsheet would make a formula, an error, a truth value, a number, a time or a date of these. */
const NOT_TEXT = [
  /^['=+\-@#＝＋－＠]|^(true|false)$/i,
  new RegExp(String.raw`^(?=.*\d)(?:\P{L}|${MONTH}|(?<=\d\.?)[et](?=[-+]?\d)|(?<=\d ?)[ap]m?$)+$`, 'iu'),
];

/** The form that spreadsheets read as a time, in the server's zone. */
export const localTime = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19).replace('T', ' ');

/** Without the byte-order mark, Excel does not read it as UTF-8. */
export const csvHeader = (columns: string[]): string =>
  stringify([columns], { bom: true, record_delimiter: 'windows' });

/** The column `name` holds what a player typed. */
export const csvOf = (columns: string[], records: object[]): string =>
  stringify(records, {
    columns,
    record_delimiter: 'windows',
    cast: {
      boolean: String,
      string: (value, { column }) =>
        column === 'name'
          ? { value: NOT_TEXT.some((form) => form.test(value)) ? `'${value}` : value, quoted: true }
          : value,
    },
  });
