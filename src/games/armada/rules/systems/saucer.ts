import { pickItem } from '../../../../core/math/random.ts';
import { createBody, moveBody } from '../body.ts';
import type { EmitEvent } from '../events.ts';
import { CELL_SIZE, FIELD_CENTER, getCellCenter } from '../field.ts';
import type { Saucer, State } from '../state.ts';
import { spawnRay } from './hazards.ts';
import { spawnMite } from './spawning.ts';

/** One cell per 300 ms. */
const SAUCER_SPEED = CELL_SIZE / 18;
const ATTACK_INTERVAL_TICKS = 85;

export function spawnSaucer(
  state: State,
  role: Saucer['role'],
  emit: EmitEvent,
  directionSign = pickItem(state.random, [-1, 1]),
): Saucer {
  const halfWidth = role ? 28 : 20;
  state.saucer = createBody(FIELD_CENTER - directionSign * (FIELD_CENTER + CELL_SIZE), getCellCenter(1), halfWidth, 9, {
    directionSign,
    role,
  });
  emit({ kind: 'saucerSpawned' });
  return state.saucer;
}

export function stepSaucer(state: State, emit: EmitEvent): void {
  const { saucer } = state;
  if (!saucer) return;
  moveBody(saucer, saucer.x + saucer.directionSign * SAUCER_SPEED, saucer.y);
  const { x, y, role } = saucer;
  const centerDistance = Math.abs(x - FIELD_CENTER);
  if (centerDistance > FIELD_CENTER + CELL_SIZE) state.saucer = null;
  if (
    state.phase !== 'fighting' ||
    centerDistance > FIELD_CENTER - CELL_SIZE ||
    state.fleetTicks % ATTACK_INTERVAL_TICKS > 0
  )
    return;
  if (role === 'gunner') spawnRay(state, x, y, emit);
  if (role === 'carrier') spawnMite(state, x, y + 20, -saucer.directionSign);
}
