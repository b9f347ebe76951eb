// An unminified build with source maps, so that profiles show function names and source files.
import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename } from 'node:path';
import { type BrowserTask, runWithNewBuild } from '../harness/arcade.ts';
import { roundToDecimals } from './statistics.ts';

const SITE_DIRECTORY = 'dist/readable';

interface CallFrame {
  functionName: string;
  url: string;
  lineNumber: number;
  columnNumber: number;
}

export function runWithUnminifiedSite<Value>(callback: BrowserTask<Value>): Promise<Value> {
  return runWithNewBuild({ build: { outDir: SITE_DIRECTORY, minify: false, sourcemap: true } }, callback);
}

const sourceMaps = new Map<string, SourceMap>();

/** Returns `<function> <file>:<line>`, or only the name for a built-in function. */
export function formatCallFrame({ functionName, url, lineNumber, columnNumber }: CallFrame): string {
  const name = functionName || '(anonymous)';
  if (!url.includes('/assets/')) return name;
  const path = `${SITE_DIRECTORY}/assets/${basename(url)}.map`;
  if (!sourceMaps.has(path)) sourceMaps.set(path, new SourceMap(JSON.parse(readFileSync(path, 'utf8'))));
  const entry = sourceMaps.get(path)?.findEntry(lineNumber, columnNumber);
  if (!entry || !('originalSource' in entry)) return name;
  return `${name} ${entry.originalSource.replace(/.*\/(src|node_modules)\//, '')}:${entry.originalLine + 1}`;
}

export type TotalsByName = Map<string, number>;

export function addToTotal(totals: TotalsByName, name: string, increment: number): void {
  totals.set(name, (totals.get(name) ?? 0) + increment);
}

export function printLargestTotals(title: string, totals: TotalsByName, maxRowCount: number): void {
  console.log(title);
  for (const [name, total] of [...totals].sort((a, b) => b[1] - a[1]).slice(0, maxRowCount))
    console.log(`${String(roundToDecimals(total, 3)).padStart(9)}  ${name}`);
}
