export type Queue = <Result>(job: () => Result | Promise<Result>) => Promise<Result>;

/** Runs jobs one at a time, in order. A failure belongs to its job alone. */
export function oneAtATime(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
}
