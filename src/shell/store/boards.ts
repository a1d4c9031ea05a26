import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Board, Standing } from '../../core/api.ts';
import { boardOf } from '../../core/boards.ts';
import type { Mode } from '../game.ts';
import { serverChanges } from './outbox.ts';
import { isRanked } from './records.ts';
import { fileRows, runs } from './runs.ts';
import { ask, hasServer } from './server.ts';

export function localRows(mode: Mode): Omit<Standing, 'rank'>[] {
  const played = runs.value.filter((run) => run.game === mode.id && isRanked(run));
  return [
    ...(mode.inScoreFile ? fileRows.value : []),
    ...played.map(({ id, name, score }) => ({ name, score, run: id })),
  ];
}

/** The server's board where there is one to be had, and otherwise this device's. Undefined while it is on its way. */
export function useBoard(mode: Mode, name: string): Board | undefined {
  const [shared, setShared] = useState<Board | 'unavailable' | undefined>(hasServer ? undefined : 'unavailable');
  const local = useMemo(() => boardOf(mode.best, localRows(mode), name), [mode, name, runs.value, fileRows.value]);

  useEffect(() => {
    if (!hasServer) return;
    let current = true;
    void ask<Board>(`boards/${mode.id}?${new URLSearchParams(name ? { name } : {})}`)
      .catch(() => 'unavailable' as const)
      .then((board) => current && setShared(board));
    return () => {
      current = false;
    };
  }, [mode, name, serverChanges.value]);

  return shared === 'unavailable' ? local : shared;
}
