import type { DrawList } from '../../../engine/graphics/draw-list.ts';
import { type Banner, type BannerLine, drawBanner } from '../../../engine/hud/banner.ts';
import { SECTORS, WAVES_PER_SECTOR } from '../rules/levels/sectors.ts';
import { isSwarm, MODE_CONFIGS } from '../rules/modes/mode-config.ts';
import type { State } from '../rules/state.ts';
import { DYING_TICKS, getArrivingTicks, getClearedTicks, VICTORY_TICKS } from '../rules/step.ts';
import { getCurrentArt } from './modules.ts';
import { AMBER, DAMAGE_RED, ICE_BLUE, SHIP_GREEN, TEXT_COLOR } from './palette.ts';
import { DEATH_MESSAGES } from './summary.ts';

/** Translucent, because pickups and the saucer stay in play behind the banner. */
const BACKDROP_ALPHA = 0.4;
const TITLE_SIZE = 32;

type BannerContent = Omit<Banner, 'elapsedTicks'>;

/** Draws the banner of `state.phase`, if any, in the part of the field that has no aliens. */
export function drawWaveBanner(drawList: DrawList, state: State): void {
  const content = getBannerContent(state);
  if (!content) return;
  drawBanner(drawList, {
    elapsedTicks: state.phaseTicks,
    size: TITLE_SIZE,
    yFraction: state.march ? 0.16 : state.wave.boss ? 0.68 : 0.62,
    backdropAlpha: BACKDROP_ALPHA,
    ...content,
  });
}

function getBannerContent(state: State): BannerContent | undefined {
  const { phase, lastDamageCause } = state;
  if (phase === 'arriving') return getArrivalContent(state);
  if (phase === 'dying' && lastDamageCause)
    return { title: DEATH_MESSAGES[lastDamageCause], color: DAMAGE_RED, durationTicks: DYING_TICKS };
  if (phase !== 'cleared') return undefined;
  return state.level === MODE_CONFIGS[state.mode].finalLevel
    ? { title: 'Victory', color: AMBER, size: 56, durationTicks: VICTORY_TICKS }
    : { title: getWaveResultText(state), color: SHIP_GREEN, durationTicks: getClearedTicks(state) };
}

function getArrivalContent(state: State): BannerContent {
  const { level, wave } = state;
  const isSectorStart = isSwarm(state) && !wave.boss && level % WAVES_PER_SECTOR === 1;
  const lines: BannerLine[] = [];
  if (wave.boss && isSwarm(state))
    lines.push({ content: getCurrentArt(state).bossEpithet, color: TEXT_COLOR, size: 15, delayTicks: 50 });
  if (wave.isChallenge) lines.push({ content: 'Challenge: shoot all 40', color: SHIP_GREEN, size: 16 });
  if (isSectorStart && state.sector.isElite)
    lines.push({ content: 'Elite fleet: points ×1.5', color: AMBER, size: 16 });
  return {
    title: wave.name,
    color: wave.boss ? AMBER : TEXT_COLOR,
    durationTicks: getArrivingTicks(state),
    overline: isSectorStart ? { content: SECTORS[state.sector.id].name, color: ICE_BLUE, size: 20 } : undefined,
    lines,
  };
}

function getWaveResultText({ wave, waveKillCount, initialAlienCount: waveSize }: State): string {
  if (wave.boss) return `${wave.name} falls`;
  return wave.isChallenge ? `${waveKillCount} of ${waveSize}` : 'Wave clear';
}
