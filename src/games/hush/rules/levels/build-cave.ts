import { ValidationError } from '../../../../core/errors.ts';
import type { Point } from '../../../../core/math/geometry.ts';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules.ts';
import { MONSTER_KINDS } from '../modes/cave/tuning.ts';
import { memoizeByLevel } from '../spatial/memoize.ts';
import {
  computeUnionOutline,
  isInsideAnyPolygon,
  toPoints,
  toPolygon,
  toPolygonEdges,
  toPolylineSegments,
  toTunnelPolygons,
} from '../spatial/polygons.ts';
import type { Cave, Current, FloorSwitch, Gate } from './level.ts';
import { GRID_SIZE_PX, getParameter, type LevelDefinition, type Piece, type PieceKind } from './level-definition.ts';

const GATE_KINDS = { door: 'door', weak: 'weak', sounddoor: 'sound' } as const;

const getDurationTicks = (piece: Piece): number => Math.round(getParameter(piece, 'seconds') * TICKS_PER_SECOND);
const getPxPerTick = (piece: Piece): number => getParameter(piece, 'speed') / TICKS_PER_SECOND;
const getChannel = (piece: Piece): number => getParameter(piece, 'channel');
const toChannelPoint = (piece: Piece): Point & { channel: number } => ({
  x: piece.at[0],
  y: piece.at[1],
  channel: getChannel(piece),
});

function toCurrent(piece: Piece): Current {
  return {
    polygons: toTunnelPolygons(piece.at),
    centerLine: toPolylineSegments(piece.at.slice(1)),
    pxPerTick: getPxPerTick(piece),
  };
}

/**
 * Switch `n` controls door `n`, and the last door requires all remaining switches. Throws unless the start is on a
 * floor.
 */
export function buildCave({ title, pieces, acoustics }: LevelDefinition, parSeconds: number, parNoise: number): Cave {
  const getPieces = (targetKind: PieceKind): Piece[] => pieces.filter(({ kind }) => kind === targetKind);
  const getCoordinates = (kind: PieceKind): number[][] => getPieces(kind).map(({ at }) => at);
  const getPolygons = (kind: PieceKind): number[][] => getCoordinates(kind).map(toPolygon);
  const getPoints = (kind: PieceKind): Point[] => getCoordinates(kind).flatMap(toPoints);
  const floorPolygons = [...getPolygons('floor'), ...getCoordinates('tunnel').flatMap(toTunnelPolygons)];
  const blockPolygons = getPolygons('block');
  const [start] = getPoints('start');
  if (!start) throw new ValidationError('The level has no start.');
  if (!isInsideAnyPolygon(floorPolygons, start) || isInsideAnyPolygon(blockPolygons, start))
    throw new ValidationError('The start is not on open floor.');

  const doorCount = getPieces('door').length;
  const gates = (['door', 'weak', 'sounddoor'] as const)
    .flatMap((kind) => getPieces(kind).map((piece) => ({ piece, kind: GATE_KINDS[kind] })))
    .flatMap(({ piece, kind }, id) =>
      toPolylineSegments(piece.at).map((wall): Gate => ({ kind, id, wall, openTicks: getDurationTicks(piece) })),
    );
  const currents = getPieces('current').map(toCurrent);
  const floorVertices = toPoints(floorPolygons.flat());
  const computeExtentPx = (axis: 'x' | 'y'): number =>
    Math.ceil(Math.max(...floorVertices.map((vertex) => vertex[axis]))) + GRID_SIZE_PX;
  return {
    kind: 'cave',
    title,
    width: computeExtentPx('x'),
    height: computeExtentPx('y'),
    walls: [
      ...gates.map(({ wall }) => wall),
      ...computeUnionOutline(floorPolygons),
      ...blockPolygons.flatMap(toPolygonEdges),
      ...getCoordinates('wall').flatMap(toPolylineSegments),
    ],
    start,
    gates,
    falseWalls: getCoordinates('false').flatMap(toPolylineSegments),
    switches: getPieces('switch').map((piece, id) => ({
      ...toChannelPoint(piece),
      id,
      doorId: Math.min(id, doorCount - 1),
    })),
    exits: getPoints('exit'),
    waterAreas: [...getPolygons('water'), ...currents.flatMap(({ polygons }) => polygons)],
    pits: getPolygons('pit'),
    drops: getPolygons('drop'),
    mossAreas: getPolygons('moss'),
    boneAreas: getPolygons('bones'),
    sporeAreas: getPieces('spores').map((piece) => ({
      polygon: toPolygon(piece.at),
      delayTicks: getDurationTicks(piece),
    })),
    traps: (['brittle', 'stalactites'] as const).flatMap((kind) =>
      getPieces(kind).map((piece) => ({ kind, polygon: toPolygon(piece.at), delayTicks: getDurationTicks(piece) })),
    ),
    fronts: (['flood', 'cavein'] as const).flatMap((kind) =>
      getPieces(kind).map((piece) => ({ kind, ...toChannelPoint(piece), pxPerTick: getPxPerTick(piece) })),
    ),
    currents,
    machines: getPieces('machine').map((piece) => ({
      polygon: toPolygon(piece.at),
      runTicks: getDurationTicks(piece),
    })),
    tripwires: getPieces('tripwire').flatMap((piece) =>
      toPolylineSegments(piece.at).map((wire) => ({ wire, channel: getChannel(piece) })),
    ),
    bells: getPieces('bell').map(toChannelPoint),
    phantoms: getPieces('phantom').map((piece) => ({
      path: toPolylineSegments(piece.at),
      pxPerTick: getPxPerTick(piece),
      channel: getChannel(piece),
    })),
    crushers: getCoordinates('crusher').map(([x1, y1, x2, y2]) => ({
      x: Math.min(x1, x2),
      y: Math.min(y1, y2),
      width: Math.abs(x2 - x1),
      height: Math.abs(y2 - y1),
    })),
    landmarks: (['drip', 'flies', 'signal'] as const).flatMap((noise) =>
      getPoints(noise).map((point) => ({ ...point, noise })),
    ),
    monsterSpawns: MONSTER_KINDS.flatMap((kind) =>
      getPieces(kind).map((piece) => ({
        kind,
        patrolPoints: toPoints(piece.at),
        huntPxPerTick: getPxPerTick(piece),
        channel: getChannel(piece),
      })),
    ),
    acousticsIndex: acoustics ?? null,
    parSeconds,
    parNoise,
  };
}

export function removeGate(cave: Cave, gateId: number): Cave {
  return {
    ...cave,
    gates: cave.gates.filter(({ id }) => id !== gateId),
    walls: cave.walls.filter((_, i) => cave.gates[i]?.id !== gateId),
  };
}

/** Returns `cave` with the gate `gateId` of `initialCave` closed again, and the gate's switches reset. */
export function restoreGate(cave: Cave, initialCave: Cave, gateId: number): Cave {
  const gates = initialCave.gates.filter(({ id }) => id === gateId || cave.gates.some((gate) => gate.id === id));
  return {
    ...cave,
    gates,
    walls: [...gates.map(({ wall }) => wall), ...cave.walls.slice(cave.gates.length)],
    switches: initialCave.switches.filter(
      ({ id, doorId }) => doorId === gateId || cave.switches.some((floorSwitch) => floorSwitch.id === id),
    ),
  };
}

/** Returns a cave whose `walls` exclude the gates. */
export const removeAllGates = memoizeByLevel(
  (cave: Cave): Cave => ({ ...cave, gates: [], walls: cave.walls.slice(cave.gates.length) }),
);

export function applySwitch(cave: Cave, pressedSwitch: FloorSwitch): Cave {
  const switches = cave.switches.filter(({ id }) => id !== pressedSwitch.id);
  const updatedCave = { ...cave, switches };
  return switches.some(({ doorId }) => doorId === pressedSwitch.doorId)
    ? updatedCave
    : removeGate(updatedCave, pressedSwitch.doorId);
}
