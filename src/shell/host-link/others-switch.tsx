import { oneAtATime } from '../../core/queue.ts';
import './others-switch.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hasLoopbackLink } from '../../core/links.ts';
import { othersText } from '../../text/en/host.ts';
import { ask, serverChanges } from '../data/server.ts';
import { useOutcome } from '../ui/forms.tsx';
import { askFirst } from '../ui/router.ts';
import { type MainHost, signedWith } from './links.ts';

export function OthersSwitch({ server, secret }: MainHost): VNode {
  const { othersMayJoin, setBy } = server;
  const [outcome, attempt] = useOutcome();
  /** What was last chosen here, until the server says the same. */
  const [wanted, setWanted] = useState<boolean>();
  const [inTurn] = useState(oneAtATime);
  const isOn = wanted ?? othersMayJoin;
  useEffect(() => {
    if (wanted === othersMayJoin) setWanted(undefined);
  }, [server]);

  /** In the order that they were pressed. */
  function send(on: boolean): void {
    setWanted(on);
    const sent = inTurn(() => ask('POST /api/host/others', { body: { on }, ...signedWith(secret) }));
    sent.then(
      () => serverChanges.value++,
      () => setWanted(undefined),
    );
    attempt(() => sent.then(() => undefined));
  }

  function flip(event: Event): void {
    if (!isOn || hasLoopbackLink(location.href)) send(!isOn);
    else {
      event.preventDefault();
      askFirst(othersText.lockingOut, () => send(false));
    }
  }

  const hint = setBy === 'switch' ? (isOn ? othersText.on : othersText.off) : othersText.fixed;
  return (
    <div class="others-switch">
      <label>
        <input
          type="checkbox"
          role="switch"
          checked={isOn}
          aria-checked={isOn}
          disabled={setBy !== 'switch'}
          onClick={flip}
        />
        {othersText.switch}
      </label>
      <p class="hint">{hint}</p>
      {outcome}
    </div>
  );
}
