import type { ComponentChildren, VNode } from 'preact';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { Icon, type IconName } from './icon.tsx';

interface Props {
  children: ComponentChildren;
  onClick?(): void;
  /** The obvious next step. It gets the focus when its card appears. */
  primary?: boolean;
  submit?: boolean;
  disabled?: boolean;
  label?: string;
  class?: string;
}

export function Button({ children, onClick, primary, submit, disabled, label, class: extra = '' }: Props): VNode {
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class={`button ${primary ? 'primary' : ''} ${extra}`}
      data-first={primary ? '' : undefined}
      disabled={disabled}
      aria-label={label}
      title={label}
      onClick={() => {
        playSound(sounds.press);
        onClick?.();
      }}
    >
      {children}
    </button>
  );
}

export function IconButton({ icon, label, onClick }: { icon: IconName; label: string; onClick(): void }): VNode {
  return (
    <Button class="round" label={label} onClick={onClick}>
      <Icon name={icon} />
    </Button>
  );
}
