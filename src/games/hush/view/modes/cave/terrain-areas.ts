import type { Cave } from '../../../rules/levels/level.ts';
import { memoizeByLevel } from '../../../rules/spatial/memoize.ts';
import type { LineStyle } from '../../draw/line-styles.ts';
import { LINE_STYLES } from '../../draw/line-styles.ts';

/** Polylines around the origin, which mark each kind of ground on the chart and in the help. */
export const GLYPH_SHAPES = {
  water: [-6, 0, -3, -2, 0, 0, 3, 2, 6, 0],
  current: [-3, -5, 4, 0, -3, 5],
  moss: [-4, -3, -1, 2, 0, -4, 1, 2, 4, -3],
  bones: [-6, -2, -4, 0, -6, 2, -4, 0, 4, 0, 6, -2, 4, 0, 6, 2],
  spores: [2, 0, 0, 2, -2, 0, 0, -2, 2, 0],
  brittle: [-8, -3, -3, 1, 0, -2, 2, 5, 0, -2, 8, 2],
  stalactites: [-3, -5, 0, 6, 3, -5],
  machine: [-6, 2, -3, 2, -3, -2, 0, -2, 0, 2, 3, 2, 3, -2, 6, -2],
};

export interface TerrainArea {
  polygons: number[][];
  style: LineStyle;
  glyphShape: number[];
  /** Whether each glyph has a random orientation. */
  isScattered: boolean;
}

/** Returns the non-lethal kinds of ground that `cave` contains, in order of priority where they overlap. */
export const getTerrainAreas = memoizeByLevel((cave: Cave): TerrainArea[] => {
  const getTraps = (trapKind: string): { polygon: number[] }[] => cave.traps.filter(({ kind }) => kind === trapKind);
  const toPolygons = (areas: { polygon: number[] }[]): number[][] => areas.map(({ polygon }) => polygon);
  const polygonsByKind = {
    brittle: toPolygons(getTraps('brittle')),
    stalactites: toPolygons(getTraps('stalactites')),
    water: cave.waterAreas,
    bones: cave.boneAreas,
    spores: toPolygons(cave.sporeAreas),
    moss: cave.mossAreas,
    machine: toPolygons(cave.machines),
  };
  return (Object.keys(polygonsByKind) as (keyof typeof polygonsByKind)[])
    .filter((kind) => polygonsByKind[kind].length > 0)
    .map((kind) => ({
      polygons: polygonsByKind[kind],
      style: LINE_STYLES[kind],
      glyphShape: GLYPH_SHAPES[kind],
      isScattered: kind === 'brittle' || kind === 'bones',
    }));
});
