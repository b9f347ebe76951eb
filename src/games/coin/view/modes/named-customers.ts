import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import type { Device } from '../../../../engine/input/controls.ts';
import type { CustomerTypeId } from '../../rules/customer-types.ts';
import { toTicks } from '../../rules/field.ts';
import type { State } from '../../rules/state.ts';
import type { CabinetLayout } from '../camera.ts';
import type { Appearance } from '../customer/appearance.ts';
import { COSTUMES } from '../customer/costumes.ts';
import { drawBanners, drawGlassBanner } from '../draw/banners.ts';
import type { Message } from '../marquee/messages.ts';
import { AIM_BLUE, BEAM_WHITE, COIN_GOLD } from '../palette.ts';

const GREETING_TICKS = toTicks(5);
const ATTRACT_TICKS = toTicks(16);
// biome-ignore format: several entries per line
const INITIALS = [
  'AAA', 'ACE', 'BOB', 'CAT', 'DAD', 'EVE', 'FOX', 'GUS', 'HAL', 'IVY', 'JOE', 'KIM', 'LEO', 'MAX', 'NAN', 'OWL', 'PIP',
  'REX', 'SUE', 'TOM', 'UMA', 'VAL', 'WIZ', 'ZED',
];

/** Per customer type: its display name, then the remark for each successive visit. */
const GREETINGS: Record<CustomerTypeId, [name: string, ...remarks: string[]]> = {
  plain: ['A CUSTOMER', 'WITH A COIN'],
  masher: ['THE MASHER', 'ALL TRIGGER, NO AIM', 'MY POOR BUTTONS', 'BIG ROCKS STARVE THIS ONE'],
  camper: ['THE CAMPER', 'LIVES IN ONE CORNER', 'HAS BROUGHT A FLASK', 'THROW FROM CLOSE BY'],
  dreamer: ['THE DREAMER', 'THROW WHEN THE EYES SHUT', 'DO NOT WAKE THEM. YET.', 'I KNOW A LULLABY'],
  hunter: ['THE HUNTER', 'CHASES YOUR OLDEST ROCK', 'SO LET US LAY BAIT', 'WANTS A ROCK FOR THE WALL'],
  racer: ['THE RACER', 'HAS NOT FOUND THE BRAKE', 'LITTER THE TRACK', 'FAST. BRIEFLY.'],
  sniper: ['THE SNIPER', 'ONE QUICK SHOT AT A TIME', 'SO SEND TWO ROCKS', 'BLINKS ONCE A YEAR'],
  dancer: ['THE DANCER', 'NEVER FIRES, ONLY DODGES', 'CROWD THE DANCE FLOOR', 'MAY I CUT IN?'],
  jumper: ['THE JUMPER', 'HOOKED ON HYPERSPACE', 'ONE JUMP IN SIX GOES BANG', 'JUST SAY BOO'],
  champion: ['THE CHAMPION', 'PAYS A DOLLAR. EARNS IT.', 'WANTS THE DOLLAR BACK', 'HAS A FAN CLUB'],
};

export function applyCostume(appearance: Appearance, { customer }: State): Appearance {
  return { ...appearance, hasGlasses: false, hasMoustache: false, ...COSTUMES[customer.typeId] };
}

export function getGreeting({ phase, phaseTicks, level, customer }: State): Message | undefined {
  if (phase !== 'playing' || phaseTicks >= GREETING_TICKS || customer.lostShipCount > 0) return undefined;
  const [name, ...remarks] = GREETINGS[customer.typeId];
  const isChampion = customer.typeId === 'champion';
  const visitIndex = Math.floor(level / 10) - Number(isChampion);
  return {
    lines: [`${level}: ${name}`, remarks[visitIndex % remarks.length]],
    color: isChampion ? COIN_GOLD : AIM_BLUE,
  };
}

/** Draws the phase's banners. In the `intermission` phase they alternate with the customers' high-score table. */
export function drawAttractScreen(drawList: DrawList, state: State, layout: CabinetLayout, device: Device): void {
  const phaseStartTick = state.tick - state.phaseTicks;
  if (state.phase !== 'intermission' || Math.floor(phaseStartTick / ATTRACT_TICKS) % 2 === 0) {
    drawBanners(drawList, state, layout, device);
    return;
  }
  const lines = state.highScores.map(({ visualSeed, score }, rankIndex) => ({
    content: `${String(rankIndex + 1).padStart(2)}. ${String(score).padStart(6)} ${INITIALS[visualSeed % INITIALS.length]}`,
    color: visualSeed === state.customer.visualSeed ? COIN_GOLD : BEAM_WHITE,
  }));
  const y = -14 * lines.length - 24;
  drawGlassBanner(drawList, layout, {
    title: 'HIGH SCORES',
    lines,
    color: COIN_GOLD,
    size: 25,
    lineGap: 11,
    y,
    elapsedTicks: state.phaseTicks,
  });
}
