// A name, a face and Join: for a class, or for a match in the open room.

import './join.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cleanName, nameProblem } from '../../core/names.ts';
import { InputError, messageOf, type Problem } from '../../core/problems.ts';
import { longSeed } from '../../core/random.ts';
import { joinText } from '../../text/en/menus.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { suggestName } from '../data/players.ts';
import { upToDate } from '../data/server.ts';
import { AvatarPicker, randomFace } from '../ui/avatar.tsx';
import { Button, LanguageButton, SettingsButton, Toolbar } from '../ui/buttons.tsx';
import { Card } from '../ui/dialog.tsx';
import { NameBox, submitting } from '../ui/name-box.tsx';

export const newKey = (): string => longSeed(crypto.getRandomValues(new Uint32Array(4)));

export const problemIn = (error: unknown): Problem =>
  error instanceof InputError ? error.problem : { code: '', values: [], text: messageOf(error) };

/** One card on the desk. Unlike a game's, it scrolls if a phone's keyboard leaves no room. */
export function JoinPage({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class="join-page screen desk">
      <h1 class="unseen">{title}</h1>
      <Toolbar>
        <LanguageButton />
        <SettingsButton />
      </Toolbar>
      <div class="scrolls">
        <Card key={title} title={title}>
          {children}
        </Card>
      </div>
    </main>
  );
}

interface Props {
  name?: string;
  avatar?: number;
  /** Why the last try failed. */
  problem?: Problem;
  isClosed?: boolean;
  onJoin(name: string, avatar: number, isNew?: boolean): void;
  onType?(): void;
  /** Where there is a host to ask: to be the player who has this name, or with an `avatar` a new one. */
  onAsk?(name: string, avatar?: number): void;
}

export function JoinForm({ name = '', avatar, problem, isClosed, onJoin, onType, onAsk }: Props): VNode {
  const [suggestion] = useState(suggestName);
  const [typed, setTyped] = useState(name);
  const [face, setFace] = useState(() => avatar ?? randomFace());
  const [answered, setAnswered] = useState<Problem>();
  const wanted = cleanName(typed) || suggestion;
  const shown = nameProblem(wanted) ?? (problem === answered ? undefined : problem);
  const offer = shown?.code === 'name-claimed' ? String(shown.values[1]) : undefined;

  function type(text: string): void {
    setTyped(text);
    setAnswered(problem);
    onType?.();
  }

  function join(): void {
    if (nameProblem(wanted)) playSound(sounds.refuse);
    else onJoin(wanted, face);
  }

  return (
    <form class="join-form" onSubmit={submitting(join)}>
      <NameBox label={joinText.name} value={typed} suggestion={suggestion} first onInput={type} />
      <p class="problem" role="alert">
        {shown && upToDate(shown.text)}
      </p>
      {offer && (
        <div class="actions">
          {onAsk && (
            <Button class="primary" onClick={() => onAsk(wanted)}>
              {joinText.thatsMe}
            </Button>
          )}
          {!isClosed && <Button onClick={() => onJoin(offer, face, true)}>{joinText.take(offer)}</Button>}
        </div>
      )}
      {shown?.code === 'name-listed' && (
        <div class="actions">
          {shown.values.map(String).map((listed) => (
            <Button key={listed} class="primary" onClick={() => onJoin(listed, face)}>
              {joinText.take(listed)}
            </Button>
          ))}
          {!isClosed && <Button onClick={() => onJoin(wanted, face, true)}>{joinText.notListed}</Button>}
        </div>
      )}
      {onAsk && shown?.code === 'name-rude' && (
        <Button onClick={() => onAsk(wanted, face)}>{joinText.reallyMine}</Button>
      )}
      <AvatarPicker value={face} onChange={setFace} />
      <Button submit class={offer || shown?.code === 'name-listed' ? '' : 'primary'}>
        {joinText.join}
      </Button>
    </form>
  );
}
