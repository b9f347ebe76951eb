// Switches, doors, tripwires, bells and the channels that connect them.

import { filterInPlace } from '../../../../../core/math/arrays.ts';
import { MISS, type Point, sweepSegment } from '../../../../../core/math/geometry.ts';
import { type Emit, TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import { applySwitch, removeGate, restoreGate } from '../../levels/build-cave.ts';
import { internCave } from '../../levels/intern-cave.ts';
import type { Cave, Gate, Segment } from '../../levels/level.ts';
import { getClosestPointOnSegment } from '../../spatial/pathfinding.ts';
import { getMidpoint } from '../../spatial/polygons.ts';
import { hasLineOfSight } from '../../spatial/raycast.ts';
import type { Body, CavePlayer, CaveState, Ray } from '../../state.ts';
import { isWithinDistance } from '../../systems/collisions.ts';
import { updateRayLookahead } from '../../systems/rays.ts';
import { createCaveMonster } from '../../systems/spawning.ts';
import { RAY_PX_PER_TICK } from '../../tuning.ts';
import { alertMonster } from './monsters/ai-state.ts';
import { emitNoise } from './noise.ts';
import { SWITCH_RADIUS_PX } from './tuning.ts';

export const BELL_CONFIG = { strikeRadiusPx: 36, ringCount: 4, intervalTicks: TICKS_PER_SECOND };
const DOOR_OPENING_NOISES: Ray['noise'][] = ['clap', 'bell', 'shriek'];
/** An open door emits a `tick` noise every `intervalTicks`, and twice as often during the last `urgentTicks`. */
const DOOR_TIMER = { intervalTicks: 30, urgentTicks: 90 };

export function findReachedPoint<Target extends Point>(
  level: Cave,
  origin: Point,
  targets: Target[],
  radiusPx: number,
): Target | undefined {
  for (const target of targets)
    if (isWithinDistance(target, origin, radiusPx) && hasLineOfSight(level, target, origin)) return target;
}

/** Replaces the geometry after a gate has changed, and invalidates the cached raycasts and monster routes. */
export function replaceCave(state: CaveState, level: Cave): void {
  state.level = internCave(level);
  for (const ray of state.rays) updateRayLookahead(state.level, ray);
  for (const monster of state.monsters) monster.routeTarget = null;
}

/** Starts the bell within `radiusPx` of `point`, unless that bell is already ringing. */
export function strikeBell({ level, bellStartTicks, tick }: CaveState, point: Point, radiusPx: number): void {
  const bell = findReachedPoint(level, point, level.bells, radiusPx);
  if (bell && bellStartTicks[level.bells.indexOf(bell)] < 0) bellStartTicks[level.bells.indexOf(bell)] = tick;
}

/** Triggers each switch, tripwire and bell in contact with `player`. */
export function triggerTouchedMechanisms(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  const pressedSwitch = findReachedPoint(state.level, player, state.level.switches, SWITCH_RADIUS_PX);
  if (pressedSwitch) {
    const door = state.level.gates.find(({ id }) => id === pressedSwitch.doorId);
    replaceCave(state, applySwitch(state.level, pressedSwitch));
    emitNoise(state, 'switch', pressedSwitch, emit);
    if (door && !state.level.gates.some(({ id }) => id === door.id)) handleDoorOpened(state, door, emit);
    fireChannel(state, pressedSwitch.channel, player, emit);
  }
  for (const { wire, channel } of state.level.tripwires) {
    if (state.channelTicks[channel] >= 0 || !hasCrossedSegment(player, wire)) continue;
    emitNoise(state, 'twang', player, emit);
    fireChannel(state, channel, player, emit);
  }
  strikeBell(state, player, SWITCH_RADIUS_PX);
}

function hasCrossedSegment({ x, y, lastX, lastY }: Body, [x1, y1, x2, y2]: Segment): boolean {
  return sweepSegment(lastX - x1, lastY - y1, x - lastX, y - lastY, x2 - x1, y2 - y1) !== MISS;
}

/** Fronts and phantoms read `channelTicks`. Spawned monsters are alerted to `player`. Channel 0 is not fired here. */
function fireChannel(state: CaveState, channel: number, player: CavePlayer, emit: Emit<HushEvent>): void {
  const { level, channelTicks, bellStartTicks, tick } = state;
  if (channel === 0 || channelTicks[channel] >= 0) return;
  channelTicks[channel] = tick;
  for (const [bellIndex, bell] of level.bells.entries()) if (bell.channel === channel) bellStartTicks[bellIndex] = tick;
  for (const spawn of level.monsterSpawns) {
    if (spawn.channel !== channel) continue;
    const monster = { ...createCaveMonster(spawn), targetSeatIndex: player.seatIndex };
    state.monsters.push(monster);
    alertMonster(state, monster, player, tick, emit);
  }
}

function handleDoorOpened(state: CaveState, { id, wall, openTicks }: Gate, emit: Emit<HushEvent>): void {
  emitNoise(state, 'door', getMidpoint(wall), emit);
  if (openTicks > 0) state.doorTimers.push({ gateId: id, closeTick: state.tick + openTicks });
}

export function stepMechanisms(state: CaveState, emit: Emit<HushEvent>): void {
  const { level, bellStartTicks, tick } = state;
  for (const [bellIndex, bell] of level.bells.entries()) {
    if (bellStartTicks[bellIndex] < 0) continue;
    const ringIndex = (tick - bellStartTicks[bellIndex]) / BELL_CONFIG.intervalTicks;
    if (ringIndex >= BELL_CONFIG.ringCount) bellStartTicks[bellIndex] = -1;
    else if (Number.isInteger(ringIndex)) emitNoise(state, 'bell', bell, emit);
  }
  const soundDoor = level.gates.find(
    ({ kind, wall }) => kind === 'sound' && state.rays.some((ray) => isOpeningRay(ray, wall)),
  );
  if (soundDoor) {
    replaceCave(state, removeGate(level, soundDoor.id));
    handleDoorOpened(state, soundDoor, emit);
  }
  if (state.doorTimers.length > 0) stepDoorTimers(state, emit);
}

function isOpeningRay(ray: Ray, wall: Segment): boolean {
  return (
    DOOR_OPENING_NOISES.includes(ray.noise) &&
    isWithinDistance(getClosestPointOnSegment(wall, ray), ray, RAY_PX_PER_TICK)
  );
}

function stepDoorTimers(state: CaveState, emit: Emit<HushEvent>): void {
  filterInPlace(state.doorTimers, ({ gateId, closeTick }) => {
    const { wall } = state.initialLevel.gates.find(({ id }) => id === gateId) as Gate;
    const remainingTicks = closeTick - state.tick;
    if (remainingTicks <= 0) {
      replaceCave(state, restoreGate(state.level, state.initialLevel, gateId));
      emitNoise(state, 'doorShut', getMidpoint(wall), emit);
      return false;
    }
    const intervalTicks = DOOR_TIMER.intervalTicks / (remainingTicks < DOOR_TIMER.urgentTicks ? 2 : 1);
    if (remainingTicks % intervalTicks === 0) emitNoise(state, 'tick', getMidpoint(wall), emit);
    return true;
  });
}
