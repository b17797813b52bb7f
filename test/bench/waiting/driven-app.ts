// The real app, driven through its window's own bridge.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { _electron } from 'playwright-core';
import { appEnvironment, launchArguments } from '#test/support/launch';
import { timeNextGesture } from './in-page';

export type DrivenApp = Awaited<ReturnType<typeof launch>>;

/** `folder` is the app's home, and lasts as long as `use`. */
export async function withApp(use: (app: DrivenApp) => Promise<void>) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
  try {
    const app = await launch(folder);
    await use(app).finally(() => app.electron.close());
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

async function launch(folder: string) {
  const dataFolder = path.join(folder, 'data');
  fs.mkdirSync(dataFolder);
  fs.writeFileSync(path.join(dataFolder, 'preferences.json'), '{"language": "en"}');
  const electron = await _electron.launch({
    executablePath: process.execPath,
    args: launchArguments({ dataFolder }),
    env: appEnvironment(folder),
  });
  const page = await electron.firstWindow();
  await page.locator('main').waitFor();

  async function send(name: string, input?: unknown) {
    const reply = await page.evaluate(
      ([command, given]) => circolo.invoke(command, given, true),
      [name, input],
    );
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.refusal)}`);
    return reply.value;
  }

  /** Sends a command whose dialog is answered with `file`. */
  async function sendWith(file: string, name: string, input?: unknown) {
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      // Without a timer to hold it, a busy process may lose the answer.
      return new Promise((resolve) => setTimeout(resolve));
    }, file);
    return send(name, input);
  }

  async function open(file: string) {
    if (!(await sendWith(file, 'club.open'))) throw new Error(`${file} did not open`);
  }

  async function show(route: string) {
    await page.evaluate((hash) => (location.hash = hash), route);
  }

  const inspector = await page.context().newCDPSession(page);
  await inspector.send('Performance.enable');

  /** Of the two threads that a user waits for, the window's and the main process's, in ms. */
  async function cpuTimes() {
    const { metrics } = await inspector.send('Performance.getMetrics');
    const { user, system } = await electron.evaluate(
      () => new Promise((resolve) => setTimeout(() => resolve(process.threadCpuUsage()))),
    );
    return [1000 * metrics.find(({ name }) => name === 'ThreadTime').value, (user + system) / 1000];
  }

  async function timeUntilDrawn(gesture: () => Promise<void>) {
    await page.evaluate(timeNextGesture);
    const before = await cpuTimes();
    await gesture();
    const ms = await page.evaluate(() => globalThis.timeUntilDrawn);
    const [windowCpu, mainCpu] = (await cpuTimes()).map((after, at) => after - before[at]);
    return { ms, windowCpu, mainCpu };
  }

  return { electron, page, folder, send, sendWith, open, show, timeUntilDrawn };
}
