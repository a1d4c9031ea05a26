import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Period } from '../../../core/counting.ts';
import type { Board } from '../../../protocol/messages.ts';
import { showText } from '../../../text/en.ts';
import { playSound } from '../../audio/audio.ts';
import type { ShownBoard } from '../../data/boards.ts';
import type { Mode } from '../../data/games.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { Emblem } from '../../ui/icons.tsx';
import { Shower } from '../parts/confetti.tsx';
import { Name } from '../parts/people.tsx';
import { showSounds } from '../sound/sounds.ts';

const CELEBRATION_MS = 6000;

export type NewRecord = Board['top'][number] & { mode: Mode; period: Period };

/** The first score of each board when it was last seen. It outlasts a match, so a record set in one has its moment. */
const firsts = new Map<string, number | undefined>();

/** Only a better score is news: a first place also changes when the host renames or hides its holder. */
export function useRecordWatch(
  mode: Mode,
  period: Period,
  board: ShownBoard | undefined,
  onRecord: (record: NewRecord) => void,
): void {
  const [first, isKnown] = [board?.top[0], !!board && !board.isLocal];
  useLayoutEffect(() => {
    if (!isKnown) return;
    const last = firsts.get(mode.id + period);
    const isBetter =
      first && (last === undefined || (mode.best === 'lowest' ? first.score < last : first.score > last));
    if (isBetter && firsts.has(mode.id + period)) onRecord({ ...first, mode, period });
    firsts.set(mode.id + period, first?.score);
  }, [isKnown, period, first?.score]);
}

/** Forgets the boards, so that a change of period finds no old news. */
export const forgetRecords = (): void => firsts.clear();

export function Celebration({ record }: { record: NewRecord }): VNode | null {
  const { mode, score, avatar } = record;
  const [isOver, setOver] = useState(false);
  useLayoutEffect(() => {
    playSound(showSounds.record);
    const timer = setTimeout(() => setOver(true), CELEBRATION_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isOver) return null;
  return (
    <>
      <div class="show-record show-taped">
        <div class="halo">
          {avatar === undefined ? <Emblem name="trophy" /> : <Avatar face={avatar} mood="cheer" />}
        </div>
        <p class="show-title">{showText.record}</p>
        <p class="holder">
          <Name who={record} />
        </p>
        <p>{showText.recordIn(mode.title, mode.unit.count(score))}</p>
      </div>
      <Shower />
    </>
  );
}
