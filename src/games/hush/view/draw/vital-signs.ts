import { getDistance, inverseLerp, lerp } from '../../../../core/math/geometry.ts';
import type { FrameTiming } from '../../../../engine/game-definition.ts';
import type { DrawList } from '../../../../engine/graphics/draw-list.ts';
import { drawArc, setStyle } from '../../../../engine/graphics/shapes.ts';
import type { ViewContext } from '../../../../engine/view-context.ts';
import { getFrontGapPx } from '../../rules/modes/cave/fronts.ts';
import type { Player, State } from '../../rules/state.ts';
import { getLocalPlayers } from '../local-players.ts';
import { ICE, RED } from '../palette.ts';
import { SOUNDS } from '../sounds.ts';
import { interpolatePosition } from './interpolation.ts';

const THREAT_RANGE_PX = 420;

/** Returns 0 while nothing pursues `players`, and otherwise 0.4 to 1 as the nearest monster or front approaches. */
export function getThreatLevel(state: State, players: Player[]): number {
  let nearestThreatPx = Infinity;
  for (const player of players) {
    for (const monster of state.monsters)
      if (monster.isAwake) nearestThreatPx = Math.min(nearestThreatPx, getDistance(monster, player));
    if (state.kind === 'cave')
      nearestThreatPx = Math.min(
        nearestThreatPx,
        getFrontGapPx(state, 'flood', player),
        getFrontGapPx(state, 'cavein', player),
      );
  }
  return nearestThreatPx === Infinity ? 0 : lerp(1, 0.4, inverseLerp(nearestThreatPx, 0, THREAT_RANGE_PX));
}

/** Returns a function, to be called on every frame, that draws and plays the player's breath and heartbeat. */
export function createVitalSignsRenderer(
  context: ViewContext,
): (drawList: DrawList, state: State, frame: FrameTiming) => void {
  // The phase of each cycle, from 0 to 1.
  const cyclePhases = { breath: 0.7, heartbeat: 0 };
  return (drawList, state, { elapsedSeconds, interpolationAlpha }) => {
    if (state.phase !== 'playing') return;
    const players = getLocalPlayers(context, state);
    const threatLevel = getThreatLevel(state, players);
    cyclePhases.breath += elapsedSeconds / lerp(5.5, 2, threatLevel);
    if (cyclePhases.breath >= 1) context.playSound(SOUNDS.breath, 0, 1 + 0.5 * threatLevel, 1 + threatLevel);
    cyclePhases.heartbeat += (elapsedSeconds * lerp(40, 140, threatLevel)) / 60;
    if (cyclePhases.heartbeat >= 1 && threatLevel > 0) context.playSound(SOUNDS.heart, 0, 1, threatLevel);
    cyclePhases.breath %= 1;
    cyclePhases.heartbeat %= 1;

    const breathAmplitude = Math.sin(Math.PI * cyclePhases.breath);
    for (const player of players) {
      const { x, y } = interpolatePosition(player, interpolationAlpha);
      setStyle(drawList, ICE, 0.22 * breathAmplitude, 1, 0.5);
      drawArc(drawList, x, y, 13 + 6 * breathAmplitude);
      if (threatLevel === 0) continue;
      setStyle(drawList, RED, threatLevel * (1 - cyclePhases.heartbeat) ** 2);
      drawArc(drawList, x, y, 16 + 16 * Math.sqrt(cyclePhases.heartbeat));
    }
  };
}
