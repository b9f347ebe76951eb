import type { Point } from '../../../../core/math/geometry.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawLine, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { ViewContext } from '../../../../engine/view-context.ts';
import type { Input } from '../../rules/input.ts';
import { castRay, getWallTangents } from '../../rules/spatial/raycast.ts';
import type { State } from '../../rules/state.ts';
import { getPlayers } from '../../rules/systems/players.ts';
import { PLAYER_RADIUS_PX } from '../../rules/tuning.ts';
import { ICE } from '../palette.ts';
import { SOUNDS } from '../sounds.ts';

const FADE_TICKS = 30;
const HALF_WIDTH_PX = 14;

/** Feedback for walking into an unseen wall: a thud and a short line, so that input never seems ignored. */
interface WallContact {
  /** Must be called once per tick. `headingRadians` is the direction that the listener faces. */
  detectContact(state: State, input: Input, headingRadians: number): void;
  drawContact(drawList: DrawList, state: State): void;
}

export function createWallContact(context: ViewContext, seatIndex: number): WallContact {
  let contact: (Point & { tangent: Point; tick: number }) | undefined;
  const getAlpha = ({ tick }: State): number =>
    contact && tick >= contact.tick ? 1 - (tick - contact.tick) / FADE_TICKS : 0;

  return {
    detectContact(state, input, headingRadians) {
      // `state.tick` restarts with each attempt.
      if (contact && state.tick < contact.tick) contact = undefined;
      const inputMagnitude = Math.hypot(input.x, input.y);
      if (inputMagnitude === 0 || state.phase !== 'playing') return;
      const { x, y } = getPlayers(state)[seatIndex];
      const dx = input.x / inputMagnitude;
      const dy = input.y / inputMagnitude;
      const { wallIndex, distancePx } = castRay(state.level, x, y, dx, dy, PLAYER_RADIUS_PX);
      if (wallIndex < 0) return;
      if (getAlpha(state) <= 0) context.playSound(SOUNDS.bump, 0.6 * Math.sin(Math.atan2(dy, dx) - headingRadians));
      const tangent = getWallTangents(state.level)[wallIndex];
      contact = { x: x + dx * distancePx, y: y + dy * distancePx, tangent, tick: state.tick };
    },
    drawContact(drawList, state) {
      if (!contact || getAlpha(state) <= 0) return;
      const { x, y, tangent } = contact;
      const [halfSpanX, halfSpanY] = [tangent.x * HALF_WIDTH_PX, tangent.y * HALF_WIDTH_PX];
      setStyle(drawList, ICE, getAlpha(state));
      drawLine(drawList, x - halfSpanX, y - halfSpanY, x + halfSpanX, y + halfSpanY);
    },
  };
}
