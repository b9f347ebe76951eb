import type { Help } from '../../../engine/game-definition.ts';
import type { HushOptions } from '../rules/options.ts';
import { CAVE_HELP } from './modes/cave/help.ts';
import { CLASSIC_HELP } from './modes/classic/help.ts';

/** The story and the descent share one help page. */
export function getHelp({ mode }: HushOptions): Help {
  return mode === 'classic' ? CLASSIC_HELP : CAVE_HELP;
}
