import type { ComponentChildren, VNode } from 'preact';
import { commonText } from '../../text/en.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { isMuted, toggleMute } from '../data/settings.ts';
import { Icon, type IconName } from './icons.tsx';
import { canGoBack, linkTo, openPanel } from './router.ts';

interface Props {
  children: ComponentChildren;
  onClick?(): void;
  /** The obvious next step. It gets the focus when its card appears. */
  primary?: boolean;
  submit?: boolean;
  disabled?: boolean;

  pressed?: boolean;
  label?: string;
  class?: string;
}

export function Button({
  children,
  onClick,
  primary,
  submit,
  disabled,
  pressed,
  label,
  class: extra = '',
}: Props): VNode {
  return (
    <button
      type={submit ? 'submit' : 'button'}
      class={`button ${primary ? 'primary' : ''} ${extra}`}
      data-first={primary ? '' : undefined}
      disabled={disabled}
      aria-pressed={pressed}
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

export const LinkButton = ({ to, inert, children }: { to: string[]; inert?: boolean; children: string }): VNode => (
  <a class="button" href={linkTo(...to)} inert={inert}>
    {children}
  </a>
);

export function MuteButton(): VNode {
  const muted = isMuted();
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={muted ? commonText.unmute : commonText.mute}
      onClick={toggleMute}
    />
  );
}

export const SettingsButton = (): VNode => (
  <IconButton icon="settings" label={commonText.settings} onClick={() => openPanel('settings')} />
);

export const LanguageButton = (): VNode => (
  <IconButton icon="globe" label={commonText.language} onClick={() => openPanel('language')} />
);

export function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}

export const HomeLink = (): VNode => (
  <a class="button round" href={linkTo()} aria-label={commonText.home} title={commonText.home}>
    <Icon name="home" />
  </a>
);

/** The way home and mute, with the screen's own tools or else the settings. An installed app has no Back but ours. */
export function Toolbar({ children, withBack }: { children?: ComponentChildren; withBack?: boolean }): VNode {
  return (
    <nav class="toolbar" aria-label={commonText.arcade}>
      <div>
        <HomeLink />
        {withBack && canGoBack() && <IconButton icon="back" label={commonText.back} onClick={() => history.back()} />}
      </div>
      <div>
        <MuteButton />
        {children || <SettingsButton />}
      </div>
    </nav>
  );
}
