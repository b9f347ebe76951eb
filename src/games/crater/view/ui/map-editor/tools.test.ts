import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { hashState } from '../../../../../core/simulation/state-hash.ts';
import { createMapGround } from '../../../rules/maps/load-map.ts';
import { MAX_MAP_EDIT_COUNT } from '../../../rules/maps/map-schema.ts';
import { findSurfaceY, isSolid } from '../../../rules/terrain/ground.ts';
import { PUZZLE_SCHEMA } from '../../map-content.ts';
import { getMapGround } from '../map-picture/map-ground.ts';
import { DEFAULT_PUZZLE, DEFAULT_WAR_MAP } from './default-maps.ts';
import { mirrorMap } from './ground-edits.ts';
import { findBlockingError, isMapFair } from './map-checks.ts';
import { getRestingPoints } from './placement-edits.ts';
import { TOOLS_BY_MODE } from './tools.ts';

const FLAT_MAP = { ...DEFAULT_PUZZLE, heightProfile: [12, 12] };
const FLAT_SURFACE_Y = 368;
/** The amplitude of the surface's fine detail. */
const TOLERANCE_PX = 4;

/** Drags the tool `toolLabel` through `coordinates`, given as [x, y]. */
function applyStroke(map, toolLabel, ...coordinates) {
  const points = coordinates.map(([x, y]) => ({ x, y }));
  const tool = TOOLS_BY_MODE.puzzles.find(({ label }) => label === toolLabel);
  const stroke = tool.beginStroke({ map, point: points[0], brushRadiusPx: 20, hitRadiusPx: 16 });
  return points.map(stroke.extendStroke).at(-1);
}

function expectSurfaceY(map, x, expectedY) {
  expect(Math.abs(findSurfaceY(getMapGround(map), x) - expectedY), `error at x = ${x}`).toBeLessThan(TOLERANCE_PX);
}

test('the default map and puzzle are playable, and the map is fair', () => {
  expect([DEFAULT_WAR_MAP, DEFAULT_PUZZLE].map(findBlockingError)).toEqual([undefined, undefined]);
  expect(isMapFair(DEFAULT_WAR_MAP)).toBe(true);
});

test('Shape moves the surface to the pointer without changing distant ground, and Level extends its starting height', () => {
  const hillMap = applyStroke(FLAT_MAP, 'Shape', [320, 368], [320, 180], [320, 240]);
  expectSurfaceY(hillMap, 320, 240);
  expectSurfaceY(hillMap, 260, FLAT_SURFACE_Y);
  const plateauMap = applyStroke(hillMap, 'Level', [320, 240], [440, 300]);
  for (const x of [320, 380, 440]) expectSurfaceY(plateauMap, x, 240);
});

test('Dig creates a continuous tunnel and adds no circles above the surface, and Erase restores the ground', () => {
  const tunnelMap = applyStroke(FLAT_MAP, 'Dig', [200, 430], [400, 430]);
  for (let x = 200; x <= 400; x++) expect(isSolid(getMapGround(tunnelMap), x, 445)).toBe(false);
  expect(applyStroke(FLAT_MAP, 'Dig', [200, 200], [400, 200]).edits).toEqual([]);
  expect(applyStroke(tunnelMap, 'Erase', [200, 430], [400, 430]).edits).toEqual([]);
});

test('a target rests in a cave, on a ledge or on the surface, and follows only the surface', () => {
  let map = applyStroke(applyStroke(FLAT_MAP, 'Dig', [200, 430]), 'Dirt', [300, 250]);
  for (const coordinates of [
    [200, 430],
    [300, 150],
    [400, 470],
  ])
    map = applyStroke(map, 'Target', coordinates);
  const getTargetYs = (targetMap) => getRestingPoints(targetMap).map(({ y }) => 10 * Math.round(y / 10));
  expect(getTargetYs(map).slice(2)).toEqual([450, 230, 370]);
  expect(getTargetYs(applyStroke(map, 'Level', [150, 300], [450, 300])).slice(2)).toEqual([450, 230, 300]);
});

test('ground that is sculpted under caves and ledges equals the ground of a run', () => {
  const editedMap = applyStroke(applyStroke(FLAT_MAP, 'Dirt', [250, 300], [330, 380]), 'Dig', [200, 330], [400, 360]);
  getMapGround(editedMap);
  const map = applyStroke(editedMap, 'Shape', [280, 250], [380, 420]);
  expect(hashState(getMapGround(map))).toBe(hashState(createMapGround(map)));
});

test('Mirror gives both sides the same ground and tanks', () => {
  const map = mirrorMap(applyStroke(DEFAULT_WAR_MAP, 'Shape', [120, 200]));
  expect(map.heightProfile).toEqual(map.heightProfile.toReversed());
  expect(map.tanks.map(({ x }) => x)).toEqual([56, 584, 186, 454]);
});

test('a stroke adds no circles beyond the limit', () => {
  const fullMap = { ...FLAT_MAP, edits: Array(MAX_MAP_EDIT_COUNT - 1).fill([5, 5, 1]) };
  expect(applyStroke(fullMap, 'Dig', [200, 430], [400, 430]).edits).toHaveLength(MAX_MAP_EDIT_COUNT);
});

test.for([
  [{ terrain: 'islands', heightProfile: [20, 20, 0, 0] }, 'Target 1 is under water.'],
  [{ targets: [{ x: 70 }] }, 'Target 1 is on top of another tank.'],
  [{ tanks: [] }, 'A puzzle needs your tank.'],
  [{ kit: { fuel: 1 } }, 'A puzzle needs a weapon in its kit.'],
  [{ mode: 'war', targets: [] }, 'A map needs at least two tanks.'],
])('a map with %o cannot be played', ([fields, expectedMessage]) => {
  expect(findBlockingError({ ...FLAT_MAP, ...fields })).toBe(expectedMessage);
});

test('arbitrary strokes produce a valid map, whose cached ground equals the ground of a run', () => {
  const pointArbitrary = fc.tuple(fc.integer({ min: 0, max: 640 }), fc.integer({ min: 105, max: 480 }));
  const strokeArbitrary = fc.tuple(
    fc.constantFrom(...TOOLS_BY_MODE.puzzles.map(({ label }) => label)),
    pointArbitrary,
    pointArbitrary,
  );
  const checkStrokes = (terrain, strokes) => {
    const map = strokes.reduce((editedMap, stroke) => applyStroke(editedMap, ...stroke), { ...FLAT_MAP, terrain });
    expect(v.parse(PUZZLE_SCHEMA, JSON.parse(JSON.stringify(map)))).toEqual(map);
    expect(Buffer.compare(Buffer.from(getMapGround(map).depths), Buffer.from(createMapGround(map).depths))).toBe(0);
  };
  fc.assert(
    fc.property(fc.constantFrom('hills', 'cavern'), fc.array(strokeArbitrary, { maxLength: 6 }), checkStrokes),
    {
      seed: 1,
      numRuns: 12,
    },
  );
});
