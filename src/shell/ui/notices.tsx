import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '../../text/en.ts';
import { playSound } from '../audio/audio.ts';
import type { Speaker } from '../audio/ear.ts';
import { dismiss, news, notices } from '../data/notices.ts';
import { openMatch, upToDate } from '../data/server.ts';
import { IconButton, LinkButton } from './buttons.tsx';
import { useChange } from './hooks.ts';
import { Emblem } from './icons.tsx';
import { Arriving } from './loading.tsx';
import { route } from './router.ts';

const KEPT = 3;
const READING_SECONDS = 20;
const region = Object.assign(document.createElement('div'), { className: 'unseen', role: 'log', ariaLive: 'polite' });

export function mountAnnouncer(): void {
  document.body.append(region);
}

/** Speaks through a screen reader. Each message is a new node, so the same words twice are spoken twice. */
export function announce(message: string): void {
  region.append(Object.assign(document.createElement('p'), { textContent: message }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}

/** The screen on which it was dismissed. The next one offers it again. */
const declined = signal<string[]>();

function Notice({ isOffer, onDismiss, children }: { isOffer?: boolean; onDismiss(): void; children: VNode }): VNode {
  return (
    <Arriving>
      <div class={isOffer ? 'notice paper offer' : 'notice paper'}>
        <Emblem name={isOffer ? 'trophy' : 'oops'} />
        {children}
        <IconButton icon="close" label={commonText.dismiss} onClick={onDismiss} />
      </div>
    </Arriving>
  );
}

/** Its time runs only while it can be seen, and one that has yet to be seen follows the player to the next screen. */
function News({ message, onRead }: { message: string; onRead(): void }): VNode {
  const words = useRef<HTMLParagraphElement>(null);
  const seconds = useRef(0);
  useChange(route.value, () => seconds.current > 0 && onRead());
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden && words.current?.offsetParent && ++seconds.current >= READING_SECONDS) onRead();
    }, 1000);
    return () => clearInterval(timer);
  }, []);
  return <p ref={words}>{message}</p>;
}

/** They wait while a game's clock runs. One that comes, or is pushed aside by another, is `Arriving` again. */
export function NoticeBoard(): VNode {
  const isElsewhere = !['match', 'host', 'projector'].includes(route.value[0] ?? '');
  const isOffered = openMatch.value !== undefined && declined.value !== route.value && isElsewhere;
  return (
    <div class="notices" aria-live="polite">
      {isOffered && (
        <Notice key="offer" isOffer onDismiss={() => (declined.value = route.value)}>
          <LinkButton to={['match']}>{commonText.joinMatch}</LinkButton>
        </Notice>
      )}
      {Object.entries(notices.value).map(([topic, message], place) => (
        <Notice key={`${isOffered} ${place} ${upToDate(message)}`} onDismiss={() => dismiss(topic)}>
          {news.has(message) ? <News message={message} onRead={() => dismiss(topic)} /> : <p>{upToDate(message)}</p>}
        </Notice>
      ))}
    </div>
  );
}

/** The page's own speakers and screen reader. */
export const speaker: Speaker = { play: playSound, say: announce };
