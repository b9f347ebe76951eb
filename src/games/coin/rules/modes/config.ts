import type { CustomerTypeId } from '../customer-types.ts';

export interface ModeConfig {
  /** Customer types, cycled by level. */
  customerSequence: CustomerTypeId[];
  /** Duration of the `intermission` phase between customers. */
  intermissionSeconds: number;
  /** Whether every tenth customer is a champion. */
  hasChampions?: boolean;
  /** Enables the large and small UFO models, and the pilot AI's emergency hyperspace. */
  hasArcadeRules?: boolean;
  /** Increase in survival points per level, as a fraction of the level 1 rate. Guarantees that every run ends. */
  scoreGrowthPerLevel?: number;
  /** Increase in survival points per minute after `RUSH_HOUR_TICKS`, in the same unit. Limits the length of a run. */
  rushHourGrowthPerMinute?: number;
  /** Fare increase per level, which amortizes the price of an upgrade. */
  fareIncrementCents?: number;
  /** The tip for a gold throw. If undefined, the mode awards no tips of any kind. */
  goldTipCents?: number;
  /** Whether the customer scores `IDLE_POINTS` while the player is idle. */
  hasIdlePenalty?: boolean;
  /** A typing test: customers pay no fare, cannot win, and follow each other without an intermission. */
  isTest?: boolean;
}

const NAMED_CUSTOMER_TYPE_IDS: CustomerTypeId[] = [
  'masher',
  'camper',
  'dreamer',
  'hunter',
  'racer',
  'sniper',
  'dancer',
];
const CHAMPION_LEVEL_INTERVAL = 10;

export const MODE_CONFIGS = {
  classic: { customerSequence: ['plain'], intermissionSeconds: 3.5 },
  words: {
    customerSequence: NAMED_CUSTOMER_TYPE_IDS,
    intermissionSeconds: 2.5,
    hasChampions: true,
    scoreGrowthPerLevel: 0.15,
    rushHourGrowthPerMinute: 8,
    goldTipCents: 1,
    hasIdlePenalty: true,
  },
  sprint: { customerSequence: NAMED_CUSTOMER_TYPE_IDS, intermissionSeconds: 0, isTest: true },
  spelling: { customerSequence: NAMED_CUSTOMER_TYPE_IDS, intermissionSeconds: 0, isTest: true },
  career: {
    customerSequence: [...NAMED_CUSTOMER_TYPE_IDS, 'jumper'],
    intermissionSeconds: 5,
    hasChampions: true,
    hasArcadeRules: true,
    scoreGrowthPerLevel: 0.1,
    rushHourGrowthPerMinute: 16,
    fareIncrementCents: 5,
    goldTipCents: 4,
    hasIdlePenalty: true,
  },
  versus: { customerSequence: ['plain'], intermissionSeconds: 8 },
} as Record<'classic' | 'words' | 'sprint' | 'spelling' | 'career' | 'versus', ModeConfig>;

export type ModeId = keyof typeof MODE_CONFIGS;

export function getCustomerTypeId(mode: ModeId, level: number): CustomerTypeId {
  const { customerSequence, hasChampions } = MODE_CONFIGS[mode];
  if (hasChampions && level % CHAMPION_LEVEL_INTERVAL === 0) return 'champion';
  return customerSequence[(level - 1 - Math.floor(level / CHAMPION_LEVEL_INTERVAL)) % customerSequence.length];
}
