import type { ElectronApplication } from 'playwright-core';

/** `SEED=2 npm run test:e2e` deals other cards. */
const SEED = process.env.SEED ?? '1';

/**
 * Replaces the main process's `randomInt`, from which every shuffle, draw and bot takes its seed.
 * Each number depends on the command that asks for it, and not on those before: so a restart
 * changes nothing, nor does how many moves the bots fitted in before a journey left the table.
 */
export function seedApp(electron: ElectronApplication) {
  return electron.evaluate(({ ipcMain }, seed) => {
    const crypto = process.getBuiltinModule('node:crypto');
    const { AsyncLocalStorage } = process.getBuiltinModule('node:async_hooks');
    const running = new AsyncLocalStorage();

    for (const [channel, handle] of ipcMain._invokeHandlers) {
      ipcMain._invokeHandlers.set(channel, (event, request) =>
        running.run({ request, drawn: 0 }, handle, event, request),
      );
    }
    crypto.randomInt = (limit) => {
      const command = running.getStore();
      const { name, input } = command.request;
      // Forms propose today's date, and tomorrow's run must be the same.
      const asked = JSON.stringify([seed, name, input, command.drawn++]);
      const undated = asked.replaceAll(/\d{4}-\d\d-\d\d/g, '');
      return crypto.hash('sha256', undated, 'buffer').readUIntBE(0, 6) % limit;
    };
    process.getBuiltinModule('node:module').syncBuiltinESMExports();
  }, SEED);
}
