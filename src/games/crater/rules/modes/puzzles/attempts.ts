import type { Emit } from '../../../../../core/simulation/rules.ts';
import type { CraterEvent } from '../../events.ts';
import { createAmmoCounts } from '../../items/catalog.ts';
import { loadMap } from '../../maps/load-map.ts';
import { PUZZLE_LEVELS_MODULE } from '../../modules.ts';
import { NO_INDEX, type State } from '../../state.ts';
import { selectAvailableWeapon } from '../../systems/firing.ts';
import { beginTurn, enterPhase } from '../../systems/phases.ts';
import { createTank } from '../../tanks.ts';
import { getStarCount, MAX_PUZZLE_ATTEMPTS, TARGET_HEALTH } from './scoring.ts';

/** Resets the terrain and tanks to `map`. On a retry, the player's aim and trail are preserved. */
export function loadPuzzle(
  state: State,
  map = state.config.map ?? PUZZLE_LEVELS_MODULE.get().getPuzzleMap(state.round),
): void {
  const [player] = state.tanks;
  const { angle, power, trail } = player;
  state.tanks = [player, ...map.targets.map(() => ({ ...createTank('dummy', 1), maxHealth: TARGET_HEALTH }))];
  loadMap(state, map, [map.tanks[0], ...map.targets]);
  if (state.turnCycle > 1) Object.assign(player, { angle, power, trail });
  player.ammo = createAmmoCounts(map.kit);
  selectAvailableWeapon(player);
  state.turnOrder = [0];
  state.activeTankIndex = 0;
}

/** Ends the puzzle as solved or failed, or reloads it for another attempt. */
export function endPuzzleAttempt(state: State, emit: Emit<CraterEvent>): void {
  const [player, ...targets] = state.tanks;
  const isSolved = player.isAlive && !targets.some((tank) => tank.isAlive);
  if (!isSolved && state.turnCycle < MAX_PUZZLE_ATTEMPTS) {
    state.turnCycle++;
    loadPuzzle(state);
    emit({ kind: 'roundStarted' });
    beginTurn(state, emit);
    return;
  }
  if (isSolved) player.winCount += getStarCount(state.turnCycle);
  state.winningTeam = isSolved ? player.team : NO_INDEX;
  state.isLastDeathByAttack &&= isSolved;
  enterPhase(state, 'ending');
  emit({ kind: 'roundEnded' });
}
