// The window updates as the renderer changes, and the app restarts as the main process does.
import { readyElectron, run, withDisplay } from './runtime/launch.js';
import { exitWith } from './runtime/report.js';
import { sandboxFlags } from './runtime/sandbox.js';

await exitWith(() => {
  const env = { ...process.env, ELECTRON_EXEC_PATH: readyElectron({ needsSandbox: true }) };
  const electronVite = [process.execPath, 'node_modules/electron-vite/bin/electron-vite.js'];
  const dev = ['dev', '--watch', '--config', 'build/electron.vite.config.js'];
  const forElectron = ['--', ...sandboxFlags(), ...process.argv.slice(2)];
  return run(withDisplay([...electronVite, ...dev, ...forElectron]), env);
});
