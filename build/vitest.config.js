import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { wat } from './wat-plugin.js';

const root = fileURLToPath(new URL('..', import.meta.url));

/** These write into the repository, so each runs only when asked for by name. */
const writers = [
  { name: 'screenshots', include: ['test/screenshots.ts'] },
  { name: 'pin-release', include: ['test/api/contract/pin-release.ts'] },
]
  .filter(({ name }) => process.argv.includes(name))
  .map((writer) => ({ extends: true, test: { ...writer, testTimeout: 240_000 } }));

export default defineConfig({
  root,
  plugins: [wat],
  resolve: { alias: { '@': `${root}renderer` } },
  test: {
    maxWorkers: 2,
    fsModuleCache: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/e2e/**'],
          isolate: false,
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      ...writers,
    ],
  },
});
