import { ShortName } from '../ui/labels.tsx';
import './lobby.css';
import './lobby-layout.css';
import './lobby-foot.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lobbyText } from '../../text/en/menus.ts';
import { commonText, formats, resultText } from '../../text/en.ts';
import quizBadge from '../art/badge-quiz.svg';
import streakBadge from '../art/badge-streak.svg';
import turnsBadge from '../art/badge-turns.svg';
import clutter from '../art/clutter.svg';
import { CodeBox } from '../class/code-box.tsx';
import { dailyStreak, useBest } from '../data/boards.ts';
import { className, setClassName } from '../data/class-name.ts';
import { today } from '../data/clock.ts';
import { type GameEntry, games, modes, quizzes } from '../data/games.ts';
import { player, playerName } from '../data/players.ts';
import type { KeptRun } from '../data/records.ts';
import { classId, hasServer } from '../data/room.ts';
import { runsOf } from '../data/runs.ts';
import { useAnswer } from '../data/server.ts';
import { Medal, MedalPicture, medalOf } from '../goals/medals.tsx';
import { hasHostLinks } from '../host-link/stored.ts';
import { titleOfSet } from '../quiz/titles.ts';
import { Button, IconButton, LanguageButton, MuteButton, SettingsButton } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { framesOf } from '../ui/frames.tsx';
import { Icon } from '../ui/icons.tsx';
import { useRetried } from '../ui/loading.tsx';
import { goTo, linkTo, openPanel, type Page } from '../ui/router.ts';
import { Whose } from '../ui/score-table.tsx';

const CLUTTER = ['pencil', 'cocoa', 'scissors', 'clips', 'apple', 'plane', 'eraser', 'crayons'] as const;

/** A thing left lying on the desk. */
const Clutter = framesOf(clutter, CLUTTER);

function GameCard({ game: { card, blurb, modes }, played }: { game: GameEntry; played: readonly KeptRun[] }): VNode {
  const [mode, ...others] = modes;
  const { best, board } = useBest(mode, player.value);
  const noBest = played.some(({ game }) => game === mode.id) ? lobbyText.noBest : lobbyText.noScore;
  const lack = board || !player.value ? noBest : commonText.loading;
  return (
    <li class="paper">
      <a class="game-card" href={linkTo(mode.id)} data-first="">
        <img src={card} alt="" width="600" height="450" />
        <div>
          <h2>{mode.title}</h2>
          <p class="blurb">{blurb}</p>
          <div class="standing">
            <p class="best">{best === undefined ? lack : lobbyText.best(mode.unit.count(best))}</p>
            <Medal rank={medalOf(mode, played)} />
            {player.value && <Whose name={playerName.value} board={board} />}
          </div>
        </div>
      </a>
      {others.map((other) => (
        <a key={other.id} class="other-mode" href={linkTo(other.id)}>
          <img class="frame" src={other.badge} alt="" />
          <span>{other.title}</span>
          <Medal rank={medalOf(other, played)} />
        </a>
      ))}
    </li>
  );
}

function Today({ played }: { played: readonly KeptRun[] }): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const streak = dailyStreak(player.value?.id);
  const isDone = (id: string): boolean => played.some(({ game, day }) => game === id && day === today());
  return (
    <>
      <button type="button" class="album-link today paper" aria-haspopup="dialog" onClick={() => setIsOpen(true)}>
        <span class="fan">
          {games.map(({ modes: [{ id, badge }] }) => (
            <img key={id} class="frame" src={badge} alt="" />
          ))}
        </span>
        {lobbyText.today}
        {streak > 0 && (
          <span class="days-running paper">
            <img class="frame" src={streakBadge} alt="" />
            <span aria-hidden="true">{formats.number(streak)}</span>
            <span class="unseen">{lobbyText.streak(streak)}</span>
          </span>
        )}
      </button>
      {isOpen && (
        <Modal title={lobbyText.today} onClose={() => setIsOpen(false)}>
          <div class="dailies">
            {modes().map(({ id, title, badge }) => (
              <Button
                key={id}
                class={isDone(id) ? 'done' : ''}
                label={lobbyText.daily(title, isDone(id))}
                onClick={() => goTo(id, 'daily')}
              >
                <img class="frame" src={badge} alt="" />
                {title}
              </Button>
            ))}
          </div>
          <p class="hint">{streak > 0 ? lobbyText.streak(streak) : resultText.dailyUntried}</p>
        </Modal>
      )}
    </>
  );
}

const TurnsLink = (): VNode => (
  <a class="album-link turns-link paper" href={linkTo('turns')} aria-label={lobbyText.takeTurns}>
    <img src={turnsBadge} alt="" width="200" height="110" />
    <b>{lobbyText.takeTurns}</b>
    <small>{lobbyText.turnsBlurb}</small>
  </a>
);

const ClassCode = (): VNode => (
  <div class="class-note paper">
    <CodeBox onCode={(code) => goTo('class', code)} />
  </div>
);

function ClassName(): VNode | undefined {
  const heard = useAnswer('GET /api/room').answer?.class?.name;
  const name = heard ?? className.value;
  useEffect(() => setClassName(heard), [heard]);
  return name ? (
    <p class="class-note paper">
      <ShortName name={name} />
    </p>
  ) : undefined;
}

/** With `practice`, the titles of the sets that the host has put up. */
const QuizLink = ({ practice }: { practice?: string }): VNode => (
  <a class={`album-link quiz-link paper ${practice ? 'practice' : ''}`} href={linkTo(quizzes[1]?.id ?? '')}>
    <img class="frame" src={quizBadge} alt="" />
    {practice ? lobbyText.practice : lobbyText.quizzes}
    {practice && <ShortName name={practice} />}
  </a>
);

const ClassQuizLink = (): VNode => (
  <QuizLink practice={useAnswer('GET /api/practice').answer?.toReversed().map(titleOfSet).join(' · ')} />
);

function Lobby(): VNode {
  const forHost = useRetried('', () =>
    hasServer && hasHostLinks() ? import('../host-link/elsewhere.tsx') : undefined,
  );
  const played = runsOf(player.value?.id);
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
          <LanguageButton />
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
          <GameCard key={game.card} game={game} played={played} />
        ))}
      </ul>
      <div class="lobby-foot">
        <div class="lobby-links">
          <TurnsLink />
          <Today played={played} />
          {classId ? <ClassQuizLink /> : <QuizLink />}
          <a class="album-link paper" href={linkTo('stickers')}>
            <MedalPicture name="gold" />
            {lobbyText.stickers}
          </a>
        </div>
        {classId ? <ClassName /> : hasServer && <ClassCode />}
        {forHost && <forHost.LobbyLink />}
      </div>
    </main>
  );
}

export const lobbyPage = (): Page => ({ content: <Lobby /> });
