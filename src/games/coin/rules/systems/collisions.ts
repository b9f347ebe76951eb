import { filterInPlace } from '../../../../core/math/arrays.ts';
import type { Emit } from '../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../events.ts';
import { RADIUS_PX_PER_SIZE, toTicks, willCollide } from '../field.ts';
import type { Rock, Shot, State } from '../state.ts';
import { splitRock, wreckShip } from './damage.ts';
import { getRockPoints } from './scoring.ts';
import { SHIP_RADIUS_PX } from './ship.ts';
import { UFO_MODELS } from './ufo.ts';

const SHOT_HIT_RADIUS_PX = 20;
const SHOT_ARMING_TICKS = toTicks(0.1);

/** Returns whether `shot` hit a rock, a UFO or the ship, and must be removed. */
function resolveShotCollision(state: State, shot: Shot, emit: Emit<CoinEvent>): boolean {
  const rock = state.rocks.find((candidate) => willCollide(shot, candidate, RADIUS_PX_PER_SIZE * candidate.size));
  if (rock?.hasArmor) {
    rock.hasArmor = false;
    emit({ kind: 'deflected', x: shot.x, y: shot.y });
    return true;
  }
  if (rock) {
    splitRock(state, rock, getRockPoints(state, rock), emit);
    return true;
  }
  if (shot.ageTicks < SHOT_ARMING_TICKS) return false;
  const ufo = state.ufos.find((candidate) => willCollide(shot, candidate, UFO_MODELS[candidate.model].hitRadiusPx));
  // Large and small UFOs are immune to UFO shots; otherwise a pair would destroy each other.
  if (ufo && (shot.owner === 'ship' || ufo.model === 'plain')) {
    state.customer.score += UFO_MODELS[ufo.model].points;
    filterInPlace(state.ufos, (otherUfo) => otherUfo !== ufo);
    emit({ kind: 'ufoDestroyed', x: ufo.x, y: ufo.y });
    return true;
  }
  if (state.ship.wreckTicks > 0 || !willCollide(shot, state.ship, SHOT_HIT_RADIUS_PX)) return false;
  wreckShip(state, emit);
  return true;
}

export function resolveCollisions(state: State, emit: Emit<CoinEvent>): void {
  const { ship } = state;
  filterInPlace(state.shots, (shot) => !resolveShotCollision(state, shot, emit));
  if (ship.wreckTicks > 0) return;
  const isShipCollision = (rock: Rock): boolean =>
    willCollide(ship, rock, SHIP_RADIUS_PX + RADIUS_PX_PER_SIZE * rock.size);
  if (!state.rocks.some(isShipCollision)) return;
  if (ship.shieldTicks === 0) wreckShip(state, emit);
  else for (const rock of state.rocks.filter(isShipCollision)) splitRock(state, rock, 0, emit);
}
