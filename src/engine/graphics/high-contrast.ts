import { getBlue, getGreen, getRed, mixColors, WHITE } from './color.ts';
import type { DrawList } from './draw-list.ts';

/** Lines at or below this alpha are decorative and are not brightened. */
const DECORATIVE_ALPHA = 0.15;
const ALPHA_GAIN = 2;
const MIN_LINE_WIDTH = 1.5;
const WHITE_MIX_FRACTION = 0.25;
const BACKGROUND_BRIGHTNESS = 0.45;
/** Lines with no channel above this value (0..255) are shadows or masks and are not brightened. */
const DARK_CHANNEL_THRESHOLD = 64;

/**
 * Brightens and widens lines and darkens backgrounds. Mutates this frame's commands, but not `drawList.postProcess`.
 */
export function applyHighContrast(drawList: DrawList): DrawList {
  // An image that is the first command is treated as the background, which may be tiled.
  const backgroundBitmap = drawList.sceneLayer.commands[0]?.bitmap;
  const { reflectionLayer } = drawList;
  for (let i = 0; i < reflectionLayer.commandCount; i++) reflectionLayer.commands[i].alpha *= BACKGROUND_BRIGHTNESS;
  for (const { commands, commandCount } of [drawList.sceneLayer, drawList.overlayLayer]) {
    for (let i = 0; i < commandCount; i++) {
      const command = commands[i];
      const { kind, color, alpha } = command;
      if (kind === 'gradient') {
        command.color = mixColors(0, color, BACKGROUND_BRIGHTNESS);
        command.bottomColor = mixColors(0, command.bottomColor, BACKGROUND_BRIGHTNESS);
      } else if (kind === 'light' || (kind === 'image' && command.bitmap === backgroundBitmap)) {
        command.alpha *= BACKGROUND_BRIGHTNESS;
      } else if (
        (kind === 'path' || kind === 'loop') &&
        alpha > DECORATIVE_ALPHA &&
        Math.max(getRed(color), getGreen(color), getBlue(color)) > DARK_CHANNEL_THRESHOLD
      ) {
        command.alpha = Math.min(1, DECORATIVE_ALPHA + (alpha - DECORATIVE_ALPHA) * ALPHA_GAIN);
        command.color = mixColors(color, WHITE, WHITE_MIX_FRACTION);
        command.width = Math.max(command.width, MIN_LINE_WIDTH);
      }
    }
  }
  const { postProcess } = drawList;
  return {
    ...drawList,
    postProcess: {
      ...postProcess,
      background: 0,
      bloomGain: postProcess.bloomGain * BACKGROUND_BRIGHTNESS,
      streak: 0,
      chromaticAberration: 0,
      vignetteBrightness: 1,
    },
  };
}
