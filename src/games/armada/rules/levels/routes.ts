// A route is a list of waypoints, which a Catmull-Rom spline joins.
import type { Point } from '../../../../core/math/geometry.ts';

/** Routes that end in mid-field, from where an alien moves to its slot in the formation. */
export const ENTRY_ROUTES = {
  hook: [
    { x: 360, y: -40 },
    { x: 340, y: 100 },
    { x: 100, y: 260 },
    { x: 80, y: 380 },
    { x: 200, y: 420 },
    { x: 270, y: 300 },
  ],
  curl: [
    { x: -40, y: 460 },
    { x: 140, y: 420 },
    { x: 260, y: 320 },
    { x: 240, y: 220 },
    { x: 150, y: 220 },
    { x: 140, y: 320 },
    { x: 240, y: 340 },
    { x: 300, y: 260 },
  ],
  drop: [
    { x: 120, y: -40 },
    { x: 120, y: 140 },
    { x: 200, y: 340 },
    { x: 300, y: 380 },
    { x: 340, y: 280 },
  ],
  arch: [
    { x: -40, y: 80 },
    { x: 160, y: 60 },
    { x: 400, y: 140 },
    { x: 520, y: 300 },
    { x: 420, y: 400 },
    { x: 320, y: 300 },
  ],
  skim: [
    { x: -40, y: 200 },
    { x: 80, y: 400 },
    { x: 240, y: 460 },
    { x: 440, y: 450 },
    { x: 520, y: 340 },
    { x: 420, y: 240 },
  ],
};

/** Routes that end outside the field. */
export const CROSSING_ROUTES = {
  snake: [
    { x: 100, y: -40 },
    { x: 120, y: 60 },
    { x: 500, y: 100 },
    { x: 500, y: 180 },
    { x: 100, y: 220 },
    { x: 100, y: 300 },
    { x: 500, y: 340 },
    { x: 660, y: 400 },
  ],
  vee: [
    { x: 40, y: -40 },
    { x: 160, y: 200 },
    { x: 300, y: 420 },
    { x: 440, y: 200 },
    { x: 560, y: -60 },
  ],
  ring: [
    { x: -40, y: 120 },
    { x: 300, y: 80 },
    { x: 480, y: 220 },
    { x: 300, y: 400 },
    { x: 120, y: 220 },
    { x: 300, y: 80 },
    { x: 660, y: 120 },
  ],
  eight: [
    { x: 300, y: -40 },
    { x: 300, y: 140 },
    { x: 460, y: 320 },
    { x: 540, y: 220 },
    { x: 440, y: 140 },
    { x: 160, y: 320 },
    { x: 60, y: 220 },
    { x: 160, y: 140 },
    { x: 300, y: 220 },
    { x: 340, y: -60 },
  ],
  cross: [
    { x: -40, y: 60 },
    { x: 300, y: 220 },
    { x: 660, y: 420 },
  ],
  bounce: [
    { x: -40, y: 100 },
    { x: 80, y: 380 },
    { x: 180, y: 120 },
    { x: 300, y: 380 },
    { x: 420, y: 120 },
    { x: 520, y: 380 },
    { x: 660, y: 100 },
  ],
  plunge: [
    { x: 220, y: -40 },
    { x: 220, y: 300 },
    { x: 260, y: 440 },
    { x: 340, y: 440 },
    { x: 380, y: 300 },
    { x: 380, y: -60 },
  ],
  spiral: [
    { x: -40, y: 360 },
    { x: 300, y: 420 },
    { x: 540, y: 260 },
    { x: 320, y: 60 },
    { x: 100, y: 220 },
    { x: 300, y: 340 },
    { x: 400, y: 220 },
    { x: 300, y: 160 },
    { x: 260, y: 240 },
    { x: 300, y: -60 },
  ],
  rain: [
    { x: 80, y: -40 },
    { x: 220, y: 180 },
    { x: 100, y: 380 },
    { x: 200, y: 660 },
  ],
  sweep: [
    { x: -40, y: 300 },
    { x: 200, y: 160 },
    { x: 400, y: 300 },
    { x: 660, y: 160 },
  ],
};

export type RouteId = keyof typeof ENTRY_ROUTES | keyof typeof CROSSING_ROUTES;

export const ROUTES: Record<RouteId, Point[]> = { ...ENTRY_ROUTES, ...CROSSING_ROUTES };

/** Entry routes that pass below preplaced rows. Aliens that fly through such rows would cause flicker. */
export const LOW_ENTRY_ROUTE_IDS: RouteId[] = ['curl', 'skim'];
