import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { goalText } from '../../text/en/menus.ts';
import { findMode, type Mode, type Sticker } from '../data/games.ts';
import type { KeptRun } from '../data/records.ts';
import { keepTrying } from '../data/retry.ts';
import { classId } from '../data/room.ts';
import { runsOf, verdictOf } from '../data/runs.ts';
import { useAbortable } from '../ui/hooks.ts';
import { announce } from '../ui/notices.tsx';
import { linkTo } from '../ui/router.ts';
import { MedalPicture, medalName, medalOf } from './medals.tsx';
import { isEarned, loadStickers, lookThrough, progressOf } from './stickers.ts';

interface Line {
  pictures: VNode[];
  words: string;
}

const MOST_PICTURES = 4;
/** How near a sticker is taken to be, when it either happens or does not. */
const WITHIN_REACH = 0.6;

function newsOf(run: KeptRun, mode: Mode | undefined, stickers: readonly Sticker[]): Line | undefined {
  const before = runsOf(run.player).filter(({ id, finishedAt }) => id !== run.id && finishedAt <= run.finishedAt);
  const after = [...before, run];
  const won = stickers.filter((sticker) => isEarned(sticker, after) && !isEarned(sticker, before));
  const medal = mode && medalOf(mode, after) > medalOf(mode, before) ? medalName(medalOf(mode, after)) : 'none';
  const pictures = won.map(({ id, Picture }) => <Picture key={id} name={id} />);
  const words = won[0] ? [goalText.newStickers(won.length, won[0].name)] : [];
  if (medal !== 'none') {
    pictures.unshift(<MedalPicture key="medal" name={medal} />);
    words.unshift(goalText.won[medal]);
  }
  return words.length > 0 ? { pictures, words: words.join(' ') } : undefined;
}

function nearestGoal(run: KeptRun, mode: Mode, stickers: readonly Sticker[]): Line | undefined {
  const played = runsOf(run.player);
  const unearned = stickers.filter((sticker) => !isEarned(sticker, played));
  // A mode lists its stickers from the easiest.
  const own = unearned.find((sticker) => sticker.mode === mode.id);
  const goals = unearned
    .filter((sticker) => sticker === own || !sticker.mode)
    .map((sticker) => {
      const [have, need] = progressOf(sticker, played);
      const nearness = need > 1 ? have / need : WITHIN_REACH;
      const words = goalText.nextSticker(sticker.how);
      return { nearness, words, pictures: [<sticker.Picture key={sticker.id} name={sticker.id} />] };
    });
  const rank = medalOf(mode, played);
  const needed = mode.medals?.[rank];
  const medal = medalName(rank + 1);
  if (needed !== undefined && medal !== 'none' && verdictOf(run).periods.length > 0) {
    const ratio = (run.score + 1) / (needed + 1);
    const words = goalText.nextMedal[medal](mode.unit.count(needed));
    goals.unshift({
      nearness: rank === 0 ? 1 : Math.min(ratio, 1 / ratio),
      words,
      pictures: [<MedalPicture key="medal" name={medal} />],
    });
  }
  return goals.sort((a, b) => b.nearness - a.nearness)[0];
}

export function Goal({ pictures, words, isNews }: Line & { isNews: boolean }): VNode {
  useEffect(() => void (isNews && announce(words)), [words]);
  return (
    <a class={isNews ? 'goal news' : 'goal'} href={linkTo('stickers')}>
      {pictures.slice(0, MOST_PICTURES)}
      <span>{words}</span>
    </a>
  );
}

export function GoalLine({ run, onlyNews }: { run: KeptRun; onlyNews?: boolean }): VNode | undefined {
  const [stickers, setStickers] = useState<Sticker[]>();
  async function look(signal: AbortSignal): Promise<void> {
    // What was earned on another device is no news.
    if (classId) await (await import('../data/progress.ts')).untilCaughtUp(run.player);
    const all = await loadStickers();
    await lookThrough(
      run.player,
      all.filter(({ mode }) => mode === run.game),
      signal,
    );
    setStickers(all);
  }
  useAbortable(
    (signal) => keepTrying(() => look(signal), { signal, onFailure: () => setStickers([]) }),
    [run.id, run.player],
  );

  const mode = findMode(run.game);
  const news = stickers && newsOf(run, mode, stickers);
  const line = news ?? (stickers && mode && !onlyNews ? nearestGoal(run, mode, stickers) : undefined);
  return line && <Goal key={line.words} {...line} isNews={line === news} />;
}
