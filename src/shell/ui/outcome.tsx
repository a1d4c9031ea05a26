import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/input-error.ts';

/** Runs a task and keeps what it has to say, or why it failed, for a status line. */
export function useOutcome(): [outcome: VNode, attempt: (task: () => Promise<string | undefined>) => void] {
  const [said, setSaid] = useState<{ text: string | undefined; failed?: boolean }>({ text: undefined });
  const outcome = (
    <p role="status" class={said.failed ? 'outcome problem' : 'outcome'}>
      {said.text}
    </p>
  );
  const attempt = (task: () => Promise<string | undefined>): void => {
    task().then(
      (text) => setSaid({ text }),
      (error: unknown) => setSaid({ text: messageOf(error), failed: true }),
    );
  };
  return [outcome, attempt];
}
