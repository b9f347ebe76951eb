// Audio aids for audio-only play: beacon, wall sonar, monster alarm and markers. No aid mutates the state.

import { filterInPlace, findMinBy } from '../../../../../core/math/arrays.ts';
import { clamp, getDistance, getWrappedDelta, type Point, wrap } from '../../../../../core/math/geometry.ts';
import type { Sound } from '../../../../../engine/audio/sound.ts';
import type { DrawList } from '../../../../../engine/graphics/draw-list.ts';
import { drawArc, setStyle } from '../../../../../engine/graphics/shapes.ts';
import { drawText } from '../../../../../engine/graphics/text.ts';
import type { ViewContext } from '../../../../../engine/view-context.ts';
import { findSolverRoute } from '../../../rules/levels/solver.ts';
import { HEARING_RANGE_PX, STRIDE_PX } from '../../../rules/modes/cave/tuning.ts';
import { findWaypoint, type WaypointAction } from '../../../rules/modes/cave/waypoints.ts';
import { CELL_PX } from '../../../rules/spatial/pathfinding.ts';
import { castRay, hasLineOfSight } from '../../../rules/spatial/raycast.ts';
import type { CaveState } from '../../../rules/state.ts';
import { BLUE, ICE, RED, YELLOW } from '../../palette.ts';
import { RESPONSE_SOUNDS } from './echo-responses.ts';
import { createNoise, createSawtooth, createSine, createSound, createTriangle } from './sounds/factories.ts';
import { HALF_GAIN_PX, type SpatialListener } from './spatial-listener.ts';

export const AID_SOUNDS = {
  walk: createSound(undefined, 0, createTriangle(784, 784, 0.25, 0.2), createNoise(4500, 3000, 0.09, 0.2)),
  run: createSound(
    'Run',
    0,
    ...[784, 988, 1175].map((frequencyHz, i) => createTriangle(frequencyHz, frequencyHz, 0.07, 0.2, 0.06 * i)),
    createNoise(4500, 3000, 0.09, 0.2),
  ),
  sneak: createSound('Sneak', 0, createSine(784, 523, 0.3, 0.18), createNoise(5200, 3600, 0.3, 0.14)),
  clap: createSound('Clap here', 0, createNoise(1500, 1100, 0.05, 0.3), createTriangle(1047, 1047, 0.2, 0.16, 0.09)),
  wait: createSound('Wait', 0, createSawtooth(175, 175, 0.16, 0.16, 0, { lowpassHz: 1600 })),
  throw: createSound(
    'Throw here',
    0,
    createTriangle(520, 1040, 0.1, 0.2),
    createTriangle(520, 1040, 0.1, 0.2, 0.12),
    createNoise(4500, 3000, 0.09, 0.2),
  ),
  aligned: createSound(undefined, 0, createSine(2093, 2093, 0.05, 0.14)),
  alarm: createSound(undefined, 0, createSawtooth(1480, 1400, 0.05, 0.09, 0, { lowpassHz: 3400 })),
  wall: createSound(undefined, 0, createTriangle(262, 262, 0.14, 0.12), createNoise(1800, 1800, 0.04, 0.04)),
  door: createSound('A door', 0, createSawtooth(392, 392, 0.2, 0.08, 0, { lowpassHz: 2000 })),
  wind: createSound('An opening', 0, createNoise(700, 1300, 0.3, 0.2, 0, { attackSeconds: 0.1 })),
  marker: createSound(undefined, 0.3, createTriangle(523, 523, 0.4, 0.16)),
};

const COMPASS_NAMES = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];
const ACTION_ANNOUNCEMENTS: Record<WaypointAction, string> = {
  walk: 'Go.',
  run: 'Run.',
  sneak: 'Sneak.',
  wait: 'Keep still.',
  clap: 'Clap.',
  throw: 'Face the double chirp, and throw a stone.',
};
/** Half of a snap turn, so that exactly one heading counts as aligned. */
const ALIGNMENT_TOLERANCE_RADIANS = Math.PI / 16;
const SONAR_CONFIG = { intervalTicks: 18, wallRangePx: 110, doorRangePx: 220, sweepSteps: 9, sweepTicks: 7 };
/** The beacon plays immediately when its action changes or its bearing changes by more than `turnRadians`. */
const BEACON_CONFIG = { pollIntervalTicks: 4, turnRadians: 0.5, minIntervalTicks: 12, maxIntervalTicks: 60 };
const MAX_MARKER_COUNT = 9;
const PING_LIFETIME_TICKS = 30;

export interface AudioAids {
  /** Updates the beacon, sonar, alarm and markers. Must be called once per tick in audio-only play. */
  updateAids(state: CaveState): void;
  /** Updates only the beacon. Must be called once per tick. */
  updateBeacon(state: CaveState): void;
  /** Makes the beacon play on the next tick. */
  resetBeaconTimer(): void;
  announceBearings(state: CaveState): void;
  addMarker(state: CaveState): void;
  resetAids(): void;
  drawPings(drawList: DrawList, state: CaveState): void;
}

export function createAudioAids(
  context: Pick<ViewContext, 'getSetting' | 'announceText'>,
  listener: SpatialListener,
): AudioAids {
  listener.preloadSounds(AID_SOUNDS);
  const dueTicks = { beacon: 0, beaconTurn: 0, alarm: 0 };
  const markers: Point[] = [];
  /** A visual ring at the source of each recent aid sound. */
  const pings: (Point & { tick: number; color: number })[] = [];
  const hadWallBySide = [false, false, false];
  let lastAction: WaypointAction = 'walk';
  let lastBearingRadians = 0;
  let remainingSweepStepCount = 0;

  function playPing(
    state: CaveState,
    volumeSettingName: string,
    sound: Sound,
    { x, y }: Point,
    color: number,
    gain: number,
    pitch = 1,
  ): void {
    const player = state.players[listener.seatIndex];
    const volume = Number(context.getSetting(volumeSettingName));
    listener.playFromDirection(sound, Math.atan2(y - player.y, x - player.x), gain * volume, pitch);
    if (volume > 0) pings.push({ x, y, color, tick: state.tick });
  }

  function playBeacon(state: CaveState): void {
    const player = state.players[listener.seatIndex];
    const route = findSolverRoute(state.level, player);
    if (!route) return;
    const waypoint = findWaypoint(state, player, route, state.monsters);
    const bearingRadians = Math.atan2(waypoint.y - player.y, waypoint.x - player.x);
    const hasTurned =
      Math.abs(getWrappedDelta(lastBearingRadians, bearingRadians, 2 * Math.PI)) > BEACON_CONFIG.turnRadians;
    if (waypoint.action !== lastAction) context.announceText(ACTION_ANNOUNCEMENTS[waypoint.action]);
    else if (state.tick < dueTicks.beacon && (!hasTurned || state.tick < dueTicks.beaconTurn)) return;
    lastAction = waypoint.action;
    lastBearingRadians = bearingRadians;
    dueTicks.beaconTurn = state.tick + BEACON_CONFIG.minIntervalTicks;
    dueTicks.beacon =
      state.tick +
      clamp(getDistance(waypoint, player) / 3, BEACON_CONFIG.minIntervalTicks, BEACON_CONFIG.maxIntervalTicks);
    // The pitch rises as the remaining distance to the objective falls.
    playPing(
      state,
      'beacon',
      AID_SOUNDS[lastAction],
      waypoint,
      YELLOW,
      1,
      1 + 0.5 * Math.max(0, 1 - (route.cellIndices.length * CELL_PX) / 900),
    );
    const headingErrorRadians = getWrappedDelta(listener.heading, bearingRadians, 2 * Math.PI);
    if (Math.abs(headingErrorRadians) <= ALIGNMENT_TOLERANCE_RADIANS)
      playPing(state, 'beacon', AID_SOUNDS.aligned, waypoint, ICE, 1);
  }

  /**
   * Plays a wall's tone at `angleOffset` from the heading, or else wind if `shouldPlayWind`. Returns true for a wall.
   */
  function playSonar(state: CaveState, angleOffset: number, shouldPlayWind: boolean): boolean {
    const player = state.players[listener.seatIndex];
    const dx = Math.cos(listener.heading + angleOffset);
    const dy = Math.sin(listener.heading + angleOffset);
    const { distancePx: wallDistancePx, wallIndex } = castRay(
      state.level,
      player.x,
      player.y,
      dx,
      dy,
      SONAR_CONFIG.doorRangePx,
    );
    const gate = state.level.gates[wallIndex];
    const proximity = 1 - wallDistancePx / (gate ? SONAR_CONFIG.doorRangePx : SONAR_CONFIG.wallRangePx);
    const pingDistancePx = proximity > 0 ? wallDistancePx + 1 : SONAR_CONFIG.wallRangePx;
    const pingPosition = { x: player.x + dx * pingDistancePx, y: player.y + dy * pingDistancePx };
    const sonarSound = gate?.kind === 'weak' ? RESPONSE_SOUNDS.weak : AID_SOUNDS[gate ? 'door' : 'wall'];
    if (proximity > 0) playPing(state, 'sonar', sonarSound, pingPosition, BLUE, proximity, angleOffset ? 1 : 1.5);
    else if (shouldPlayWind) playPing(state, 'sonar', AID_SOUNDS.wind, pingPosition, ICE, 1);
    return proximity > 0;
  }

  function updateBeacon(state: CaveState): void {
    filterInPlace(pings, (ping) => state.tick - ping.tick < PING_LIFETIME_TICKS);
    if (state.tick >= dueTicks.beacon || state.tick % BEACON_CONFIG.pollIntervalTicks === 0) playBeacon(state);
  }

  return {
    updateBeacon,
    updateAids(state) {
      const { tick, level, monsters } = state;
      const player = state.players[listener.seatIndex];
      updateBeacon(state);
      if (remainingSweepStepCount > 0) {
        if (tick % SONAR_CONFIG.sweepTicks === 0)
          playSonar(state, Math.PI * (0.5 - --remainingSweepStepCount / (SONAR_CONFIG.sweepSteps - 1)), true);
      } else if (tick % SONAR_CONFIG.intervalTicks === 0) {
        const sideIndex = (tick / SONAR_CONFIG.intervalTicks) % 3;
        hadWallBySide[sideIndex] = playSonar(
          state,
          ((sideIndex - 1) * Math.PI) / 2,
          hadWallBySide[sideIndex] && sideIndex !== 1,
        );
      }
      if (tick >= dueTicks.alarm) {
        const visibleMonsters = monsters.filter(
          (monster) => getDistance(monster, player) < HEARING_RANGE_PX && hasLineOfSight(level, player, monster),
        );
        const monster = findMinBy(visibleMonsters, (candidateMonster) => getDistance(candidateMonster, player));
        const distancePx = monster ? getDistance(monster, player) : 0;
        dueTicks.alarm = tick + 6 + distancePx / 6;
        if (monster)
          playPing(
            state,
            'alarm',
            AID_SOUNDS.alarm,
            monster,
            RED,
            1 / (1 + distancePx / HALF_GAIN_PX),
            monster.aiState === 'asleep' ? 0.5 : 1,
          );
      }
      for (const [i, marker] of markers.entries()) {
        const proximity = 1 - getDistance(marker, player) / HEARING_RANGE_PX;
        if ((tick + 13 * i) % 120 === 0 && proximity > 0)
          playPing(state, 'markers', AID_SOUNDS.marker, marker, ICE, proximity, 2 ** (i / 6));
        if (
          getDistance(marker, player) < STRIDE_PX &&
          getDistance(marker, { x: player.lastX, y: player.lastY }) >= STRIDE_PX
        )
          context.announceText(`Marker ${i + 1}.`);
      }
    },
    resetBeaconTimer() {
      dueTicks.beacon = 0;
    },
    announceBearings(state) {
      const player = state.players[listener.seatIndex];
      const route = findSolverRoute(state.level, player);
      const waypoint = route && findWaypoint(state, player, route, []);
      const getCompassName = (angle: number): string => COMPASS_NAMES[wrap(Math.round((angle * 4) / Math.PI), 8)];
      const directionsText =
        waypoint &&
        `${route.floorSwitch ? 'A switch' : 'The exit'} is ${Math.ceil((route.cellIndices.length * CELL_PX) / STRIDE_PX)} steps off. Head ${getCompassName(Math.atan2(waypoint.y - player.y, waypoint.x - player.x))}.`;
      context.announceText(`Facing ${getCompassName(listener.heading)}. ${directionsText ?? ''}`);
      remainingSweepStepCount = SONAR_CONFIG.sweepSteps;
    },
    addMarker({ players }) {
      const { x, y } = players[listener.seatIndex];
      if (markers.length === MAX_MARKER_COUNT) markers.pop();
      context.announceText(`Marker ${markers.push({ x, y })} left here.`);
    },
    resetAids() {
      dueTicks.beacon =
        dueTicks.beaconTurn =
        dueTicks.alarm =
        markers.length =
        pings.length =
        remainingSweepStepCount =
          0;
    },
    drawPings(drawList, { tick }) {
      for (const { x, y, color, tick: startTick } of pings) {
        const ageFraction = (tick - startTick) / PING_LIFETIME_TICKS;
        setStyle(drawList, color, 1 - ageFraction);
        drawArc(drawList, x, y, (color === BLUE ? 5 : color === YELLOW ? 24 : 14) * (0.3 + ageFraction));
      }
      setStyle(drawList, ICE, 0.8);
      for (const [i, { x, y }] of markers.entries()) drawText(drawList, String(i + 1), x, y, 12, 'center');
    },
  };
}
