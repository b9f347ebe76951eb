import { clamp } from '../../../core/math/geometry.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { State } from '../rules/state.ts';
import { MAX_WIND } from '../rules/tuning.ts';
import type { Weather } from './draw/weather.ts';
import { getStereoPan } from './event-effects.ts';
import { ITEM_STYLES } from './item-styles.ts';
import { SOUNDS } from './sounds.ts';

/** Loops the wind sound, and the sound of the first shell, whose pitch depends on its vertical speed. */
export function playAmbientLoops(context: ViewContext, state: State, { wind, seconds }: Weather): void {
  const windStrength = Math.abs(wind) / MAX_WIND;
  const gustModulation = 0.15 * Math.sin(seconds * 0.9) + 0.08 * Math.sin(seconds * 2.3);
  context.playLoop(
    SOUNDS.wind,
    (0.2 + 0.7 * windStrength) * (1 + gustModulation),
    0.7 + windStrength + gustModulation,
    wind / (2 * MAX_WIND),
  );
  const shell = state.shells[0];
  if (!shell || shell.motion === 'beam' || (shell.motion === 'roll' && ITEM_STYLES[shell.payload].family === 'Fire'))
    return;
  if (shell.motion === 'dig' || shell.motion === 'roll')
    context.playLoop(SOUNDS.grind, 0.8, shell.motion === 'dig' ? 1.5 : 0.9, getStereoPan(shell.x));
  else {
    const pitch = ITEM_STYLES[shell.payload].pitch * (1.25 - Math.abs(shell.vy) / 850);
    context.playLoop(
      SOUNDS.whistle,
      clamp(0.55 + shell.vy / 600, 0.15, 1),
      Math.max(0.4, pitch),
      getStereoPan(shell.x),
    );
  }
}
