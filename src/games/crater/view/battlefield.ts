import type { Point } from '../../../core/math/geometry.ts';
import type { TimedEffect } from '../../../engine/effects/timed-effects.ts';
import type { FrameTiming } from '../../../engine/game-definition.ts';
import type { Bitmap } from '../../../engine/graphics/bitmap.ts';
import { createDrawCache, type DrawCache } from '../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import { NO_INDEX, type State } from '../rules/state.ts';
import type { Ground } from '../rules/terrain/ground.ts';
import { type Cosmetics, getSelectedCosmetics } from './cosmetics.ts';
import type { Fire } from './draw/fires.ts';
import { createPlants, type Plant } from './draw/plants.ts';
import type { Scenery } from './draw/scenery.ts';
import { createPose, type TankPose } from './draw/tank-sprite.ts';
import { createTerrainShader, getTerrainKey, type TerrainShader } from './draw/terrain-shader.ts';
import { createWeather, type Weather } from './draw/weather.ts';
import { createZoomCache, type ZoomCache } from './draw/zoom-cache.ts';
import { createLayout, type Layout } from './layout.ts';

/** Separate draw caches for the parts of a tank that change at different rates. */
export type TankCaches = Record<'trail' | 'animatedParts' | 'body' | 'accessories' | 'healthBar', DrawCache>;

/** The downscaled scenery bitmap, with the source scenery and the source bitmap's version. */
export interface MinimapCache {
  bitmap: Bitmap | null;
  sourceScenery: Scenery | null;
  version: number;
}

/** View state that is recreated when `state.ground` is replaced: by a new round, a puzzle retry or the kill cam. */
interface RoundViewState {
  ground: Ground;
  shader: TerrainShader;
  weather: Weather;
  plants: Plant[];
  poses: TankPose[];
  /** The cosmetics of the local player's tank. */
  cosmetics: Cosmetics;
  fires: Fire[];
  /** End points of finished beams that are fading out. */
  beams: TimedEffect<Point & { ownerIndex: number }>[];
  /** Damage not yet shown, by tank index. The values accumulate so that a volley shows one number per tank. */
  pendingDamage: number[];
  shakeCooldownSeconds: number;
  tankCaches: TankCaches[];
  drawCaches: Record<'plants' | 'walls' | 'hud', DrawCache>;
  zoomCaches: Record<'sky' | 'ground', ZoomCache>;
  minimapCache: MinimapCache;
}

export interface Battlefield extends RoundViewState {
  context: ViewContext;
  layout: Layout;
  /** Null until the first frame is drawn. */
  scenery: Scenery | null;
  /** The seats for which `View.readInput` has been called. */
  localSeats: Set<number>;
  /** The latest result of `getTicksPerStep`. */
  ticksPerStep: number;
  /** The index of a tank that cannot fire but has a visible aim indicator, or `NO_INDEX`. */
  pendingAimTankIndex: number;
  /** Draws the mode-specific field elements, in front of the tanks. */
  drawModeField?(drawList: DrawList, state: State, frame: FrameTiming): void;
}

function createRoundViewState(context: ViewContext, state: State, previousShader?: TerrainShader): RoundViewState {
  const { ground, tanks } = state;
  const shader = previousShader?.key === getTerrainKey(ground) ? previousShader : createTerrainShader(ground);
  return {
    ground,
    shader,
    weather: createWeather(state),
    plants: createPlants(shader, ground),
    poses: tanks.map(createPose),
    cosmetics: getSelectedCosmetics(context.storage),
    fires: [],
    beams: [],
    pendingDamage: tanks.map(() => 0),
    shakeCooldownSeconds: 0,
    tankCaches: tanks.map(() => ({
      trail: createDrawCache(),
      animatedParts: createDrawCache(),
      body: createDrawCache(),
      accessories: createDrawCache(),
      healthBar: createDrawCache(),
    })),
    drawCaches: { plants: createDrawCache(), walls: createDrawCache(), hud: createDrawCache() },
    zoomCaches: { sky: createZoomCache(), ground: createZoomCache() },
    minimapCache: { bitmap: null, sourceScenery: null, version: 0 },
  };
}

export function createBattlefield(context: ViewContext, state: State): Battlefield {
  return {
    context,
    layout: createLayout(),
    scenery: null,
    localSeats: new Set(),
    ticksPerStep: 1,
    pendingAimTankIndex: NO_INDEX,
    ...createRoundViewState(context, state),
  };
}

/** Call before reading `battlefield` for `state`, which may belong to another round or to the kill cam. */
export function syncBattlefield(battlefield: Battlefield, state: State): void {
  if (battlefield.ground !== state.ground)
    Object.assign(battlefield, createRoundViewState(battlefield.context, state, battlefield.shader));
}
