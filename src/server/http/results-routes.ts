// What a room's host learns from its quizzes, and from the coach.

import { csvStream } from '../csv.ts';
import { Refused, requestProblem } from '../errors.ts';
import { lostClicksIn } from '../match/lost-clicks.ts';
import { playedSets, resultsOf, resultsTable, type Scope } from '../match/results.ts';
import { download, type Handlers } from './route.ts';

function scopeOf({ match, set }: { match?: string; set?: string }): Scope {
  if (!match && !set) throw new Refused(400, requestProblem('no-match-or-set'));
  return { match: match ? Number(match) : undefined, set: set || undefined };
}

export const resultsRoutes = {
  async 'GET /api/host/results'({ room, query }) {
    return resultsOf(await room.store.database(), scopeOf(query));
  },

  async 'GET /api/host/results.csv'({ room, query }, _, reply) {
    const { columns, rows } = resultsTable(await resultsOf(await room.store.database(), scopeOf(query)));
    const file = csvStream(columns, [rows], query.separator, () => true);
    return download(reply, 'text/csv', 'results.csv', file);
  },

  async 'GET /api/host/results/sets'({ room }) {
    return playedSets(await room.store.database());
  },

  'GET /api/host/lost-clicks': ({ room }, { jobs }) => lostClicksIn(room.store, jobs),
} satisfies Handlers;
