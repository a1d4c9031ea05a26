import type { ComponentChildren, VNode } from 'preact';
import { linkTo } from '../router.ts';
import { settings, toggleMute } from '../settings.ts';
import { IconButton } from './button.tsx';
import { Icon } from './icon.tsx';
import { openPanel } from './panels.tsx';

export function MuteButton(): VNode {
  const muted = settings.muted.current.value;
  return <IconButton icon={muted ? 'muted' : 'sound'} label={muted ? 'Unmute' : 'Mute'} onClick={toggleMute} />;
}

export const SettingsButton = (): VNode => (
  <IconButton icon="settings" label="Settings" onClick={() => openPanel('settings')} />
);

/** The way home and mute, with the screen's own tools or else the settings. */
export function Toolbar({ children }: { children?: ComponentChildren }): VNode {
  return (
    <nav class="toolbar" aria-label="Arcade">
      <a class="button round" href={linkTo()} aria-label="Back to the lobby" title="Back to the lobby">
        <Icon name="home" />
      </a>
      <div>
        <MuteButton />
        {children || <SettingsButton />}
      </div>
    </nav>
  );
}
