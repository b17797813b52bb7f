// Runs a TypeScript script on Electron's Node, with a display. Usage: node build/script.js SCRIPT [ARGS]
import { runOnElectronNode } from './runtime/launch.js';
import { exitWith } from './runtime/report.js';

await exitWith(() =>
  runOnElectronNode(['build/run-typescript.js', ...process.argv.slice(2)], { opensWindows: true }),
);
