import { signal } from '@preact/signals';

/** Things gone wrong that the player should know of, one for each topic, until dismissed or put right. */
export const notices = signal<Readonly<Record<string, string>>>({});

/** The messages that leave nothing to put right, and so go by themselves. */
export const news = new Set<string>();

export function inform(topic: string, message: string): void {
  news.add(message);
  notify(topic, message);
}

export function notify(topic: string, message: string): void {
  if (notices.peek()[topic] !== message) notices.value = { ...notices.peek(), [topic]: message };
}

export function dismiss(topic: string): void {
  const { [topic]: dismissed, ...others } = notices.peek();
  if (dismissed) notices.value = others;
}
