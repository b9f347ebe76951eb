import { execSync } from 'node:child_process';
import { cpSync, existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createTempDirectory } from './command.ts';

// The environment of a user's shell, without the variables that npm and Vitest set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_ENV$|VITEST)/.test(name)),
);

export function runShell(command, cwd) {
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Copies the working tree to a temporary directory, so that a build there does not modify dist/. */
export function copyProject() {
  const directory = createTempDirectory();
  const filePaths = runShell('git ls-files --cached --others --exclude-standard').split('\n');
  for (const filePath of filePaths.filter(existsSync)) cpSync(filePath, join(directory, filePath));
  return directory;
}

/** Like `copyProject`, with a link to this tree's node_modules. */
export function copyInstalledProject() {
  const directory = copyProject();
  symlinkSync(resolve('node_modules'), join(directory, 'node_modules'));
  return directory;
}
