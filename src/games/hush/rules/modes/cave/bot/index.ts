import type { Point } from '../../../../../../core/math/geometry.ts';
import { createRandom } from '../../../../../../core/math/random.ts';
import { createIdleInput } from '../../../../../../core/simulation/input-spec.ts';
import { createObservationDelay, REACTION_TICKS } from '../../../../../../core/simulation/observation-delay.ts';
import type { InputSource, Skill } from '../../../../../../core/simulation/rules.ts';
import { INPUT_SPEC, type Input } from '../../../input.ts';
import { isFinalStoryLevel } from '../../../levels/index.ts';
import type { Cave } from '../../../levels/level.ts';
import { castRay, hasLineOfSight } from '../../../spatial/raycast.ts';
import type { CavePlayer, CaveState } from '../../../state.ts';
import { findWaypoint, type Waypoint } from '../waypoints.ts';
import { createExplorer, type Navigator } from './explorer.ts';
import { getVisibleMonsters, type ObservedMonster } from './observation.ts';
import { createPolicy, DECISION_INTERVAL_TICKS } from './policy.ts';
import { SKILL_PROFILES } from './skill-profiles.ts';

/** The delay before the bot sets `proceed` after a death or an escape. The ending is never skipped. */
const PROCEED_DELAY_TICKS = 100;

/** Test hooks that replace the bot's navigator or transform each waypoint. */
export interface CaveBotOverrides {
  createNavigator?(cave: Cave): Navigator;
  mapWaypoint?(waypoint: Waypoint): Waypoint;
}

function observeMonsters(state: CaveState, player: Point, reactionTicks: number): ObservedMonster[] {
  return getVisibleMonsters(state).map((monster) => {
    const { x, y, lastX, lastY, kind, aiState } = monster;
    const velocity = { x: x - lastX, y: y - lastY };
    // The observation is used `reactionTicks` later, so the position is extrapolated to that tick.
    return {
      x: x + velocity.x * reactionTicks,
      y: y + velocity.y * reactionTicks,
      velocity,
      kind,
      aiState,
      isOccluded: !hasLineOfSight(state.level, player, monster),
    };
  });
}

/** Returns a bot that observes only what sound has revealed, after the reaction delay of `skill`. */
export function createCaveBot(
  skill: Skill,
  seed: number,
  { createNavigator, mapWaypoint = (waypoint) => waypoint }: CaveBotOverrides = {},
): InputSource<CaveState, Input> {
  const reactionTicks = REACTION_TICKS[skill];
  const random = createRandom(seed, 2);
  const delayMonsterObservations = createObservationDelay<ObservedMonster[]>(skill);
  let navigator: Navigator;
  let navigatedLevelNumber = 0;
  let chooseInput: ReturnType<typeof createPolicy> | undefined;
  let pitEdge: Point | undefined;
  let input = createIdleInput(INPUT_SPEC);

  function decideInput(state: CaveState, player: CavePlayer, monsters: ObservedMonster[]): Input {
    const { level, tick, soundWaves } = state;
    chooseInput ??= createPolicy(SKILL_PROFILES[skill], random, state.attemptStatistics.deathCount > 0);
    const noises = soundWaves.filter((wave) => {
      const perceivedTicks = tick - reactionTicks - wave.tick;
      return perceivedTicks >= 0 && perceivedTicks < DECISION_INTERVAL_TICKS;
    });
    pitEdge = noises.findLast(({ noise }) => noise === 'hiss') ?? pitEdge;
    const route = navigator.findRoute(state, player, monsters);
    const waypoint = route ? findWaypoint(state, player, route, monsters) : ({ ...player, action: 'wait' } as const);
    return chooseInput({
      tick,
      position: player,
      waypoint: mapWaypoint(waypoint),
      monsters,
      noises,
      pitEdge,
      getWallDistancePx: ({ x, y }, maxDistancePx) =>
        castRay(level, player.x, player.y, x, y, maxDistancePx).distancePx,
    });
  }

  return (state, seatIndex) => {
    const player = state.players[seatIndex];
    const isPlaying = state.phase === 'playing';
    const monsters = delayMonsterObservations(isPlaying ? observeMonsters(state, player, reactionTicks) : []);
    if (navigatedLevelNumber !== state.levelNumber)
      navigator = createNavigator?.(state.initialLevel) ?? createExplorer(state.initialLevel, reactionTicks);
    navigatedLevelNumber = state.levelNumber;
    if (!isPlaying) {
      if (chooseInput) navigator.recordDeath?.(state, player);
      chooseInput = pitEdge = undefined;
      const isEnding = state.phase === 'escaped' && isFinalStoryLevel(state);
      input = { ...createIdleInput(INPUT_SPEC), proceed: state.phaseTicks > PROCEED_DELAY_TICKS && !isEnding };
    } else if (player.status !== 'active') input = createIdleInput(INPUT_SPEC);
    else if (state.tick % DECISION_INTERVAL_TICKS === 0) input = decideInput(state, player, monsters);
    return input;
  };
}
