import { mkdirSync } from 'node:fs';
import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

/** Owner-only access, because a database contains the ticket signing key. */
export const PRIVATE_FILE_MODE = 0o600;
const PRIVATE_DIRECTORY_MODE = 0o700;
const LOCK_FILE_NAME = 'server.lock';
/** Lets one of two servers that start simultaneously acquire the lock. */
const LOCK_TIMEOUT_MS = 1000;
const SQLITE_BUSY = 5;

function ignoreErrorCodes(...codes: string[]): (error: NodeJS.ErrnoException) => void {
  return (error) => {
    if (!codes.includes(error.code ?? '')) throw error;
  };
}

/** Creates the SQLite file `path` if missing, and sets `PRIVATE_FILE_MODE` on the file and its write-ahead log. */
export async function createPrivateDatabaseFile(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: PRIVATE_DIRECTORY_MODE });
  // An existing file is not opened, because closing the descriptor would release this process's file locks.
  await writeFile(path, '', { flag: 'wx', mode: PRIVATE_FILE_MODE }).catch(ignoreErrorCodes('EEXIST'));
  // EPERM: the file has another owner, or its file system has no modes.
  for (const suffix of ['', '-wal', '-shm'])
    await chmod(path + suffix, PRIVATE_FILE_MODE).catch(ignoreErrorCodes('ENOENT', 'EPERM'));
}

/**
 * Locks `directory` until the result is disposed or the process ends. Several servers can hold it only if all pass
 * `isShared`. The lock is a SQLite transaction, because Node has no other portable file lock.
 */
export function lockDataDirectory(directory: string, isShared: boolean): Disposable {
  mkdirSync(directory, { recursive: true, mode: PRIVATE_DIRECTORY_MODE });
  const lock = new DatabaseSync(join(directory, LOCK_FILE_NAME), { timeout: LOCK_TIMEOUT_MS });
  try {
    lock.exec(isShared ? 'begin; select * from sqlite_schema' : 'pragma journal_mode = memory; begin exclusive');
    return lock;
  } catch (error) {
    lock.close();
    if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error;
    throw new Error(
      'another server holds the lock on the data directory. Stop that server, pass another --data, or set REDIS_URL for both',
    );
  }
}
