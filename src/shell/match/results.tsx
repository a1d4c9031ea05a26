// What a player is told after a round, and at the end: their score beside their last, and something they did well.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PODIUM_MILLISECONDS, PODIUM_PLACES } from '../../protocol/constants.ts';
import type { MatchView, Own, OwnRound, Tally } from '../../protocol/live.ts';
import { matchText, playText } from '../../text/en/match.ts';
import { commonText } from '../../text/en.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { JoinPage } from '../class/join.tsx';
import { findMode, titleOf } from '../data/games.ts';
import { isStopped } from '../data/server.ts';
import { useQuizParts } from '../live/quiz-parts.ts';
import { TeamStandings, TeamTag } from '../live/teams.tsx';
import {
  entrantOf,
  figureOf,
  lateNewsOf,
  mainFigureOf,
  type PlayerProps,
  tieBreakOf,
  titleOfAward,
  useSecondsToNext,
} from '../live/view.ts';
import { Confetti } from '../play/celebration.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { useTimed } from '../ui/hooks.ts';
import { Emblem } from '../ui/icons.tsx';
import { details, Rank, ShortName } from '../ui/labels.tsx';
import { useRetried } from '../ui/loading.tsx';
import { announce } from '../ui/notices.tsx';
import { gameScreens } from './game-screens.ts';
import { Broken, ComingUp } from './waiting.tsx';

const TIE_RULES = {
  time: playText.byTime,
  choices: playText.byChoices,
  reaction: playText.byReaction,
  score: undefined,
};

function Outcome({ tally, team }: { tally: Tally | undefined; team: number | undefined }): VNode | undefined {
  const placing = tally?.teams?.find((each) => each.team === team);
  if (tally?.teams) {
    return (
      <>
        {placing && <p>{playText.teamPlace(<TeamTag team={team} />, matchText.place(placing.place))}</p>}
        <TeamStandings teams={tally.teams} />
      </>
    );
  }
  const together = tally?.together;
  return together && <p>{playText.together(Math.floor((100 * together.total) / together.target))}</p>;
}

const podiumOf = ({ standings, entrants, modes }: MatchView): string =>
  (standings?.top ?? [])
    .filter(({ place }) => place <= PODIUM_PLACES)
    .map((placing) =>
      playText.onPodium(
        matchText.place(placing.place),
        entrants.find(({ id }) => id === placing.id)?.name ?? '',
        figureOf(modes[0], placing),
      ),
    )
    .join(' ');

function comparisonOf(mode: string | undefined, { lastTime, points }: OwnRound): string {
  if (!lastTime) return playText.firstTime;
  const figure = mainFigureOf(mode, { ...lastTime, points });
  return lastTime.isBeaten ? playText.beaten(figure) : playText.lastTime(figure);
}

function OwnRounds({ match: { modes }, own }: Pick<PlayerProps, 'match' | 'own'>): VNode {
  return (
    <ol class="own-rounds" aria-label={playText.ownRounds}>
      {own.rounds.map(
        (round, at) =>
          round && (
            <li key={at}>
              <img src={findMode(modes[at])?.badge} alt={titleOf(modes[at])} />
              <p>
                {mainFigureOf(modes[at], round)}{' '}
                {round.lastTime && (
                  <span class={round.lastTime.isBeaten ? 'hint beaten' : 'hint'}>{comparisonOf(modes[at], round)}</span>
                )}
              </p>
            </li>
          ),
      )}
    </ol>
  );
}

/** For the last round, or once the match is over for each. Only a mode with a coach has a replay here. */
function ReviewButtons({ match, own, onPick }: Omit<PlayerProps, 'live'> & { onPick(replay: string): void }): VNode[] {
  const rounds = own.rounds.flatMap((round, at) =>
    round?.replay && (match.phase === 'over' || at === match.round - 1) ? { replay: round.replay, at } : [],
  );
  return rounds.map(({ replay, at }) => {
    const mode = findMode(match.modes[at]);
    return (
      <Button key={at} class="review-button" onClick={() => onPick(replay)}>
        <img src={mode?.badge} alt="" />
        {mode?.watchLabel}
        {rounds.length > 1 && ` · ${matchText.round(at + 1, match.modes.length)}`}
      </Button>
    );
  });
}

function Leaders({ match, own }: { match: MatchView; own: Own }): VNode {
  return (
    <ol class="leaders" aria-label={playText.leaders}>
      {match.standings?.top.map((placing) => {
        const entrant = entrantOf(match, placing.id);
        return (
          <li key={placing.id} aria-current={placing.id === own.id || undefined}>
            <Rank place={placing.place} />
            <Avatar face={entrant?.avatar ?? 0} />
            <ShortName name={entrant?.name} />
            <span class="figure">
              {mainFigureOf(match.modes[0], placing)} <small>{tieBreakOf(match.modes[0], placing)}</small>
            </span>
          </li>
        );
      })}
    </ol>
  );
}

export function Results({ live, match, own }: PlayerProps): VNode {
  const isOver = match.phase === 'over';
  const hasWinner = isOver && !!match.standings?.top.length;
  const isSecret = useTimed(() => hasWinner && live.now() < (match.overAt ?? 0) + PODIUM_MILLISECONDS);
  const quiz = useQuizParts(match);
  const season = useRetried(`${isOver}`, () => (isOver ? import('../season/news.tsx') : undefined));
  const wait = useSecondsToNext({ live, match });
  const [reviewed, setReviewed] = useState<string>();
  const screens = gameScreens.value;
  const { avatar = 0, team } = entrantOf(match, own.id) ?? {};
  const lastRound = own.rounds.at(-1) ?? undefined;
  const mode = match.modes[match.round - 1];
  const isCup = match.modes.length > 1;
  const placed = isOver ? own.standing : lastRound;
  // Every place earns points, unless nobody scored.
  const placing = placed?.points === 0 ? undefined : placed;
  const score =
    placing && mainFigureOf(mode, { ...placing, isHinted: placing.isHinted && placing.place !== undefined });
  const place = placing?.place === undefined ? undefined : playText.placeOf(placing.place, placing.of);
  const comparison = placing && lastRound && !(isOver && isCup) ? comparisonOf(mode, lastRound) : undefined;
  const isHigh = placing?.place !== undefined && placing.place <= PODIUM_PLACES;
  const feat = own.deed && matchText.feats[own.deed.feat];
  const tieRule = place && placing?.tieBreak && TIE_RULES[placing.tieBreak.by];
  const lateNews = lateNewsOf(match);
  const whyNot = placed ? playText.nobodyScored : playText.noMove;
  const noPlace = own.isDealt || placed ? whyNot : isOver ? playText.nextMatch : playText.nextRound;
  const award = match.awards?.find(({ id }) => id === own.id);

  const praise = feat && own.deed ? playText.wellDone(feat.figure(own.deed.value)) : playText.tookPart;
  const ownNews = placing ? [place && `${place}.`, `${score}.`, comparison, praise].filter(Boolean).join(' ') : noPlace;
  const news = isSecret ? playText.drumRoll : [lateNews, ownNews, isOver && podiumOf(match)].filter(Boolean).join(' ');

  useLayoutEffect(() => announce(news), [news]);
  useLayoutEffect(() => {
    if (!isSecret && placing) playSound(isHigh ? sounds.best : sounds.result);
  }, [isSecret, isOver]);

  if (isSecret) {
    return (
      <JoinPage title={playText.drumRoll}>
        <Emblem name="trophy" class="nervous" />
        <p>{playText.lookUp}</p>
      </JoinPage>
    );
  }
  if (reviewed && screens) {
    const note = wait === undefined ? undefined : playText.nextIn(wait);
    return <screens.OwnReview replay={reviewed} name={own.name} note={note} onClose={() => setReviewed(undefined)} />;
  }
  return (
    <JoinPage title={isOver ? playText.result : matchText.round(match.round, match.modes.length)}>
      <div class="own-result result">
        <Avatar face={avatar} mood={placing ? 'cheer' : 'idle'} class="portrait" />
        {placing ? (
          <div>
            <p class="own-score">{placing.progress > 0 ? score : playText.goodTry}</p>
            {placing.progress === 0 && <p>{score}</p>}
            {place && <p class="own-place">{details(place, tieBreakOf(mode, placing))}</p>}
            {comparison && <p class={lastRound?.lastTime?.isBeaten ? 'beaten' : 'hint'}>{comparison}</p>}
          </div>
        ) : (
          <p>{noPlace}</p>
        )}
        {isOver && isHigh && <Confetti />}
      </div>
      {!isOver && own.standing && own.standing.points > 0 && (
        <mark>
          {own.standing.place === undefined
            ? playText.cupPoints(placing?.points ?? 0, own.standing.points)
            : playText.cupStanding(placing?.points ?? 0, own.standing.points, matchText.place(own.standing.place))}
        </mark>
      )}
      {placing && (
        <p class="deed">
          {award && <mark>{titleOfAward(award)}</mark>} {praise}
        </p>
      )}
      <ReviewButtons match={match} own={own} onPick={setReviewed} />
      {season && <season.SeasonNews match={match.id} />}
      {tieRule && <p class="hint">{tieRule}</p>}
      {lateNews && <p class="problem">{lateNews}</p>}
      <Outcome tally={match.standings} team={team} />
      {isOver ? (
        <>
          {isCup && <OwnRounds match={match} own={own} />}
          {quiz && own.missed?.[0] && <quiz.MissedList missed={own.missed} />}
          {hasWinner && <Leaders match={match} own={own} />}
          {!isStopped.value && <p class="hint">{playText.stay}</p>}
          <LinkButton to={[]}>{commonText.lobby}</LinkButton>
        </>
      ) : (
        <>
          {match.isBroken && <Broken />}
          <p>{wait === undefined ? playText.nextOnHost : playText.nextIn(wait)}</p>
          <ComingUp match={match} />
        </>
      )}
    </JoinPage>
  );
}
