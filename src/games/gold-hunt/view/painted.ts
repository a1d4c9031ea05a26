import { useEffect, useState } from 'preact/hooks';

/** False until just after the first paint. What is slow to lay out can wait for it, so that the start button does not. */
export function useHasPainted(): boolean {
  const [hasPainted, setHasPainted] = useState(false);
  useEffect(() => void setTimeout(() => setHasPainted(true)), []);
  return hasPainted;
}
