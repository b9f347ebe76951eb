import { clamp } from '../../../../../core/math/geometry.ts';
import { createMapGround } from '../../../rules/maps/load-map.ts';
import type { BattleMap, TerrainEdit } from '../../../rules/maps/map-schema.ts';
import { applyTerrainEdit, type Ground, toDepthUnits } from '../../../rules/terrain/ground.ts';

/** The last result of `getMapGround`. The editor requests the same ground several times per change. */
let cachedEntry: { map: BattleMap; ground: Ground } | undefined;
let cachedBounds: { edits: TerrainEdit[]; depthBounds: [Int8Array, Int8Array] } | undefined;

/** Returns the number of leading terrain edits that are the same objects in both maps. */
export function countCommonEdits(firstMap: BattleMap, secondMap: BattleMap): number {
  const mismatchIndex = firstMap.edits.findIndex((edit, editIndex) => edit !== secondMap.edits[editIndex]);
  return mismatchIndex < 0 ? firstMap.edits.length : mismatchIndex;
}

/**
 * Every edit takes the minimum or maximum of a depth and a constant, so a list of edits clamps each depth between its
 * results for empty and for solid ground. Sculpting thereby costs the same under any number of edits.
 */
function getDepthBounds(edits: TerrainEdit[], templateGround: Ground): [minDepths: Int8Array, maxDepths: Int8Array] {
  const applyEdits = (initialDepthPx: number): Int8Array => {
    const depths = new Int8Array(templateGround.depths.length).fill(toDepthUnits(initialDepthPx));
    const ground = { ...templateGround, edits: [], depths };
    for (const edit of edits) applyTerrainEdit(ground, ...edit);
    return depths;
  };
  if (cachedBounds?.edits !== edits)
    cachedBounds = { edits, depthBounds: [applyEdits(-Infinity), applyEdits(Infinity)] };
  return cachedBounds.depthBounds;
}

function createGroundFromDepthBounds(map: BattleMap): Ground {
  const ground = createMapGround({ ...map, edits: [] });
  const [minDepths, maxDepths] = getDepthBounds(map.edits, ground);
  const { depths } = ground;
  for (let i = 0; i < depths.length; i++) depths[i] = clamp(depths[i], minDepths[i], maxDepths[i]);
  return { ...ground, edits: map.edits.flat() };
}

function deriveGround(map: BattleMap, previousMap: BattleMap, previousGround: Ground): Ground {
  const hasSameSurface =
    previousMap.terrain === map.terrain &&
    previousMap.seed === map.seed &&
    previousMap.heightProfile === map.heightProfile;
  if (previousMap.edits === map.edits) return hasSameSurface ? previousGround : createGroundFromDepthBounds(map);
  if (!hasSameSurface || countCommonEdits(previousMap, map) < previousMap.edits.length) return createMapGround(map);
  const ground = structuredClone(previousGround);
  for (const edit of map.edits.slice(previousMap.edits.length)) applyTerrainEdit(ground, ...edit);
  return ground;
}

/** Like `createMapGround`, but derives the result from `cachedEntry`. Do not mutate the result. */
export function getMapGround(map: BattleMap): Ground {
  cachedEntry = {
    map,
    ground: cachedEntry ? deriveGround(map, cachedEntry.map, cachedEntry.ground) : createMapGround(map),
  };
  return cachedEntry.ground;
}
