import { runOnElectronNode } from './runtime/launch.js';
import { exitWith } from './runtime/report.js';

const args = process.argv.slice(2);
const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--config', 'build/vitest.config.js'];

// An installed app brings its own sandbox, and the checkout's Electron then opens no window.
const opensWindows = !args.includes('unit');
const needsSandbox = opensWindows && !process.env.CIRCOLO_INSTALLED;

await exitWith(() => runOnElectronNode([...vitest, ...args], { opensWindows, needsSandbox }));
