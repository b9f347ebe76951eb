import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Db } from '../database/connection.ts';
import { computeSha256 } from '../hash.ts';
import type { StaticSite } from '../http/static-site.ts';

/** Stores the current single-file build of `gameId`, unless already stored, and returns the build's SHA-256. */
export type ArchiveBuild = (gameId: string, rulesVersion: number) => Promise<string>;

export function createBuildArchive(db: Db, { files }: StaticSite): ArchiveBuild {
  const hashesByGame = new Map<string, string>();
  return async (gameId, rulesVersion) => {
    const storedHash = hashesByGame.get(gameId);
    if (storedHash) return storedHash;
    const buildHtml = files.get(`/single/${gameId}.html`) as Buffer;
    const hash = computeSha256(buildHtml);
    await db
      .insertInto('builds')
      .values({ hash, game: gameId, version: rulesVersion, page: await promisify(gzip)(buildHtml) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    hashesByGame.set(gameId, hash);
    return hash;
  };
}
