import { lerp } from './geometry.ts';

export const MAX_SEED = 0xffffffff;
const WEYL_STEP = 0x9e3779b9;

/** A SplitMix-style generator. Its state is one number, so a game's state can store `Random` as plain data. */
export interface Random {
  counter: number;
}

/** A 32-bit avalanche function: each input bit affects every output bit. */
export function mixBits(bits: number): number {
  const firstRoundBits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  const secondRoundBits = Math.imul(firstRoundBits ^ (firstRoundBits >>> 15), 0x735a2d97);
  return secondRoundBits ^ (secondRoundBits >>> 15);
}

/** Use a different `stream` for each independent consumer of one `seed` (rules, a bot, scenery). */
export function createRandom(seed: number, stream = 0): Random {
  return { counter: mixBits(seed ^ mixBits(stream + 1)) };
}

/** Uniform in [0, 1). */
export function generateFloat(random: Random): number {
  random.counter = (random.counter + WEYL_STEP) | 0;
  return (mixBits(random.counter) >>> 0) / (MAX_SEED + 1);
}

export function generateInRange(random: Random, min: number, max: number): number {
  return lerp(min, max, generateFloat(random));
}

/** Uniform from `min` to `max`, inclusive. */
export function generateInteger(random: Random, min: number, max: number): number {
  return min + Math.floor(generateFloat(random) * (max - min + 1));
}

export function generateBoolean(random: Random, probability: number): boolean {
  return generateFloat(random) < probability;
}

/** Approximately normal, with mean 0 and standard deviation 1, and bounded to ±3. */
export function generateGaussian(random: Random): number {
  return (generateFloat(random) + generateFloat(random) + generateFloat(random)) * 2 - 3;
}

export function pickItem<Item>(random: Random, items: readonly Item[]): Item {
  return items[generateInteger(random, 0, items.length - 1)];
}

/** Fisher-Yates shuffle. Returns `items`. */
export function shuffleInPlace<Item>(random: Random, items: Item[]): Item[] {
  for (let i = items.length - 1; i > 0; i--) {
    const j = generateInteger(random, 0, i);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}
