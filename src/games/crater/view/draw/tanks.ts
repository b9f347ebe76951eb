import type { FrameTiming } from '../../../../engine/game-definition.ts';
import { replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLine, drawShape, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { State } from '../../rules/state.ts';
import { canAim, isHuman } from '../../rules/systems/teams.ts';
import { MAX_WIND } from '../../rules/tuning.ts';
import type { Battlefield } from '../battlefield.ts';
import { DEFAULT_COSMETICS } from '../cosmetics.ts';
import { getMultiplayer } from '../labels.ts';
import { TANK_STYLES, TEXT_COLOR } from '../palette.ts';
import { addPoseDependencies, updatePose } from '../poses.ts';
import { getStyleIndex } from '../tank-styles.ts';
import { drawAccessories, drawAimAids } from './accessories.ts';
import { drawFlame, FLICKERS_PER_SECOND } from './fires.ts';
import { drawAimIndicator, drawTrail } from './projectiles.ts';
import { drawTank, type TankPose } from './tank-sprite.ts';

const CHECK_MARK_POLYLINE = [-1, 0, -0.3, 0.7, 1, -0.8];
const GIANT_SCALE = 1.35;
/** Above this tank count, only the trails of the active tank and the human tanks are drawn. */
const MAX_TANK_COUNT_FOR_ALL_TRAILS = 4;

/** Draws each tank with its trail, flames, accessories and aim indicator. */
export function drawTanks(
  drawList: DrawList,
  { poses, layout, tankCaches, pendingAimTankIndex, cosmetics, weather: { wind } }: Battlefield,
  state: State,
  frame: FrameTiming,
): void {
  const { spriteScale } = layout;
  const { seconds } = frame;
  // `cosmetics` are stored per device, so local multiplayer applies them to the first human tank.
  const localTankIndex = getMultiplayer(state)?.localSeat ?? state.tanks.findIndex(isHuman);
  const flickerFrameIndex = Math.floor(seconds * FLICKERS_PER_SECOND);
  for (let tankIndex = 0; tankIndex < poses.length; tankIndex++) {
    const tank = state.tanks[tankIndex];
    const pose = poses[tankIndex];
    const { trail, animatedParts, body, accessories } = tankCaches[tankIndex];
    const styleIndex = getStyleIndex(state, tankIndex);
    const { color } = TANK_STYLES[styleIndex];
    const { hull, flag, trail: trailCosmetic } = tankIndex === localTankIndex ? cosmetics : DEFAULT_COSMETICS;
    const isActiveTank = tankIndex === state.activeTankIndex;
    const tankScale = spriteScale * (state.config.goal === 'giant' && tankIndex === 0 ? GIANT_SCALE : 1);
    updatePose(pose, tank, state, frame);
    if (tank.isAlive && (isActiveTank || isHuman(tank) || poses.length <= MAX_TANK_COUNT_FOR_ALL_TRAILS)) {
      trackDependency(trail, tank.trail);
      trackDependency(trail, tank.trail.length);
      trackDependency(trail, isActiveTank);
      if (!replayCache(drawList, trail)) {
        drawTrail(drawList, tank.trail, color, isActiveTank, layout, trailCosmetic);
        storeCache(drawList, trail);
      }
    }
    // `MissionView` draws the other `body` types.
    if (tank.body !== 'tank') continue;
    addPoseDependencies(animatedParts, pose);
    trackDependency(animatedParts, flickerFrameIndex);
    if (!replayCache(drawList, animatedParts)) {
      const flameSizePx = (tank.isAlive ? 5 : 10) * spriteScale;
      if (tank.health <= tank.maxHealth / 4)
        drawFlame(
          drawList,
          pose.x - tank.facing * 6 * spriteScale,
          pose.y - 7 * spriteScale,
          flameSizePx,
          wind,
          seconds,
        );
      if (tank.isAlive) drawPennant(drawList, pose, styleIndex, tankScale, wind, seconds, flag.outline);
      storeCache(drawList, animatedParts);
    }
    const isBlinking = tank.isAlive && (flickerFrameIndex + 19 * tankIndex) % 56 < 2;
    addPoseDependencies(body, pose);
    trackDependency(body, isBlinking);
    if (!replayCache(drawList, body)) {
      drawTank(drawList, pose, styleIndex, tankScale, isBlinking, hull.outline);
      storeCache(drawList, body);
    }
    if (tank.isParachuteOpen || tank.guidance || tank.hasFuse || tank.shield) {
      addPoseDependencies(accessories, pose);
      trackDependency(accessories, flickerFrameIndex);
      if (!replayCache(drawList, accessories)) {
        drawAccessories(drawList, tank, pose, spriteScale, seconds);
        storeCache(drawList, accessories);
      }
    }
    const isAiming = isActiveTank && canAim(state, tankIndex);
    if (isAiming || tankIndex === pendingAimTankIndex)
      drawAimIndicator(drawList, tank, pose, color, spriteScale, seconds);
    if (state.phase === 'aim' && state.config.turns === 'volley' && tank.isReady && isHuman(tank)) {
      setStyle(drawList, color, 1, 2.5, 0.4);
      drawShape(drawList, 'path', CHECK_MARK_POLYLINE, pose.x, pose.y - 34 * tankScale, 0, 5 * tankScale);
    }
    if (isAiming && isHuman(tank)) drawAimAids(drawList, state, spriteScale, seconds);
  }
}

/** The pennant's angle and length indicate `wind`. */
export function drawPennant(
  drawList: DrawList,
  pose: TankPose,
  styleIndex: number,
  tankScale: number,
  wind: number,
  timeSeconds: number,
  flagOutline = DEFAULT_COSMETICS.flag.outline,
): void {
  const poleOffsetX = Math.cos(pose.barrelAngle) < 0 ? 8 : -8;
  const x = pose.x + (pose.offsetX + poleOffsetX * Math.cos(pose.tilt) + 7 * Math.sin(pose.tilt)) * tankScale;
  const y = pose.y + (pose.offsetY + poleOffsetX * Math.sin(pose.tilt) - 7 * Math.cos(pose.tilt)) * tankScale;
  const windStrength = Math.sqrt(Math.abs(wind) / MAX_WIND);
  const windSign = wind < 0 ? -1 : 1;
  const topX = x + wind * 0.02 * tankScale;
  const topY = y - 13 * tankScale;
  setStyle(drawList, TEXT_COLOR, 0.7, 1, 0);
  drawLine(drawList, x, y, topX, topY);
  setStyle(drawList, TANK_STYLES[styleIndex].color, 1, 1, 0);
  const pennantAngle =
    1.1 * (1 - windStrength) + 0.16 * windStrength * Math.sin(timeSeconds * (8 + 10 * Math.round(windStrength)) + x);
  drawShape(
    drawList,
    'fill',
    flagOutline,
    topX,
    topY,
    windSign * pennantAngle,
    windSign * tankScale * (5 + 4 * windStrength),
    tankScale * 6.5,
  );
}
