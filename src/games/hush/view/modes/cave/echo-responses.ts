// Audio equivalents of what rays reveal: a silent or out-of-range object plays a response when a sound reaches it.

import { findMinBy } from '../../../../../core/math/arrays.ts';
import { getDistance, lerp, type Point } from '../../../../../core/math/geometry.ts';
import type { Sound } from '../../../../../engine/audio/sound.ts';
import type { HushEvent } from '../../../rules/events.ts';
import type { Cave, Gate, Segment, Trap } from '../../../rules/levels/level.ts';
import { getPitEdges } from '../../../rules/modes/cave/hazards.ts';
import { HEARING_RANGE_PX, NOISES, type NoiseKind, PIT_HISS_RANGE_PX } from '../../../rules/modes/cave/tuning.ts';
import { memoizeByLevel } from '../../../rules/spatial/memoize.ts';
import { getClosestPointOnSegment } from '../../../rules/spatial/pathfinding.ts';
import { toPolygonEdges, toRectPolygon } from '../../../rules/spatial/polygons.ts';
import { hasLineOfSight } from '../../../rules/spatial/raycast.ts';
import type { CaveState } from '../../../rules/state.ts';
import { createNoise, createSawtooth, createSine, createSound } from './sounds/factories.ts';
import { CAVE_SOUNDS } from './sounds/index.ts';
import type { SpatialListener } from './spatial-listener.ts';

/** Each response is delayed, so that the triggering sound does not mask the response. */
export const RESPONSE_SOUNDS = {
  falseWall: createSound(
    'A wall rings hollow',
    0.7,
    createSine(294, 277, 0.5, 0.16, 0.14, { attackSeconds: 0.05, vibratoHz: 6, vibratoCents: 40 }),
    createNoise(590, 880, 0.5, 0.14, 0.14, { attackSeconds: 0.15 }),
  ),
  weak: createSound(
    'A cracked wall',
    0.3,
    ...[0.14, 0.2, 0.31].map((delaySeconds) => createNoise(1900, 800, 0.04, 0.22, delaySeconds)),
  ),
  door: createSound(
    'A door rattles',
    0.4,
    ...[392, 415].map((frequencyHz) => createSawtooth(frequencyHz, frequencyHz, 0.25, 0.08, 0.14, { lowpassHz: 4200 })),
  ),
  moss: createSound('Moss ahead', 0, createNoise(1300, 700, 0.3, 0.14, 0.14, { attackSeconds: 0.12 })),
  bones: createSound(
    'Bones rattle',
    0.3,
    ...[900, 700, 1050].map((frequencyHz, i) =>
      createSine(frequencyHz, 0.8 * frequencyHz, 0.03, 0.16, 0.14 + 0.06 * i),
    ),
  ),
  spores: createSound('Spores puff', 0.2, createNoise(2600, 1300, 0.35, 0.12, 0.14, { attackSeconds: 0.04 })),
  tripwire: createSound(
    'A taut wire',
    0.4,
    createSawtooth(740, 740, 0.3, 0.05, 0.14, { vibratoHz: 30, vibratoCents: 40 }),
  ),
  water: createSound(
    'Water laps',
    0.5,
    createSine(620, 1300, 0.1, 0.1, 0.14),
    createSine(840, 1700, 0.08, 0.08, 0.27),
    createNoise(2800, 3600, 0.25, 0.1, 0.14, { attackSeconds: 0.08 }),
  ),
};

/** A response sound, its trigger edges, and the distance within which the object is already audible. */
type ResponseSource = [sound: Sound, edges: Segment[], audibleRangePx: number];

/** A point on a wall fails the line-of-sight test, so the response is positioned at this fraction of the distance. */
const EDGE_APPROACH_FRACTION = 0.99;
/** The minimum interval between responses to footsteps. */
const FOOTSTEP_RESPONSE_INTERVAL_TICKS = 60;

const FOOTSTEP_NOISES: NoiseKind[] = ['step', 'tiptoe', 'splash', 'gasp', 'crunch', 'muffledStep'];

const toPointSegment = ({ x, y }: Point): Segment => [x, y, x, y];

const getResponseSources = memoizeByLevel((cave: Cave): ResponseSource[] => {
  const getGateWalls = (gateKind: Gate['kind']): Segment[] =>
    cave.gates.filter(({ kind }) => kind === gateKind).map(({ wall }) => wall);
  const getTrapEdges = (trapKind: Trap['kind']): Segment[] =>
    cave.traps.filter(({ kind }) => kind === trapKind).flatMap(({ polygon }) => toPolygonEdges(polygon));
  const crusherEdges = cave.crushers.map(toRectPolygon).flatMap(toPolygonEdges);
  return [
    [RESPONSE_SOUNDS.falseWall, cave.falseWalls, 0],
    [RESPONSE_SOUNDS.water, cave.waterAreas.flatMap(toPolygonEdges), 0],
    [RESPONSE_SOUNDS.moss, cave.mossAreas.flatMap(toPolygonEdges), 0],
    [RESPONSE_SOUNDS.bones, cave.boneAreas.flatMap(toPolygonEdges), 0],
    [RESPONSE_SOUNDS.spores, cave.sporeAreas.flatMap(({ polygon }) => toPolygonEdges(polygon)), 0],
    [RESPONSE_SOUNDS.tripwire, cave.tripwires.map(({ wire }) => wire), 0],
    [CAVE_SOUNDS.creak, getTrapEdges('brittle'), PIT_HISS_RANGE_PX],
    [CAVE_SOUNDS.tinkle, getTrapEdges('stalactites'), PIT_HISS_RANGE_PX],
    [CAVE_SOUNDS.sing, getGateWalls('sound'), HEARING_RANGE_PX],
    [CAVE_SOUNDS.bellHum, cave.bells.map(toPointSegment), HEARING_RANGE_PX],
    [RESPONSE_SOUNDS.weak, getGateWalls('weak'), 0],
    [RESPONSE_SOUNDS.door, getGateWalls('door'), 0],
    [CAVE_SOUNDS.hiss, getPitEdges(cave), PIT_HISS_RANGE_PX],
    [CAVE_SOUNDS.chime, cave.exits.map(toPointSegment), HEARING_RANGE_PX],
    [CAVE_SOUNDS.hum, cave.switches.map(toPointSegment), HEARING_RANGE_PX],
    [CAVE_SOUNDS.grind, crusherEdges, HEARING_RANGE_PX],
  ];
});

/** Plays the response of the nearest object of each kind that is within `rangePx` and in line of sight of `origin`. */
function playResponses(state: CaveState, listener: SpatialListener, origin: Point, rangePx: number): void {
  for (const [sound, edges, audibleRangePx] of getResponseSources(state.level)) {
    if (edges.length === 0) continue;
    const reachedPoints = edges
      .map((edge) => getClosestPointOnSegment(edge, origin))
      .map(({ x, y }) => ({
        x: lerp(origin.x, x, EDGE_APPROACH_FRACTION),
        y: lerp(origin.y, y, EDGE_APPROACH_FRACTION),
      }))
      .filter((point) => getDistance(point, origin) < rangePx && hasLineOfSight(state.level, origin, point));
    const nearestPoint = findMinBy(reachedPoints, (point) => getDistance(point, origin));
    if (nearestPoint && listener.getDistancePx(state, nearestPoint) >= audibleRangePx)
      listener.playAtPosition(state, sound, nearestPoint);
  }
}

export function createEchoResponder(listener: SpatialListener): (event: HushEvent, state: CaveState) => void {
  let nextResponseTick = 0;
  listener.preloadSounds(RESPONSE_SOUNDS);
  return (event, state) => {
    if (event.kind === 'attemptStarted') nextResponseTick = 0;
    if (event.kind !== 'noiseEmitted') return;
    const isFootstep = FOOTSTEP_NOISES.includes(event.noise);
    if (isFootstep ? state.tick < nextResponseTick : NOISES[event.noise].cost === 0) return;
    nextResponseTick = state.tick + FOOTSTEP_RESPONSE_INTERVAL_TICKS;
    playResponses(state, listener, event, event.rangePx);
  };
}
