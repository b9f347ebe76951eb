import { createRandom, generateBoolean, generateInteger, pickItem } from '../../../../core/math/random.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import type { FaceState } from './expression.ts';

const SKIN_COLORS = [0xffc9a3, 0xf0b088, 0xd99a6c, 0xb97c52, 0x9c6644];
const HAIR_COLORS = [0x6b4226, 0x9a5a28, 0xd9a441, 0xc2502a, 0x4a3a44, 0xb8b0b0];
const CLOTHES_COLORS = [0xc8402e, 0x2e8a78, 0xd9992e, 0x5a5ac8, 0xb8487e, 0x5e9a3a];
const HAIRCUTS = ['mop', 'cap', 'long', 'curls', 'spikes', 'bald', 'bunches'] as const;

export interface Appearance {
  skinColor: number;
  hairColor: number;
  clothesColor: number;
  haircut: (typeof HAIRCUTS)[number];
  /** Half of the head's width. Half of the head's height is 130. */
  headRadiusX: number;
  shoulderRadiusX: number;
  noseRadius: number;
  hasGlasses: boolean;
  hasMoustache: boolean;
  /** Whether the hands tap the buttons even without threats. */
  isAlwaysTapping?: boolean;
  isSwaying?: boolean;
  /** Draws on top of the head. `x` and `y` are the offset of the facial features. */
  drawCostume?(
    drawList: DrawList,
    appearance: Appearance,
    x: number,
    y: number,
    timeSeconds: number,
    face: FaceState,
  ): void;
}

/** Haircut and clothes cycle with `level`, so that consecutive customers always differ. */
export function generateAppearance(seed: number, level: number): Appearance {
  const random = createRandom(seed);
  const haircut = HAIRCUTS[(level - 1) % HAIRCUTS.length];
  return {
    skinColor: pickItem(random, SKIN_COLORS),
    hairColor: pickItem(random, HAIR_COLORS),
    clothesColor: CLOTHES_COLORS[level % CLOTHES_COLORS.length],
    haircut,
    headRadiusX: generateInteger(random, 96, 116),
    shoulderRadiusX: generateInteger(random, 190, 260),
    noseRadius: generateInteger(random, 15, 22),
    hasGlasses: generateBoolean(random, 0.3),
    hasMoustache: haircut === 'bald' || (haircut !== 'long' && haircut !== 'bunches' && generateBoolean(random, 0.2)),
  };
}
