import { sum } from '../../core/numbers.ts';
import { playBack } from '../../core/playback.ts';
import type { Replay } from '../../core/replay.ts';
import { type Deeds, rulesFor } from '../../core/rules.ts';
import type { Study } from '../../core/study.ts';
import { cornerBot, huntBot } from './bot/modes.ts';
import { usefulClicks } from './coach/clues.ts';
import { roundsOf } from './coach/review.ts';
import { wasFound } from './coach/round.ts';
import { studyHunt } from './coach/study.ts';
import { cornerVersions } from './rules/corner/rules.ts';
import { cluesOf } from './rules/grid.ts';
import { quizVersions } from './rules/quiz.ts';
import { goldHuntVersions, ROUNDS } from './rules/rules.ts';
import { cornerPlayers } from './simulated/corner-players.ts';
import { diggers } from './simulated/diggers.ts';
import { huntPlayers } from './simulated/players.ts';
import { huntWords } from './text/en/common.ts';

export function huntDeeds(replay: Replay): Deeds & { study?: Study } {
  const searches = roundsOf(replay);
  const rounds = searches.filter(wasFound);
  const clues = sum(searches.map(({ revealed, gold }) => usefulClicks([...cluesOf(revealed, gold)])));
  if (rounds.length === 0) return clues === 0 ? {} : { clues };
  const find = Math.min(...rounds.map(({ revealed }) => revealed.length));
  if (rounds.length < ROUNDS) return { clues, find };
  const study = studyHunt(replay);
  return { find, choices: study.lost, study };
}

/** The longest run of puzzles made in par. */
function cornerDeeds(replay: Replay): Deeds {
  let streak = 0;
  let latest = 0;
  for (const overPar of playBack(rulesFor(cornerVersions, replay), replay).state.results) {
    latest = overPar === 0 ? latest + 1 : 0;
    streak = Math.max(streak, latest);
  }
  return { streak };
}

export const modes = {
  'gold-hunt': {
    title: huntWords.modes['gold-hunt'].title,
    versions: goldHuntVersions,
    bot: huntBot,
    players: huntPlayers,
    deedsIn: huntDeeds,
    study: studyHunt,
  },
  'corner-the-gold': {
    title: huntWords.modes['corner-the-gold'].title,
    versions: cornerVersions,
    bot: cornerBot,
    players: cornerPlayers,
    deedsIn: cornerDeeds,
  },
};

export const quiz = { versions: quizVersions, players: diggers };
