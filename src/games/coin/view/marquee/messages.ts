import type { Device } from '../../../../engine/input/controls.ts';
import { toTicks } from '../../rules/field.ts';
import { RED_ZONE_LEVEL, SWING_LEVEL, UFO_LEVEL } from '../../rules/levels/unlock-levels.ts';
import { MODE_CONFIGS } from '../../rules/modes/config.ts';
import type { State } from '../../rules/state.ts';
import { WINNING_SPARE_SHIPS } from '../../rules/systems/customer.ts';
import { isPlayerIdle, RUSH_HOUR_TICKS } from '../../rules/systems/scoring.ts';
import { AIM_BLUE, COIN_GOLD, FAIL_RED, HINT_PINK, UFO_GREEN } from '../palette.ts';
import type { TauntPicker } from './taunt-picker.ts';
import type { MessageLines } from './taunts.ts';

const GREETING_TICKS = toTicks(3);
const THROW_HINT_DELAY_TICKS = toTicks(8);
const RUSH_HOUR_WARNING_TICKS = toTicks(6);
const IDLE_TAUNT_INTERVAL_TICKS = toTicks(14);

export interface Message {
  lines: MessageLines;
  color: number;
}

const RANKS = [
  { minLevel: 1, name: 'FRESH POCKET MONEY' },
  { minLevel: 2, name: 'A LUNCH-BREAK PILOT' },
  { minLevel: 4, name: 'HAS READ THE RULES' },
  { minLevel: 6, name: 'A REGULAR' },
  { minLevel: 9, name: 'THE LOCAL SHARK' },
  { minLevel: 15, name: 'A LIVING LEGEND' },
];

const THROW_HINTS: Record<Device, MessageLines> = {
  keyboard: ['TYPE THE LETTER ON A ROCK', 'AND I WILL DO THE REST'],
  mouse: ['CLICK A ROCK, OR TYPE IT', 'AND I WILL DO THE REST'],
  touch: ['TAP A ROCK ON THE RAIL', 'AND I WILL DO THE REST'],
  pad: ['PRESS THE BUTTON ON A ROCK', 'AND I WILL DO THE REST'],
};

const HINTS_BY_LEVEL: Record<number, MessageLines> = {
  1: ['WRECK EVERY SHIP', 'AND THE COIN IS OURS'],
  2: ['A FULL ARROW THROWS HARDEST', 'WAIT FOR GOLD. THEN VIOLENCE.'],
  [SWING_LEVEL]: ['MY AIM HAS BEGUN TO SWING', 'THROW AS IT MEETS THE SHIP'],
  [RED_ZONE_LEVEL]: ['NEVER THROW IN THE RED', 'IT PAYS THEM HALF A SHIP'],
  [UFO_LEVEL]: ['CLEAN THROWS FILL THE COMBO', 'AND THEN I PHONE A FRIEND'],
};

export function getRankName(level: number): string {
  return RANKS.findLast(({ minLevel }) => level >= minLevel)?.name ?? RANKS[0].name;
}

/** Returns whether the current customer has played for `THROW_HINT_DELAY_TICKS` without a throw. */
export function shouldShowThrowHint({ phase, phaseTicks, customer }: State): boolean {
  return phase === 'playing' && phaseTicks >= THROW_HINT_DELAY_TICKS && customer.thrownRockCount === 0;
}

function createMessage(lines: MessageLines, color: number): Message {
  return { lines, color };
}

/** Returns the explanation of a rise in the customer's scoring rate, which takes precedence over a mode's messages. */
export function getScoringWarning(state: State): Message | undefined {
  const rushHourTicks = state.statistics.playedTicks - RUSH_HOUR_TICKS;
  if (state.phase !== 'playing') return undefined;
  if (isPlayerIdle(state) && state.statistics.throwCount > 0)
    return createMessage(['WAKE UP!', 'THEY SCORE WHILE WE SLEEP'], FAIL_RED);
  if (MODE_CONFIGS[state.mode].rushHourGrowthPerMinute && rushHourTicks >= 0 && rushHourTicks < RUSH_HOUR_WARNING_TICKS)
    return createMessage(['IT IS RUSH HOUR', 'THEY SCORE FASTER AND FASTER'], FAIL_RED);
  return undefined;
}

export function selectMessage(state: State, device: Device, pickTaunt: TauntPicker): Message {
  const { phase, phaseTicks, level, customer, ship, statistics, typing } = state;
  if (phase === 'intro') return createMessage(['GOOD EVENING', 'I AM VERY HUNGRY'], AIM_BLUE);
  if (phase === 'intermission') return createMessage(pickTaunt('customerLeft', level), COIN_GOLD);
  if (phase !== 'playing') return createMessage(['FIVE SPARE SHIPS', 'THEY WILL NEVER LEAVE'], FAIL_RED);
  if (ship.wreckTicks > 0) {
    if (customer.spareShipCount === 0) return createMessage(pickTaunt('lastShipWrecked', level), COIN_GOLD);
    const isTantrumTaunt = customer.tantrumTicks > 0 && customer.lostShipCount % 2 === 1;
    return createMessage(pickTaunt(isTantrumTaunt ? 'tantrum' : 'shipWrecked', statistics.wreckCount), COIN_GOLD);
  }
  if (state.failedRocks.length > 0)
    return createMessage(pickTaunt('throwFailed', level * 100 + customer.redThrowCount), FAIL_RED);
  if (customer.spareShipCount >= WINNING_SPARE_SHIPS - 1)
    return createMessage(['FOUR SPARE SHIPS!', 'ONE MORE AND WE ARE SCRAP'], FAIL_RED);
  if (shouldShowThrowHint(state) && !typing) return createMessage(THROW_HINTS[device], HINT_PINK);
  if (phaseTicks < GREETING_TICKS) return createMessage([`CUSTOMER ${level}`, getRankName(level)], AIM_BLUE);
  if (statistics.throwCount === 0) return createMessage(THROW_HINTS[device], HINT_PINK);
  if (state.ufos.length > 0) return createMessage(pickTaunt('ufoActive', level), UFO_GREEN);
  // `words` has no aim gauge to explain, and `versus` has every mechanic from round 1.
  const shouldShowLevelHints = !state.versus && (!typing || level === 1 || level === UFO_LEVEL);
  if (shouldShowLevelHints && level in HINTS_BY_LEVEL && customer.lostShipCount < 2)
    return createMessage(HINTS_BY_LEVEL[level], HINT_PINK);
  if (customer.spareShipCount === 0) return createMessage(pickTaunt('noSpareShips', level), AIM_BLUE);
  return createMessage(pickTaunt('idle', Math.floor(state.tick / IDLE_TAUNT_INTERVAL_TICKS)), AIM_BLUE);
}
