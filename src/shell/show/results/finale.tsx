import './finale.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { AWARD_MILLISECONDS, AWARDS_FROM_MILLISECONDS, PODIUM_MILLISECONDS } from '../../../protocol/constants.ts';
import type { Award, Entrant, MatchView, Placing } from '../../../protocol/live.ts';
import { matchText, showText } from '../../../text/en/match.ts';
import { playSound, playTune, stopTune } from '../../audio/audio.ts';
import { Mascot } from '../../live/teams.tsx';
import { entrantOf, titleOfAward, withEntrants } from '../../live/view.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { useChange, useTimed } from '../../ui/hooks.ts';
import { Emblem } from '../../ui/icons.tsx';
import { Shower } from '../parts/confetti.tsx';
import { Crowd } from '../parts/crowd.tsx';
import { GroupScore } from '../parts/group-score.tsx';
import { Name, SimulatedTag } from '../parts/labels.tsx';
import { Pile } from '../parts/pile.tsx';
import { GamePreview } from '../parts/preview.tsx';
import { podiumTune } from '../sound/podium.ts';
import { showSounds } from '../sound/sounds.ts';
import { Podium } from './podium.tsx';

const DRUM_ROLL_MS = 2400;
const WINNER_MS = PODIUM_MILLISECONDS - 500;
/** When each beat begins, from the end of the match. After the last comes a beat for each award. */
const BEATS = [1400, 2800, WINNER_MS - DRUM_ROLL_MS, WINNER_MS, WINNER_MS + 1500, AWARDS_FROM_MILLISECONDS];
const THIRD = 1;
const SECOND = 2;
const ROLL = 3;
const FIRST = 4;
const TUNE = 5;
const AWARDS = 6;

function beatAt(time: number, awards: number): number {
  const sinceAwards = time - (BEATS.at(-1) ?? 0);
  if (sinceAwards < 0) return BEATS.filter((start) => time >= start).length;
  return AWARDS + Math.min(awards, Math.floor(sinceAwards / AWARD_MILLISECONDS));
}

function verdictOf(match: MatchView): { words: string; team?: number } {
  const { top, teams, together } = match.standings ?? {};
  if (together) return { words: together.total >= together.target ? showText.reached : showText.goodEffort };
  if (!top?.length) return { words: showText.noWinner };
  const [team, otherTeam] = teams?.filter(({ place }) => place === 1) ?? [];
  const [winner, other] = withEntrants(match, top).filter(({ place }) => place === 1);
  if (team && !otherTeam) return { words: showText.teamWins(matchText.teams[team.team] ?? ''), team: team.team };
  if (otherTeam || other) return { words: showText.shared };
  return { words: winner ? showText.wins(winner.who.name) : showText.thanks };
}

function useFanfares(beat: number, top: Placing[], awards: number): void {
  useLayoutEffect(() => (beat >= TUNE ? playTune(podiumTune) : stopTune()), [beat >= TUNE]);
  useChange(beat, () => {
    const has = (wanted: number): boolean => top.some(({ place }) => place === wanted);
    if (beat === THIRD && has(3)) playSound(showSounds.third);
    if (beat === SECOND && has(2)) playSound(showSounds.second);
    if (beat === ROLL) playSound(showSounds.drumRoll);
    if (beat === FIRST) for (const sound of [showSounds.first, showSounds.applause]) playSound(sound);
    if (beat >= AWARDS && beat < AWARDS + awards) playSound(showSounds.award);
  });
}

type Given = Award & { who: Entrant };

/** The award that is being given. */
function Certificate({ award }: { award: Given }): VNode {
  const { feat, value, who } = award;
  return (
    <div class="certificate paper">
      <h2 class="show-title">{titleOfAward(award)}</h2>
      <div class="halo">
        <Avatar face={who.avatar} mood="cheer" />
      </div>
      <p class="holder">
        <Name who={who} />
      </p>
      <SimulatedTag who={who} />
      <p>{matchText.feats[feat].figure(value)}</p>
      <Emblem name="rosette" />
    </div>
  );
}

/** Those that have been. */
function GivenAwards({ awards }: { awards: Given[] }): VNode {
  return (
    <ul class="given" aria-label={showText.awards}>
      {awards.map((award) => (
        <li key={award.id} class="paper">
          <Avatar face={award.who.avatar} mood="cheer" />
          <p>
            <small>{titleOfAward(award)}</small>
            <Name who={award.who} />
          </p>
        </li>
      ))}
    </ul>
  );
}

/** The end of a match: the podium, then the awards, then the winner's game. All of it is timed from `overAt`. */
export function Finale({ live, match }: { live: { now(): number }; match: MatchView }): VNode {
  const { standings, overAt = 0, winner, modes, entrants } = match;
  const top = withEntrants(match, standings?.top);
  const awards = withEntrants(match, match.awards);
  // With nobody to name, there is no secret to keep.
  const beat = useTimed(() => (top.length > 0 ? beatAt(live.now() - overAt, awards.length) : TUNE));
  useFanfares(beat, top, awards.length);

  const named = 4 - [THIRD, SECOND, FIRST].filter((each) => beat >= each).length;
  const verdict = beat >= FIRST ? verdictOf(match) : { words: beat === ROLL ? showText.suspense : showText.results };
  // A late score can change the winner.
  useChange(verdictOf(match).words, () => beat >= FIRST && playSound(showSounds.first));
  const award = awards[beat - AWARDS];
  const isGrouped = beat >= FIRST && (standings?.teams || standings?.together);
  const isAside = beat >= AWARDS && (award || winner);

  return (
    <div
      class={`show-phase show-finale ${beat === ROLL ? 'rolling' : ''} ${beat >= FIRST ? 'won' : ''} ${isAside ? 'aside' : ''} ${isGrouped ? 'grouped' : ''}`}
    >
      <div class="rays" />
      <div class="curtains" />
      <header aria-live="polite">
        <div key={verdict.words} class="headline">
          {verdict.team !== undefined && <Mascot team={verdict.team} />}
          <h1 class="show-title" style={{ '--letters': verdict.words.length }}>
            {verdict.words}
          </h1>
        </div>
        {beat >= FIRST && <GroupScore tally={standings} isShare={modes.length > 1} />}
        {beat >= FIRST && !isAside && modes.length === 1 && <Pile count={match.lastRound?.further} />}
      </header>
      <Podium top={top} named={named} mode={modes[0]} />
      {beat > AWARDS && awards.length > 0 && <GivenAwards awards={awards.slice(0, beat - AWARDS)} />}
      {isAside && (
        <div key={beat} class="feature">
          {award ? (
            <Certificate award={award} />
          ) : (
            winner && <GamePreview mode={winner.mode} shown={winner} who={entrantOf(match, winner.id)} />
          )}
        </div>
      )}
      <Crowd entrants={entrants.filter(({ id }) => !top.some((each) => each.id === id))} isCheering={beat >= FIRST} />
      {beat >= FIRST && beat < AWARDS && top.length > 0 && <Shower />}
    </div>
  );
}
