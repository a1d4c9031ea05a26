const KEPT = 3;
const region = Object.assign(document.createElement('div'), { className: 'unseen', role: 'log', ariaLive: 'polite' });

export function mountAnnouncer(): void {
  document.body.append(region);
}

/** Speaks through a screen reader. Each message is a new node, so the same words twice are spoken twice. */
export function announce(message: string): void {
  region.append(Object.assign(document.createElement('p'), { textContent: message }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
