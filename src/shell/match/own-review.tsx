// A player's own game with its coach, inside the match's page, so that they stay in the match.

import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { decodeReplay, playBack } from '../../core/playback.ts';
import { rulesFor } from '../../core/rules.ts';
import { commonText } from '../../text/en.ts';
import { findMode, type Mode } from '../data/games.ts';
import { IconButton, Toolbar } from '../ui/buttons.tsx';
import { useListener } from '../ui/hooks.ts';
import { LoadingScreen, useRetried } from '../ui/loading.tsx';

/** While its component lives it has an entry in the history, so that Back closes it and does not leave the match. */
function useBack(onBack: () => void): void {
  useListener(['popstate'], () => !history.state?.isReview && onBack());
  useLayoutEffect(() => {
    // After a reload, or Forward, the entry is there already.
    if (!history.state?.isReview) history.pushState({ ...history.state, isReview: true }, '');
    return () => history.state?.isReview && history.back();
  }, []);
}

interface Props {
  replay: string;
  name: string;
  /** When the next round comes. */
  note?: string;
  onClose(): void;
}

export function OwnReview({ replay: encoded, name, note, onClose }: Props): VNode {
  const loaded = useRetried(encoded, async () => {
    const replay = decodeReplay(encoded);
    const mode = findMode(replay.game) as Mode;
    const { versions, loadViewer } = await mode.load();
    return {
      Viewer: await loadViewer?.(),
      viewing: { mode, replay, run: playBack(rulesFor(versions, replay), replay) },
    };
  });
  useBack(onClose);
  useListener(['keydown'], ({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && onClose());
  const tools = (
    <>
      {note && <mark class="next-round">{note}</mark>}
      <IconButton icon="back" label={commonText.back} onClick={onClose} />
    </>
  );
  if (loaded?.Viewer) return <loaded.Viewer viewing={{ ...loaded.viewing, name, tools }} />;
  return (
    <LoadingScreen>
      <Toolbar>{tools}</Toolbar>
    </LoadingScreen>
  );
}
