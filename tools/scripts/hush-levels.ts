// Draws the plans of Hush's levels as one contact sheet, each with the solver's path or a bot's, to an SVG file.
//
//   node tools/scripts/hush-levels.ts --from 9 --to 16 --bot expert
//
// --from, --to  the range of level numbers
// --mode        story or descent
// --bot         a skill: draws that bot's path and deaths instead of the solver's path
// --columns     the number of plans per row

import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Point } from '../../src/core/math/geometry.ts';
import type { Skill } from '../../src/core/simulation/rules.ts';
import { getLevel } from '../../src/games/hush/rules/levels/index.ts';
import type { Cave } from '../../src/games/hush/rules/levels/level.ts';
import { findSolutionPath } from '../../src/games/hush/rules/levels/solver.ts';
import { STORY_LEVELS } from '../../src/games/hush/rules/levels/story/index.ts';
import { toRectPolygon } from '../../src/games/hush/rules/spatial/polygons.ts';
import type { CaveState } from '../../src/games/hush/rules/state.ts';
import { createBotPlayer, playLevel } from '../../src/games/hush/testing/test-players.ts';
import { loadRules } from '../../src/games/load-rules.ts';

await loadRules('hush');

const { values: cliOptions } = parseArgs({
  options: {
    from: { type: 'string', default: '1' },
    to: { type: 'string', default: String(STORY_LEVELS.length) },
    mode: { type: 'string', default: 'story' },
    bot: { type: 'string' },
    columns: { type: 'string', default: '8' },
  },
});
const OUTPUT_PATH = 'shots/hush-levels.svg';
const TILE_LAYOUT = { widthPx: 500, heightPx: 400, captionPx: 24, marginPx: 8 };
const SEED = 1;
const TRACE_INTERVAL_TICKS = 10;
const GATE_COLORS = { door: '#fd3', weak: '#f93', sound: '#3fd' };
const MONSTER_COLORS: Record<string, string> = { stalker: '#f0f', tracker: '#f90', lurker: '#0cf', mimic: '#fbb' };

const formatArea = (polygon: number[], color: string): string =>
  `<polygon points="${polygon.map(Math.round)}" fill="${color}" fill-opacity="0.5"/>`;
const formatLine = (coordinates: number[], color: string, widthPx = 6): string =>
  `<polyline points="${coordinates.map(Math.round)}" fill="none" stroke="${color}" stroke-width="${widthPx}"/>`;
const formatDot = ({ x, y }: Point, color: string, radiusPx = 17): string =>
  `<circle cx="${Math.round(x)}" cy="${Math.round(y)}" r="${radiusPx}" fill="${color}"/>`;
const toCoordinates = (points: Point[]): number[] => points.flatMap(({ x, y }) => [x, y]);

function formatLevelMap(cave: Cave): string[] {
  const areaGroups: [polygons: number[][], color: string][] = [
    [cave.machines.map(({ polygon }) => polygon), '#445'],
    [cave.waterAreas, '#25c'],
    [cave.mossAreas, '#2a4'],
    [cave.boneAreas, '#aa9'],
    [cave.sporeAreas.map(({ polygon }) => polygon), '#9b2'],
    [cave.traps.filter(({ kind }) => kind === 'brittle').map(({ polygon }) => polygon), '#c72'],
    [cave.traps.filter(({ kind }) => kind === 'stalactites').map(({ polygon }) => polygon), '#86d'],
    [cave.pits, '#d22'],
    [cave.drops, '#a26'],
    [cave.crushers.map(toRectPolygon), '#f66'],
  ];
  return [
    ...areaGroups.flatMap(([polygons, color]) => polygons.map((polygon) => formatArea(polygon, color))),
    ...cave.walls.map((wall, i) => formatLine(wall, cave.gates[i] ? GATE_COLORS[cave.gates[i].kind] : '#cde')),
    ...cave.falseWalls.map((wall) => formatLine(wall, '#568')),
    ...cave.tripwires.map(({ wire }) => formatLine(wire, '#fd3', 3)),
    ...cave.monsterSpawns.flatMap(({ kind, patrolPoints }) => [
      formatLine(toCoordinates([...patrolPoints, patrolPoints[0]]), '#822'),
      formatDot(patrolPoints[0], MONSTER_COLORS[kind] ?? '#f33'),
    ]),
    ...cave.fronts.map((front) => formatDot(front, front.kind === 'flood' ? '#48f' : '#a74', 30)),
    ...cave.bells.map((bell) => formatDot(bell, '#3fd')),
    ...cave.switches.map((floorSwitch) => formatDot(floorSwitch, '#fd3')),
    ...cave.exits.map((exit) => formatDot(exit, '#fff', 24)),
    formatDot(cave.start, '#3f6'),
  ];
}

function formatBotPath(levelNumber: number, skill: Skill): string[] {
  const bot = createBotPlayer(skill, SEED);
  const attemptPaths: number[][] = [];
  const readInput = (state: CaveState): ReturnType<typeof bot.readInput> => {
    const [{ x, y }] = state.players;
    if (state.tick === 0) attemptPaths.push([x, y]);
    if (state.tick % TRACE_INTERVAL_TICKS === 0) attemptPaths.at(-1)?.push(x, y);
    return bot.readInput(state);
  };
  const { deaths } = playLevel({ mode: cliOptions.mode, level: levelNumber }, { readInput }, undefined, SEED);
  return [
    ...attemptPaths.map((path) => formatLine(path, '#3a5', 4)),
    ...deaths.map((death) => formatDot(death, '#ff0', 9)),
  ];
}

const columnCount = Number(cliOptions.columns);
const levelCount = Number(cliOptions.to) - Number(cliOptions.from) + 1;
const tileElements = Array.from({ length: levelCount }, (_, tileIndex) => {
  const levelNumber = Number(cliOptions.from) + tileIndex;
  const cave = getLevel({ mode: cliOptions.mode, seed: SEED, customLevels: null }, levelNumber) as Cave;
  const x = (tileIndex % columnCount) * TILE_LAYOUT.widthPx + TILE_LAYOUT.marginPx;
  const y = Math.floor(tileIndex / columnCount) * TILE_LAYOUT.heightPx + TILE_LAYOUT.captionPx;
  const scale = Math.min(
    (TILE_LAYOUT.widthPx - 2 * TILE_LAYOUT.marginPx) / cave.width,
    (TILE_LAYOUT.heightPx - TILE_LAYOUT.captionPx - TILE_LAYOUT.marginPx) / cave.height,
  );
  const pathElements = cliOptions.bot
    ? formatBotPath(levelNumber, cliOptions.bot as Skill)
    : [formatLine(toCoordinates(findSolutionPath(cave) ?? [cave.start, cave.start]), '#3a5', 4)];
  return `<text x="${x}" y="${y - 4}" fill="#fff" font-size="17">${levelNumber}. ${cave.title}</text>
<g transform="translate(${x},${y}) scale(${scale})">${[...formatLevelMap(cave), ...pathElements].join('')}</g>`;
});
const sizeAttributes = `width="${columnCount * TILE_LAYOUT.widthPx}" height="${Math.ceil(levelCount / columnCount) * TILE_LAYOUT.heightPx}"`;
mkdirSync('shots', { recursive: true });
writeFileSync(
  OUTPUT_PATH,
  `<svg xmlns="http://www.w3.org/2000/svg" ${sizeAttributes}><rect ${sizeAttributes} fill="#000"/>\n${tileElements.join('\n')}\n</svg>\n`,
);
console.log(OUTPUT_PATH);
