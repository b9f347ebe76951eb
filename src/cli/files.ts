import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { ValidationError } from '../core/errors.ts';
import { MAX_REPLAY_FILE_MB } from '../core/replay/replay-file.ts';

const MAX_FILE_BYTES = MAX_REPLAY_FILE_MB * 1024 * 1024;

/** Returns a rejection handler that rethrows a system error as a ValidationError that names `operation`. */
export function createSystemErrorHandler(operation: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw new ValidationError(
      `Could not ${operation}: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}.`,
    );
  };
}

/** Reads the file at `path` as UTF-8. Stops reading and throws once the size exceeds `MAX_FILE_BYTES`. */
export async function readReplayText(path: string): Promise<string> {
  const bytes = await buffer(createReadStream(path, { end: MAX_FILE_BYTES })).catch(
    createSystemErrorHandler(`read ${path}`),
  );
  if (bytes.length > MAX_FILE_BYTES)
    throw new ValidationError(`${path} is over ${MAX_REPLAY_FILE_MB} MB, which is the limit for a replay.`);
  return bytes.toString();
}
