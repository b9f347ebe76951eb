// Administration commands. They access the database directly, so the server does not have to be running.
import { existsSync } from 'node:fs';
import { copyFile, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ValidationError } from '../core/errors.ts';
import { getById } from '../core/validation.ts';
import { getGameMetadata } from '../games/registry.ts';
import { toUtcDate } from '../net/leaderboard/daily.ts';
import { DEFAULT_PLAYER_NAME } from '../net/player-name.ts';
import { restoreBackup, writeBackup } from '../server/database/backup.ts';
import { type Db, getSqlitePath, openForMaintenance } from '../server/database/connection.ts';
import { PRIVATE_FILE_MODE } from '../server/database/data-directory.ts';
import { LATEST_SCHEMA_VERSION, migrateDatabase, readSchemaVersion } from '../server/database/migrations/index.ts';
import { anonymizeScore, findScoreIdsByName, removeScore } from '../server/leaderboards/mutations.ts';
import { findScore } from '../server/leaderboards/queries.ts';
import { readSettings } from '../server/settings.ts';
import { createSystemErrorHandler } from './files.ts';

interface AdminFlags {
  data?: string;
  scores?: boolean;
}

/** Only `phosphor serve` upgrades a database, because the previous version may still be using that database. */
async function ensureLatestSchema(db: Db): Promise<void> {
  const schemaVersion = await readSchemaVersion(db);
  if (!schemaVersion) await migrateDatabase(db);
  else if (schemaVersion !== LATEST_SCHEMA_VERSION)
    throw new Error(
      `an earlier version of Phosphor wrote it (schema ${schemaVersion}, expected ${LATEST_SCHEMA_VERSION}). Run phosphor serve once to upgrade it`,
    );
}

async function runWithDatabase(
  command: 'backup' | 'restore' | 'remove',
  flags: AdminFlags,
  runAction: (db: Db) => Promise<string>,
): Promise<void> {
  const settings = readSettings(flags.data);
  if (command !== 'restore' && !settings.databaseUrl && !existsSync(getSqlitePath(settings)))
    throw new ValidationError(
      `There is no database in ${settings.dataDirectory}. Pass the same --data or DATABASE_URL as the server uses.`,
    );
  const db = await openForMaintenance(settings, command === 'backup' ? readSchemaVersion : ensureLatestSchema);
  console.log(await runAction(db).finally(() => db.destroy()));
}

function formatScoreCount(scoreCount: number): string {
  return `${scoreCount} ${scoreCount === 1 ? 'score' : 'scores'}`;
}

export function runBackupCommand(requestedPath: string | undefined, flags: AdminFlags): Promise<void> {
  const backupPath = requestedPath ?? `phosphor-${toUtcDate(Date.now())}.db`;
  if (existsSync(backupPath))
    throw new ValidationError(`${backupPath} exists. Choose another name, or delete it first.`);
  return runWithDatabase('backup', flags, async (db) => {
    // Write to a temporary file and rename it after fsync, so that `backupPath` is never a partial backup.
    const temporaryPath = `${backupPath}.${process.pid}.part`;
    const fileHandle = await open(temporaryPath, 'wx', PRIVATE_FILE_MODE).catch(
      createSystemErrorHandler(`write ${backupPath}`),
    );
    try {
      await writeBackup(db, temporaryPath).catch(createSystemErrorHandler(`write ${backupPath}`));
      await fileHandle.sync();
      await rename(temporaryPath, backupPath);
    } finally {
      await fileHandle.close();
      await rm(temporaryPath, { force: true });
    }
    return `Backed up to ${backupPath}. To restore it: phosphor restore ${backupPath}`;
  });
}

export async function runRestoreCommand(backupPath: string, flags: AdminFlags): Promise<void> {
  const temporaryDirectory = await mkdtemp(join(tmpdir(), 'phosphor-'));
  const copyPath = join(temporaryDirectory, 'backup.db');
  const restoreIntoDatabase = async (db: Db): Promise<string> => {
    await restoreBackup(db, copyPath).catch((error: Error) => {
      throw new ValidationError(`Could not restore ${backupPath}: ${error.message.replace(/\.?$/, '.')}`);
    });
    return `Restored ${backupPath}. Start the server, or restart it if it is running.`;
  };
  try {
    await copyFile(backupPath, copyPath).catch(createSystemErrorHandler(`read ${backupPath}`));
    await runWithDatabase('restore', flags, restoreIntoDatabase);
  } finally {
    await rm(temporaryDirectory, { recursive: true, force: true });
  }
}

export function runRemoveCommand(targetType: string, target: string, flags: AdminFlags): Promise<void> {
  const kind = getById('removal type', targetType, ['name', 'score'], String);
  if (!target.trim()) throw new ValidationError(`The ${kind} argument is empty.`);
  return runWithDatabase('remove', flags, async (db) => {
    if (kind === 'score') {
      const { id, name, score, game } = await findScore(db, /[?&]watch=(\w+)/.exec(target)?.[1] ?? target.trim());
      await removeScore(db, id);
      return `Removed ${JSON.stringify(name)}'s ${score} in ${getGameMetadata(game).name}.`;
    }
    const scoreIds = await findScoreIdsByName(db, target);
    if (scoreIds.length === 0) throw new ValidationError(`No score has the name ${JSON.stringify(target)}.`);
    for (const scoreId of scoreIds) await (flags.scores ? removeScore : anonymizeScore)(db, scoreId);
    return flags.scores
      ? `Removed ${formatScoreCount(scoreIds.length)}.`
      : `Renamed ${formatScoreCount(scoreIds.length)} to "${DEFAULT_PLAYER_NAME}".`;
  });
}
