import { nameWaitingRuns } from './store/finish.ts';
import './styles/base.css';
import './styles/paper.css';
import './styles/controls.css';
import './styles/scores.css';
import './styles/result.css';
import './styles/arena.css';
import { render } from 'preact';
import { mountAnnouncer } from './announce.ts';
import { App, firstPage } from './app.tsx';
import { listenForGestures } from './audio/audio.ts';
import { type GameEntry, registerGames } from './game.ts';
import { watchGamepads } from './input/gamepad.ts';
import { controlFor, learnKeyLabels, MUTE } from './input/keys.ts';
import { applySettings, toggleMute } from './settings.ts';
import { onWriteElsewhere } from './store/database.ts';
import { deliver } from './store/outbox.ts';
import { loadRuns } from './store/runs.ts';
import { keepUpToDate } from './updates.ts';

export function startArcade(catalog: readonly GameEntry[]): void {
  registerGames(catalog);
  applySettings();
  listenForGestures();
  learnKeyLabels();
  watchGamepads();
  addEventListener('keydown', (event) => {
    if (controlFor(event, []) === MUTE && !event.repeat) toggleMute();
  });

  nameWaitingRuns();
  void loadRuns().then(deliver);
  onWriteElsewhere(loadRuns);
  addEventListener('online', deliver);

  render(<App />, document.body.appendChild(document.createElement('div')));
  mountAnnouncer();

  // Only once the first screen is up, since it fetches the whole arcade. Plain HTTP has no service workers.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) void firstPage.then(keepUpToDate).catch(() => {});
}
