import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import type { SqliteRequest, SqliteResponse } from './sqlite-worker.ts';

/** The worker is beside this module in the sources and in the bundle. */
const WORKER_URL = new URL(/* @vite-ignore */ `./sqlite-worker${extname(import.meta.url)}`, import.meta.url);

export interface SqliteThread {
  /** Statements run in the order in which they are sent. */
  sendStatement(request: SqliteRequest): Promise<QueryResult<unknown>>;
  close(): Promise<void>;
}

/** The first statement starts a thread that opens `path`. If that thread exits, the next statement starts another. */
export function openSqliteThread(path: string): SqliteThread {
  const pendingResults: PromiseWithResolvers<QueryResult<unknown>>[] = [];
  let worker: Worker | null = null;

  function startWorker(): Worker {
    let exitError = new Error(`the SQLite worker thread for ${path} exited before it responded`);
    return new Worker(WORKER_URL, { workerData: path, execArgv: [] })
      .on('message', (response: SqliteResponse) => {
        const pendingResult = pendingResults.shift();
        if ('result' in response) pendingResult?.resolve(response.result);
        else pendingResult?.reject(Object.assign(new Error(response.message), { code: response.code }));
      })
      .on('error', (error: Error) => {
        exitError = error;
      })
      .on('exit', () => {
        worker = null;
        for (const { reject } of pendingResults.splice(0)) reject(exitError);
      });
  }

  return {
    sendStatement(request) {
      worker ??= startWorker();
      worker.postMessage(request);
      const pendingResult = Promise.withResolvers<QueryResult<unknown>>();
      pendingResults.push(pendingResult);
      return pendingResult.promise;
    },
    close: () =>
      new Promise((resolve) => (worker ? worker.once('exit', () => resolve()).postMessage(null) : resolve())),
  };
}
