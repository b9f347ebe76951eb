import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { startServerProcess } from '../../tools/harness/arcade.ts';
import { createTempDirectory } from '../support/command.ts';
import { requestApi, submitRuns } from '../support/leaderboards.ts';
import { copyInstalledProject, copyProject, runShell } from '../support/project.ts';

async function expectPackageToServe(packageSpecifier) {
  const directory = createTempDirectory();
  writeFileSync(join(directory, 'package.json'), '{}');
  runShell(`npm install --prefer-offline --no-audit "${packageSpecifier}"`, directory);
  expect(JSON.parse(runShell('npx phosphor play hush --minutes 0.1 --out run.html --json', directory)).game).toBe(
    'hush',
  );
  const server = await startServerProcess({ command: join(directory, 'node_modules/.bin/phosphor') });
  const { url, stop } = server;
  try {
    const pageHtml = await (await fetch(url)).text();
    const scriptResponse = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(pageHtml)[1], url));
    expect([scriptResponse.status, scriptResponse.headers.get('content-type')]).toEqual([
      200,
      expect.stringContaining('javascript'),
    ]);
    // The database, the verification workers and the OpenAPI document each load their own dependencies.
    expect((await requestApi(server, 'openapi.json')).status).toBe(200);
    await submitRuns(server, [{}]);
  } finally {
    await stop();
  }
}

test('the package installs from `npm pack` into an empty directory and serves the arcade', async () => {
  const projectDirectory = copyInstalledProject();
  await expectPackageToServe(
    join(projectDirectory, runShell('npm pack --silent', projectDirectory).split('\n').at(-1)),
  );
});

test('the package installs from a git URL into an empty directory and serves the arcade', async () => {
  const projectDirectory = copyProject();
  runShell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm copy',
    projectDirectory,
  );
  await expectPackageToServe(`git+${pathToFileURL(projectDirectory)}`);
});
