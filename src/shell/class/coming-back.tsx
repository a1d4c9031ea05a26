// What a player sees on the way back into a class: faces to tap, and their number while the host decides.

import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { messageOf } from '../../core/problems.ts';
import { joinText } from '../../text/en/menus.ts';
import type { Player } from '../data/records.ts';
import { useAnswer, withKey } from '../data/server.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/buttons.tsx';
import { byName } from '../ui/labels.tsx';
import { endRequest, takeRequestBack } from './membership.ts';

interface FacesProps<Face> {
  players: readonly Face[];
  onPick(picked: Face): void;
}

export function Faces<Face extends { name: string; avatar?: number }>({ players, onPick }: FacesProps<Face>): VNode {
  return (
    <div class="who-list">
      {players.toSorted(byName).map((each) => (
        <Button key={each.name} onClick={() => onPick(each)}>
          <Avatar face={each.avatar ?? 0} />
          <bdi translate={false}>{each.name}</bdi>
        </Button>
      ))}
    </div>
  );
}

interface WaitingProps {
  askingKey: string;
  onLetIn(member: Player): void;
  onEnd(isTurnedAway: boolean): void;
}

export function WaitingForHost({ askingKey, onLetIn, onEnd }: WaitingProps): VNode {
  const { answer, error } = useAnswer('GET /api/members/ask', withKey(askingKey));
  const isSettled = answer !== undefined && answer.tag === undefined;
  useEffect(() => {
    if (isSettled) void endRequest(askingKey, answer).then((member) => (member ? onLetIn(member) : onEnd(true)));
  }, [isSettled]);

  const { name, avatar, tag } = { ...answer, ...answer?.player };
  return (
    <>
      <div class="asking" role="status">
        {avatar !== undefined && <Avatar face={avatar} class="portrait" />}
        <bdi translate={false}>{name}</bdi>
        {tag && (
          <p>
            {joinText.tag} <b class="device-tag">{tag}</b>
          </p>
        )}
        <p>{error ? messageOf(error) : joinText.waiting}</p>
      </div>
      <div class="actions minor">
        <Button
          onClick={() => {
            takeRequestBack(askingKey);
            onEnd(false);
          }}
        >
          {joinText.notMe}
        </Button>
      </div>
    </>
  );
}
