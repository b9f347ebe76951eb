import type { HelpEntry } from '../../../../engine/game-definition.ts';
import { CLASSIC_LOADOUT, SHOP_ITEMS } from '../../rules/items/catalog.ts';
import { createPose, drawTank } from '../draw/tank-sprite.ts';
import { drawPennant } from '../draw/tanks.ts';
import { drawItemIcon, ITEM_STYLES } from '../item-styles.ts';

export function getHelpEntries(mode: string): HelpEntry[] {
  const tankPose = createPose({ x: 0, y: 14, angle: 35, health: 100 });
  return [
    {
      name: 'Tank',
      description: '100 health. Its pennant shows the wind.',
      drawIcon(drawList) {
        drawPennant(drawList, tankPose, 0, 1.3, -50, 1);
        drawTank(drawList, tankPose, 0, 1.3);
      },
    },
    ...SHOP_ITEMS.filter(({ id }) => mode !== 'classic' || id in CLASSIC_LOADOUT).map(
      ({ id, name }): HelpEntry => ({
        name,
        description: ITEM_STYLES[id].description,
        drawIcon: (drawList) => drawItemIcon(drawList, id, 0, 0, 16),
      }),
    ),
  ];
}
