export type FlightPathId = 'swoop' | 'loop' | 'dive' | 'weave' | 'rejoin';

/** A Bézier curve that starts at the flight's origin. */
interface FlightPath {
  durationTicks: number;
  /** A point's x is interpolated from the origin to the flight's `aimX` by `aimFraction`, plus `offsetX`. */
  controlPoints: { aimFraction: number; offsetX: number; y: number }[];
  /** The path that follows, starting above the field. If absent, the curve ends at the alien's slot. */
  nextPath?: FlightPathId;
}

/** `dive` and `weave` end in a straight line, so that a diver can be dodged or shot. */
export const FLIGHT_PATHS: Record<FlightPathId, FlightPath> = {
  swoop: {
    durationTicks: 170,
    controlPoints: [
      { aimFraction: 1, offsetX: -200, y: 520 },
      { aimFraction: 1, offsetX: 420, y: 620 },
      { aimFraction: 1, offsetX: 260, y: 160 },
    ],
  },
  loop: {
    durationTicks: 200,
    controlPoints: [
      { aimFraction: 1, offsetX: 620, y: 120 },
      { aimFraction: 1, offsetX: 300, y: 820 },
      { aimFraction: 1, offsetX: -760, y: 480 },
      { aimFraction: 1, offsetX: -80, y: -60 },
    ],
  },
  dive: {
    durationTicks: 170,
    controlPoints: [
      { aimFraction: 0, offsetX: 70, y: 0 },
      { aimFraction: 0, offsetX: 190, y: 240 },
      { aimFraction: 1, offsetX: 0, y: 300 },
      { aimFraction: 1, offsetX: 0, y: 420 },
      { aimFraction: 1, offsetX: 0, y: 550 },
      { aimFraction: 1, offsetX: 0, y: 680 },
    ],
    nextPath: 'rejoin',
  },
  weave: {
    durationTicks: 190,
    controlPoints: [
      { aimFraction: 0, offsetX: -90, y: 60 },
      { aimFraction: 1, offsetX: 520, y: 220 },
      { aimFraction: 1, offsetX: -480, y: 300 },
      { aimFraction: 1, offsetX: 0, y: 380 },
      { aimFraction: 1, offsetX: 0, y: 470 },
      { aimFraction: 1, offsetX: 0, y: 570 },
      { aimFraction: 1, offsetX: 0, y: 680 },
    ],
    nextPath: 'rejoin',
  },
  rejoin: { durationTicks: 60, controlPoints: [{ aimFraction: 1, offsetX: 0, y: 40 }] },
};
