export const PRICE_CENTS = {
  cluster: 30,
  magnet: 35,
  wingman: 20,
  sticky: 20,
  bumpers: 20,
  twin: 35,
  spring: 20,
  fuse: 10,
  oldBoard: 30,
  armour: 20,
  shortLeg: 10,
  burnIn: 30,
  hopper: 25,
  hotline: 15,
  swearJar: 15,
  looseWire: 10,
  slowClock: 25,
  quarry: 25,
};

export type UpgradeId = keyof typeof PRICE_CENTS;
export const UPGRADE_IDS = Object.keys(PRICE_CENTS) as UpgradeId[];
/** A purchase beyond this count removes the oldest upgrade. */
export const MAX_UPGRADES = 4;

export function hasUpgrade({ upgrades }: { upgrades: readonly UpgradeId[] }, upgradeId: UpgradeId): boolean {
  return upgrades.includes(upgradeId);
}
