import type { UpgradeId } from '../../../rules/modes/career/upgrades.ts';
import { TANTRUM_FINE_CENTS } from '../../../rules/systems/customer.ts';

export const ICON_SIZE = 24;

/** `icon` is a list of polylines, as x, y pairs from 0 to `ICON_SIZE`. */
// biome-ignore format: one icon per line
export const UPGRADE_DESCRIPTIONS: Record<UpgradeId, { name: string; description: string; icon: number[][] }> = {
  cluster: {
    name: 'Cluster',
    description: 'Rocks fan out into three as they near the ship.',
    icon: [[2, 12, 22, 12], [10, 12, 21, 4], [10, 12, 21, 20]],
  },
  magnet: {
    name: 'Magnet',
    description: 'Rocks curve toward the ship. Slow ones curve most.',
    icon: [[4, 3, 4, 16, 9, 21, 15, 21, 20, 16, 20, 3, 15, 3, 15, 15, 9, 15, 9, 3, 4, 3], [4, 8, 9, 8], [15, 8, 20, 8]],
  },
  wingman: {
    name: 'Wingman',
    description: 'Every saucer brings a second.',
    icon: [[1, 7, 5, 3, 11, 3, 15, 7, 11, 10, 5, 10, 1, 7, 15, 7], [9, 18, 13, 14, 19, 14, 23, 18, 19, 21, 13, 21, 9, 18, 23, 18]],
  },
  sticky: {
    name: 'Sticky button',
    description: 'The fire button jams for two seconds in every four.',
    icon: [[2, 14, 22, 14], [6, 14, 6, 7, 9, 4, 15, 4, 18, 7, 18, 14], [7, 14, 7, 19], [12, 14, 12, 22], [17, 14, 17, 18]],
  },
  bumpers: {
    name: 'Bumpers',
    description: 'A rock that misses bounces back once.',
    icon: [[21, 2, 21, 22], [3, 3, 20, 12, 5, 20], [10, 21, 5, 20, 7, 15]],
  },
  twin: {
    name: 'Crossfire',
    description: 'Every second throw also comes from another side.',
    icon: [[2, 15, 22, 15], [18, 11, 22, 15, 18, 19], [10, 2, 10, 22], [6, 18, 10, 22, 14, 18]],
  },
  spring: {
    name: 'New spring',
    description: 'No throw is weak, so only the aim needs timing.',
    icon: [[2, 12, 5, 12, 7, 5, 10, 19, 13, 5, 16, 19, 18, 12, 22, 12]],
  },
  fuse: {
    name: 'Fuse',
    description: 'Every other red throw flies, and costs you nothing.',
    icon: [[14, 2, 5, 14, 11, 14, 9, 22, 19, 10, 13, 10, 14, 2]],
  },
  oldBoard: {
    name: 'Old board',
    description: 'As in 1979: rocks pay only 20, 50 or 100, and split in two.',
    icon: [[6, 6, 18, 6, 18, 18, 6, 18, 6, 6], [2, 9, 6, 9], [2, 15, 6, 15], [18, 9, 22, 9], [18, 15, 22, 15], [12, 2, 12, 6], [12, 18, 12, 22]],
  },
  armour: {
    name: 'Armour',
    description: 'A thrown rock shrugs off the first shot.',
    icon: [[12, 2, 21, 5, 19, 16, 12, 22, 5, 16, 3, 5, 12, 2, 12, 22]],
  },
  shortLeg: {
    name: 'Short leg',
    description: 'The cabinet leans, and the ship slides downhill.',
    icon: [[2, 7, 22, 15], [4, 8, 4, 22], [20, 14, 20, 22], [12, 3, 17, 9, 10, 7, 12, 3]],
  },
  burnIn: {
    name: 'Blind spot',
    description: 'The customer cannot see every third rock.',
    icon: [[2, 12, 8, 7, 16, 7, 22, 12, 16, 17, 8, 17, 2, 12], [4, 21, 20, 3]],
  },
  hopper: {
    name: 'Hopper',
    description: 'Rocks come faster, and big ones hold nothing up.',
    icon: [[2, 3, 22, 3, 14, 13, 14, 17, 10, 17, 10, 13, 2, 3], [12, 20, 12, 23]],
  },
  hotline: {
    name: 'Hotline',
    description: 'Saucers answer a much shorter combo.',
    icon: [[2, 13, 4, 7, 20, 7, 22, 13, 17, 13, 16, 10, 8, 10, 7, 13, 2, 13], [9, 14, 15, 14, 18, 21, 6, 21, 9, 14]],
  },
  swearJar: {
    name: 'Swear jar',
    description: `Each tantrum pays ${TANTRUM_FINE_CENTS}¢. Quick kills start them.`,
    icon: [[7, 3, 17, 3, 17, 6, 20, 9, 20, 21, 4, 21, 4, 9, 7, 6, 7, 3], [12, 9, 12, 15], [12, 17, 12, 19]],
  },
  looseWire: {
    name: 'Loose wire',
    description: 'Hyperspace kills two times in three.',
    icon: [[2, 19, 6, 12, 10, 14], [14, 10, 18, 12, 22, 5], [12, 3, 12, 7], [12, 17, 12, 21], [6, 5, 9, 8], [15, 16, 18, 19]],
  },
  slowClock: {
    name: 'Slow clock',
    description: 'Staying alive pays the customer half as much.',
    icon: [[5, 2, 19, 2, 5, 22, 19, 22, 5, 2]],
  },
  quarry: {
    name: 'Quarry',
    description: 'Every rock is a size bigger.',
    icon: [[2, 10, 8, 3, 17, 4, 22, 11, 18, 14, 19, 20, 8, 22, 2, 10]],
  },
};
