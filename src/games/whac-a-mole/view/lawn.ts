import type { Scene } from '../../../shell/action/action-game.ts';
import type { Sound } from '../../../shell/audio/instruments.ts';
import { atControls } from '../../../shell/data/players.ts';
import { createEffects, type Effects } from '../../../shell/stage/effects.ts';
import { flourish, progress } from '../../../shell/stage/motion.ts';
import { paint, type Sprites, scaleSprites } from '../../../shell/stage/sprites.ts';
import { type Point, panOf, placeBackdrop, type Stage } from '../../../shell/stage/stage.ts';
import { HOLES, type LawnCue, type LawnView, type SeenMole } from '../rules/moles.ts';
import { sounds } from '../sound/sounds.ts';
import { createController } from './aim.ts';
import * as art from './art.ts';
import { HOLE_KEYS } from './controls.ts';
import { type Costume, drawHammer, drawHoles, HAMMER_SIZE, type Hand } from './holes.ts';
import { bodyOf, type Layout, layOut, lipOf, placeOf } from './layout.ts';

const GARDEN = { x: 1200, y: 500, width: 2400, height: 2000 };
export const HURRY_SECONDS = 3;
const BANG_TICKS = 7;
/** A beginner is pointed to this many moles, and warned of this many that must be spared. */
const LESSON_HITS = 3;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

/** The holes, the moles and the hammer: the part of the picture that every way of playing has. */
export interface Lawn
  extends Pick<
    Scene<unknown, { type: string; target?: number; flyer?: Point }>,
    'fit' | 'pointer' | 'addGhost' | 'control'
  > {
  layout(): Layout;
  effects: Effects;
  show(cue: LawnCue, time: number): void;
  puff(at: Point, time: number): void;
  /** Answers a swing that landed. */
  strike(at: Point, time: number, sound: Sound, label: string): void;
  /** `above` draws whatever goes between the moles and the hammer. */
  draw(time: number, above?: () => void): void;
}

export function createLawn<Kind extends SeenMole>(
  stage: Stage,
  view: () => LawnView<Kind>,
  allSprites: readonly Sprites[],
  costume: Costume<Kind>,
  isSpared: (mole: Kind) => boolean = () => false,
  arrange = layOut,
): Lawn {
  let layout = arrange(stage.field);
  let struckAt = -BANG_TICKS;
  let strikes = 0;
  let hammer = art.hammer;
  const warned = new Set<number>();
  const effects = createEffects(stage, art.bits);
  const hand: Hand = { at: undefined, hovers: false, steered: false, swungAt: -1000 };
  const ghostHand: Hand = { ...hand, alpha: 0.42 };
  const playAt = (sound: Sound, { x }: Point, semitones = 0): void =>
    stage.speaker.play(sound, { pan: panOf(stage, x), semitones });

  const fitHammers = (): void => scaleSprites(stage, [art.hammer, hammer], layout.scale * HAMMER_SIZE);
  void art.ownHammer(atControls()?.hammer).then((own) => {
    hammer = own;
    fitHammers();
  });

  const puff = (at: Point, time: number): void =>
    effects.burst(at, time, { frame: 'dust', count: 5, speed: 3.5 * layout.scale, floaty: true });

  function showMole(type: 'stir' | 'pop' | 'escape', hole: number, time: number): void {
    const lip = lipOf(layout, hole);
    playAt({ stir: sounds.stir, pop: sounds.pop, escape: sounds.taunt }[type], lip);
    const at = { x: lip.x, y: lip.y - 25 * layout.scale };
    if (type === 'stir') effects.burst(at, time, { frame: 'clod', count: 3, speed: 3.5 * layout.scale, size: 0.55 });
  }

  return {
    layout: () => layout,
    effects,
    puff,
    fit() {
      layout = arrange(stage.field);
      scaleSprites(
        stage,
        allSprites.filter((sprites) => sprites !== art.hammer),
        layout.scale,
      );
      fitHammers();
      placeBackdrop(stage, GARDEN, layout.horizon, layout.zoom);
      Object.assign(hand, { at: bodyOf(layout, 4), hovers: false });
    },
    show(cue, time) {
      if ('hole' in cue) return showMole(cue.type, cue.hole, time);
      if (!hand.steered && cue.target < HOLES) hand.at = bodyOf(layout, cue.target);
      const at = hand.at ?? layout.horizon;
      if (cue.type === 'swing') hand.swungAt = time;
      else puff({ x: at.x, y: at.y + 40 * layout.scale }, time);
      playAt(cue.type === 'swing' ? sounds.swing : sounds.thud, at);
    },
    strike(at, time, sound, label) {
      const { scale } = layout;
      if (!hand.hovers) hand.at = at;
      struckAt = time;
      strikes++;
      playAt(sound, at, MAJOR_SCALE[Math.max(0, view().streak - 1)] ?? 12);
      effects.burst(at, time, { frame: 'star', count: 5, speed: 8 * scale });
      effects.label({ x: at.x - 75 * scale, y: at.y - 60 * scale }, time, label, Math.max(28, 62 * scale), '#ffc93c');
      effects.shake(time, 7 * scale);
    },
    draw(time, above) {
      const shaken = { ...layout, lips: layout.lips.map(({ x, y }) => ({ x, y: y + effects.shakeOffset(time) })) };
      drawHoles(stage, shaken, view(), costume, hand.at, time);
      above?.();
      const age = progress(time, struckAt, BANG_TICKS);
      if (age < 1 && flourish() && hand.at) {
        paint(stage, art.bits, 'bang', hand.at.x, hand.at.y, {
          wide: 1 + age / 3,
          tall: 1 + age / 3,
          alpha: 2 - 2 * age,
        });
      }
      drawHammer(stage, art.hammer, ghostHand, layout.scale, time);
      drawHammer(stage, hand.steered ? hammer : art.hammer, hand, layout.scale, time);
      effects.draw(time);
    },
    pointer() {
      const up = view().moles.filter(({ canBeHit }) => canBeHit);
      const spared = up.find(isSpared);
      const next = strikes < LESSON_HITS ? up.find((mole) => !isSpared(mole)) : undefined;
      if (spared && (warned.has(spared.upAt) || warned.size < LESSON_HITS)) {
        warned.add(spared.upAt);
        return { ...bodyOf(layout, spared.hole), gesture: 'avoid' };
      }
      return next && { ...bodyOf(layout, next.hole), gesture: 'tap', control: HOLE_KEYS[next.hole] };
    },
    addGhost: () => (cues, time) => {
      for (const { type, target = HOLES, flyer } of cues) {
        if (type === 'swing') ghostHand.swungAt = time;
        if (type === 'swing' && target < HOLES) ghostHand.at = bodyOf(layout, target);
        if (type === 'flyer-hit' && flyer) ghostHand.at = placeOf(layout, flyer);
      }
    },
    control: (act) => createController(view, hand, () => layout, act),
  };
}
