import { filterInPlace } from '../../core/math/arrays.ts';

/** A short-lived visual effect: game-specific `Data` and its timer. A view stores them in a plain array. */
export type TimedEffect<Data = unknown> = Data & {
  ageSeconds: number;
  durationSeconds: number;
  /** `ageSeconds / durationSeconds`, from 0 up to but excluding 1. */
  progress: number;
};

/** Appends an effect to `effects`, and drops the oldest if that exceeds `maxCount`. */
export function addTimedEffect<Data extends object>(
  effects: TimedEffect<Data>[],
  data: NoInfer<Data>,
  durationSeconds: number,
  maxCount = Infinity,
): void {
  if (effects.push({ ...data, ageSeconds: 0, durationSeconds, progress: 0 }) > maxCount) effects.shift();
}

/** Advances each effect by `elapsedSeconds` and removes the expired ones, preserving order. */
export function updateTimedEffects(effects: TimedEffect[], elapsedSeconds: number): void {
  filterInPlace(effects, (effect) => {
    effect.ageSeconds += elapsedSeconds;
    effect.progress = effect.ageSeconds / effect.durationSeconds;
    return effect.progress < 1;
  });
}
