import { existsSync } from 'node:fs';

/** The optional exports of `games/<id>.ts`. */
interface GameBenchmark {
  /** Measures the game's own targets, and returns table rows keyed by table title. */
  measureTargets?(): Promise<Record<string, object>>;
  /** The query string of each mode's busiest scenario, keyed by mode id. The busiest overall comes first. */
  BUSIEST_SCENARIOS?: Record<string, string>;
}

export async function loadGameBenchmark(gameId: string): Promise<GameBenchmark> {
  const moduleUrl = new URL(`./games/${gameId}.ts`, import.meta.url);
  return existsSync(moduleUrl) ? import(moduleUrl.href) : {};
}

export async function benchmarkTargets(gameIds: string[]): Promise<undefined> {
  for (const gameId of gameIds) {
    for (const [title, rows] of Object.entries((await (await loadGameBenchmark(gameId)).measureTargets?.()) ?? {})) {
      console.log(`${gameId}: ${title}`);
      console.table(rows);
    }
  }
}
