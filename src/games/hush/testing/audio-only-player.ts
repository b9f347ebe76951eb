// A bot whose only input is the sounds that the view sends to the mixer.

import { filterInPlace, findMinBy } from '../../../core/math/arrays.ts';
import { getDistance, type Point } from '../../../core/math/geometry.ts';
import { createRandom } from '../../../core/math/random.ts';
import { createIdleInput } from '../../../core/simulation/input-spec.ts';
import { createObservationDelay, REACTION_TICKS } from '../../../core/simulation/observation-delay.ts';
import type { Sound } from '../../../engine/audio/sound.ts';
import { INPUT_SPEC, type Input } from '../rules/input.ts';
import type { HeardNoise, ObservedMonster } from '../rules/modes/cave/bot/observation.ts';
import { createPolicy, DECISION_INTERVAL_TICKS } from '../rules/modes/cave/bot/policy.ts';
import { SKILL_PROFILES } from '../rules/modes/cave/bot/skill-profiles.ts';
import { type NoiseKind, SLOW_SPEED_FACTOR, WALK_PX_PER_TICK } from '../rules/modes/cave/tuning.ts';
import type { WaypointAction } from '../rules/modes/cave/waypoints.ts';
import { handleCommonEvent } from '../view/event-effects.ts';
import { AID_SOUNDS, createAudioAids } from '../view/modes/cave/audio-aids.ts';
import { createCaveEventHandler } from '../view/modes/cave/event-effects.ts';
import { CAVE_SOUNDS } from '../view/modes/cave/sounds/index.ts';
import {
  createSpatialListener,
  HALF_GAIN_PX,
  OCCLUDED_GAIN,
  OCCLUDED_LOWPASS_HZ,
} from '../view/modes/cave/spatial-listener.ts';
import { SOUNDS } from '../view/sounds.ts';
import { createRecordingContext, type PlayedSound, type TestPlayer } from './test-players.ts';

const MONSTER_MATCH_RADIUS_PX = 60;
const TRACK_TIMEOUT_TICKS = 110;
const MIN_VELOCITY_SAMPLE_TICKS = 8;
/** A tracker with two `sniff` noises within this interval is classified as awake. */
const AWAKE_SNIFF_TICKS = 40;
/** The duration after a splash for which the bot assumes wading speed. */
const WADING_TICKS = 26;
const WAYPOINT_DISTANCE_PX = 100;
const WAYPOINT_ACTIONS: WaypointAction[] = ['walk', 'run', 'sneak', 'wait', 'throw', 'clap'];
const NOISES_BY_SOUND = new Map<Sound, NoiseKind>(
  Object.entries(CAVE_SOUNDS).map(([noise, sound]) => [sound, noise as NoiseKind]),
);

type MonsterIdentity = Partial<Pick<ObservedMonster, 'kind' | 'aiState'>>;

/** By noise kind: the `kind` and `aiState` that the noise implies for its source monster. */
const MONSTER_IDENTITIES: Partial<Record<NoiseKind, MonsterIdentity>> = {
  snore: { kind: 'sleeper', aiState: 'asleep' },
  whine: { kind: 'screamer', aiState: 'asleep' },
  falseChime: { kind: 'mimic', aiState: 'asleep' },
  bubble: { kind: 'lurker', aiState: 'asleep' },
  sniff: { kind: 'tracker' },
  click: { aiState: 'patrolling' },
  growl: { aiState: 'alerted' },
  snarl: { aiState: 'hunting' },
  howl: { kind: 'stalker', aiState: 'alerted' },
  tread: { kind: 'stalker', aiState: 'hunting' },
  doubleClap: { kind: 'stalker', aiState: 'listening' },
};

/** A sound whose source was estimated from its direction and gain. */
interface LocatedSound extends PlayedSound, Point {
  isOccluded: boolean;
}

interface MonsterTrack extends ObservedMonster {
  lastHeardTick: number;
  lastSniffTick: number;
}

function locateSound(playedSound: PlayedSound, position: Point): LocatedSound {
  const { right = 0, ahead = 0, gain = 1, lowpassHz } = playedSound;
  const isOccluded = lowpassHz === OCCLUDED_LOWPASS_HZ;
  const distancePx = HALF_GAIN_PX * ((isOccluded ? OCCLUDED_GAIN : 1) / gain - 1);
  return { ...playedSound, x: position.x + right * distancePx, y: position.y - ahead * distancePx, isOccluded };
}

/** Updates the nearest track with `sound`, or starts a new one. `tick` is the time at which `sound` was played. */
function updateTracks(tracks: MonsterTrack[], sound: LocatedSound, identity: MonsterIdentity, tick: number): void {
  const { x, y, isOccluded } = sound;
  let track = findMinBy(tracks, (candidateTrack) => getDistance(candidateTrack, sound));
  if (!track || getDistance(track, sound) > MONSTER_MATCH_RADIUS_PX) {
    const velocity = { x: 0, y: 0 };
    track = {
      x,
      y,
      isOccluded,
      velocity,
      kind: 'sleeper',
      aiState: 'asleep',
      lastHeardTick: tick,
      lastSniffTick: -Infinity,
    };
    tracks.push(track);
  }
  Object.assign(track, identity);
  if (identity.kind === 'tracker') {
    if (tick - track.lastSniffTick < AWAKE_SNIFF_TICKS) track.aiState = 'hunting';
    track.lastSniffTick = tick;
  }
  const isMoving = track.aiState === 'hunting' || track.aiState === 'patrolling';
  const elapsedTicks = Math.max(MIN_VELOCITY_SAMPLE_TICKS, tick - track.lastHeardTick);
  track.velocity = {
    x: isMoving ? track.velocity.x + (x - track.x) / elapsedTicks : 0,
    y: isMoving ? track.velocity.y + (y - track.y) / elapsedTicks : 0,
  };
  Object.assign(track, { x, y, isOccluded, lastHeardTick: tick });
}

/** Returns the controller of one attempt, which estimates `position` by dead reckoning from an origin of (0, 0). */
function createAttemptController(chooseInput: ReturnType<typeof createPolicy>): (sounds: PlayedSound[]) => Input {
  const delaySounds = createObservationDelay<LocatedSound[]>('expert');
  const position = { x: 0, y: 0 };
  const tracks: MonsterTrack[] = [];
  const noises: HeardNoise[] = [];
  let beacon: (Point & { action: WaypointAction }) | undefined;
  let pitEdge: Point | undefined;
  let input = createIdleInput(INPUT_SPEC);
  let lastSplashTick = -Infinity;
  let tick = 0;

  function processSound(locatedSound: LocatedSound): void {
    const { sound, right = 0, ahead = 0, pitch, x, y, isOccluded } = locatedSound;
    const action = WAYPOINT_ACTIONS.find((actionName) => AID_SOUNDS[actionName] === sound);
    if (action) beacon = { x: right, y: -ahead, action };
    if (sound === AID_SOUNDS.alarm)
      updateTracks(tracks, locatedSound, { aiState: pitch === 1 ? 'hunting' : 'asleep' }, tick);
    const noise = NOISES_BY_SOUND.get(sound);
    if (!noise) return;
    noises.push({ noise, x, y });
    if (noise === 'hiss' && !isOccluded) pitEdge = { x, y };
    if (noise === 'splash') lastSplashTick = tick;
    if (MONSTER_IDENTITIES[noise]) updateTracks(tracks, locatedSound, MONSTER_IDENTITIES[noise], tick);
  }

  return (playedSounds) => {
    const isSlow = input.sneak || tick - lastSplashTick < WADING_TICKS;
    const inputScale = (WALK_PX_PER_TICK * (isSlow ? SLOW_SPEED_FACTOR : 1)) / (Math.hypot(input.x, input.y) || 1);
    position.x += input.x * inputScale;
    position.y += input.y * inputScale;
    for (const track of tracks) {
      track.x += track.velocity.x;
      track.y += track.velocity.y;
    }
    filterInPlace(tracks, ({ lastHeardTick }) => tick - lastHeardTick < TRACK_TIMEOUT_TICKS);
    delaySounds(playedSounds.map((playedSound) => locateSound(playedSound, position))).forEach(processSound);
    if (tick++ % DECISION_INTERVAL_TICKS > 0 || !beacon) return input;
    input = chooseInput({
      tick,
      position,
      waypoint: {
        x: position.x + beacon.x * WAYPOINT_DISTANCE_PX,
        y: position.y + beacon.y * WAYPOINT_DISTANCE_PX,
        action: beacon.action,
      },
      monsters: tracks.map((track) => ({
        ...track,
        x: track.x + track.velocity.x * REACTION_TICKS.expert,
        y: track.y + track.velocity.y * REACTION_TICKS.expert,
      })),
      noises: noises.splice(0),
      pitEdge,
      getWallDistancePx: (_direction, maxDistancePx) => maxDistancePx,
    });
    return input;
  };
}

/** Returns a controller that retries after the sound of a death, until the beacon plays again. */
function createAudioOnlyController(seed: number): (playedSounds: PlayedSound[]) => Input {
  const random = createRandom(seed, 2);
  let controlAttempt: ReturnType<typeof createAttemptController> | undefined;
  let isRetry = false;
  return (playedSounds) => {
    if (playedSounds.some(({ sound }) => sound === SOUNDS.death)) {
      controlAttempt = undefined;
      isRetry = true;
    } else if (playedSounds.some(({ sound }) => WAYPOINT_ACTIONS.some((action) => AID_SOUNDS[action] === sound))) {
      controlAttempt ??= createAttemptController(createPolicy(SKILL_PROFILES.expert, random, isRetry));
    }
    return controlAttempt?.(playedSounds) ?? { ...createIdleInput(INPUT_SPEC), proceed: true };
  };
}

/** Connects the controller to the game's listener, aids and event effects. The controller never receives the state. */
export function createAudioOnlyPlayer(seed: number): TestPlayer {
  const playedSounds: PlayedSound[] = [];
  const context = createRecordingContext(playedSounds);
  const listener = createSpatialListener(context);
  const audioAids = createAudioAids(context, listener);
  const handleCaveEvent = createCaveEventHandler(context, listener);
  const chooseInput = createAudioOnlyController(seed);
  return {
    readInput(state) {
      if (state.phase === 'playing') audioAids.updateAids(state);
      return chooseInput(playedSounds.splice(0));
    },
    handleEvent(event, state) {
      if (event.kind === 'attemptStarted') audioAids.resetAids();
      handleCommonEvent(context, event, state);
      handleCaveEvent(event, state);
    },
  };
}
