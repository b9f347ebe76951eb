import { clamp } from '../../../../core/math/geometry.ts';
import { TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import { mixColors } from '../../../../engine/graphics/color.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import { toScreenRect } from '../../../../engine/graphics/transform.ts';
import { type Banner, type BannerLine, drawBanner } from '../../../../engine/hud/banner.ts';
import type { Device } from '../../../../engine/input/controls.ts';
import { toTicks } from '../../rules/field.ts';
import type { State } from '../../rules/state.ts';
import { ENDING_TICKS } from '../../rules/step.ts';
import { LAST_WRECK_TICKS } from '../../rules/systems/damage.ts';
import type { CabinetLayout } from '../camera.ts';
import { AIM_BLUE, BEAM_WHITE, COIN_GOLD, FAIL_RED, HINT_PINK } from '../palette.ts';

const FADE_IN_DELAY_SECONDS = 0.3;
const INTRO_LINE_INTERVAL_TICKS = toTicks(0.55);
const LINE_SIZE = 16;
const LINE_GAP = 26;
const INTRO_LINES = [
  'YOU ARE THE MACHINE.',
  'THEY BRING THE COINS.',
  'YOU THROW THE ROCKS.',
  'FIVE SPARE SHIPS, AND YOU LOSE.',
];
export const SKIP_PROMPTS: Record<Device, string> = {
  keyboard: 'PRESS ANY KEY',
  mouse: 'CLICK TO START',
  touch: 'TAP TO START',
  pad: 'PRESS ANY BUTTON',
};

/** Returns the playfield's opacity, which rises from 0 to 1 during the intro. */
export function getFadeInProgress({ phase, phaseTicks }: State): number {
  return phase === 'intro' ? clamp(phaseTicks * TICK_SECONDS - FADE_IN_DELAY_SECONDS, 0, 1) : 1;
}

/** A banner whose sizes and title position `y` are in world units, and therefore scale with the cabinet. */
type GlassBanner = Pick<Banner, 'title' | 'color' | 'elapsedTicks' | 'overline' | 'lines' | 'lineGap'> & {
  y: number;
  size: number;
};

/** Draws `banner` centered on the cabinet's glass, without a backdrop, so that the field stays visible. */
export function drawGlassBanner(drawList: DrawList, { glass }: CabinetLayout, banner: GlassBanner): void {
  const uiUnitsPerWorldUnit = drawList.camera.scale / drawList.uiScale;
  const scaleLine = (line: BannerLine): BannerLine => ({
    ...line,
    size: (line.size ?? LINE_SIZE) * uiUnitsPerWorldUnit,
  });
  drawBanner(drawList, {
    ...banner,
    size: banner.size * uiUnitsPerWorldUnit,
    overline: banner.overline && scaleLine(banner.overline),
    lines: banner.lines?.map(scaleLine),
    area: toScreenRect(drawList.camera, glass),
    yFraction: (banner.y - glass.y) / glass.height,
    lineGap: (banner.lineGap ?? LINE_GAP) * uiUnitsPerWorldUnit,
    strokeScale: 1.3,
    backdropAlpha: 0,
  });
}

/** Returns the ticks since play ended. `phaseTicks` restarts when the `ending` phase changes to `over`. */
export function getTicksSinceEnding({ phase, phaseTicks }: State): number {
  return phase === 'over' ? ENDING_TICKS + phaseTicks : phaseTicks;
}

/** Draws the intro screen: `title`, its `lines`, and a pulsing `prompt` near the bottom of the field. */
export function drawIntroBanner(
  drawList: DrawList,
  layout: CabinetLayout,
  elapsedTicks: number,
  title: string,
  lines: BannerLine[],
  prompt: string,
): void {
  const promptColor = mixColors(0, HINT_PINK, 0.75 + 0.25 * Math.sin(elapsedTicks / 15));
  drawGlassBanner(drawList, layout, { title, lines, color: COIN_GOLD, size: 40, y: -100, elapsedTicks });
  drawGlassBanner(drawList, layout, { title: prompt, color: promptColor, size: 14, y: 170, elapsedTicks });
}

function drawIntroScreen(drawList: DrawList, state: State, layout: CabinetLayout, device: Device): void {
  const lines = INTRO_LINES.map((content, lineIndex) => ({
    content,
    color: lineIndex === INTRO_LINES.length - 1 ? FAIL_RED : BEAM_WHITE,
    delayTicks: toTicks(0.2) + lineIndex * INTRO_LINE_INTERVAL_TICKS,
  }));
  drawIntroBanner(drawList, layout, state.phaseTicks, 'COIN EATER', lines, SKIP_PROMPTS[device]);
  // CRT power-on effect: one bright line splits in two, and the halves move apart.
  const fadeInProgress = getFadeInProgress(state);
  setStyle(drawList, BEAM_WHITE, fadeInProgress > 0 ? 1 - fadeInProgress : 0, 2);
  for (let sideSign = -1; sideSign <= 1; sideSign += 2)
    drawLine(drawList, -400, sideSign * fadeInProgress * 380, 400, sideSign * fadeInProgress * 380);
}

/** Draws the banner of `state.phase`, if any. */
export function drawBanners(drawList: DrawList, state: State, layout: CabinetLayout, device: Device): void {
  const { phase, phaseTicks, ship, customer } = state;
  if (phase === 'intro') drawIntroScreen(drawList, state, layout, device);
  else if (phase === 'intermission') {
    const color = mixColors(0, COIN_GOLD, 0.65 + 0.35 * Math.cos(phaseTicks / 9));
    const lines = [{ content: '1 COIN 1 FAIR GAME', color: AIM_BLUE, size: 14 }];
    drawGlassBanner(drawList, layout, { title: 'INSERT COIN', lines, color, size: 32, y: 0, elapsedTicks: phaseTicks });
  } else if (phase !== 'playing') {
    const elapsedTicks = getTicksSinceEnding(state);
    drawGlassBanner(drawList, layout, { title: 'OUT OF ORDER', color: FAIL_RED, size: 32, y: 150, elapsedTicks });
  } else if (ship.wreckTicks > 0 && customer.spareShipCount === 0) {
    const elapsedTicks = LAST_WRECK_TICKS - ship.wreckTicks;
    drawGlassBanner(drawList, layout, { title: 'COIN EATEN', color: COIN_GOLD, size: 32, y: 140, elapsedTicks });
  }
}
