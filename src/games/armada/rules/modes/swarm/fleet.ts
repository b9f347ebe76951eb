import { getDistance, type Point } from '../../../../../core/math/geometry.ts';
import { generateBoolean, generateInteger, pickItem } from '../../../../../core/math/random.ts';
import type { EmitEvent } from '../../events.ts';
import { FIELD_SIZE } from '../../field.ts';
import type { Alien, State } from '../../state.ts';
import { BOMB_WINDUP_TICKS, startFlight, stepAliens } from '../../systems/alien-movement.ts';
import { MAX_BOMBER_Y, pickTargetShip } from '../../systems/hazards.ts';
import { spawnSaucer } from '../../systems/saucer.ts';
import { spawnSectorHazards } from '../../systems/sector-hazards.ts';
import { isActive, spawnMiteTrio } from '../../systems/spawning.ts';
import { getTimeBonus } from '../../systems/time-bonus.ts';
import { startBeam } from './capture.ts';

const FIRST_DIVE_TICKS = 150;
const FIRST_SAUCER_TICKS = 240;
const SAUCER_INTERVAL_TICKS = 620;
const FIRST_TRIO_LEVEL = 4;
const TRIO_PROBABILITY = 0.1;
const BEAM_PROBABILITY = 0.6;
const CAPTOR_LEADER_PROBABILITY = 0.45;
const ESCORT_RADIUS = 125;

export function stepSwarmFleet(state: State, emit: EmitEvent): void {
  const { wave, difficulty, random } = state;
  const fleetTicks = ++state.fleetTicks;
  // Obstacle storms leave little room to dodge, so they double the bomb interval.
  const bombIntervalTicks = difficulty.bombIntervalTicks * (wave.obstacles?.obstacleCount ? 2 : 1);
  if (!wave.isChallenge && !wave.boss && fleetTicks % bombIntervalTicks === 0) {
    const bombers = state.aliens.filter(canBomb);
    if (bombers.length > 0) pickItem(random, bombers).windupTicks = BOMB_WINDUP_TICKS;
  }
  if (
    wave.diveIntervalTicks &&
    fleetTicks > FIRST_DIVE_TICKS &&
    fleetTicks % Math.round(wave.diveIntervalTicks / difficulty.speedMultiplier) === 0
  ) {
    startDive(state, emit);
  }
  // Saucers need more than 5 aliens, or a carrier could prolong the wave indefinitely.
  const isSaucerDue = fleetTicks % SAUCER_INTERVAL_TICKS === FIRST_SAUCER_TICKS && state.aliens.length > 5;
  if (wave.saucerRole && isSaucerDue && !state.saucer) spawnSaucer(state, wave.saucerRole, emit);
  spawnSectorHazards(state, emit);
  stepAliens(state, emit);
}

function canBomb(alien: Alien): boolean {
  return isActive(alien) && alien.y < MAX_BOMBER_Y && alien.x > 0 && alien.x < FIELD_SIZE && alien.type !== 'captive';
}

function startDive(state: State, emit: EmitEvent): void {
  const { random } = state;
  const formationAliens = state.aliens.filter(({ motion }) => motion.kind === 'formation');
  if (formationAliens.length === 0) return;
  const captors = formationAliens.filter(({ type }) => type === 'captor');
  const captorWithCaptive = captors.find(({ id }) =>
    state.aliens.some(({ motion }) => motion.kind === 'attached' && motion.parentId === id),
  );
  const leader =
    captorWithCaptive ??
    pickItem(
      random,
      captors.length > 0 && generateBoolean(random, CAPTOR_LEADER_PROBABILITY) ? captors : formationAliens,
    );
  const isCaptor = leader.type === 'captor';
  if (isCaptor && generateBoolean(random, BEAM_PROBABILITY) && startBeam(state, leader)) return;
  // A trio scores more than the alien that it replaces, so it spawns at most once per wave, while `getTimeBonus` > 0.
  const canSplit =
    !isCaptor && state.level >= FIRST_TRIO_LEVEL && state.bonusGroups.length === 0 && getTimeBonus(state) > 0;
  if (canSplit && generateBoolean(random, TRIO_PROBABILITY)) {
    leader.isRemoved = true;
    spawnMiteTrio(state, leader);
    emit({ kind: 'alienAppeared', x: leader.x, y: leader.y });
    return;
  }
  const isNearLeader = (otherPosition: Point): boolean =>
    otherPosition !== leader && getDistance(otherPosition, leader) < ESCORT_RADIUS;
  const escorts = formationAliens
    .filter((alien) => alien.type !== 'captor' && isNearLeader(alien))
    .slice(0, generateInteger(random, 0, 2));
  const pathId = pickItem(random, ['dive', 'weave'] as const);
  const { x } = pickTargetShip(state);
  for (const [i, diver] of [leader, ...escorts].entries()) {
    const flight = startFlight(diver, pathId, x + (i && (i === 1 ? -42 : 42)), leader.x);
    if (i === 0) flight.escortCount = escorts.length;
    if (i < 2) diver.windupTicks = 3 * BOMB_WINDUP_TICKS;
  }
  emit({ kind: 'diveStarted', x: leader.x, y: leader.y });
}
