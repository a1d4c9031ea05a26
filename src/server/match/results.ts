// The first tries that a room has stored, of its matches and its practice. They are for the host alone.

import type { PlayedSets, QuestionResult, Results } from '../../protocol/results.ts';
import type { Database } from '../db/database.ts';
import { eachInTurns } from '../queues.ts';
import { addTries, inOrder, mistakesIn, mostMissedFirst, type Sitting, type Tried } from './tries.ts';

export interface Scope {
  match?: number;
  set?: string;
}

type Pupil = Results['pupils'][number];

interface Stored extends Sitting {
  games: (Sitting['games'][number] & { name: string })[];
}

/** A year's practice may be thousands. */
const SITTINGS_A_TURN = 100;

/** Of the rounds in scope, with their games by pupils who are not hidden. A set's results have no simulated players. */
const ROUNDS = `SELECT matches.id AS occasion, modes, asked.key AS round, asked.value AS questions,
    coalesce(over_at, opened_at) AS playedAt,
    (SELECT json_group_array(json_object('id', coalesce(player, entrant), 'name', coalesce(players.name, entrants.name),
        'firstTries', outcome -> 'firstTries'))
      FROM match_games JOIN entrants USING (match, entrant) LEFT JOIN players ON players.id = player
      WHERE match = matches.id AND round = asked.key AND iif(player IS NULL, ?1 IS NOT NULL, hidden = 0)) AS games
  FROM matches, json_each(sets) AS asked
  WHERE asked.type = 'object' AND coalesce(matches.id = ?1, true) AND coalesce(asked.value ->> 'id' = ?2, true)`;

const PRACTISED = `SELECT practised.id, game, 0, questions, played_at,
    json_array(json_object('id', player, 'name', name, 'firstTries', json(first_tries)))
  FROM practised JOIN players ON players.id = player WHERE ?1 IS NULL AND set_id = ?2 AND NOT hidden`;

interface Row {
  occasion: number | string;
  modes: string;
  round: number;
  questions: string;
  games: string;
}

/** Oldest first. Each is parsed only when it is reached. */
export function* sittingsIn(db: Database | undefined, { match, set }: Scope): Generator<Stored> {
  const sql = `${ROUNDS} AND games != '[]' UNION ALL ${PRACTISED} ORDER BY playedAt, occasion, round`;
  for (const { occasion, modes, round, questions, games } of db?.all<Row>(sql, match ?? null, set ?? null) ?? [])
    yield { occasion, mode: modes.split(',')[round] as string, set: JSON.parse(questions), games: JSON.parse(games) };
}

function describe(tried: Tried, columns: ReadonlyMap<number, number>): QuestionResult {
  const { question, tries, missed } = tried;
  const columnsOf = (ids: number[]): number[] => ids.map((id) => columns.get(id) as number).sort((a, b) => a - b);
  const right = (isLearnt: boolean): number[] =>
    columnsOf(
      [...tries].flatMap(([id, { isRight, wasEverMissed }]) => (isRight && wasEverMissed === isLearnt ? id : [])),
    );
  return {
    question: question.question,
    right: question.right,
    reached: tries.size,
    missed,
    knew: right(false),
    learnt: right(true),
    wrong: mistakesIn(tried).map(({ text, by }) => ({ text, by: columnsOf(by) })),
  };
}

/** A match lists every question that it drew, and a set only those that somebody has reached. */
export async function resultsOf(db: Database | undefined, scope: Scope): Promise<Results> {
  const pupils = new Map<number, Pupil>();
  const rows = new Map<string, Tried>();
  function add(sitting: Stored): void {
    for (const { id, name } of sitting.games) pupils.set(id, { name, isSimulated: id < 0 || undefined });
    addTries(rows, sitting);
  }
  await eachInTurns(sittingsIn(db, scope), add, SITTINGS_A_TURN);
  const byName = [...pupils].sort(([, a], [, b]) => inOrder(a.name, b.name));
  const columns = new Map(byName.map(([id], column) => [id, column]));
  const ranked = mostMissedFirst(rows).filter(({ tries }) => scope.match !== undefined || tries.size > 0);
  return { pupils: byName.map(([, pupil]) => pupil), questions: ranked.map((tried) => describe(tried, columns)) };
}

const PLAYED = `SELECT id, title, max(playedAt) AS playedAt FROM (
    SELECT asked.value ->> 'id' AS id, asked.value ->> 'title' AS title, coalesce(over_at, opened_at) AS playedAt
      FROM matches, json_each(sets) AS asked
      WHERE asked.type = 'object' AND EXISTS (SELECT 1 FROM match_games JOIN entrants USING (match, entrant)
        JOIN players ON players.id = player WHERE match = matches.id AND round = asked.key AND NOT hidden)
    UNION ALL SELECT set_id, title, played_at FROM practised JOIN players ON players.id = player WHERE NOT hidden)
  GROUP BY id ORDER BY playedAt DESC`;

/** Those that have results, deleted ones too. */
export const playedSets = (db: Database | undefined): PlayedSets => db?.all(PLAYED) ?? [];

const RESULT_COLUMNS = ['question', 'answer', 'reached', 'missed', 'missed_percent', 'commonest_wrong', 'chose_it'];

/** Under each pupil 1 is right, 0 is wrong, and nothing is not reached. */
export function resultsTable({ pupils, questions }: Results): { columns: string[]; rows: unknown[][] } {
  const rows = questions.map(({ question, right, reached, missed, knew, learnt, wrong }) => {
    const marks: (number | undefined)[] = pupils.map(() => undefined);
    for (const pupil of [...knew, ...learnt]) marks[pupil] = 1;
    for (const pupil of wrong.flatMap(({ by }) => by)) marks[pupil] = 0;
    const percent = reached > 0 ? Math.round((100 * missed) / reached) : undefined;
    return [question, right.join(' | '), reached, missed, percent, wrong[0]?.text, wrong[0]?.by.length, ...marks];
  });
  return { columns: [...RESULT_COLUMNS, ...pupils.map(({ name }) => name)], rows };
}
