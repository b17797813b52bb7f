// Bundles a TypeScript script as the app is bundled and runs it, so that a benchmark measures
// the code that ships. Usage: node build/run-typescript.js SCRIPT [ARGS]
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { run } from './runtime/launch.js';

const [script = '', ...args] = process.argv.slice(2);
fs.mkdirSync('node_modules/.cache', { recursive: true });
const outDir = fs.mkdtempSync('node_modules/.cache/script-');

try {
  await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: { '@': path.resolve('renderer') } },
    build: { ssr: script, outDir, rolldownOptions: { output: { entryFileNames: 'script.mjs' } } },
    ssr: { noExternal: ['@intlify/core', 'edmonds-blossom-fixed'] },
  });
  const bundle = path.join(outDir, 'script.mjs');
  process.exitCode = await run([process.execPath, bundle, ...args], process.env);
} finally {
  fs.rmSync(outDir, { recursive: true, force: true });
}
