// The only code that depends on the checkpoint shapes of earlier rules. Saved games and stored rooms both use this
// module.
import { migrateArmadaCheckpoint } from './armada.ts';
import { migrateCoinCheckpoint } from './coin.ts';
import { migrateCraterCheckpoint } from './crater.ts';
import { migrateHushCheckpoint } from './hush.ts';
import { migrateRimCheckpoint } from './rim.ts';

const MIGRATIONS: Partial<Record<string, (checkpoint: unknown, rulesVersion: number) => unknown>> = {
  rim: migrateRimCheckpoint,
  coin: migrateCoinCheckpoint,
  armada: migrateArmadaCheckpoint,
  crater: migrateCraterCheckpoint,
  hush: migrateHushCheckpoint,
};

/**
 * Returns `checkpoint`, written under `rulesVersion`, in the shape that the current rules read. A checkpoint that is
 * current, absent or malformed is returned unchanged: the game's options schema validates the result.
 */
export function migrateCheckpoint(gameId: string, rulesVersion: number, checkpoint: unknown): unknown {
  const migrateGameCheckpoint = MIGRATIONS[gameId];
  return migrateGameCheckpoint && checkpoint ? migrateGameCheckpoint(checkpoint, rulesVersion) : checkpoint;
}
