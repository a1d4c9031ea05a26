import type { FastifyInstance } from 'fastify';
import { type Board, PERIODS, type Period } from '../../core/api.ts';
import { dayOf } from '../../core/calendar.ts';
import { cleanName } from '../../core/names.ts';
import { allRules } from '../../games/all-rules.ts';
import { readBoard } from '../boards/board.ts';
import { Refused } from '../errors.ts';
import { checkDay } from '../runs/days.ts';
import type { Context } from './context.ts';
import { answer, download, objectOf, refusals, text, typedName } from './schema-parts.ts';
import * as schemas from './schemas.ts';

interface BoardQuery {
  name?: string;
  period?: Period;
  day?: string;
}

const BOARD = {
  summary: "The top ten of a game or mode, and the named player's rank",
  params: objectOf({ game: text }),
  querystring: objectOf<BoardQuery>(
    { name: typedName, period: { type: 'string', enum: PERIODS }, day: schemas.day },
    'name',
    'period',
    'day',
  ),
  response: { 200: answer('The board.', schemas.board), ...refusals(400, 404, 503) },
};

const EVENTS = {
  summary: 'Follow changes to the boards',
  response: { 200: download('Unnamed messages, each a game id or `*`.', 'text/event-stream'), ...refusals() },
};

export function addBoardRoutes(app: FastifyInstance, { store, events }: Context): void {
  app.get<{ Params: { game: string }; Querystring: BoardQuery }>(
    '/api/boards/:game',
    { schema: BOARD },
    async ({ params: { game }, query: { name = '', period = 'all', day } }): Promise<Board> => {
      if (!allRules.some(({ id }) => id === game)) throw new Refused(404, `There is no game called "${game}".`);
      const date = period === 'daily' && day ? checkDay(day) : dayOf(Date.now());
      return readBoard(store, game, period, date, cleanName(name));
    },
  );

  app.get('/api/events', { schema: EVENTS, exposeHeadRoute: false }, async (_request, reply) => events.listen(reply));
}
