import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { type Banner, drawBanner } from '../../../../engine/hud/banner.ts';
import type { State } from '../../rules/state.ts';
import {
  formatPickMessage,
  formatResultMessage,
  formatTurnMessage,
  getLocalTankIndex,
  getMultiplayer,
} from '../labels.ts';
import { MISSIONS_MODULE } from '../modules.ts';
import { FROST_COLOR, TANK_STYLES, TEXT_COLOR } from '../palette.ts';
import { getTankColor } from '../tank-styles.ts';

const TURN_BANNER_TICKS = 84;
const RESULT_TITLE_SIZE_PX = 36;
const MESSAGE_TITLE_SIZE_PX = 22;
const BANNER_Y_FRACTION = 0.23;
/** Keeps the banner below the status line in a short window. */
const MIN_BANNER_Y_PX = 125;

/** Returns the banner for `state.phase`, or undefined if the phase has none. */
function getPhaseBanner(state: State): Banner | undefined {
  const { phase, phaseTicks: elapsedTicks, tanks } = state;
  const color = getTankColor(state, state.activeTankIndex);
  if (phase === 'ending') {
    const winnerColor = TANK_STYLES[tanks.findIndex(({ team }) => team === state.winningTeam)]?.color ?? TEXT_COLOR;
    return { title: formatResultMessage(state), color: winnerColor, elapsedTicks, size: RESULT_TITLE_SIZE_PX };
  }
  if (phase === 'shop') return { title: 'In the shop', color: TEXT_COLOR, elapsedTicks };
  // `phaseTicks` restarts with each pick, so the draft's banner does not fade in.
  if (phase === 'draft')
    return { title: formatPickMessage(state, state.activeTankIndex), color, elapsedTicks: Number.MAX_VALUE };
  if (phase !== 'aim' || state.turnOrder.length < 2 || state.config.mode === 'missions') return undefined;
  if (state.config.turns === 'volley' && getMultiplayer(state) && tanks[getLocalTankIndex(state)]?.isReady)
    return { title: 'Aim locked in', color, elapsedTicks: Number.MAX_VALUE };
  return { title: formatTurnMessage(state), color, elapsedTicks, durationTicks: TURN_BANNER_TICKS };
}

/** `unlockedNames` lists the cosmetics that the round has unlocked. */
export function drawPhaseBanner(drawList: DrawList, state: State, unlockedNames: string[] = []): void {
  const isDebriefing = state.phase === 'ending' && state.config.mode === 'missions';
  const banner = isDebriefing ? MISSIONS_MODULE.get().getDebriefingBanner(state) : getPhaseBanner(state);
  if (!banner) return;
  const yFraction = Math.max(BANNER_Y_FRACTION, MIN_BANNER_Y_PX / drawList.safeArea.height);
  const unlockLines =
    state.phase === 'ending' ? unlockedNames.map((name) => ({ content: `New: ${name}`, color: FROST_COLOR })) : [];
  const lines = [...(banner.lines ?? []), ...unlockLines];
  drawBanner(drawList, { size: MESSAGE_TITLE_SIZE_PX, yFraction, glow: 0, ...banner, lines });
}
