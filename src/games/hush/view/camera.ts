import { lerp, type Point, type Rect } from '../../../core/math/geometry.ts';
import { getSmoothingFactor } from '../../../engine/clock.ts';
import { createCameraBounds, followBounds, getCenteredBounds } from '../../../engine/graphics/camera.ts';
import type { ViewContext } from '../../../engine/view-context.ts';
import type { Player, State } from '../rules/state.ts';
import { getPlayers } from '../rules/systems/players.ts';
import { getLocalPlayers, getLocalSeatIndex } from './local-players.ts';

/** The world-space margin around a level that is shown whole. */
export const LEVEL_MARGIN_PX = 26;
/** In a cave, the camera is offset in the walking direction, so that obstacles ahead appear in time. */
const LOOKAHEAD_PX = 55;
/** The minimum world-space distance from either of two players to the edge of the screen. */
const PLAYER_MARGIN_PX = 150;
const LOOKAHEAD_RATE_PER_SECOND = 1.2;

/** `bottomInsetPx` is the screen height to leave free below a level that is shown whole. */
type CameraUpdater = (
  state: State,
  safeArea: Rect,
  followScale: number,
  bottomInsetPx: number,
  elapsedSeconds: number,
) => Rect;

/** Returns the players that the camera frames. A local player who cannot move also watches the partner. */
function getFramedPlayers(context: ViewContext, state: State): Player[] {
  const isEveryPlayerActive = state.kind === 'classic' || state.players.every(({ status }) => status === 'active');
  return isEveryPlayerActive ? getLocalPlayers(context, state) : getPlayers(state);
}

/** Returns the bounds that center `players`, at `maxScale` or the largest smaller scale at which all of them fit. */
function getPlayerBounds(safeArea: Rect, players: Player[], offset: Point, maxScale: number): Rect {
  const [firstPlayer, secondPlayer = firstPlayer] = players;
  const fitScale = Math.min(
    safeArea.width / (Math.abs(firstPlayer.x - secondPlayer.x) + 2 * PLAYER_MARGIN_PX),
    safeArea.height / (Math.abs(firstPlayer.y - secondPlayer.y) + 2 * PLAYER_MARGIN_PX),
  );
  return players.length === 1
    ? getCenteredBounds(safeArea, firstPlayer.x + offset.x, firstPlayer.y + offset.y, maxScale)
    : getCenteredBounds(
        safeArea,
        (firstPlayer.x + secondPlayer.x) / 2,
        (firstPlayer.y + secondPlayer.y) / 2,
        Math.min(maxScale, fitScale),
      );
}

/**
 * The camera follows the players at `followScale`. It shows the whole level after an escape, and in classic if the level
 * fits at that scale or larger. It always follows in a cave, where a fixed frame would reveal the level's extent.
 */
export function createCameraUpdater(context: ViewContext): CameraUpdater {
  let bounds = createCameraBounds();
  let lookaheadOffset = { x: 0, y: 0 };
  let previousTick = 0;

  return (state, safeArea, followScale, bottomInsetPx, elapsedSeconds) => {
    const { level, tick } = state;
    if (tick < previousTick) {
      // `tick` restarts with each attempt. The camera resets, since a pan across a black screen is disorienting.
      bounds = createCameraBounds();
      lookaheadOffset = { x: 0, y: 0 };
    } else if (state.kind === 'cave') {
      const { x, y, lastX, lastY, facing } = state.players[getLocalSeatIndex(context)];
      const isMoving = x !== lastX || y !== lastY;
      const smoothingFactor = isMoving ? getSmoothingFactor(LOOKAHEAD_RATE_PER_SECOND, elapsedSeconds) : 0;
      lookaheadOffset.x = lerp(lookaheadOffset.x, facing.x * LOOKAHEAD_PX, smoothingFactor);
      lookaheadOffset.y = lerp(lookaheadOffset.y, facing.y * LOOKAHEAD_PX, smoothingFactor);
    }
    previousTick = tick;
    const fitScale = Math.min(
      safeArea.width / (level.width + 2 * LEVEL_MARGIN_PX),
      (safeArea.height - bottomInsetPx) / (level.height + 2 * LEVEL_MARGIN_PX),
    );
    const isFollowing = !state.scoreBreakdown && (state.kind === 'cave' || followScale > fitScale);
    const targetBounds = isFollowing
      ? getPlayerBounds(safeArea, getFramedPlayers(context, state), lookaheadOffset, followScale)
      : getCenteredBounds(safeArea, level.width / 2, (level.height + bottomInsetPx / fitScale) / 2, fitScale);
    return followBounds(bounds, targetBounds, elapsedSeconds);
  };
}
