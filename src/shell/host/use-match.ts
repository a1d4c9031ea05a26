// The host's hold on the match, which outlasts a change of tab.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { oneAtATime } from '../../core/queue.ts';
import { CUP } from '../../protocol/constants.ts';
import type { MatchView } from '../../protocol/live.ts';
import type { MatchCommand, MatchSettings, RoundSettings } from '../../protocol/match.ts';
import type { ListedSet } from '../../protocol/sets.ts';
import { matchText } from '../../text/en/match.ts';
import { findMode, quizzes, titleOf } from '../data/games.ts';
import { ask } from '../data/server.ts';
import { type Live, useLive } from '../live/live.ts';
import { useOutcome } from '../ui/forms.tsx';
import { justSaved } from './sets.ts';
import { showTab } from './tabs.tsx';

/** Longer than a double tap. */
const FRESH_MS = 500;

export interface HostedMatch {
  live: Live;
  match?: MatchView;
  /** As last chosen here, even before the server has it. */
  settings: MatchSettings;
  sets: ListedSet[];
  /** It has only just been opened, by a button whose place others now have. */
  isFresh: boolean;
  outcome: VNode;
  command(order: MatchCommand): void;
  change(next: MatchSettings): void;
  /** As the last one was, or as a quiz of the set with this id. */
  open(set?: string): void;
}

export const titleOfMatch = ({ mode }: MatchSettings): string => (mode === CUP ? matchText.cup : titleOf(mode));

export const isQuiz = (mode: string | undefined): boolean => findMode(mode)?.isQuiz === true;

export const quizOf = (set: string | undefined, mode?: string): RoundSettings => ({
  mode: (isQuiz(mode) ? mode : quizzes[1]?.id) ?? '',
  set,
});

/** Another game, played in the same way. */
export const withGame = ({ format, teams, isShort }: MatchSettings, game: RoundSettings): MatchSettings => ({
  ...game,
  format,
  teams,
  isShort,
});

/** For the match after this one, which asks whole sets again, and none that has been deleted. */
function afresh(settings: MatchSettings, sets: ListedSet[]): MatchSettings {
  const whole = <Round extends RoundSettings>(round: Round): Round =>
    round.set
      ? {
          ...round,
          missed: undefined,
          set: (sets.find(({ id }) => id === round.set) ?? sets[0] ?? { id: round.set }).id,
        }
      : round;
  return { ...whole(settings), rounds: settings.rounds?.map(whole) };
}

export function useMatch(secret: string, sets: ListedSet[] = []): HostedMatch {
  const live = useLive({ type: 'hello', as: 'host', secret });
  const [outcome, attempt] = useOutcome();
  const [wanted, setWanted] = useState<MatchSettings>();
  const [isFresh, setIsFresh] = useState(false);
  const [inTurn] = useState(oneAtATime);
  const last = useRef<MatchSettings>({ mode: CUP, format: 'alone' });
  const match = live.match.value;
  // They outlast a match that is closed.
  last.current = match?.settings ?? last.current;
  const settings = wanted ?? last.current;
  useEffect(() => {
    const timer = setTimeout(setIsFresh, FRESH_MS, false);
    return () => clearTimeout(timer);
  }, [isFresh]);

  /** In the order that they were pressed. */
  function command(order: MatchCommand): Promise<unknown> {
    const sent = inTurn(() => ask('POST /api/host/match', { body: order }));

    attempt(() => sent.then(() => undefined));
    return sent.catch(() => {});
  }

  function change(next: MatchSettings): void {
    justSaved.value = undefined;
    setWanted(next);
    void command({ type: 'new', ...next }).then(() => setWanted((now) => (now === next ? undefined : now)));
  }

  function open(set = sets.find(({ id }) => id === justSaved.value)?.id): void {
    setIsFresh(true);
    showTab('now');
    change(set ? withGame(settings, quizOf(set, settings.mode)) : afresh(settings, sets));
  }

  return { live, match, settings, sets, isFresh, outcome, command, change, open };
}
