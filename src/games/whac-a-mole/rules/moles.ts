import { cycle, range } from '../../../core/numbers.ts';
import { between, pick, type Random, shuffled } from '../../../core/random.ts';

export const HOLES = 9;
export const CHARACTERS = 9;
export const STIR_TICKS = 12;
export const SINK_TICKS = 10;
/** A mole can still be hit for this long after it starts going down. */
export const GRACE_TICKS = 4;
/** How long a hole stays taken after its mole's time is up, whether or not it was hit. */
const REST_TICKS = 22;

export interface Mole {
  hole: number;
  character: number;
  upAt: number;
  downAt: number;
  hitAt: number | null;
}

/** A mole that is due at about `at`, give or take `slack`, and stays up for `exposure`. All in ticks. */
export interface Slot {
  at: number;
  slack: number;
  exposure: number;
}

export const canBeHit = (mole: Mole, now: number): boolean =>
  mole.hitAt === null && now >= mole.upAt && now < mole.downAt + GRACE_TICKS;

/** Lays out a whole game before it starts, so that nothing the player does can change it. */
export function scheduleMoles<Given extends Slot>(
  random: Random,
  slots: readonly Given[],
): (Mole & Omit<Given, keyof Slot>)[] {
  const cast = shuffled(random, range(CHARACTERS));
  const freeAt = range(HOLES).map(() => 0);
  return slots
    .map(({ at, slack, exposure, ...traits }) => ({ upAt: at + between(random, -slack, slack), exposure, traits }))
    .sort((a, b) => a.upAt - b.upAt)
    .map(({ upAt, exposure, traits }, index) => {
      const free = range(HOLES).filter((candidate) => cycle(freeAt, candidate) <= upAt);
      const hole = pick(random, free);
      freeAt[hole] = upAt + exposure + REST_TICKS;
      return { hole, character: cycle(cast, index), upAt, downAt: upAt + exposure, hitAt: null, ...traits };
    });
}

export interface MoleCue<Kind extends Mole = Mole> {
  type: 'stir' | 'pop' | 'escape';
  mole: Kind;
}

export function moleCues<Kind extends Mole>(moles: readonly Kind[], now: number): MoleCue<Kind>[] {
  const cues: MoleCue<Kind>[] = [];
  for (const mole of moles) {
    if (now < mole.upAt - STIR_TICKS) break;
    if (now === mole.upAt - STIR_TICKS) cues.push({ type: 'stir', mole });
    else if (now === mole.upAt) cues.push({ type: 'pop', mole });
    else if (now === mole.downAt && mole.hitAt === null) cues.push({ type: 'escape', mole });
  }
  return cues;
}
