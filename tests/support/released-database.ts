// A server database written by a released build, and its expected contents.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import contents from '../fixtures/server/0002-rooms.json' with { type: 'json' };
import { openBackend } from './backends.ts';
import { HIGH_RATE_LIMITS } from './rooms.ts';

export const RELEASED_DATABASE_PATH = 'tests/fixtures/server/0002-rooms.db';

export const RELEASED_CONTENTS = contents;

/** The Rim score that the fixture's first request lists at rank 1. */
export const RELEASED_TOP_ROW = contents.responses['boards/rim/arcade?version=2'].body.rows[0];

export const getReleasedDeviceKey = (name) => `${name.toLowerCase()}-0123456789abcdef`;

/** Starts the current server on a copy of the fixture: the file itself on SQLite, and a restore on PostgreSQL. */
export async function startUpgradedServer(backendKind = undefined) {
  const backend = await openBackend(backendKind);
  if (backend.postgres)
    expect(backend.runCli('restore', RELEASED_DATABASE_PATH)).toMatchObject({ status: 0, stderr: '' });
  else copyFileSync(RELEASED_DATABASE_PATH, join(backend.dataDirectory, 'phosphor.db'));
  const server = await backend.startServer(HIGH_RATE_LIMITS);
  await server.setClock(contents.serverTime);
  return Object.assign(server, { backend });
}
