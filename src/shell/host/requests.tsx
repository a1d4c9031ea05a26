// The devices that ask to be one of the class's players. They are seen from every tab.

import { details } from '../ui/labels.tsx';
import './requests.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Change, HostRequest, HostView } from '../../protocol/host.ts';
import { rosterText } from '../../text/en/host.ts';
import { dismiss, notify } from '../data/notices.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/buttons.tsx';

interface Props {
  roster: NonNullable<HostView['roster']>;
  onChange(change: Change): void;
}

/** A flood would otherwise make the page endless. Those past this many come up as others are settled. */
const DOUBTS_SHOWN = 20;

const idsOf = (requests: HostRequest[]): number[] => requests.map(({ id }) => id);

const Asker = ({ request: { avatar, name, tag } }: { request: HostRequest }): VNode => (
  <>
    <Avatar face={avatar} mood="focus" />
    <bdi translate={false}>{name}</bdi> <b class="device-tag">{tag}</b>
  </>
);

function Doubtful({ requests, onChange }: { requests: HostRequest[] } & Pick<Props, 'onChange'>): VNode {
  return (
    <>
      <div class="bar">
        <h3>{rosterText.settle}</h3>
        {requests.length > 2 && (
          <Button onClick={() => onChange({ type: 'turn-away', ids: idsOf(requests) })}>
            {rosterText.turnAllAway}
          </Button>
        )}
      </div>
      <ul class="entries">
        {requests.slice(0, DOUBTS_SHOWN).map((request) => (
          <li key={request.id}>
            <p class="asker">
              <Asker request={request} />
            </p>
            <p class="hint">{details(request.doubt && rosterText.doubts[request.doubt], request.kind)}</p>
            <div class="actions minor">
              <Button onClick={() => onChange({ type: 'let-one-in', id: request.id })}>{rosterText.letIn}</Button>
              <Button onClick={() => onChange({ type: 'turn-away', ids: [request.id] })}>{rosterText.turnAway}</Button>
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

export function Requests({ roster, onChange }: Props): VNode | undefined {
  const { requests, isRollCall, formerUrl } = roster;
  const clear = requests.filter(({ doubt }) => !doubt);
  const doubtful = requests.filter(({ doubt }) => doubt);
  const section = useRef<HTMLElement>(null);
  // The page does not move for them, so they may come out of sight.
  useEffect(() => {
    const { top = 0 } = section.current?.getBoundingClientRect() ?? {};
    if (requests.length > 0 && (top < 0 || top > innerHeight)) notify('requests', rosterText.asking(requests.length));
    return () => dismiss('requests');
  }, [requests.length]);

  const hasMoved = formerUrl && !isRollCall;
  if (!hasMoved && requests.length === 0) return undefined;
  return (
    <section ref={section} class="paper across requests" aria-label={rosterText.title}>
      {hasMoved && <p class="problem">{rosterText.newAddress(formerUrl)}</p>}
      <div class="bar">
        <p role="status">{requests.length > 0 && rosterText.asking(requests.length)}</p>
        {clear.length > 0 && (
          <Button class="primary" onClick={() => onChange({ type: 'let-in', ids: idsOf(clear) })}>
            {rosterText.letThemIn}
          </Button>
        )}
      </div>
      {clear.length > 0 && (
        <ul class="askers">
          {clear.map((request) => (
            <li key={request.id} class="asker">
              <Asker request={request} />
              <button
                type="button"
                aria-label={`${rosterText.turnAway}: ${request.name}`}
                onClick={() => onChange({ type: 'turn-away', ids: [request.id] })}
              >
                ×
              </button>
            </li>
          ))}
        </ul>
      )}
      {doubtful.length > 0 && <Doubtful requests={doubtful} onChange={onChange} />}
    </section>
  );
}
