import { replayCache, storeCache, trackDependency } from '../../../../engine/graphics/draw-cache.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { drawText, measureText } from '../../../../engine/graphics/text.ts';
import { drawGauge } from '../../../../engine/hud/gauge.ts';
import type { State, Tank } from '../../rules/state.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../rules/tuning.ts';
import type { Battlefield } from '../battlefield.ts';
import { getMultiplayer, getTankName, hasTeams, TEAM_LETTERS } from '../labels.ts';
import { BACKGROUND_COLOR, TEXT_COLOR } from '../palette.ts';
import { getTankColor } from '../tank-styles.ts';
import type { TankPose } from './tank-sprite.ts';

const LABEL_SIZE_PX = 11;
/** With less spacing between tanks, the label shows only the team letter. */
const MIN_SPACING_FOR_VALUE_PX = 42;

/** Horizontal distance to the nearest other living tank. */
function getNeighborDistance(tanks: Tank[], tank: Tank): number {
  let minDistancePx = FIELD_WIDTH;
  for (let i = 0; i < tanks.length; i++) {
    if (tanks[i].isAlive && tanks[i] !== tank) minDistancePx = Math.min(minDistancePx, Math.abs(tanks[i].x - tank.x));
  }
  return minDistancePx;
}

/** Draws each living tank's bar, team letter, health or points, and name if the name fits. */
export function drawHealthBars(drawList: DrawList, { poses, layout, tankCaches }: Battlefield, state: State): void {
  const { tanks, config } = state;
  const hasNames =
    config.mode === 'war' || config.mode === 'draft' || config.mode === 'missions' || !!getMultiplayer(state);
  for (let tankIndex = 0; tankIndex < tanks.length; tankIndex++) {
    const tank = tanks[tankIndex];
    if (!tank.isAlive) continue;
    const cache = tankCaches[tankIndex].healthBar;
    const pose = poses[tankIndex];
    const spacingPx = Math.round(getNeighborDistance(tanks, tank) * layout.scale);
    const displayedValue = config.goal === 'points' ? tank.damageDealt : tank.health;
    trackDependency(cache, spacingPx);
    trackDependency(cache, displayedValue);
    trackDependency(cache, Math.round(pose.displayedHealth));
    trackDependency(cache, Math.round(4 * pose.x));
    trackDependency(cache, Math.round(4 * pose.y));
    if (replayCache(drawList, cache)) continue;
    const teamLetter = hasTeams(state) ? TEAM_LETTERS[tank.team] : '';
    const doesNameFit =
      hasNames &&
      measureText(`${teamLetter} ${getTankName(state, tankIndex)} ${displayedValue}`, LABEL_SIZE_PX) < spacingPx;
    const name = doesNameFit ? getTankName(state, tankIndex) : '';
    const label = `${teamLetter}${teamLetter && name ? ':' : ''}${name}${teamLetter || name ? ' ' : ''}${displayedValue}`;
    drawHealthBar(
      drawList,
      pose,
      tank,
      getTankColor(state, tankIndex),
      layout.spriteScale,
      spacingPx < (teamLetter ? 1.6 : 1) * MIN_SPACING_FOR_VALUE_PX ? teamLetter : label,
    );
    storeCache(drawList, cache);
  }
}

/** Draws the bar below `tank`, clear of shots, or above `tank` if `label` would extend below the field. */
function drawHealthBar(
  drawList: DrawList,
  pose: TankPose,
  tank: Tank,
  color: number,
  spriteScale: number,
  label: string,
): void {
  const unitsPerPixel = 1 / drawList.camera.scale;
  const width = (tank.body === 'keep' ? 52 : 26) * spriteScale;
  const left = pose.x - width / 2;
  const labelHeight = 11 * spriteScale + 18 * unitsPerPixel;
  const top = pose.y + 8 * spriteScale - (tank.y + labelHeight > FIELD_HEIGHT ? labelHeight + 24 * spriteScale : 0);
  const height = 2.4 * spriteScale;
  setStyle(drawList, BACKGROUND_COLOR, 0.85, 1, 0);
  drawRect(
    drawList,
    'fill',
    left - unitsPerPixel,
    top - unitsPerPixel,
    width + 2 * unitsPerPixel,
    height + 2 * unitsPerPixel,
  );
  drawGauge(drawList, { x: left, y: top, width, height }, tank.health / tank.maxHealth, {
    color,
    trailFraction: pose.displayedHealth / tank.maxHealth,
    glow: 0,
  });
  if (!label) return;
  const halfWidth = measureText(label, LABEL_SIZE_PX * unitsPerPixel) / 2 + 3 * unitsPerPixel;
  setStyle(drawList, BACKGROUND_COLOR, 0.72, 1, 0);
  drawRect(drawList, 'fill', pose.x - halfWidth, top + height + 2 * unitsPerPixel, 2 * halfWidth, 16 * unitsPerPixel);
  setStyle(drawList, TEXT_COLOR, 1, 1, 0);
  drawText(drawList, label, pose.x, top + height + 10 * unitsPerPixel, LABEL_SIZE_PX * unitsPerPixel, 'center');
}
