// Games for nothing, while a player waits. They are not kept, and the match cuts them off.

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesFor } from '../../core/rules.ts';
import { hold, scoreOf, startRun } from '../../core/run.ts';
import { playText } from '../../text/en/match.ts';
import type { MatchCode } from '../action/action-game.ts';
import { localTurn, Playfield } from '../action/playfield.tsx';
import { type Mode, modes } from '../data/games.ts';
import { ordinary } from '../data/playing.ts';
import { Button } from '../ui/buttons.tsx';
import { LoadingScreen, useRetried } from '../ui/loading.tsx';

interface Props {
  mode: Mode;
  code: MatchCode;
  name: string;
  note: string;
  stopLabel: string;
  onDone(score?: number): void;
}

export function WarmUp({ mode, code, name, note, stopLabel, onDone }: Props): VNode {
  const { game, turnBased, versions } = code;
  const [turn, setTurn] = useState(() => game && localTurn(mode, game, ordinary()));
  const [holder] = useState(() => hold(startRun(rulesFor(versions, { game: mode.id }), ordinary().seed)));
  return (
    <>
      {game && turn && (
        <Playfield
          mode={mode}
          game={game}
          turn={turn}
          onFinish={() => onDone(scoreOf(turn.run))}
          onRestart={() => setTurn(localTurn(mode, game, ordinary()))}
        />
      )}
      {turnBased && <turnBased.Play holder={holder} name={name} note={note} />}
      <Button class="corner-offer" onClick={() => onDone()}>
        {stopLabel}
      </Button>
    </>
  );
}

/** For whoever has finished a round that has nothing further for them. */
export function Puzzle({ name, onDone }: Pick<Props, 'name' | 'onDone'>): VNode {
  const mode = modes().find(({ isPuzzle }) => isPuzzle) as Mode;
  const code = useRetried('', mode.load);
  return code ? (
    <WarmUp
      mode={mode}
      code={code}
      name={name}
      note={playText.meanwhile}
      stopLabel={playText.backToRound}
      onDone={onDone}
    />
  ) : (
    <LoadingScreen />
  );
}
