const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

export type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** What a catalogue builds its sentences with. */
export interface Formats {
  /** To one decimal at most, or to exactly `decimals`. */
  number(value: number, decimals?: number): string;
  /** `#` in the chosen form stands for the count. */
  plural(count: number, forms: PluralForms): string;
  /** The same for a place in an order. */
  ordinal(place: number, forms: PluralForms): string;
  shortDate(time: number): string;
  /** The same with the time of day. */
  time(time: number): string;
  /** Keeps a player's name from reordering the sentence around it. */
  name(name: string): string;
}

const made = new Map<string, Formats>();

export function formatsFor(language: string): Formats {
  if (!made.has(language)) made.set(language, createFormats(language));
  return made.get(language) as Formats;
}

/** Each formatter is made on first use, and once: making one costs a slow phone several frames. */
function createFormats(language: string): Formats {
  const numbers = new Map<number | undefined, Intl.NumberFormat>();
  const plurals: Partial<Record<Intl.PluralRuleType, Intl.PluralRules>> = {};
  let dates: Intl.DateTimeFormat | undefined;
  let times: Intl.DateTimeFormat | undefined;

  function number(value: number, decimals?: number): string {
    // Every catalogue's tag asks for these digits, and so most first screens need no formatter.
    if (!decimals && Number.isInteger(value) && value >= 0 && value < 1000) return `${value}`;
    const format =
      numbers.get(decimals) ??
      new Intl.NumberFormat(language, {
        minimumFractionDigits: decimals,
        maximumFractionDigits: decimals ?? 1,
        signDisplay: 'negative',
      });
    numbers.set(decimals, format);
    return format.format(value);
  }

  const formOf =
    (type: Intl.PluralRuleType) =>
    (count: number, forms: PluralForms): string => {
      plurals[type] ??= new Intl.PluralRules(language, { type });
      return (forms[plurals[type].select(count)] ?? forms.other).replace('#', number(count));
    };

  return {
    number,
    plural: formOf('cardinal'),
    ordinal: formOf('ordinal'),
    shortDate(time) {
      dates ??= new Intl.DateTimeFormat(language, { month: 'short', day: 'numeric' });
      return dates.format(time).replaceAll(' ', '\u00A0');
    },
    time(time) {
      times ??= new Intl.DateTimeFormat(language, {
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
      });
      return times.format(time);
    },
    name: (name) => (RIGHT_TO_LEFT.test(name) || /^(ar|fa|he|ur)\b/.test(language) ? `\u2068${name}\u2069` : name),
  };
}
