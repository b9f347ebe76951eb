import { createRandom, generateFloat } from '../../../../core/math/random.ts';

const random = createRandom(1);

/** Constant values in [0, 1) that vary particles, dust and plants by index without per-object state. */
export const RANDOM_TABLE = Float32Array.from({ length: 256 }, () => generateFloat(random));
