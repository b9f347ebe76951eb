// Effects and messages of a two-player run.

import { TICKS_PER_SECOND } from '../../../../../core/simulation/rules.ts';
import { emitParticles } from '../../../../../engine/effects/particles.ts';
import type { Prompt, ViewContext } from '../../../../../engine/view-context.ts';
import type { HushEvent } from '../../../rules/events.ts';
import { EXIT_WAIT_TICKS } from '../../../rules/modes/cave/tuning.ts';
import type { CaveState } from '../../../rules/state.ts';
import { EXPLOSION_SPARKS, RING_EMITTER } from '../../event-effects.ts';
import { SEAT_COLORS } from '../../palette.ts';
import { SOUNDS } from '../../sounds.ts';

export const SHARED_SCREEN_HINT: Prompt = {
  keyboard: 'Player 1 has WASD, Space, F and left Shift. Player 2 has the arrows, slash, full stop and right Shift',
  touch: 'Player 2 needs a gamepad or a keyboard',
  pad: "A pad each. You see by each other's sound",
};

function getPlayerName({ multiplayer }: ViewContext, seatIndex: number): string {
  return multiplayer?.playerNames[seatIndex] ?? `Player ${seatIndex + 1}`;
}

/** Returns the instruction to show while one player is down or has exited, or undefined while both are active. */
export function getPartnerStatus(
  context: ViewContext,
  { players, firstEscapeTick, tick }: CaveState,
): string | undefined {
  const inactivePlayer = players.find(({ status }) => status !== 'active');
  if (!inactivePlayer) return;
  const playerName = getPlayerName(context, inactivePlayer.seatIndex);
  const isLocal = context.multiplayer?.localSeat === inactivePlayer.seatIndex;
  if (inactivePlayer.status === 'down')
    return isLocal ? 'You are down. You can still clap and throw' : `${playerName} is down. Stand close to help`;
  const remainingSeconds = Math.ceil((firstEscapeTick + EXIT_WAIT_TICKS - tick) / TICKS_PER_SECOND);
  return `${isLocal ? 'Clap to light the way' : `${playerName} is out. Follow`}: ${remainingSeconds}`;
}

export function handlePartnerEvent(context: ViewContext, event: HushEvent, state: CaveState): void {
  if (event.kind !== 'playerDowned' && event.kind !== 'playerRevived' && event.kind !== 'playerExited') return;
  const { x, y, seatIndex } = event;
  emitParticles(context.particles, EXPLOSION_SPARKS, x, y, 0.6, 0, SEAT_COLORS[seatIndex]);
  emitParticles(
    context.particles,
    RING_EMITTER,
    x,
    y,
    1.5,
    0,
    event.kind === 'playerDowned' ? undefined : SEAT_COLORS[seatIndex],
  );
  if (event.kind === 'playerDowned') {
    context.playSound(SOUNDS.death, 0, 1, 0.6);
    context.shakeScreen(0.4);
  } else if (event.kind === 'playerExited') context.playSound(SOUNDS.escape, 0, 1, 0.6);
  context.announceText(`${getPartnerStatus(context, state) ?? `${getPlayerName(context, seatIndex)} is back`}.`);
}
