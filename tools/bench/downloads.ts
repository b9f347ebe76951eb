import { stat } from 'node:fs/promises';
import { toKilobytes } from '../build/downloads.ts';
import { measureDownloadBytes, runWithArcade } from '../harness/arcade.ts';

/** Measures the bytes that a browser with an empty cache downloads from `phosphor serve`. */
export function benchmarkDownloads(gameIds: string[]): Promise<object> {
  return runWithArcade(async (browser, url) => {
    const rows: Record<string, object> = {};
    for (const gameId of gameIds) {
      rows[gameId] = {
        'first minute, gzip kB': toKilobytes(await measureDownloadBytes(browser, `${url}#/${gameId}`)),
        'single file, zip kB': toKilobytes((await stat(`dist/zip/${gameId}.zip`)).size),
      };
    }
    return rows;
  });
}
