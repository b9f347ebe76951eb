// Each chapter's reverberation parameters, ray style and wall colors.

import type { Sound } from '../../../../../engine/audio/sound.ts';
import { ACOUSTICS_COUNT } from '../../../rules/levels/level-definition.ts';
import type { NoiseKind } from '../../../rules/modes/cave/tuning.ts';
import { memoizeByLevel } from '../../../rules/spatial/memoize.ts';
import type { CaveState } from '../../../rules/state.ts';
import { LINE_STYLES, type LineStyle } from '../../draw/line-styles.ts';
import { BLUE, ICE, STEEL } from '../../palette.ts';
import { createNoise, createSine } from './sounds/factories.ts';
import { CAVE_SOUNDS } from './sounds/index.ts';

export interface Acoustics {
  /** The style of a ray over plain rock. The colors are pale, so that no chapter's rays resemble a hazard's. */
  rayStyle: LineStyle;
  trailColor: number;
  /** Multiplies the length of a ray's trail. */
  trailScale: number;
  /** The drawn reflection counts of successive primary rays. Drawing every reflection would fill a passage. */
  reflectionCounts: number[];
  /** A polyline at the tip of each ray, which points along the x axis. */
  tipShape: number[] | null;
  wallColor: number;
  hatchColor: number;
  /** Multiplies the echo send of the players' sounds. */
  echoScale: number;
  /** The delays of the discrete echoes, and their low-pass cutoff. */
  echoDelaysSeconds: number[];
  echoLowpassHz: number;
  /** The resonant frequencies that a sound excites, and their decay time. */
  resonancesHz: number[];
  resonanceSeconds: number;
  /** The center frequency of the looped background noise. */
  roomToneHz: number;
}

const LEVELS_PER_ACOUSTICS = { story: 8, descent: 3 };
const REVERBERANT_NOISES = ['step', 'splash', 'crunch', 'clap', 'stone', 'cough'] satisfies NoiseKind[];

const createRayStyle = (color: number, stepPx = 0, waveOffsets: number[] | null = null): LineStyle => ({
  color,
  width: 1,
  stepPx,
  waveOffsets,
});

const CELLAR_ACOUSTICS: Acoustics = {
  rayStyle: LINE_STYLES.plain,
  trailColor: STEEL,
  trailScale: 1,
  reflectionCounts: [4, 1, 2, 1],
  tipShape: null,
  wallColor: ICE,
  hatchColor: BLUE,
  echoScale: 0.5,
  echoDelaysSeconds: [0.07],
  echoLowpassHz: 2500,
  resonancesHz: [],
  resonanceSeconds: 0,
  roomToneHz: 110,
};

const ACOUSTICS: Acoustics[] = [
  CELLAR_ACOUSTICS,
  // Chapter 2 (cistern): long trails, a droplet `tipShape`, and the highest `echoScale`.
  {
    rayStyle: createRayStyle(0xd2f6ff),
    trailColor: 0x74b4c8,
    trailScale: 1.25,
    reflectionCounts: [3, 1, 2, 1],
    tipShape: [0, 0, 4, 2, 6, 0, 4, -2, 0, 0],
    wallColor: 0x9ceaf0,
    hatchColor: 0x1fa8b8,
    echoScale: 1.4,
    echoDelaysSeconds: [0.33, 0.7, 1.1],
    echoLowpassHz: 1800,
    resonancesHz: [196],
    resonanceSeconds: 1.2,
    roomToneHz: 240,
  },
  // Chapter 3 (iron works): dashed rays, a flutter echo and inharmonic `resonancesHz`.
  {
    rayStyle: createRayStyle(0xf2f2f2, 13),
    trailColor: 0xa8a09a,
    trailScale: 1.1,
    reflectionCounts: [4, 2, 3, 1],
    tipShape: null,
    wallColor: 0xd8d0c8,
    hatchColor: 0xa06a48,
    echoScale: 0.8,
    echoDelaysSeconds: [0.06, 0.12, 0.18, 0.24],
    echoLowpassHz: 6000,
    resonancesHz: [311, 842, 1370],
    resonanceSeconds: 0.6,
    roomToneHz: 75,
  },
  // Chapter 4 (ossuary): short trails, at most one reflection, and no discrete echoes.
  {
    rayStyle: createRayStyle(0xfff2d8),
    trailColor: 0xb0a080,
    trailScale: 0.5,
    reflectionCounts: [1, 0],
    tipShape: [3, -2.5, 0, 0, 3, 2.5],
    wallColor: 0xe0d4b8,
    hatchColor: 0x8c7c5c,
    echoScale: 0.05,
    echoDelaysSeconds: [],
    echoLowpassHz: 900,
    resonancesHz: [],
    resonanceSeconds: 0,
    roomToneHz: 1500,
  },
  // Chapter 5 (throat): sinusoidal rays, short `echoDelaysSeconds` and low `resonancesHz`.
  {
    rayStyle: createRayStyle(0xffe0e8, 9, [0, 2.2, 3, 2.2, 0, -2.2, -3, -2.2]),
    trailColor: 0xc08ca0,
    trailScale: 0.9,
    reflectionCounts: [2, 1, 1, 0],
    tipShape: null,
    wallColor: 0xf0bcd0,
    hatchColor: 0x9c4c88,
    echoScale: 0.3,
    echoDelaysSeconds: [0.11, 0.2],
    echoLowpassHz: 500,
    resonancesHz: [82, 123],
    resonanceSeconds: 0.5,
    roomToneHz: 60,
  },
  // Chapter 6 (geode): the highest `reflectionCounts` and `resonancesHz`.
  {
    rayStyle: createRayStyle(0xece0ff),
    trailColor: 0xa890f0,
    trailScale: 0.65,
    reflectionCounts: [6, 3, 4, 2],
    tipShape: [0, 0, 3, 3, 9, 0, 3, -3, 0, 0],
    wallColor: 0xd4bcff,
    hatchColor: 0x8a55ff,
    echoScale: 1.1,
    echoDelaysSeconds: [0.09, 0.21],
    echoLowpassHz: 9000,
    resonancesHz: [1760, 2217, 3322],
    resonanceSeconds: 1.3,
    roomToneHz: 3600,
  },
  // Chapter 7 (sunken town): an arc `tipShape`, and two echoes with long delays.
  {
    rayStyle: createRayStyle(0xe4fff0),
    trailColor: 0x88b8a4,
    trailScale: 0.8,
    reflectionCounts: [2, 1],
    tipShape: [-2, -8, 0, -3, 0, 3, -2, 8],
    wallColor: 0xb8e8d0,
    hatchColor: 0x3c9478,
    echoScale: 1.2,
    echoDelaysSeconds: [0.5, 1.05],
    echoLowpassHz: 3000,
    resonancesHz: [220, 262],
    resonanceSeconds: 1.5,
    roomToneHz: 420,
  },
  // Chapter 8 (ascent): the highest `trailScale`, warm colors and a single echo.
  {
    rayStyle: createRayStyle(0xfff0d0),
    trailColor: 0xe0b888,
    trailScale: 1.6,
    reflectionCounts: [1, 0, 1, 0],
    tipShape: null,
    wallColor: 0xffe4bc,
    hatchColor: 0xc8884c,
    echoScale: 0.4,
    echoDelaysSeconds: [0.8],
    echoLowpassHz: 4000,
    resonancesHz: [587, 880],
    resonanceSeconds: 0.7,
    roomToneHz: 800,
  },
];

/** The descent cycles through the chapters' acoustics. */
export function getAcoustics({ level, levelNumber, mode }: CaveState): Acoustics {
  const levelCount = LEVELS_PER_ACOUSTICS[mode === 'descent' ? mode : 'story'];
  return ACOUSTICS[level.acousticsIndex ?? Math.floor((levelNumber - 1) / levelCount) % ACOUSTICS_COUNT];
}

function addReverberation(sound: Sound, acoustics: Acoustics): Sound {
  const { echoScale, echoDelaysSeconds, echoLowpassHz, resonancesHz, resonanceSeconds } = acoustics;
  const maxGain = Math.max(...sound.tones.map((tone) => tone.gain));
  const echoes = echoDelaysSeconds.flatMap((delaySeconds, i) =>
    sound.tones.slice(0, 2).map((tone) => ({
      ...tone,
      delaySeconds: delaySeconds + (tone.delaySeconds ?? 0),
      gain: 0.4 * 0.55 ** i * tone.gain,
      lowpassHz: echoLowpassHz,
    })),
  );
  const resonances = resonancesHz.map((frequencyHz) =>
    createSine(frequencyHz, frequencyHz, resonanceSeconds, (0.12 * maxGain) / resonancesHz.length, 0.02),
  );
  return {
    ...sound,
    echo: Math.min(1, echoScale * (sound.echo ?? 0)),
    tones: [...sound.tones, ...echoes, ...resonances],
  };
}

/** Returns the sounds of `REVERBERANT_NOISES` with the reverberation of `acoustics`, and the room tone. */
export const getChamberSounds = memoizeByLevel(
  (acoustics: Acoustics): Partial<Record<NoiseKind, Sound>> & { roomTone: Sound } => ({
    ...Object.fromEntries(REVERBERANT_NOISES.map((noise) => [noise, addReverberation(CAVE_SOUNDS[noise], acoustics)])),
    roomTone: { loop: true, tones: [createNoise(acoustics.roomToneHz, acoustics.roomToneHz, 2, 0.02)] },
  }),
);
