import type { Theme } from '../theme.ts';
import { ABYSS } from './abyss.ts';
import { AFTERGLOW } from './afterglow.ts';
import { EVENT_HORIZON } from './event-horizon.ts';
import { FOUNDRY } from './foundry.ts';
import { GLACIER } from './glacier.ts';
import { HOTHOUSE } from './hothouse.ts';
import { MAINFRAME } from './mainframe.ts';

/** One per set. */
export const THEMES: Theme[] = [AFTERGLOW, ABYSS, FOUNDRY, GLACIER, HOTHOUSE, MAINFRAME, EVENT_HORIZON];
