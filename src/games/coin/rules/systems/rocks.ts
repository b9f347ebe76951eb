import { filterInPlace } from '../../../../core/math/arrays.ts';
import { getLength } from '../../../../core/math/geometry.ts';
import { atan2 } from '../../../../core/math/transcendental.ts';
import { cos, sin } from '../../../../core/math/trigonometry.ts';
import { type Emit, TICK_SECONDS } from '../../../../core/simulation/rules.ts';
import type { CoinEvent } from '../events.ts';
import { HALF_HEIGHT, HALF_WIDTH, isInField, moveBody } from '../field.ts';
import { hasUpgrade } from '../modes/career/upgrades.ts';
import type { Rock, State } from '../state.ts';

const DESPAWN_MARGIN_PX = 100;
const MAGNET_PX_PER_SECOND_SQ = 110;
const MAGNET_RANGE_PX = 170;
const CLUSTER_RANGE_PX = 170;
const CLUSTER_FAN_RADIANS = 0.38;

export function moveRocks(state: State, emit: Emit<CoinEvent>): void {
  const { rocks, ship } = state;
  rocks.forEach(moveBody);
  if (state.upgrades.length > 0 && state.phase === 'playing' && ship.wreckTicks === 0) {
    for (const rock of rocks) {
      const distancePx = getLength(ship.x - rock.x, ship.y - rock.y) || 1;
      if (distancePx < MAGNET_RANGE_PX && hasUpgrade(state, 'magnet')) {
        rock.vx += ((ship.x - rock.x) / distancePx) * MAGNET_PX_PER_SECOND_SQ * TICK_SECONDS;
        rock.vy += ((ship.y - rock.y) / distancePx) * MAGNET_PX_PER_SECOND_SQ * TICK_SECONDS;
      }
      if (rock.canBounce) bounceRock(rock, emit);
      if (rock.isCluster && distancePx < CLUSTER_RANGE_PX) splitClusterRock(rocks, rock, emit);
    }
  }
  filterInPlace(rocks, ({ x, y }) => isInField(x, y, DESPAWN_MARGIN_PX));
}

function bounceRock(rock: Rock, emit: Emit<CoinEvent>): void {
  if (Math.abs(rock.x) > HALF_WIDTH && rock.x * rock.vx > 0) rock.vx *= -1;
  else if (Math.abs(rock.y) > HALF_HEIGHT && rock.y * rock.vy > 0) rock.vy *= -1;
  else return;
  rock.canBounce = false;
  emit({ kind: 'deflected', x: rock.x, y: rock.y });
}

/** Shrinks `rock` by one size and adds two copies that diverge by `CLUSTER_FAN_RADIANS`. */
function splitClusterRock(rocks: Rock[], rock: Rock, emit: Emit<CoinEvent>): void {
  const { x, y, vx, vy, size } = rock;
  rock.isCluster = false;
  rock.size--;
  for (let sideSign = -1; sideSign <= 1; sideSign += 2) {
    const heading = atan2(vy, vx) + sideSign * CLUSTER_FAN_RADIANS;
    const speed = getLength(vx, vy);
    rocks.push({
      ...rock,
      vx: speed * cos(heading),
      vy: speed * sin(heading),
      visualSeed: rock.visualSeed + sideSign + 2,
    });
  }
  emit({ kind: 'rockSplit', x, y, size, points: 0 });
}
