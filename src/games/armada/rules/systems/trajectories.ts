import { getDistance, lerp, type Point } from '../../../../core/math/geometry.ts';
import { FIELD_CENTER } from '../field.ts';
import { FLIGHT_PATHS } from '../levels/flight-paths.ts';
import { ROUTES } from '../levels/routes.ts';
import type { FlightMotion, RouteMotion } from '../state.ts';

/** Evaluates a Bézier curve at `t` by De Casteljau's algorithm. Overwrites `coordinates`. */
function evaluateBezier(coordinates: number[], t: number): number {
  for (let segmentCount = coordinates.length - 1; segmentCount > 0; segmentCount--) {
    for (let i = 0; i < segmentCount; i++) coordinates[i] = lerp(coordinates[i], coordinates[i + 1], t);
  }
  return coordinates[0];
}

/** Returns the position of `flight` at `flight.elapsedTicks`. A path without `nextPath` ends at `slotPosition`. */
export function getFlightPosition(flight: FlightMotion, slotPosition: Point): Point {
  const { durationTicks, controlPoints, nextPath } = FLIGHT_PATHS[flight.path];
  const xCoordinates = [flight.origin.x];
  const yCoordinates = [flight.origin.y];
  for (const { aimFraction, offsetX, y } of controlPoints) {
    xCoordinates.push(lerp(flight.origin.x, flight.aimX, aimFraction) + offsetX * flight.mirrorSign);
    yCoordinates.push(y);
  }
  if (!nextPath) {
    xCoordinates.push(slotPosition.x);
    yCoordinates.push(slotPosition.y);
  }
  const t = flight.elapsedTicks / durationTicks;
  return { x: evaluateBezier(xCoordinates, t), y: evaluateBezier(yCoordinates, t) };
}

/** Evaluates the Catmull-Rom segment from `b` to `c` at `t`. `a` and `d` are the adjacent control points. */
function evaluateCatmullRom(a: number, b: number, c: number, d: number, t: number): number {
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

/** Advances `motion.progress` by `stepLength` units. Returns true if `motion` reached the end of the route. */
export function advanceRoute(routeMotion: RouteMotion, stepLength: number): boolean {
  const waypoints = ROUTES[routeMotion.route];
  const segmentIndex = Math.floor(routeMotion.progress);
  routeMotion.progress += stepLength / getDistance(waypoints[segmentIndex + 1], waypoints[segmentIndex]);
  return routeMotion.progress >= waypoints.length - 1;
}

export function getRoutePosition(routeMotion: RouteMotion): Point {
  const waypoints = ROUTES[routeMotion.route];
  const segmentIndex = Math.min(Math.floor(routeMotion.progress), waypoints.length - 2);
  const t = routeMotion.progress - segmentIndex;
  const previousWaypoint = waypoints[Math.max(0, segmentIndex - 1)];
  const startWaypoint = waypoints[segmentIndex];
  const endWaypoint = waypoints[segmentIndex + 1];
  const nextWaypoint = waypoints[Math.min(waypoints.length - 1, segmentIndex + 2)];
  return {
    x:
      FIELD_CENTER +
      routeMotion.mirrorSign *
        (evaluateCatmullRom(previousWaypoint.x, startWaypoint.x, endWaypoint.x, nextWaypoint.x, t) - FIELD_CENTER),
    y: evaluateCatmullRom(previousWaypoint.y, startWaypoint.y, endWaypoint.y, nextWaypoint.y, t),
  };
}
