import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import type { State } from '../../rules/state.ts';
import type { Effects } from '../effects.ts';
import { getCurrentArt } from '../modules.ts';
import { getAlienColor, getAlienSprite, getSpriteScale } from '../sprites/alien-appearance.ts';
import { createAlienPose, drawAlienSprite } from './alien-sprite.ts';

/** Alien death animation: the sprite is drawn white while `scaleX` increases and `scaleY` decreases. */
export function drawDeathAnimations(drawList: DrawList, { deaths, layout }: Effects, state: State): void {
  for (const { type, x, y, progress } of deaths) {
    const collapseFraction = progress ** 3;
    drawAlienSprite(
      drawList,
      getAlienSprite(type, state.level, getCurrentArt(state).flierSprites),
      getAlienColor(type),
      {
        ...createAlienPose(),
        x,
        y,
        scaleX: getSpriteScale(type) * layout.spriteScaleX * (1.1 + 0.7 * collapseFraction),
        scaleY: getSpriteScale(type) * layout.spriteScaleY * 1.15 * (1 - collapseFraction),
        strideFraction: 1,
        eyeOpenness: 1.3,
        flashFraction: drawList.effectIntensity,
        glow: 0.6,
      },
    );
  }
}
