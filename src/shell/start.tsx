import './styles/base.css';
import './styles/paper.css';
import './styles/controls.css';
import './styles/scores.css';
import './styles/result.css';
import './styles/arena.css';
import './styles/loading.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { commonText, formats, language } from '../text/en.ts';
import { App } from './app.tsx';
import { startAudio } from './audio/audio.ts';
import { noteClassName } from './data/class-name.ts';
import { minute } from './data/clock.ts';
import { onWriteElsewhere } from './data/database.ts';
import { addGames, type GameEntry } from './data/games.ts';
import { deliver } from './data/outbox.ts';
import { followSigningOut, player, takeGuestsPuzzles } from './data/players.ts';
import { releaseAbandonedRuns, releaseOwnRuns, sendUnnamedRunsNow, takeNameLeftBehind } from './data/playing.ts';
import { keepTrying, keepTryingAloud, retryFailedFiles } from './data/retry.ts';
import { classId, hasServer } from './data/room.ts';
import { followNames } from './data/room-names.ts';
import { loadRuns, runsLoaded } from './data/runs.ts';
import { applySettings, toggleMute } from './data/settings.ts';
import { watchPadUse } from './input/gamepad.ts';
import { watchGestures } from './input/gestures.ts';
import { controlFor, MUTE, watchKeys } from './input/keys.ts';
import { followRoom } from './live/following.ts';
import { mountAnnouncer } from './ui/notices.tsx';
import { panel, reopen, route } from './ui/router.ts';
import { surviveTranslation } from './ui/translation.ts';

const FORMATS_MS = 1500;

export function startArcade(catalog: readonly GameEntry[]): void {
  addGames(catalog);
  Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
  applySettings();
  noteClassName();
  startAudio();
  watchGestures();
  watchKeys();
  watchPadUse();
  retryFailedFiles();
  addEventListener('gamepadconnected', async () => {
    const { pollPads } = await keepTryingAloud(() => import('./input/pad-polling.ts'), 'pad', commonText.noGamepad);
    pollPads();
  });
  addEventListener('keydown', (event) => {
    if (controlFor(event, []) === MUTE && !event.repeat) toggleMute();
  });

  const loading = runsLoaded()
    .then(takeNameLeftBehind)
    .then(() => (player.peek()?.isSuggested ?? !player.peek()) && takeGuestsPuzzles())
    .then(releaseOwnRuns)
    .then(releaseAbandonedRuns);
  void loading.then(deliver);
  minute.subscribe(releaseAbandonedRuns);
  effect(() => {
    if (route.value.length === 0) setTimeout(releaseOwnRuns);
  });
  onWriteElsewhere(loadRuns);
  addEventListener('pagehide', sendUnnamedRunsNow);
  // Vite tells of any code that it failed to fetch, before the failure reaches whichever screen will show it.
  addEventListener('vite:preloadError', ({ payload }) => {
    payload.message = commonText.notFetched;
  });
  addEventListener('online', deliver);

  document.body.classList.remove('starting');
  const firstPage = new Promise<void>((onShown) =>
    render(<App onShown={onShown} />, document.body.appendChild(document.createElement('div'))),
  );
  // So that it is not in mid-game that the first large number or plural stalls the page.
  void firstPage.then(() => setTimeout(() => formats.plural(1000, { other: '' }), FORMATS_MS));
  mountAnnouncer();
  surviveTranslation(document.body);

  if (hasServer)
    void Promise.all([loading, firstPage]).then(() => {
      const screen = (): unknown => [route.value, panel.value];
      if (classId) followSigningOut(reopen);
      followNames(screen);
      if (classId) void keepTrying(() => import('./data/progress.ts')).then((code) => code.followProgress(screen));
      followRoom();
    });

  // Only once the first screen is up, since it fetches the whole arcade. Plain HTTP has no service workers.
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    void firstPage
      .then(() => keepTrying(() => import('./updates.ts')))
      .then(({ keepUpToDate }) => keepUpToDate())
      .catch(() => {});
}
