// A match of the questions that were missed. It needs no set, since results have their own copy of each question.

import { drawFrom, type Question, type QuestionSet, USUAL_LENGTH } from '../../core/questions.ts';
import { createRandom, type Seed } from '../../core/random.ts';
import { CUP } from '../../protocol/constants.ts';
import type { MatchSettings, RoundSettings } from '../../protocol/match.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { withRows } from '../room/sets.ts';
import { type Scope, sittingsIn } from './results.ts';
import { rankTries, type Sitting } from './tries.ts';

const missedIn = (sittings: Sitting[]): Question[] =>
  rankTries(sittings).flatMap(({ question, missed }) => (missed > 0 ? question : []));

/** A round for each set that has any, in the game that it was last played in. */
export function settingsForMissed(db: Database | undefined, scope: Scope, like?: MatchSettings): MatchSettings {
  const sittings = [...sittingsIn(db, scope)];
  const rounds = [...new Map(sittings.map(({ set, mode }) => [set.id, mode]))]
    .filter(([id]) => missedIn(sittings.filter(({ set }) => set.id === id)).length > 0)
    .map(([set, mode]): RoundSettings => ({ mode, set, missed: { match: scope.match } }));
  const [first, second] = rounds;
  if (!first) throw new Refused(409, requestProblem('none-missed'));
  return { ...(second ? { mode: CUP, rounds } : first), format: like?.format ?? 'alone', teams: like?.teams };
}

/** Everyone misses a question whose answer was typed wrongly, so one that the host has since mended is asked as mended. */
function mended(copy: Question, rows: readonly Question[]): Question {
  const [alike, another] = rows.filter(({ question }) => question === copy.question);
  if (!alike || another || alike.row === copy.row) return copy;
  const wrong = alike.wrong.length > 0 ? alike.wrong : copy.wrong.filter((text) => !alike.right.includes(text));
  return wrong.length > 0 ? { ...alike, wrong } : copy;
}

/** The most missed, up to a game's length. `present` is their set as it is now, unless it has been deleted. */
export function drawMissed(
  db: Database | undefined,
  { set = '', missed, length = USUAL_LENGTH }: RoundSettings,
  present: QuestionSet | undefined,
  seed: Seed,
): QuestionSet {
  const sittings = [...sittingsIn(db, { set, match: missed?.match })];
  const copies = missedIn(sittings).slice(0, length);
  const last = sittings.at(-1);
  if (!last || copies.length === 0) throw new Refused(409, requestProblem('none-missed'));
  const rows = present ? withRows(present).questions : [];
  // A text that the set had twice does not say which of the two is left.
  const isOnly = ({ question, row }: Question): boolean =>
    sittings.every((each) => each.set.questions.every((other) => other.question !== question || other.row === row));
  const questions = copies.map((copy) => (isOnly(copy) ? mended(copy, rows) : copy));
  return drawFrom({ ...(present ?? last.set), questions }, createRandom(seed), length);
}
