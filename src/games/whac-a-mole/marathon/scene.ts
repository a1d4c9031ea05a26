import { cycle } from '../../../core/numbers.ts';
import type { Scene } from '../../../shell/action/action-game.ts';
import { announce } from '../../../shell/announce.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import type { Sheet } from '../../../shell/stage/sheet.ts';
import { panOf, type Stage } from '../../../shell/stage/stage.ts';
import { type Marathon, type MarathonCue, secondsLeft, type Visitor, waveOf } from '../rules/marathon.ts';
import { sounds as gardenSounds } from '../sounds.ts';
import { moles } from '../view/art.ts';
import { createLawn, HURRY_SECONDS } from '../view/lawn.ts';
import { bodyOf } from '../view/layout.ts';
import { guests, sheets } from './art.ts';
import { sounds } from './sounds.ts';

const HIT_SOUNDS = { plain: gardenSounds.hit, helmet: gardenSounds.hit, golden: sounds.jackpot, kitten: sounds.yowl };

function costume({ kind, character, dentedAt }: Visitor, frame: string): [Sheet, string] {
  if (kind === 'plain') return [cycle(moles, character), frame];
  return [guests[kind], dentedAt !== null && frame !== 'hurt' ? 'dented' : frame];
}

export function createScene(stage: Stage, marathon: Marathon): Scene<MarathonCue> {
  const lawn = createLawn(stage, marathon, sheets, costume);

  function showHit({ kind, hole }: Visitor, points: number, time: number): void {
    const at = bodyOf(lawn.layout(), hole);
    if (kind === 'golden') lawn.effects.burst(at, time, { frame: 'spark', count: 9, speed: 11 * lawn.layout().scale });
    if (kind === 'kitten') announce('Not the kitten!');
    lawn.strike(at, time, HIT_SOUNDS[kind], points > 0 ? `+${points}` : points < 0 ? `−${-points}` : 'Oops!');
  }

  /** A guest is heard as well as seen, and the kitten neither pops nor sneers. */
  function showComingOrGoing(cue: Extract<MarathonCue, { type: 'stir' | 'pop' | 'escape' }>, time: number): void {
    const { kind, hole } = cue.mole;
    if (kind !== 'kitten' || cue.type === 'stir') lawn.show(cue, time);
    if (cue.type !== 'pop' || kind === 'plain' || kind === 'helmet') return;
    playSound(kind === 'kitten' ? sounds.mew : sounds.glint, { pan: panOf(stage, bodyOf(lawn.layout(), hole).x) });
  }

  function show(cue: MarathonCue, time: number): void {
    switch (cue.type) {
      case 'hit':
        showHit(cue.mole, cue.points, time);
        break;
      case 'dent':
        lawn.strike(bodyOf(lawn.layout(), cue.mole.hole), time, sounds.clang, 'Again!');
        break;
      case 'second':
        if (secondsLeft(marathon) <= HURRY_SECONDS)
          playSound(secondsLeft(marathon) > 0 ? gardenSounds.tick : gardenSounds.timeUp);
        break;
      case 'wave':
        playSound(sounds.wave);
        announce(`Wave ${waveOf(marathon)}.`);
        break;
      case 'multiplier':
        playSound(gardenSounds.earned);
        break;
      case 'swing':
      case 'miss':
        lawn.show(cue, time);
        break;
      default:
        showComingOrGoing(cue, time);
    }
  }

  return { fit: lawn.fit, control: lawn.control, haunt: lawn.haunt, draw: lawn.draw, show };
}
