import { runOnElectronNode } from './runtime/launch.js';
import { exitWith } from './runtime/report.js';

const args = process.argv.slice(2);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'build/vitest.config.js'];

await exitWith(() =>
  runOnElectronNode([...vitest, ...args], { opensWindows: !args.includes('unit') }),
);
