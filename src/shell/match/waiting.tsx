import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { MatchView } from '../../protocol/live.ts';
import { matchText, playText } from '../../text/en/match.ts';
import { playSound } from '../audio/audio.ts';
import { ear } from '../audio/ear.ts';
import { sounds } from '../audio/sounds.ts';
import { JoinPage } from '../class/join.tsx';
import { cardOf, findMode } from '../data/games.ts';
import { hatOf, withHat } from '../data/hats.ts';
import { chooseLook } from '../data/looks.ts';
import { player } from '../data/players.ts';
import { loadedModes } from '../live/live.ts';
import { useQuizParts } from '../live/quiz-parts.ts';
import { TeamTag } from '../live/teams.tsx';
import { entrantOf, type PlayerProps } from '../live/view.ts';
import { Avatar, AvatarPicker } from '../ui/avatar.tsx';
import { Button } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { announce } from '../ui/notices.tsx';
import { gameScreens } from './game-screens.ts';

/** What is to be played, as the lobby shows it. */
export function ComingUp({ match }: { match: MatchView }): VNode | undefined {
  const id = match.modes[match.round];
  const set = match.sets[match.round];
  const quiz = useQuizParts(match);
  const mode = findMode(id);
  const { Demo, howTo } = loadedModes.value[id ?? ''] ?? {};
  // Not a layout effect: it is to be heard after the news of joining, or of the last round.
  useEffect(() => mode && announce(playText.comingUp(mode.title)), [id]);
  return (
    mode && (
      <div class="coming-up">
        {Demo ? <Demo /> : <img src={cardOf(id)} alt="" width="600" height="450" />}
        <div>
          <h3>{mode.title}</h3>
          {set && quiz && (
            <mark>
              <quiz.SetTitle set={set} />
            </mark>
          )}
          <p class="hint">{howTo}</p>
          {ear.value?.help(mode.id)}
        </div>
      </div>
    )
  );
}

export function Broken(): VNode {
  useEffect(() => announce(matchText.broken), []);
  return <p class="problem">{matchText.broken}</p>;
}

export function WaitingRoom({ live, match, own, onOther }: PlayerProps & { onOther(): void }): VNode {
  const [doing, setDoing] = useState<'warming' | 'choosing'>();
  const [warmed, setWarmed] = useState<string>();
  const [waves, setWaves] = useState(0);
  const entrant = entrantOf(match, own.id);
  const mode = findMode(match.modes[0]);
  const code = loadedModes.value[match.modes[0] ?? ''];
  const chosen = player.value?.avatar ?? entrant?.avatar ?? 0;
  const face = withHat(chosen, player.value?.hat ?? hatOf(chosen));

  function wave(): void {
    setWaves(waves + 1);
    playSound(sounds.tally, { semitones: waves % 12 });
    live.send({ type: 'wave' });
  }

  function chooseFace(avatar: number): void {
    if (player.value) void chooseLook(player.value, 'face', { avatar });
    live.send({ type: 'avatar', avatar });
  }

  function stopWarming(score?: number): void {
    setDoing(undefined);
    if (score !== undefined) setWarmed(mode?.unit.count(score));
  }

  const screens = gameScreens.value;
  if (doing === 'warming' && mode && code && screens)
    return (
      <screens.WarmUp
        key={mode.id}
        mode={mode}
        code={code}
        name={own.name}
        note={playText.warmUp}
        stopLabel={playText.stopWarming}
        onDone={stopWarming}
      />
    );
  return (
    <JoinPage title={playText.youAreIn}>
      <button type="button" class="waver" aria-label={playText.wave} onClick={wave}>
        <Avatar key={waves} face={face} mood={waves % 2 ? 'cheer' : 'idle'} class="portrait" />
        <span class="hint">{playText.tapToWave}</span>
      </button>
      <p class="own-name">
        <bdi translate={false}>{own.name}</bdi> <TeamTag team={entrant?.team} />
      </p>
      <p role="status">{playText.waiting(match.entrants.filter(({ isHere }) => isHere).length)}</p>
      {match.isBroken && <Broken />}
      {match.modes.length > 1 && <p class="hint">{playText.cupStarts(match.modes.length)}</p>}
      <ComingUp match={match} />
      {warmed && <mark>{playText.warmed(warmed)}</mark>}
      <Button primary disabled={!code || !screens} onClick={() => setDoing('warming')}>
        {playText.warmUp}
      </Button>
      <div class="actions minor">
        <Button onClick={() => setDoing('choosing')}>{playText.changeFace}</Button>
        <Button onClick={onOther}>{playText.someoneElse}</Button>
      </div>
      {doing === 'choosing' && (
        <Modal title={playText.changeFace} onClose={() => setDoing(undefined)}>
          <AvatarPicker value={face} onChange={chooseFace} />
        </Modal>
      )}
    </JoinPage>
  );
}
