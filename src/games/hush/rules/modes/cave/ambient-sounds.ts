// Periodic sounds of the cave's objects and terrain, which are inaudible to monsters.

import { getLength, lerp, type Point } from '../../../../../core/math/geometry.ts';
import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import type { Phantom } from '../../levels/level.ts';
import { getMidpoint, toPolygonEdges } from '../../spatial/polygons.ts';
import type { CavePlayer, CaveState } from '../../state.ts';
import { isWithinDistance } from '../../systems/collisions.ts';
import { findAudibleFrontPoint } from './fronts.ts';
import { findNearestEdgePoint, getCrusherCenters, getCrusherCycleTick } from './hazards.ts';
import { emitNoise, emitNoiseInRange } from './noise.ts';
import { getDriftVelocity, getRemainingRunTicks } from './terrain.ts';
import { findNearestAreaPoint, getKnownPits, getTrapPhase } from './traps.ts';
import { CRUSHER_CYCLE, HEARING_RANGE_PX, type NoiseKind, PIT_HISS_RANGE_PX, WARNING_TICKS } from './tuning.ts';

const INTERVAL_TICKS: Partial<Record<NoiseKind, number>> = {
  drip: 110,
  flies: 45,
  signal: 260,
  chime: 100,
  hum: 90,
  hiss: 30,
  sing: 120,
  bellHum: 130,
  creak: 70,
  tinkle: 55,
  engine: 30,
  stream: 80,
  tread: 44,
};
const FRONT_INTERVAL_TICKS = 30;
/** The `trickle` noise is emitted at the position of a player within `rangePx` of a hidden drop. */
const TRICKLE_CONFIG = { rangePx: 70, intervalTicks: 32 };
/** A current extends the range of a warning by the player's drift distance over this duration. */
const DRIFT_LOOKAHEAD_TICKS = 60;

/** `sourceIndex` offsets the phase, so that sources of the same `noiseKind` do not play in the same tick. */
function isNoiseDue({ tick }: CaveState, noiseKind: NoiseKind, sourceIndex = 0): boolean {
  return (tick + 41 * sourceIndex) % (INTERVAL_TICKS[noiseKind] as number) === 20;
}

export function emitAmbientSounds(state: CaveState, emit: Emit<HushEvent>): void {
  emitObjectSounds(state, emit);
  emitCrusherSounds(state, emit);
  for (const player of state.players) {
    if (player.status !== 'active') continue;
    emitPitWarnings(state, player, emit);
    emitAreaSounds(state, player, emit);
    emitFrontSounds(state, player, emit);
  }
}

function emitObjectSounds(state: CaveState, emit: Emit<HushEvent>): void {
  const { level } = state;
  for (let i = 0; i < level.landmarks.length; i++) {
    const landmark = level.landmarks[i];
    if (isNoiseDue(state, landmark.noise, i))
      emitNoiseInRange(state, landmark.noise, landmark, emit, 2 * HEARING_RANGE_PX);
  }
  if (isNoiseDue(state, 'chime')) for (const exit of level.exits) emitNoiseInRange(state, 'chime', exit, emit);
  if (isNoiseDue(state, 'hum'))
    for (const floorSwitch of level.switches) emitNoiseInRange(state, 'hum', floorSwitch, emit);
  if (isNoiseDue(state, 'bellHum')) for (const bell of level.bells) emitNoiseInRange(state, 'bellHum', bell, emit);
  if (isNoiseDue(state, 'sing'))
    for (const { kind, wall } of level.gates)
      if (kind === 'sound') emitNoiseInRange(state, 'sing', getMidpoint(wall), emit);
  for (let i = 0; i < level.phantoms.length; i++) {
    if (isNoiseDue(state, 'tread', i))
      emitNoiseInRange(state, 'tread', getPhantomPosition(state, level.phantoms[i]), emit, 2 * HEARING_RANGE_PX);
  }
}

/** Returns undefined before `phantom.channel` is fired, and after the end of `phantom.path` is reached. */
export function getPhantomPosition({ channelTicks, tick }: CaveState, phantom: Phantom): Point | undefined {
  const startTick = channelTicks[phantom.channel];
  if (startTick < 0) return;
  let remainingPx = (tick - startTick) * phantom.pxPerTick;
  for (const [x1, y1, x2, y2] of phantom.path) {
    const lengthPx = getLength(x2 - x1, y2 - y1);
    if (remainingPx < lengthPx)
      return { x: lerp(x1, x2, remainingPx / lengthPx), y: lerp(y1, y2, remainingPx / lengthPx) };
    remainingPx -= lengthPx;
  }
}

function emitCrusherSounds(state: CaveState, emit: Emit<HushEvent>): void {
  const { level, tick } = state;
  for (let i = 0; i < level.crushers.length; i++) {
    const cycleTick = getCrusherCycleTick(tick, i);
    if (cycleTick === CRUSHER_CYCLE.openEndTick - CRUSHER_CYCLE.warningTicks)
      emitNoiseInRange(state, 'grind', getCrusherCenters(level)[i], emit);
    if (cycleTick === CRUSHER_CYCLE.closingEndTick)
      emitNoiseInRange(state, 'slam', getCrusherCenters(level)[i], emit, 2 * HEARING_RANGE_PX);
  }
}

function emitPitWarnings(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  const { level, tick } = state;
  const driftVelocity = getDriftVelocity(level, player);
  const driftPx = getLength(driftVelocity.x, driftVelocity.y) * DRIFT_LOOKAHEAD_TICKS;
  if (isNoiseDue(state, 'hiss')) {
    const pitEdgePoint = findNearestEdgePoint(getKnownPits(state).flatMap(toPolygonEdges), player);
    emitNoiseInRange(state, 'hiss', pitEdgePoint, emit, PIT_HISS_RANGE_PX + driftPx);
  }
  if (level.drops.length === 0) return;
  const isNearHiddenDrop = (point: Point): boolean =>
    level.drops.some(
      (polygon, i) =>
        !state.isDropRevealed[i] &&
        isWithinDistance(findNearestAreaPoint(polygon, point), point, TRICKLE_CONFIG.rangePx + driftPx),
    );
  // The first trickle is emitted when the player enters the range, so the warning is never late.
  if (
    isNearHiddenDrop(player) &&
    (tick % TRICKLE_CONFIG.intervalTicks === 1 || !isNearHiddenDrop({ x: player.lastX, y: player.lastY }))
  )
    emitNoise(state, 'trickle', player, emit);
}

/** Emits each area's noise from the point of the area nearest to `player`. */
function emitAreaSounds(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  const { level, tick } = state;
  for (let i = 0; i < level.traps.length; i++) {
    const { kind, polygon } = level.traps[i];
    const noiseKind = kind === 'brittle' ? 'creak' : 'tinkle';
    if (isNoiseDue(state, noiseKind, i) && getTrapPhase(state, i) === 'armed')
      emitNoiseInRange(state, noiseKind, findNearestAreaPoint(polygon, player), emit, PIT_HISS_RANGE_PX);
  }
  for (const machine of level.machines) {
    const remainingTicks = getRemainingRunTicks(machine, tick);
    const isRunning =
      remainingTicks > WARNING_TICKS && (isNoiseDue(state, 'engine') || remainingTicks === machine.runTicks);
    if (isRunning || remainingTicks === WARNING_TICKS)
      emitNoiseInRange(state, isRunning ? 'engine' : 'windDown', findNearestAreaPoint(machine.polygon, player), emit);
  }
  if (!isNoiseDue(state, 'stream')) return;
  for (const { centerLine } of level.currents)
    emitNoiseInRange(state, 'stream', findNearestEdgePoint(centerLine, player), emit);
}

function emitFrontSounds(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  for (const [frontIndex, front] of state.level.fronts.entries()) {
    const startTick = state.channelTicks[front.channel];
    if (startTick < 0 || (state.tick - startTick) % FRONT_INTERVAL_TICKS !== 0) continue;
    // The start of a front is audible at any distance.
    const sourcePoint =
      findAudibleFrontPoint(state, frontIndex, player) ?? (state.tick === startTick ? front : undefined);
    if (sourcePoint) emitNoise(state, front.kind === 'flood' ? 'rush' : 'rumble', sourcePoint, emit);
  }
}
