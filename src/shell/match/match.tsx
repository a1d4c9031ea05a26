// A player's page in a match: who they are, and then whichever screen the match calls for.

import './match.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Problem } from '../../core/problems.ts';
import { matchText, playText } from '../../text/en/match.ts';
import { joinText } from '../../text/en/menus.ts';
import { commonText, serverLinkText } from '../../text/en.ts';
import { silence } from '../audio/audio.ts';
import { FindAgain, isClassGone } from '../class/find.tsx';
import { JoinForm, JoinPage, newKey } from '../class/join.tsx';
import { withHat } from '../data/hats.ts';
import { changePlayer, chooseName, player, tryName } from '../data/players.ts';
import { finishRun } from '../data/playing.ts';
import { type Player, typedNameOf } from '../data/records.ts';
import { keepTryingAloud } from '../data/retry.ts';
import { classId } from '../data/room.ts';
import { playerWithId, runs, runsLoaded } from '../data/runs.ts';
import { isStopped } from '../data/server.ts';
import { isMutedByMatch } from '../data/settings.ts';
import { type Live, useLive } from '../live/live.ts';
import { entrantOf, type MatchProps, type PlayerProps } from '../live/view.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button, LinkButton, Toolbar } from '../ui/buttons.tsx';
import { useAbortable, useListener, useTimed } from '../ui/hooks.ts';
import { Emblem } from '../ui/icons.tsx';
import { LoadingScreen, useRetried } from '../ui/loading.tsx';
import { announce } from '../ui/notices.tsx';
import { closePanel, goTo, type Page } from '../ui/router.ts';
import { useWakeLock } from './awake.ts';
import { gameScreens, loadGameScreens } from './game-screens.ts';
import { Results } from './results.tsx';
import { WaitingRoom } from './waiting.tsx';

const ABOUT_THE_NAME = ['name-claimed', 'name-rude', 'name-too-long', 'player-hidden', 'too-many-guests'];
const KEPT_OUT = ['removed', 'match-full'];

function EyesUp({ avatar }: { avatar: number }): VNode {
  useLayoutEffect(() => {
    closePanel();
    silence();
    announce(`${matchText.eyesUp}. ${playText.paused}`);
  }, []);
  return (
    <main class="eyes-up screen" data-phase="playing">
      <Avatar face={avatar} mood="focus" />
      <h1>{matchText.eyesUp}</h1>
      <p>{playText.paused}</p>
    </main>
  );
}

function Latecomer({ live, match }: MatchProps): VNode {
  const race = useRetried('', () => import('../show/race/race.tsx'));
  const words = match.round + 1 < match.modes.length ? playText.nextRound : playText.nextMatch;
  useLayoutEffect(() => announce(words), []);
  return (
    <main class="latecomer screen desk">
      <Toolbar />
      <h1 class="paper">{words}</h1>
      <div>{race && <race.Watching key={match.game} live={live} match={match} />}</div>
    </main>
  );
}

function PhaseScreen({ live, match, own, onOther }: PlayerProps & { onOther(): void }): VNode | undefined {
  const seat = live.seat.value;
  const screens = gameScreens.value;
  // A game that was cut off may still be going when its round has ended.
  const isPlayingOn = useTimed(() => seat?.isLive() ?? false);
  if (match.isPaused) return <EyesUp avatar={entrantOf(match, own.id)?.avatar ?? 0} />;
  if (match.phase === 'waiting') return <WaitingRoom live={live} match={match} own={own} onOther={onOther} />;
  if ((match.phase === 'between' || match.phase === 'over') && !isPlayingOn)
    return <Results key={match.round} live={live} match={match} own={own} />;
  if (seat && screens) return <screens.Round key={seat.round} live={live} match={match} own={own} seat={seat} />;
  if (!own.isDealt) return <Latecomer live={live} match={match} />;
  return <LoadingScreen />;
}

/** A whole game goes among this device's own too. One that ran here is sent like any other, in case the socket failed it. */
function useKeeping(live: Live, who: Player): void {
  const seat = live.seat.value;
  const isDone = useTimed(() => seat?.isDone() ?? false);
  useLayoutEffect(() => {
    const run = isDone && seat?.finished();
    if (!run || !seat || run.moves.length === 0) return;
    if (runs.peek().some(({ seed, player }) => seed === run.seed && player === who.id)) return;
    const speed = run.rules.tick ? seat.speed : 100;
    const origin = seat.isHinted() ? 'practice' : 'fresh';
    finishRun(run, { origin }, speed, { who: playerWithId(who.id) ?? who, hasIt: !run.rules.tick });
  }, [seat, isDone]);
}

function lineNews({ isConnected, isBlocked }: Live, isInRound: boolean): string | false {
  // A notice says so, but not over a game.
  if (isStopped.value) return isInRound && serverLinkText.stopped;
  return !isConnected.value && (isBlocked.value ? matchText.blocked : matchText.reconnecting);
}

interface JoinedProps {
  who: Player;
  onOther(problem?: Problem): void;
  onRetry(): void;
}

function Joined({ who, onOther, onRetry }: JoinedProps): VNode {
  const live = useLive({
    type: 'hello',
    as: 'player',
    key: who.key ?? '',
    name: typedNameOf(who),
    avatar: who.avatar ?? 0,
  });
  const match = live.match.value;
  const own = live.own.value;
  const refusal = live.refusal.value;
  const isInRound = match?.phase === 'round';
  const shown = match && entrantOf(match, own?.id)?.avatar;
  useLayoutEffect(() => {
    // A class hears of a hat with the time of its choice, so that an old one cannot undo a new one.
    if (!classId && shown !== undefined && who.hat !== undefined && withHat(shown, who.hat) !== shown)
      live.send({ type: 'avatar', avatar: withHat(shown, who.hat) });
  }, [shown, who.hat]);
  useKeeping(live, who);
  // Following a link out of the match says so. Back, a reload and a closed tab may be slips, so they are waited for.
  useListener(['click'], ({ target, ctrlKey, metaKey, shiftKey }) => {
    if (!ctrlKey && !metaKey && !shiftKey && (target as Element).closest('a[href="#/"]')) live.meanToLeave();
  });
  useWakeLock(match !== undefined && !refusal);
  useAbortable(
    (signal) => match && keepTryingAloud(loadGameScreens, 'loading', commonText.notFetched, signal),
    [!match],
  );
  useLayoutEffect(() => {
    if (refusal && !classId && ABOUT_THE_NAME.includes(refusal.code)) onOther(refusal);
  }, [refusal]);
  useLayoutEffect(() => {
    if (!own) return;
    if (who.isSuggested) chooseName(typedNameOf(who));
    announce(playText.joined(own.name));
  }, [own?.id]);

  function leaveForOther(): void {
    live.meanToLeave();
    onOther();
  }

  if (refusal && isClassGone(refusal)) return <FindAgain message={refusal.text} />;
  if (refusal) {
    return (
      <JoinPage title={playText.title}>
        <Emblem name="oops" class="emblem" />
        <p role="alert">{refusal.text}</p>
        {KEPT_OUT.includes(refusal.code) && live.isConnected.value && <p class="hint">{playText.stay}</p>}
        <div class="actions">
          {refusal.code === 'key-unknown' ? (
            <LinkButton to={['join']}>{joinText.join}</LinkButton>
          ) : (
            !(refusal.code === 'removed' && live.isConnected.value) && (
              <Button onClick={onRetry}>
                {refusal.code === 'other-tab' ? playText.playHere : commonText.tryAgain}
              </Button>
            )
          )}
          <LinkButton to={[]}>{commonText.lobby}</LinkButton>
        </div>
      </JoinPage>
    );
  }
  return (
    <>
      {match && own ? (
        <PhaseScreen live={live} match={match} own={own} onOther={leaveForOther} />
      ) : (
        <JoinPage title={playText.title}>
          <Avatar face={who.avatar ?? 0} mood="asleep" class="portrait" />
          {!isStopped.value && <p>{live.hasHeard.value && !match ? playText.noMatch : playText.joining}</p>}
          <LinkButton to={[]}>{commonText.lobby}</LinkButton>
        </JoinPage>
      )}
      <p class={isInRound ? 'line-down in-round' : 'line-down'} role="status">
        {lineNews(live, isInRound)}
      </p>
    </>
  );
}

function MatchPage(): VNode {
  const who = player.value;
  const [asking, setAsking] = useState<{ problem?: Problem } | undefined>(who?.key ? undefined : {});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    isMutedByMatch.value = true;
    return () => {
      isMutedByMatch.value = false;
    };
  }, []);

  function join(name: string, avatar: number): void {
    const chosen = tryName(name);
    void changePlayer({ ...chosen, avatar, key: chosen.key ?? newKey() });
    setAsking(undefined);
  }

  if (!who?.key || asking) {
    const isTheirs = who && (who.key ? asking?.problem : !who.isSuggested);
    return (
      <JoinPage title={commonText.joinMatch}>
        <JoinForm
          name={isTheirs ? typedNameOf(who) : ''}
          avatar={isTheirs ? who.avatar : undefined}
          problem={asking?.problem}
          onJoin={join}
        />
      </JoinPage>
    );
  }
  return (
    <Joined
      key={`${who.key} ${tries}`}
      who={who}
      onOther={(refusal) => (classId ? goTo('join') : setAsking({ problem: refusal }))}
      onRetry={() => setTries(tries + 1)}
    />
  );
}

export async function matchPage(): Promise<Page> {
  await runsLoaded();
  return { title: playText.title, content: <MatchPage /> };
}
