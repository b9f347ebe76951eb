import type { HelpEntry } from '../../../../../engine/game-definition.ts';
import { drawWithTransform } from '../../../../../engine/graphics/transform.ts';
import { BODY_SIZES } from '../../../rules/bodies.ts';
import { createPose } from '../../draw/tank-sprite.ts';
import { capitalizeWord } from '../../labels.ts';
import { TANK_STYLES } from '../../palette.ts';
import { FRIEND_STYLE_INDEX, GUARD_STYLE_INDEX } from '../../tank-styles.ts';
import { drawStructure } from './structures.ts';

const UNIT_DESCRIPTIONS = {
  keep: "A rival's fortress. It fires back.",
  generator: 'While one stands, the keep takes no damage.',
  turret: 'A fixed gun. Optional, but it fires every turn.',
  tower: 'The target of a demolition.',
  truck: 'Drives on after each turn, up to the next rockfall.',
};
const ICON_SIZE_PX = 34;

export function getMissionHelpEntries(): HelpEntry[] {
  return (Object.keys(UNIT_DESCRIPTIONS) as (keyof typeof UNIT_DESCRIPTIONS)[]).map((body) => ({
    name: capitalizeWord(body),
    description: UNIT_DESCRIPTIONS[body],
    drawIcon(drawList) {
      const { width, height } = BODY_SIZES[body];
      const { x, y, scale } = drawList.transform;
      const transform = { x, y, scale: (scale * ICON_SIZE_PX) / Math.max(width, height) };
      const { color } = TANK_STYLES[body === 'truck' ? FRIEND_STYLE_INDEX : GUARD_STYLE_INDEX];
      const pose = createPose({ x: 0, y: height / 2, angle: 140, health: 1 });
      drawWithTransform(drawList, transform, () => drawStructure(drawList, body, pose, color));
    },
  }));
}
