import fs from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { wat } from './wat-plugin.js';

/**
 * Bundles a TypeScript script as the app is bundled, so that it runs the code that ships.
 * @template T
 * @param {string} script
 * @param {(bundle: string) => Promise<T>} use
 * @returns {Promise<T>}
 */
export async function withBundle(script, use) {
  // Under node_modules, so that the bundle finds the packages that it leaves out.
  fs.mkdirSync('node_modules/.cache', { recursive: true });
  const outDir = path.resolve(fs.mkdtempSync('node_modules/.cache/script-'));
  try {
    await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [wat],
      resolve: { alias: { '@': path.resolve('renderer') } },
      build: { ssr: script, outDir, rolldownOptions: { output: { entryFileNames: 'script.mjs' } } },
      ssr: { noExternal: ['@intlify/core', 'edmonds-blossom-fixed', 'drizzle-orm', 'zod'] },
    });
    return await use(path.join(outDir, 'script.mjs'));
  } finally {
    fs.rmSync(outDir, { recursive: true, force: true });
  }
}
