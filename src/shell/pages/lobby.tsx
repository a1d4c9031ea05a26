import type { VNode } from 'preact';
import clutter from '../art/clutter.svg';
import { counted } from '../format.ts';
import { type GameEntry, games } from '../game.ts';
import { player } from '../player.ts';
import { goTo, linkTo } from '../router.ts';
import { useBoard } from '../store/boards.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { openPanel } from '../ui/panels.tsx';
import { MuteButton, SettingsButton } from '../ui/toolbar.tsx';
import './lobby.css';

const CLUTTER = ['pencil', 'cocoa', 'scissors', 'clips', 'apple', 'plane', 'eraser', 'crayons'];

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
          <p class="best">{best === undefined ? 'No score yet' : `Best: ${counted(best, mode.unit)}`}</p>
        </div>
      </a>
    </li>
  );
}

export function Lobby(): VNode {
  return (
    <main class="lobby screen desk">
      <div class="clutter">
        {CLUTTER.map((name) => (
          <img key={name} class={name} src={`${clutter}#${name}`} alt="" />
        ))}
      </div>
      <nav class="toolbar" aria-label="Arcade">
        <Button class="who" onClick={() => openPanel('players')}>
          <Icon name="player" />
          <bdi class="shortened">{player.value || 'Players'}</bdi>
        </Button>
        <div>
          <MuteButton />
          <IconButton icon="trophy" label="Top scores" onClick={() => openPanel('scores')} />
          <IconButton icon="chart" label="Progress" onClick={() => goTo('progress')} />
          <SettingsButton />
        </div>
      </nav>
      <h1 class="logo" aria-label="Study Break">
        {[...'Study Break'].map((letter, index) => (
          <span key={index} class={letter === ' ' ? 'gap' : ''} aria-hidden="true">
            {letter}
          </span>
        ))}
      </h1>
      <ul class="game-cards">
        {games().map((game) => (
          <GameCard key={game.card} game={game} />
        ))}
      </ul>
    </main>
  );
}
