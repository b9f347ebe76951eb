// Without the standard mapping, any axis may be a trigger, throttle or hat switch, which rests far from 0.

const CENTER_RADIUS = 0.25;
/** A trigger passes through the centre faster than this. */
const MIN_CENTERED_MS = 500;

export type AxisFilter = (axes: readonly number[], nowMs: number) => number[];

/** Returns a filter that reports an axis as 0 until the axis is centred for `MIN_CENTERED_MS`, as a stick is. */
export function createAxisFilter(): AxisFilter {
  const centeredSinceMs: (number | undefined)[] = [];
  const stickAxisFlags: boolean[] = [];
  return (axes, nowMs) =>
    axes.map((value, axisIndex) => {
      if (stickAxisFlags[axisIndex]) return value;
      const sinceMs = Math.abs(value) < CENTER_RADIUS ? (centeredSinceMs[axisIndex] ?? nowMs) : undefined;
      centeredSinceMs[axisIndex] = sinceMs;
      stickAxisFlags[axisIndex] = sinceMs !== undefined && nowMs - sinceMs >= MIN_CENTERED_MS;
      return 0;
    });
}
