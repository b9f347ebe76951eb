import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject, test } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry.ts';
import { createTempDirectory, runCli } from '../support/command.ts';

function recordReplay(gameId = 'rim') {
  const replayPath = join(createTempDirectory(), 'run.html');
  const { stdout } = runCli(
    'play',
    gameId,
    '--bot',
    'expert',
    '--seed',
    '4',
    '--minutes',
    '1',
    '--out',
    replayPath,
    '--json',
  );
  return { replayPath, result: JSON.parse(stdout) };
}

function verifyModifiedReplay(modifyText) {
  const { replayPath } = recordReplay();
  writeFileSync(replayPath, modifyText(readFileSync(replayPath, 'utf8')));
  return runCli('verify', replayPath);
}

test.each(GAME_REGISTRY)('verify accepts what play wrote for $id', ({ id: gameId }) => {
  const { replayPath, result } = recordReplay(gameId);
  expect(Object.keys(result)).toEqual(['game', 'mode', 'seed', 'ticks', 'score', 'level', 'outcome', 'hash']);
  expect(result).toMatchObject({ game: gameId, seed: 4 });
  const { status, stdout } = runCli('verify', replayPath, '--json');
  expect([status, JSON.parse(stdout)]).toEqual([0, result]);
});

test('the result uses the level name of its mode', () => {
  const getOutput = (modeId) => runCli('play', 'coin', '--mode', modeId, '--seed', '4', '--minutes', '0.1').stdout;
  expect(getOutput('classic')).toMatch(/, customer 1,/);
  expect(getOutput('versus')).toMatch(/, flight 1,/);
});

test('a replay with a byte-order mark and CRLF line endings verifies', () => {
  expect(verifyModifiedReplay((text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`).status).toBe(0);
});

test.each([
  [
    'a changed score',
    (text) => text.replace(/"score":\d+/, '"score":999999'),
    1,
    /claims score 999999, but its inputs give \d+/,
  ],
  ['a file truncated in its log', (text) => text.slice(0, text.indexOf('"tracks"')), 1, /cut short/],
  ['a file truncated by half', (text) => text.slice(0, text.length / 2), 1, /cut short/],
  ['a damaged log', (text) => text.replace('"tracks":[', '"tracks":[1,'), 1, /damaged at log\.tracks\.0/],
  ['a text file', () => 'hello', 1, /not a Phosphor replay/],
  ['a game with no replay inside', () => readFileSync('dist/site/single/rim.html'), 1, /not a Phosphor replay/],
  ['an oversized file', () => Buffer.alloc(40 * 1024 * 1024), 1, /over 32 MB/],
  ['another rules version', (text) => text.replace(/"rulesVersion":\d+/, '"rulesVersion":777'), 2, /version 777/],
])('verify rejects %s with a one-line error', (_, modifyText, expectedExitCode, messagePattern) => {
  const { status, stderr } = verifyModifiedReplay(modifyText);
  expect([status, stderr.trim().split('\n')]).toEqual([expectedExitCode, [expect.stringMatching(messagePattern)]]);
});

test.each([
  ['play pong', /no game "pong".*rim, coin, armada, crater, hush/],
  ['play', /rim, coin, armada, crater, hush/],
  ['play rim --mode hard', /no mode "hard".*classic/],
  ['play rim --bot god', /novice, regular, expert/],
  ['play rim --level 0', /level must be a whole number from 1 to \d+/],
  ['play rim --seed 1.5', /seed must be a whole number/],
  ['play rim --minutes soon', /minutes must be a number/],
  ['play rim --fast', /--fast.*--bot, --mode, --level, --seed, --minutes, --out, --json/],
  ['play rim --minutes 0.1 --out no/such/folder.html', /no such file or directory/],
  ['verify missing.html', /Could not read missing\.html: no such file/],
  ['--prot 1', /--prot.*--port, --host, --data/],
  ['serve --port 99999', /from 0 to 65535/],
  ['backup', /no database in .*--data or DATABASE_URL/],
  ['restore missing.db', /Could not read missing\.db: no such file/],
  ['restore package.json', /Could not restore package\.json: .*not a database/],
  ['remove player Ada', /Choose from: name, score/],
  ['--data package.json', /Could not open the database .*package\.json/],
  ['dance', /no command "dance".*serve, play, verify/],
])('`phosphor %s` fails with a one-line error that names the valid values', (commandLine, messagePattern) => {
  const { status, stderr } = runCli(...commandLine.split(' '));
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringMatching(messagePattern)]]);
});

test('play overwrites an existing replay, but no other file', () => {
  const { replayPath } = recordReplay();
  const playToFile = () => runCli('play', 'rim', '--minutes', '0.1', '--out', replayPath);
  expect(playToFile().status).toBe(0);
  writeFileSync(replayPath, 'my notes');
  expect([playToFile().stderr, readFileSync(replayPath, 'utf8')]).toEqual([
    expect.stringMatching(/not a replay/),
    'my notes',
  ]);
});

test('the server listens on loopback by default, and a second server reports that the port is in use', () => {
  const { hostname, port } = new URL(inject('url'));
  expect(hostname).toBe('127.0.0.1');
  expect(runCli('--port', port)).toMatchObject({ status: 1, stderr: expect.stringMatching(/in use.*--port/) });
});

test.each(['nowhere', 'rim/', 'a/b/c.html', '..%2Fcli%2Fphosphor.js'])(
  'the 404 page of /%s links to the home page, also under a base path',
  async (path) => {
    const response = await fetch(inject('url') + path);
    const [, href] = /href="(.*?)"/.exec(await response.text());
    expect([response.status, new URL(href, `https://example.com/arcade/${path}`).pathname]).toEqual([404, '/arcade/']);
  },
);
