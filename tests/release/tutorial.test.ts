import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyInstalledProject, runShell } from '../support/project.ts';

const MAX_LINE_COUNT = 160;
const [COPY_COMMAND, REGISTRY_ENTRY, TEST_COMMAND] = [
  ...readFileSync('docs/tutorial.md', 'utf8').matchAll(/```\w+\n(.*)/g),
].map(([, firstLine]) => firstLine);

test("the tutorial's game is under 160 lines", () => {
  const filePaths = runShell('git ls-files examples').split('\n');
  expect(filePaths.flatMap((filePath) => readFileSync(filePath, 'utf8').split('\n')).length).toBeLessThan(
    MAX_LINE_COUNT,
  );
});

test('with one registry entry the tutorial game gets touch, gamepads, pause, scores, replays, a leaderboard and rooms', () => {
  const projectDirectory = copyInstalledProject();
  runShell(COPY_COMMAND, projectDirectory);
  const registryPath = join(projectDirectory, 'src/games/registry.ts');
  writeFileSync(registryPath, readFileSync(registryPath, 'utf8').replace('\n];', `\n${REGISTRY_ENTRY}\n];`));

  runShell(`${TEST_COMMAND} --reporter=verbose --reporter=json --outputFile=report.json 1>&2`, projectDirectory);
  const { testResults } = JSON.parse(readFileSync(join(projectDirectory, 'report.json'), 'utf8'));
  const passedTestNames = testResults
    .flatMap(({ assertionResults }) => assertionResults)
    .filter(({ status }) => status === 'passed')
    .map(({ fullName }) => fullName);
  for (const title of [
    'with touch only',
    'with a gamepad only',
    'Escape pauses',
    'a replay file plays',
    'can be submitted',
    'finish a match',
  ])
    expect(passedTestNames).toContainEqual(expect.stringContaining(title));
});
