import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

/** It rewrites docs/images, so it runs only when asked for by name. */
const screenshots = {
  extends: true,
  test: { name: 'screenshots', include: ['test/screenshots.ts'], testTimeout: 240_000 },
};

export default defineConfig({
  root,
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
          // The app shuffles and draws for real, so a journey can meet a deal it did not expect.
          retry: 1,
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      ...(process.argv.includes('screenshots') ? [screenshots] : []),
    ],
  },
});
