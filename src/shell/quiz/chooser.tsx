// Choosing a game and a set, to play alone.

import './chooser.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GENERATED_IDS, type GeneratedId } from '../../core/generated-sets.ts';
import { quizText } from '../../text/en/quiz.ts';
import { units } from '../../text/en.ts';
import badge from '../art/badge-quiz.svg';
import { cardOf, games, type Mode, quizzes } from '../data/games.ts';
import { classId } from '../data/room.ts';
import { useAnswer } from '../data/server.ts';
import { Toolbar } from '../ui/buttons.tsx';
import { linkTo, showAddress } from '../ui/router.ts';
import { bestAt } from './bests.ts';
import { Words } from './parts.tsx';
import { titleOfSet } from './titles.ts';

const SAMPLES: Record<GeneratedId, string> = {
  adding: '8+5',
  'times-tables': '7×8',
  fractions: '3/4',
  'negative-numbers': '−6',
  'binary-and-hex': '101',
};

function SetLink({ game, id, title, isHeld }: { game: string; id: string; title?: string; isHeld?: boolean }): VNode {
  const best = bestAt(game, id);
  const sample = SAMPLES[id as GeneratedId];
  return (
    <li>
      <a class="paper" href={isHeld ? linkTo(game, 'practice', id) : linkTo(game, id)}>
        {sample ? (
          <b aria-hidden="true" dir="ltr">
            {sample}
          </b>
        ) : (
          <img class="frame" src={badge} alt="" />
        )}
        <span>
          <Words>{titleOfSet({ id, title })}</Words>
          {best > 0 && <small class="hint">{quizText.best(units.points.count(best))}</small>}
        </span>
      </a>
    </li>
  );
}

function Practice({ game }: { game: string }): VNode | false {
  const sets = useAnswer('GET /api/practice').answer ?? [];
  return (
    sets.length > 0 && (
      <>
        <h2 class="strip practice">{quizText.fromHost}</h2>
        <ul class="set-links">
          {sets.map((set) => (
            <SetLink key={set.id} game={game} {...set} isHeld />
          ))}
        </ul>
      </>
    )
  );
}

export function Chooser({ mode }: { mode: Mode }): VNode {
  const [game, setGame] = useState(mode.id);
  function choose(id: string): void {
    setGame(id);
    showAddress(id);
  }
  return (
    <main class="quiz-chooser screen desk">
      <Toolbar />
      <div>
        <h1 class="strip">{quizText.pickGame}</h1>
        <div class="game-picks" role="radiogroup" aria-label={quizText.pickGame}>
          {quizzes.map(({ id }, at) => (
            <label key={id} class="paper">
              <input class="over-label" type="radio" name="game" checked={id === game} onChange={() => choose(id)} />
              <img src={cardOf(id)} alt="" width="600" height="450" />
              {games[at]?.modes[0].title}
            </label>
          ))}
        </div>
        {classId && <Practice game={game} />}
        <h2 class="strip">{quizText.pickSet}</h2>
        <ul class="set-links">
          {GENERATED_IDS.map((id) => (
            <SetLink key={id} game={game} id={id} />
          ))}
        </ul>
      </div>
    </main>
  );
}
