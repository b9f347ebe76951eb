// Effects respond to `ViewState.effectIntensity`, which the engine's flash limiter lowers.

/** Above this intensity, explosions use all of their particles and lines. */
export const FULL_EFFECTS_INTENSITY = 0.5;
