// What a match is to be, while it waits: its game or its rounds, a quiz's questions, and how it is played.

import { Rank } from '../ui/labels.tsx';
import './match-settings.css';
import type { VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { turnBasedSeconds } from '../../client/clock.ts';
import { range } from '../../core/numbers.ts';
import { LONGEST_GAME } from '../../core/questions.ts';
import { CUP, MAX_ROUNDS, MAX_TEAMS } from '../../protocol/constants.ts';
import type { MatchView } from '../../protocol/live.ts';
import type { RoundSettings } from '../../protocol/match.ts';
import type { ListedSet } from '../../protocol/sets.ts';
import { hostMatchText, matchText } from '../../text/en/match.ts';
import { roundsText } from '../../text/en/questions.ts';
import { formats } from '../../text/en.ts';
import { games, modes, quizzes } from '../data/games.ts';
import { titleOfSet } from '../quiz/titles.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Choice } from '../ui/forms.tsx';
import { Menu } from './menu.tsx';
import { Badge } from './pictures.tsx';
import { type HostedMatch, isQuiz, quizOf, withGame } from './use-match.ts';

const FORMATS = ['alone', 'teams', 'together'] as const;
const LENGTHS = [5, 10, 15, 20, 30, 40, LONGEST_GAME];
const FEWEST_ROUNDS = 2;
const QUIZ = 'quiz';

interface QuizProps {
  round: RoundSettings;
  /** What the match has made of it. It outlasts the deleting of its set. */
  drawn: MatchView['sets'][number] | undefined;
  sets: ListedSet[];
  onChange(round: RoundSettings): void;
}

function QuizMenus({ round, drawn, sets, onChange }: QuizProps): VNode {
  const listed = sets.find(({ id }) => id === round.set);
  const most = Math.min((round.missed ? undefined : listed?.size) ?? drawn?.length ?? 1, LONGEST_GAME);
  const length = Math.min(round.length ?? drawn?.length ?? most, most);
  const lengths = [...new Set([...LENGTHS, most, length])].filter((each) => each <= most).sort((a, b) => a - b);
  return (
    <>
      <Menu
        label={roundsText.set}
        value={round.set}
        options={[...(listed || !drawn ? [] : [drawn]), ...sets].map((set) => [set.id, titleOfSet(set)])}
        onChange={(set) => onChange({ mode: round.mode, set })}
      />
      <Menu
        label={roundsText.length}
        value={length}
        options={lengths.map((each) => [each, each === listed?.size ? roundsText.all(each) : formats.number(each)])}
        onChange={(next) => onChange({ ...round, length: next })}
      />
      <Menu
        label={roundsText.shownBy}
        value={round.mode}
        options={quizzes.map(({ id }, at) => [id, games[at]?.modes[0].title ?? id])}
        onChange={(mode) => onChange({ ...round, mode })}
      />
    </>
  );
}

type Props = HostedMatch & { match: MatchView };

/** They are played in the order in which they were ticked. */
function Rounds({ settings, match, sets, change }: Props): VNode {
  const rounds: RoundSettings[] = settings.rounds ?? match.modes.map((mode) => ({ mode }));
  const put = (next: RoundSettings[]): void => change({ ...settings, rounds: next });
  const lastSet = rounds.findLast(({ set }) => set)?.set ?? sets[0]?.id;
  const isFull = rounds.length >= MAX_ROUNDS;
  const isLeast = rounds.length <= FEWEST_ROUNDS;
  return (
    <fieldset class="cup-rounds">
      <legend>{roundsText.cup(rounds.length)}</legend>
      {modes().map(({ id, title }) => {
        const at = rounds.findIndex(({ mode }) => mode === id);
        return (
          <label key={id}>
            <input
              class="over-label"
              type="checkbox"
              aria-label={at < 0 ? title : `${title}, ${roundsText.round(at + 1)}`}
              checked={at >= 0}
              disabled={at < 0 ? isFull : isLeast}
              onChange={() => put(at < 0 ? [...rounds, { mode: id }] : rounds.toSpliced(at, 1))}
            />
            <Badge mode={id} />
            <span>{title}</span>
            <Rank place={at + 1} />
          </label>
        );
      })}
      {rounds.map(
        (round, at) =>
          round.set && (
            <fieldset key={at} class="menus quiz-menus" aria-label={roundsText.round(at + 1)}>
              <Rank place={at + 1} />
              <QuizMenus
                round={round}
                drawn={match.sets[at]}
                sets={sets}
                onChange={(next) => put(rounds.with(at, next))}
              />
              {!isLeast && (
                <IconButton
                  icon="close"
                  label={roundsText.remove(at + 1)}
                  onClick={() => put(rounds.toSpliced(at, 1))}
                />
              )}
            </fieldset>
          ),
      )}
      <Button disabled={isFull} onClick={() => put([...rounds, quizOf(lastSet)])}>
        {roundsText.add}
      </Button>
    </fieldset>
  );
}

export function Settings(props: Props): VNode {
  const { settings, match, sets, change } = props;
  const { mode, format, teams, isShort } = settings;
  const group = useId();
  const [drawn] = match.sets;
  const sheet = useRef<HTMLElement>(null);
  // The button that opened it has gone.
  useEffect(() => {
    if (document.activeElement === document.body) sheet.current?.focus({ preventScroll: true });
  }, []);
  const choices = [{ id: CUP, title: matchText.cup }, ...modes(), { id: QUIZ, title: roundsText.quiz }];
  return (
    <section ref={sheet} tabIndex={-1} class="paper match-settings" aria-label={hostMatchText.open}>
      <div class="game-tiles" role="radiogroup" aria-label={hostMatchText.game}>
        {choices.map(({ id, title }) => (
          <label key={id}>
            <input
              class="over-label"
              type="radio"
              name={group}
              checked={id === (isQuiz(mode) ? QUIZ : mode)}
              onChange={() => change(withGame(settings, id === QUIZ ? quizOf(sets[0]?.id) : { mode: id }))}
            />
            <Badge mode={id} />
            <span>{title}</span>
          </label>
        ))}
      </div>
      {isQuiz(mode) && (
        <div class="menus quiz-menus">
          <QuizMenus
            round={settings}
            drawn={drawn}
            sets={sets}
            onChange={(round) => change(withGame(settings, round))}
          />
          {drawn && <p class="hint">{roundsText.waits(Math.ceil(turnBasedSeconds(drawn.length) / 60))}</p>}
        </div>
      )}
      {mode === CUP && match.settings.mode === CUP && <Rounds {...props} />}
      {match.length?.canBeShort && (
        <Choice
          legend={hostMatchText.rounds}
          value={!!isShort}
          options={[
            [false, hostMatchText.whole],
            [true, hostMatchText.short],
          ]}
          onChange={(next) => change({ ...settings, isShort: next })}
        />
      )}
      <Choice
        legend={hostMatchText.format}
        value={format}
        options={FORMATS.map((each) => [each, hostMatchText.formats[each]])}
        onChange={(next) => change({ ...settings, format: next })}
      />
      {format === 'teams' && (
        <Choice
          legend={hostMatchText.teams}
          value={teams ?? 2}
          options={range(MAX_TEAMS - 1).map((step) => [step + 2, formats.number(step + 2)])}
          onChange={(next) => change({ ...settings, teams: next })}
        />
      )}
    </section>
  );
}
