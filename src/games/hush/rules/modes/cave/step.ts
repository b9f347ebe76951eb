import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { HushEvent } from '../../events.ts';
import type { Input } from '../../input.ts';
import type { CavePlayer, CaveState } from '../../state.ts';
import { moveRays } from '../../systems/rays.ts';
import { emitAmbientSounds } from './ambient-sounds.ts';
import { applyTerrainDamage, moveToSafeFootprint, removeKilledMonsters, stepDownedPlayer } from './damage.ts';
import { updateStalkerHabit } from './habits.ts';
import { findReachedPoint, stepMechanisms, triggerTouchedMechanisms } from './mechanisms.ts';
import { stepMonsters } from './monsters/index.ts';
import { emitNoise } from './noise.ts';
import { applyClapAndThrow, applySpores, movePlayer, moveStones } from './player-actions.ts';
import { stepTraps } from './traps.ts';
import { EXIT_RADIUS_PX, EXIT_WAIT_TICKS } from './tuning.ts';

const isPlayerActive = ({ status }: CavePlayer): boolean => status === 'active';
const hasAction = ({ x, y, call, throw: isThrowing }: Input): boolean => x !== 0 || y !== 0 || call || isThrowing;

/** Advances a cave by one tick. Returns true if the level is complete. Reaching an exit has priority over a death. */
export function stepCave(state: CaveState, inputs: readonly Input[], emit: Emit<HushEvent>): boolean {
  const { players } = state;
  // The initial noise reveals the surroundings, so an attempt never starts on a black screen.
  if (state.tick === 1) emitNoise(state, 'gasp', players[0], emit);
  // The timers start at the first input, so reading the title and the hint costs no time.
  if (state.parTimerTicks === 0 && inputs.some(hasAction)) state.channelTicks[0] = state.tick;
  if (state.channelTicks[0] >= 0) state.parTimerTicks++;
  for (const player of players) stepPlayer(state, player, inputs[player.seatIndex], emit);
  if (isLevelComplete(state)) return true;
  if (state.stones.length > 0) moveStones(state, emit);
  moveRays(state, emit);
  stepMechanisms(state, emit);
  updateStalkerHabit(state, emit);
  stepMonsters(state, emit);
  stepTraps(state, emit);
  emitAmbientSounds(state, emit);
  removeKilledMonsters(state, emit);
  for (const player of players) if (isPlayerActive(player)) resolveDeath(state, player, emit);
  return isLevelComplete(state);
}

function isLevelComplete({ players, firstEscapeTick, tick }: CaveState): boolean {
  return firstEscapeTick >= 0 && (!players.some(isPlayerActive) || tick - firstEscapeTick >= EXIT_WAIT_TICKS);
}

function stepPlayer(state: CaveState, player: CavePlayer, input: Input, emit: Emit<HushEvent>): void {
  if (isPlayerActive(player)) movePlayer(state, player, input, emit);
  applyClapAndThrow(state, player, input, emit);
  if (player.status === 'down') stepDownedPlayer(state, player, emit);
  if (!isPlayerActive(player)) return;
  if (player.graceTicks > 0) player.graceTicks--;
  applySpores(state, player, emit);
  triggerTouchedMechanisms(state, player, emit);
  if (!findReachedPoint(state.level, player, state.level.exits, EXIT_RADIUS_PX)) return;
  player.status = 'escaped';
  if (state.firstEscapeTick < 0) state.firstEscapeTick = state.tick;
  const { seatIndex, x, y } = player;
  if (state.players.some(isPlayerActive)) emit({ kind: 'playerExited', seatIndex, x, y });
}

/** A player who dies is downed while a partner is active. The attempt ends when the last active player dies. */
function resolveDeath(state: CaveState, player: CavePlayer, emit: Emit<HushEvent>): void {
  applyTerrainDamage(state, player, emit);
  if (!player.deathCause) return;
  if (state.players.every((partner) => partner === player || partner.status === 'down')) {
    state.deathCause = player.deathCause;
    return;
  }
  const { seatIndex, x, y } = player;
  player.status = 'down';
  emit({ kind: 'playerDowned', seatIndex, x, y });
  moveToSafeFootprint(state, player);
}
