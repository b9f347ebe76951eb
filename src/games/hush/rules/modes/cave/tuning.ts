export const WALK_PX_PER_TICK = 1.7;
/** Applies while sneaking or in water. */
export const SLOW_SPEED_FACTOR = 0.5;
export const STRIDE_PX = 40;
export const SHORT_STRIDE_PX = 22;
/** Footsteps become loud after this distance of continuous walking, so short key taps also sneak. */
export const LOUD_STEP_THRESHOLD_PX = 18;

export const CLAP_CONFIG = { minRangePx: 170, maxRangePx: 500, maxChargeTicks: 60, cooldownTicks: 24 };
export const STONE_CONFIG = { pxPerTick: 6, rangePx: 250, cooldownTicks: 45 };

/** Each noise's range, and the `cost` added to `noiseTotal`. Monsters hear `ALARM_NOISES` and a nonzero `cost`. */
export const NOISES = {
  step: { rangePx: 150, cost: 1 },
  splash: { rangePx: 225, cost: 2 },
  clap: { rangePx: CLAP_CONFIG.maxRangePx, cost: 6 },
  stone: { rangePx: 300, cost: 3 },
  crumble: { rangePx: 360, cost: 3 },
  shriek: { rangePx: 480, cost: 0 },
  gasp: { rangePx: 190, cost: 0 },
  tiptoe: { rangePx: 64, cost: 0 },
  throw: { rangePx: 20, cost: 0 },
  switch: { rangePx: 110, cost: 0 },
  door: { rangePx: 220, cost: 0 },
  hum: { rangePx: 60, cost: 0 },
  chime: { rangePx: 100, cost: 0 },
  drip: { rangePx: 120, cost: 0 },
  flies: { rangePx: 50, cost: 0 },
  hiss: { rangePx: 32, cost: 0 },
  grind: { rangePx: 50, cost: 0 },
  slam: { rangePx: 170, cost: 0 },
  snore: { rangePx: 70, cost: 0 },
  whine: { rangePx: 70, cost: 0 },
  click: { rangePx: 54, cost: 0 },
  growl: { rangePx: 130, cost: 0 },
  snarl: { rangePx: 70, cost: 0 },
  sigh: { rangePx: 50, cost: 0 },
  squash: { rangePx: 150, cost: 0 },
  crunch: { rangePx: 225, cost: 2 },
  cough: { rangePx: 260, cost: 2 },
  bell: { rangePx: 480, cost: 0 },
  muffledStep: { rangePx: 44, cost: 0 },
  rush: { rangePx: 130, cost: 0 },
  gurgle: { rangePx: 50, cost: 0 },
  rumble: { rangePx: 170, cost: 0 },
  creak: { rangePx: 40, cost: 0 },
  crack: { rangePx: 90, cost: 0 },
  collapse: { rangePx: 230, cost: 0 },
  settle: { rangePx: 110, cost: 0 },
  tinkle: { rangePx: 40, cost: 0 },
  rattle: { rangePx: 100, cost: 0 },
  shatter: { rangePx: 210, cost: 0 },
  trickle: { rangePx: 26, cost: 0 },
  dropFound: { rangePx: 120, cost: 0 },
  wheeze: { rangePx: 36, cost: 0 },
  sing: { rangePx: 70, cost: 0 },
  tick: { rangePx: 44, cost: 0 },
  doorShut: { rangePx: 160, cost: 0 },
  bellHum: { rangePx: 46, cost: 0 },
  twang: { rangePx: 110, cost: 0 },
  engine: { rangePx: 90, cost: 0 },
  windDown: { rangePx: 90, cost: 0 },
  stream: { rangePx: 60, cost: 0 },
  sniff: { rangePx: 56, cost: 0 },
  bubble: { rangePx: 56, cost: 0 },
  falseChime: { rangePx: 100, cost: 0 },
  tread: { rangePx: 120, cost: 0 },
  doubleClap: { rangePx: 150, cost: 0 },
  signal: { rangePx: 200, cost: 0 },
  howl: { rangePx: 320, cost: 0 },
  moan: { rangePx: 110, cost: 0 },
  revive: { rangePx: 190, cost: 0 },
};
export type NoiseKind = keyof typeof NOISES;
/** The noises that monsters hear although no player made them. */
export const ALARM_NOISES: NoiseKind[] = ['shriek', 'bell'];

/** Gives 20 rays for a footstep and 64 for a fully charged clap. */
export const RANGE_PX_PER_RAY = 7.6;
export const MAX_RAY_COUNT = 64;
/** Monsters, landmarks and crushers emit their periodic noises only within this distance of the player. */
export const HEARING_RANGE_PX = 270;
export const PIT_HISS_RANGE_PX = 150;

interface MonsterProfile {
  patrolPxPerTick: number;
  /** The periodic noise while the monster is asleep or listening. */
  idleNoise: NoiseKind;
  idleIntervalTicks: number;
  wakeNoise: NoiseKind;
  patrolNoise: NoiseKind;
  huntNoise: NoiseKind;
}

const BASE_PROFILE = { patrolPxPerTick: 0.7, wakeNoise: 'growl', patrolNoise: 'click', huntNoise: 'snarl' } as const;

export const MONSTER_PROFILES = {
  sleeper: { ...BASE_PROFILE, patrolPxPerTick: 0.9, idleNoise: 'snore', idleIntervalTicks: 84 },
  prowler: { ...BASE_PROFILE, idleNoise: 'click', idleIntervalTicks: 28 },
  screamer: { ...BASE_PROFILE, idleNoise: 'whine', idleIntervalTicks: 70 },
  tracker: { ...BASE_PROFILE, idleNoise: 'sniff', idleIntervalTicks: 76, huntNoise: 'sniff' },
  lurker: { ...BASE_PROFILE, patrolPxPerTick: 1, idleNoise: 'bubble', idleIntervalTicks: 64, patrolNoise: 'bubble' },
  mimic: { ...BASE_PROFILE, patrolPxPerTick: 0.9, idleNoise: 'falseChime', idleIntervalTicks: 100 },
  stalker: {
    patrolPxPerTick: 0.7,
    idleNoise: 'doubleClap',
    idleIntervalTicks: 50,
    wakeNoise: 'howl',
    patrolNoise: 'tread',
    huntNoise: 'tread',
  },
} satisfies Record<string, MonsterProfile>;
export type MonsterKind = keyof typeof MONSTER_PROFILES;
export const MONSTER_KINDS = Object.keys(MONSTER_PROFILES) as MonsterKind[];

export type DeathCause = MonsterKind | 'pit' | 'drop' | 'crusher' | 'flood' | 'cavein' | 'brittle' | 'stalactites';

/** One of these noises precedes each death by at least half a second. */
export const WARNING_NOISES: Record<DeathCause, NoiseKind[]> = {
  sleeper: ['growl', 'snarl', 'click'],
  prowler: ['growl', 'snarl', 'click'],
  screamer: ['growl', 'snarl', 'click'],
  tracker: ['growl', 'sniff'],
  lurker: ['growl', 'snarl', 'bubble'],
  mimic: ['growl', 'snarl', 'click'],
  stalker: ['howl', 'tread', 'doubleClap'],
  pit: ['hiss'],
  drop: ['trickle', 'hiss'],
  crusher: ['grind'],
  flood: ['gurgle'],
  cavein: ['rumble'],
  brittle: ['crack', 'hiss'],
  stalactites: ['rattle'],
};

export const HEARING_RADIUS_PX = 18;
export const CONTACT_RADIUS_PX = 26;
export const KILL_RADIUS_PX = 13;
export const WARNING_TICKS = 36;
export const SEARCH_TICKS = 240;
export const HUNT_TIMEOUT_TICKS = 720;

/** A crusher is open, closing, closed, then opening. Each `EndTick` is the cycle tick at which that phase ends. */
export const CRUSHER_CYCLE = {
  openEndTick: 140,
  closingEndTick: 152,
  closedEndTick: 175,
  periodTicks: 210,
  warningTicks: 36,
  staggerTicks: 70,
};
export const SWITCH_RADIUS_PX = 18;
/** Larger than `SWITCH_RADIUS_PX`, so that players do not miss an exit narrowly. */
export const EXIT_RADIUS_PX = 30;

/** The minimum duration of the message after a death. */
export const RETRY_DELAY_TICKS = 36;

/** A partner within `rangePx` for `durationTicks` revives a downed player, whom no monster kills for `graceTicks`. */
export const REVIVE_CONFIG = { rangePx: 30, durationTicks: 60, graceTicks: 90 };
/** The time that a partner has to follow the first player through the exit. */
export const EXIT_WAIT_TICKS = 900;
