import dino from './art/kids/dino.svg?raw';
import earmuffs from './art/kids/earmuffs.svg?raw';
import goggles from './art/kids/goggles.svg?raw';
import scarf from './art/kids/scarf.svg?raw';

/** The four lives, in order. To swap the cast, change the names and pictures here and nowhere else. */
export const CAST = [
  { name: 'Stan', picture: goggles },
  { name: 'Kyle', picture: scarf },
  { name: 'Cartman', picture: earmuffs },
  { name: 'Kenny', picture: dino },
] as const;

export const SNACK = 'Cheesy poof';
