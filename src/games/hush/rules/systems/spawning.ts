import type { Point } from '../../../../core/math/geometry.ts';
import type { Cave, Level, MonsterSpawn } from '../levels/level.ts';
import { PARAMETER_RANGES } from '../levels/level-definition.ts';
import type { MonsterKind } from '../modes/cave/tuning.ts';
import { isInsideAnyPolygon } from '../spatial/polygons.ts';
import type {
  BaseAttempt,
  Body,
  CaveAttempt,
  CaveMonster,
  CavePlayer,
  ClassicAttempt,
  Monster,
  Player,
} from '../state.ts';
import { moveAndSlide } from './collisions.ts';

const PLAYER_SPACING_PX = 18;
const INITIAL_AI_STATES: Partial<Record<MonsterKind, CaveMonster['aiState']>> = {
  prowler: 'patrolling',
  stalker: 'listening',
};

function createBody({ x, y }: Point): Body {
  return { x, y, lastX: x, lastY: y };
}

function createPlayer(startPosition: Point): Player {
  return { ...createBody(startPosition), cooldownTicks: 0, footprints: [startPosition.x, startPosition.y] };
}

function createMonster(position: Point): Monster {
  return { ...createBody(position), isAwake: false, awakeTicks: 0, routeTarget: null, route: [] };
}

/** A second player starts beside the first, unless that position is lethal. */
function createCavePlayer(cave: Cave, seatIndex: number): CavePlayer {
  const position = { ...cave.start };
  moveAndSlide(cave, position, 0, seatIndex * PLAYER_SPACING_PX);
  return {
    ...createPlayer(isInsideAnyPolygon([...cave.pits, ...cave.drops], position) ? cave.start : position),
    seatIndex,
    status: 'active',
    deathCause: null,
    reviveTicks: 0,
    graceTicks: 0,
    submergedTicks: 0,
    sporeTicks: 0,
    chargeTicks: 0,
    sustainedWalkPx: 0,
    facing: { x: 1, y: 0 },
  };
}

export function createCaveMonster(spawn: MonsterSpawn): CaveMonster {
  const [{ x, y }] = spawn.patrolPoints;
  return {
    ...spawn,
    ...createMonster({ x, y }),
    aiState: INITIAL_AI_STATES[spawn.kind] ?? 'asleep',
    aiStateTicks: 0,
    target: { x, y },
    patrolIndex: 0,
    lastSoundOrigin: { x, y },
    lastSoundTick: -1,
    targetSeatIndex: 0,
    trail: [],
  };
}

/** Returns the state fields that are reset for each attempt. `deathCount` is the number of deaths on `level` so far. */
export function createAttempt(level: Level, deathCount: number, playerCount = 1): CaveAttempt | ClassicAttempt {
  const baseAttempt: BaseAttempt = {
    phase: 'playing',
    phaseTicks: 0,
    tick: 0,
    rays: [],
    soundWaves: [],
    attemptStatistics: { callCount: 0, wokenCount: 0, deathCount },
    scoreBreakdown: null,
  };
  if (level.kind === 'classic') {
    return {
      ...baseAttempt,
      kind: 'classic',
      level,
      player: createPlayer(level.start),
      monsters: level.monsterSpawns.map(createMonster),
      fatalRay: null,
    };
  }
  return {
    ...baseAttempt,
    kind: 'cave',
    initialLevel: level,
    level,
    players: Array.from({ length: playerCount }, (_, seatIndex) => createCavePlayer(level, seatIndex)),
    monsters: level.monsterSpawns.filter(({ channel }) => channel === 0).map(createCaveMonster),
    stones: [],
    parTimerTicks: 0,
    noiseTotal: 0,
    deathCause: null,
    firstEscapeTick: -1,
    channelTicks: Array<number>(PARAMETER_RANGES.channel.max + 1).fill(-1),
    trapStartTicks: level.traps.map(() => -1),
    bellStartTicks: level.bells.map(() => -1),
    isDropRevealed: level.drops.map(() => false),
    doorTimers: [],
    stalkerHabit: null,
    lastThrowOrigin: level.start,
  };
}
