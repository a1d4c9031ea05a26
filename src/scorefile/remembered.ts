const LONGEST_REMEMBERED = 3;
const MOST_REMEMBERED = 20_000;

/** The most lines fit in a file when they are tiny, and tiny ones repeat. So each of those is worked out once. */
export function remembered<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > LONGEST_REMEMBERED) return work(text);
    const result = known.get(text) ?? work(text);
    if (known.size < MOST_REMEMBERED) known.set(text, result);
    return result;
  };
}
