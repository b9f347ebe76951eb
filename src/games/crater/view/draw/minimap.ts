import { lerp, type Rect } from '../../../../core/math/geometry.ts';
import { type Bitmap, createBitmap, invalidateBitmap } from '../../../../engine/graphics/bitmap.ts';
import { toCssColor, WHITE } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawDot, drawImage, drawLine, drawRect, setStyle } from '../../../../engine/graphics/shapes.ts';
import { BODY_SIZES } from '../../rules/bodies.ts';
import { PAYLOADS } from '../../rules/items/payloads.ts';
import type { State } from '../../rules/state.ts';
import { getBlastRadius } from '../../rules/systems/blasts.ts';
import { TERRAINS } from '../../rules/terrain/generation.ts';
import { FIELD_HEIGHT } from '../../rules/tuning.ts';
import type { Battlefield, MinimapCache } from '../battlefield.ts';
import { ITEM_STYLES } from '../item-styles.ts';
import { FIELD_BOUNDS } from '../layout.ts';
import { BACKGROUND_COLOR, FIRE_COLOR, TEXT_COLOR } from '../palette.ts';
import { getTankColor } from '../tank-styles.ts';
import type { Scenery } from './scenery.ts';

/** The sky above this y is cropped. */
const MIN_WORLD_Y = 150;
const WORLD_BOUNDS: Rect = { ...FIELD_BOUNDS, y: MIN_WORLD_Y, height: FIELD_HEIGHT + 4 - MIN_WORLD_Y };

function updateMinimapBitmap(minimap: MinimapCache, scenery: Scenery, bounds: Rect, pixelRatio: number): Bitmap {
  const { version } = scenery.ground.bitmap;
  let { bitmap } = minimap;
  if (!bitmap || minimap.sourceScenery !== scenery)
    bitmap = createBitmap(bounds.width * pixelRatio, bounds.height * pixelRatio);
  else if (minimap.version === version || scenery.landslide || scenery.dirtyRects.length > 0) return bitmap;
  const { context, canvas } = bitmap;
  const { theme } = scenery.shader;
  const { waterY = Infinity } = TERRAINS[scenery.sourceGround.terrain];
  const copyLayer = ({ bitmap, x, y, width, height }: Scenery['sky']): void =>
    context.drawImage(bitmap.canvas, x, y, width, height);
  context.setTransform(canvas.width / WORLD_BOUNDS.width, 0, 0, canvas.height / WORLD_BOUNDS.height, 0, 0);
  context.translate(-WORLD_BOUNDS.x, -WORLD_BOUNDS.y);
  copyLayer(scenery.sky);
  // Darken the sky for contrast with the ground and tanks.
  context.fillStyle = toCssColor(BACKGROUND_COLOR, 0.72);
  context.fillRect(WORLD_BOUNDS.x, WORLD_BOUNDS.y, WORLD_BOUNDS.width, WORLD_BOUNDS.height);
  copyLayer(scenery.ground);
  context.fillStyle = toCssColor(theme.sky[2], 0.62);
  context.fillRect(WORLD_BOUNDS.x, waterY, WORLD_BOUNDS.width, WORLD_BOUNDS.height);
  invalidateBitmap(bitmap);
  Object.assign(minimap, { bitmap, sourceScenery: scenery, version });
  return bitmap;
}

/** Draws in screen space. */
export function drawMinimap(
  drawList: DrawList,
  { layout, scenery, poses, minimapCache }: Battlefield,
  state: State,
  interpolationAlpha: number,
): void {
  const { minimap, cameraBounds } = layout;
  if (!scenery) return;
  const scaleX = minimap.width / WORLD_BOUNDS.width;
  const scaleY = minimap.height / WORLD_BOUNDS.height;
  const left = minimap.x - WORLD_BOUNDS.x * scaleX;
  const top = minimap.y - WORLD_BOUNDS.y * scaleY;
  setStyle(drawList, 0, 1, 1, 0);
  drawImage(
    drawList,
    updateMinimapBitmap(minimapCache, scenery, minimap, drawList.pixelRatio),
    minimap.x,
    minimap.y,
    minimap.width,
    minimap.height,
  );

  const { trail } = state.tanks[state.activeTankIndex];
  setStyle(drawList, getTankColor(state, state.activeTankIndex), 1, 1, 0);
  for (let i = 0; i < trail.length; i += 2) {
    if (trail[i + 1] > MIN_WORLD_Y) drawDot(drawList, left + trail[i] * scaleX, top + trail[i + 1] * scaleY, 1);
  }
  for (let tankIndex = 0; tankIndex < poses.length; tankIndex++) {
    const { isAlive, health, maxHealth, controller, body } = state.tanks[tankIndex];
    if (!isAlive) continue;
    const pose = poses[tankIndex];
    const x = left + pose.x * scaleX;
    const y = Math.max(minimap.y + 12, top + pose.y * scaleY - 3);
    setStyle(drawList, BACKGROUND_COLOR, 1, 1, 0);
    drawDot(drawList, x, y, 8, 5.5);
    drawRect(drawList, 'fill', x - 10, y - 21, 20, 4);
    setStyle(drawList, getTankColor(state, tankIndex), 1, 2, 0);
    if (body === 'tank') drawDot(drawList, x, y, 6.5, 4);
    else {
      const width = BODY_SIZES[body].width * scaleX;
      const height = BODY_SIZES[body].height * scaleY;
      drawRect(drawList, 'fill', x - width / 2, y + 3 - height, width, height);
    }
    if (controller !== 'dummy')
      drawLine(drawList, x, y - 2, x + 11 * Math.cos(pose.barrelAngle), y - 2 + 11 * Math.sin(pose.barrelAngle));
    drawRect(drawList, 'fill', x - 9, y - 20, (18 * health) / maxHealth, 2);
  }
  for (const blast of state.blasts) {
    const radius = Math.min(
      getBlastRadius(blast.radius, blast.ageTicks),
      blast.y - MIN_WORLD_Y,
      FIELD_HEIGHT - blast.y,
    );
    setStyle(drawList, PAYLOADS[blast.payload].damage > 0 ? FIRE_COLOR : ITEM_STYLES[blast.payload].color, 0.8, 1, 0);
    if (radius > 0)
      drawDot(drawList, left + blast.x * scaleX, top + blast.y * scaleY, radius * scaleX, radius * scaleY);
  }
  for (const shell of state.shells) {
    const y = Math.max(minimap.y + 3, top + lerp(shell.previousY, shell.y, interpolationAlpha) * scaleY);
    setStyle(
      drawList,
      shell.y < MIN_WORLD_Y ? WHITE : ITEM_STYLES[shell.payload].color,
      shell.y < MIN_WORLD_Y ? 0.5 : 1,
      1,
      0,
    );
    drawDot(drawList, left + lerp(shell.previousX, shell.x, interpolationAlpha) * scaleX, y, 2.5);
  }
  setStyle(drawList, TEXT_COLOR, 0.55, 1, 0);
  drawRect(
    drawList,
    'loop',
    left + cameraBounds.x * scaleX + 1,
    minimap.y + 1,
    cameraBounds.width * scaleX - 2,
    minimap.height - 2,
  );
}
