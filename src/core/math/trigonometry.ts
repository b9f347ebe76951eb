// Math.sin and Math.cos return different bits in different engines, which would desynchronise a replay. These use only
// basic arithmetic and are accurate to 1e-12 within ±1000 radians. Replacing them changes every state hash.

export const TAU = 2 * Math.PI;
const QUARTER_TURN_RADIANS = Math.PI / 2;
const MAX_SERIES_POWER = 16;

export function sin(radians: number): number {
  return computeShiftedSine(radians, 0);
}

export function cos(radians: number): number {
  return computeShiftedSine(radians, 1);
}

/** Evaluates the Taylor series about the nearest quarter turn, so that right angles are exact. */
function computeShiftedSine(radians: number, quarterTurnOffset: number): number {
  const quarterTurnCount = Math.round(radians / QUARTER_TURN_RADIANS);
  const x = radians - quarterTurnCount * QUARTER_TURN_RADIANS;
  const quadrantIndex = (quarterTurnCount + quarterTurnOffset) & 3;
  const isCosine = quadrantIndex & 1;
  let sum = 1;
  for (let power = MAX_SERIES_POWER - 1 + isCosine; power > 1; power -= 2)
    sum = 1 - (sum * x * x) / (power * (power - 1));
  if (!isCosine) sum *= x;
  return quadrantIndex & 2 ? -sum : sum;
}
