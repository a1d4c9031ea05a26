import type { Room } from '../../protocol/messages.ts';
import { CodeBox } from '../class/code-box.tsx';
import { classId, hasServer } from '../data/room.ts';
import { useAnswer } from '../data/server.ts';
import './lobby.css';
import type { VNode } from 'preact';
import { commonText, lobbyText } from '../../text/en.ts';
import { useBoard } from '../data/boards.ts';
import { type GameEntry, games } from '../data/games.ts';
import { player, playerName } from '../data/players.ts';
import { Button, IconButton, MuteButton, SettingsButton } from '../ui/buttons.tsx';
import { CLUTTER, Clutter } from '../ui/clutter.ts';
import { Icon } from '../ui/icons.tsx';
import { goTo, linkTo, openPanel, type Page } from '../ui/router.ts';

function GameCard({ game: { blurb, card, modes } }: { game: GameEntry }): VNode {
  const [mode] = modes;
  const best = useBoard(mode, player.value)?.you?.best;
  return (
    <li>
      <a class="game-card paper" href={linkTo(mode.id)} data-first="">
        <img src={card} alt="" width="600" height="450" />
        <div>
          <h2>{mode.title}</h2>
          <p>{blurb}</p>
          <p class="best">{best === undefined ? lobbyText.noScore : lobbyText.best(mode.unit.count(best))}</p>
        </div>
      </a>
    </li>
  );
}

const ClassCode = (): VNode => (
  <div class="class-note paper">
    <CodeBox
      label={lobbyText.classCode}
      action={lobbyText.go}
      onCode={(typed) => goTo('class', typed.replace(/[^\da-z]/gi, ''))}
    />
  </div>
);

function ClassName(): VNode | undefined {
  const name = useAnswer<Room>('room').answer?.class?.name;
  return name ? (
    <p class="class-note paper">
      <bdi class="shortened" translate={false}>
        {name}
      </bdi>
    </p>
  ) : undefined;
}

function Lobby(): VNode {
  return (
    <main class="lobby screen desk">
      <div class="clutter">
        {CLUTTER.map((name) => (
          <Clutter key={name} name={name} class={name} />
        ))}
      </div>
      <nav class="toolbar" aria-label={commonText.arcade}>
        <Button class="who" onClick={() => (classId ? goTo('join') : openPanel('players'))}>
          <Icon name="player" />
          <bdi class="shortened" translate={!playerName.value}>
            {playerName.value || lobbyText.players}
          </bdi>
        </Button>
        <div>
          <MuteButton />
          <IconButton icon="trophy" label={commonText.topScores} onClick={() => openPanel('scores')} />
          <IconButton icon="chart" label={lobbyText.progress} onClick={() => goTo('progress')} />
          <SettingsButton />
        </div>
      </nav>
      <h1 class="logo" aria-label={commonText.name} dir="ltr" translate={false}>
        {[...commonText.name].map((letter, index) => (
          <span key={index} class={letter === ' ' ? 'gap' : ''} aria-hidden="true">
            {letter}
          </span>
        ))}
      </h1>
      <ul class="game-cards">
        {games.map((game) => (
          <GameCard key={game.card} game={game} />
        ))}
      </ul>
      {classId ? <ClassName /> : hasServer && <ClassCode />}
    </main>
  );
}

export const lobbyPage = (): Page => ({ content: <Lobby /> });
