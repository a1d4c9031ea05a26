// Who plays: everything is filled in already, so Start alone will do.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { SPEEDS, type Speed } from '../../core/counting.ts';
import { caselessKey, cleanName, nameProblem } from '../../core/names.ts';
import { range } from '../../core/numbers.ts';
import { FACES } from '../../protocol/constants.ts';
import { hostMatchText, playText, turnsText } from '../../text/en/match.ts';
import { lobbyText, playersText, settingsText } from '../../text/en/menus.ts';
import { commonText } from '../../text/en.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { JoinPage } from '../class/join.tsx';
import { hatOf, withHat } from '../data/hats.ts';
import { chooseLook } from '../data/looks.ts';
import { knownPlayers, playerNamed, seatFirst, suggestName } from '../data/players.ts';
import { isMember, type Player } from '../data/records.ts';
import { remembered } from '../data/remembered.ts';
import { classId } from '../data/room.ts';
import { playerWithId } from '../data/runs.ts';
import { settings } from '../data/settings.ts';
import { Avatar, AvatarPicker, randomFace } from '../ui/avatar.tsx';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Choice } from '../ui/forms.tsx';
import { ShortName } from '../ui/labels.tsx';
import { submitting, TextField } from '../ui/name-box.tsx';
import { type Cup, FEWEST_SEATS, MOST_SEATS, type Seat } from './cup.ts';

const MOST_OFFERED = 6;
/** The limits of the three rounds, with time to hand over. */
const MINUTES_EACH = { short: 3, whole: 5 };

const DraftSchema = v.object({
  typed: v.string(),
  /** Stands for the name while the box is empty. */
  suggestion: v.string(),
  /** Each is absent until it is chosen here, so that typing a player's name brings their own. */
  avatar: v.optional(v.number()),
  speed: v.optional(v.picklist(SPEEDS)),
});
type Draft = v.InferOutput<typeof DraftSchema>;

/** What is on the screen outlasts a reload, such as a change of language makes. */
const Form = v.nullable(v.object({ drafts: v.array(DraftSchema), isShort: v.boolean() }));
const beforeReload = remembered('seating', 'name', Form, null, 'sessionStorage');

const draftOf = (typed = '', speed?: Speed): Draft => ({ typed, suggestion: suggestName(), speed });
const nameOf = ({ typed, suggestion }: Draft): string => cleanName(typed) || suggestion;
const faceOf = ({ avatar, hat }: Player, spare: number): number => withHat(avatar ?? spare, hat ?? hatOf(avatar ?? 0));
const named = (): Player[] =>
  knownPlayers.value.filter(({ id, name, isSuggested }) => !isSuggested && playerNamed(name).id === id);

/** In a class, a guest may be one whom an earlier pupil brought. */
const regulars = (): Player[] => named().filter((who) => !classId || isMember(who));

const firstDrafts = (last: Cup | null): Draft[] =>
  last?.seats.map((seat) => draftOf(playerWithId(seat.player)?.name ?? '', seat.speed)) ??
  range(FEWEST_SEATS).map((at) => draftOf(regulars()[at]?.name));

export function Seating({
  last,
  onStart,
}: {
  last: Cup | null;
  onStart(seats: Seat[], isShort: boolean): void;
}): VNode {
  const [drafts, setDrafts] = useState(() => beforeReload.current.peek()?.drafts ?? firstDrafts(last));
  const [isShort, setIsShort] = useState((beforeReload.current.peek() ?? last)?.isShort ?? true);
  useLayoutEffect(() => {
    beforeReload.set({ drafts, isShort });
    return () => beforeReload.set(null);
  }, [drafts, isShort]);
  const [choosing, setChoosing] = useState<number>();
  // Neighbouring faces differ at a glance.
  const [spareFace] = useState(randomFace);
  const seats = drafts.map((draft, at): Seat => {
    const who = playerNamed(nameOf(draft));
    const speed = draft.speed ?? (Math.min(settings.speed.current.value, who.speed ?? 100) as Speed);
    return { player: who.id, name: who.name, avatar: draft.avatar ?? faceOf(who, (spareFace + at) % FACES), speed };
  });
  const isTwice = new Set(seats.map(({ name }) => caselessKey(name))).size < seats.length;
  const problem = drafts.map(nameOf).map(nameProblem).find(Boolean)?.text ?? (isTwice && turnsText.sameNames);
  const empty = drafts.findIndex(({ typed }) => !typed);
  const hasRoom = drafts.length < MOST_SEATS;
  const offered = named().filter(({ id }) => (hasRoom || empty >= 0) && seats.every((seat) => seat.player !== id));

  const change = (at: number, part: Partial<Draft>): void =>
    setDrafts(drafts.map((draft, index) => (index === at ? { ...draft, ...part } : draft)));
  const add = (typed = ''): void =>
    typed && empty >= 0 ? change(empty, { typed }) : setDrafts([...drafts, draftOf(typed)]);

  function enter(seat: Seat, at: number): Seat {
    if (at === 0) seatFirst(seat.name);
    const who = playerNamed(seat.name);
    if (who.avatar === undefined || drafts[at]?.avatar !== undefined)
      void chooseLook(who, 'face', { avatar: seat.avatar });
    return { ...seat, player: who.id };
  }

  const start = (): void => (problem ? playSound(sounds.refuse) : onStart(seats.map(enter), isShort));

  return (
    <JoinPage title={lobbyText.takeTurns}>
      <form class="seating" onSubmit={submitting(start)}>
        <ol>
          {seats.map(({ name, avatar, speed }, at) => (
            <li key={drafts[at]?.suggestion} class={`paper name-box seat-${at}`}>
              <Button class="face" label={`${playText.changeFace}: ${name}`} onClick={() => setChoosing(at)}>
                <Avatar face={avatar} />
              </Button>
              <TextField
                aria-label={turnsText.player(at + 1)}
                value={drafts[at]?.typed}
                placeholder={drafts[at]?.suggestion}
                onText={(typed) => change(at, { typed })}
              />
              <select
                aria-label={`${settingsText.speed}: ${name}`}
                value={speed}
                onChange={({ currentTarget }) => change(at, { speed: Number(currentTarget.value) as Speed })}
              >
                {SPEEDS.map((each) => (
                  <option key={each} value={each}>
                    {commonText.speed(each)}
                  </option>
                ))}
              </select>
              {drafts.length > FEWEST_SEATS && (
                <IconButton
                  icon="close"
                  label={hostMatchText.remove(name)}
                  onClick={() => setDrafts(drafts.toSpliced(at, 1))}
                />
              )}
            </li>
          ))}
        </ol>
        <div class="actions minor">
          {offered.slice(0, MOST_OFFERED).map(({ id, name }) => (
            <Button key={id} onClick={() => add(name)}>
              +
              <ShortName name={name} />
            </Button>
          ))}
          {hasRoom && <Button onClick={() => add()}>+ {playersText.newPlayer}</Button>}
        </div>
        <p class="problem" role="alert">
          {problem}
        </p>
        <Choice
          legend={turnsText.length(seats.length * (isShort ? MINUTES_EACH.short : MINUTES_EACH.whole))}
          options={[
            [true, turnsText.short],
            [false, turnsText.whole],
          ]}
          value={isShort}
          onChange={setIsShort}
        />
        {seats.some(({ speed, player }) => speed < (playerWithId(player)?.speed ?? 100)) && (
          <p class="hint">{settingsText.slowedHint}</p>
        )}
        {classId && <p class="hint">{turnsText.inClass}</p>}
        <Button primary submit>
          {hostMatchText.start}
        </Button>
      </form>
      {choosing !== undefined && (
        <Modal title={playText.changeFace} onClose={() => setChoosing(undefined)}>
          <AvatarPicker value={seats[choosing]?.avatar ?? 0} onChange={(avatar) => change(choosing, { avatar })} />
        </Modal>
      )}
    </JoinPage>
  );
}
