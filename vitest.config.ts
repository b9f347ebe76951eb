import { defineConfig } from 'vitest/config';

// Timeouts only detect a hang: no test depends on speed.
const TIMEOUT_MS = 240_000;
const RELEASE_UNIT_TESTS = 'src/**/*.release.test.ts';
/** Builds the product once, and serves it to every test that needs a browser or the command. */
const globalSetup = 'tests/support/setup.ts';
const setupFiles = 'tests/support/load-all-rules.ts';

// `npm test` runs unit, golden and product; `npm run test:release` runs the two release projects.
const PROJECTS = [
  { name: 'unit', include: ['src/**/*.test.ts'], exclude: [RELEASE_UNIT_TESTS], isolate: false, setupFiles },
  { name: 'golden', include: ['tests/golden/*.test.ts'] },
  { name: 'product', include: ['tests/**/*.test.ts'], exclude: ['tests/{golden,release}/**'], globalSetup },
  { name: 'release-unit', include: [RELEASE_UNIT_TESTS], isolate: false, setupFiles },
  // Also repeats the tests that use a database, on PostgreSQL and Redis.
  {
    name: 'release-product',
    include: ['tests/release/**/*.test.ts', 'tests/server/*.test.ts'],
    exclude: ['tests/server/{cli,configuration}.test.ts'],
    provide: { prefersPostgres: true },
    globalSetup,
  },
];

export default defineConfig({
  test: {
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    maxWorkers: 2,
    projects: PROJECTS.map((projectConfig) => ({ extends: true, test: projectConfig })),
  },
});
