import type { Point } from '../../../core/math/geometry.ts';
import type { Habit } from './checkpoint.ts';
import type { NoiseKind } from './modes/cave/tuning.ts';
import type { SoundOwner } from './state.ts';

export type HushEvent =
  /** Every mode: a ray reflected off a wall. */
  | ({ kind: 'echoed'; owner: SoundOwner } & Point)
  | ({ kind: 'died' | 'escaped' } & Point)
  /** Every mode: a retry or the next level started. Not emitted for the first attempt of a run. */
  | { kind: 'attemptStarted' }
  /** Caves only. */
  | ({ kind: 'noiseEmitted'; noise: NoiseKind; rangePx: number; seatIndex: number } & Point)
  /** Two players only: one player died, was revived or reached the exit, and the attempt continues. */
  | ({ kind: 'playerDowned' | 'playerRevived' | 'playerExited'; seatIndex: number } & Point)
  | { kind: 'habitLearned'; habit: Habit }
  /** Classic only: the player called, or a monster roared. */
  | ({ kind: 'called'; owner: SoundOwner } & Point)
  | ({ kind: 'stepped' | 'monsterWoke' } & Point);
