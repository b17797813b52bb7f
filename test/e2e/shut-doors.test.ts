import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { launchApp } from '#test/support/app';

async function localServer() {
  const requests: string[] = [];
  const server = http.createServer((request, response) => {
    requests.push(request.url!);
    response.end('reached');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}

it('keeps the window sandboxed, on its own pages, and off the network', async () => {
  const app = await launchApp();
  const { page, electron } = app;
  const { url, requests } = await localServer();
  await app.createClub();

  const globals = await page.evaluate(() => [typeof require, typeof process, Object.keys(circolo)]);
  expect(globals).toEqual(['undefined', 'undefined', ['invoke', 'listen']]);
  const preferences = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });

  const tried = await page.evaluate(async (address) => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    return {
      inlineScript: 'ran' in window,
      fetched: await fetch(address).then(
        () => true,
        () => false,
      ),
      newWindow: window.open(address) !== null,
      notifications: await Notification.requestPermission(),
    };
  }, url);
  expect(tried).toEqual({
    inlineScript: false,
    fetched: false,
    newWindow: false,
    notifications: 'denied',
  });
  expect(app.errors.splice(0).join()).toContain('Content Security Policy');

  // Past the page's own policy, the session still lets nothing out and serves only the bundle.
  const secret = path.join(app.home, 'secret.html');
  fs.writeFileSync(secret, 'secret');
  const addresses = [
    url,
    'app://circolo/../main/main.js',
    'app://circolo/%2e%2e%2fmain/main.js',
    'app://other/index.html',
  ];
  const answers = await electron.evaluate(
    ({ net }, all) =>
      Promise.all(
        all.map((each) =>
          net.fetch(each).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      ),
    [...addresses, 'app://circolo/index.html'],
  );
  expect(answers).toEqual([false, false, false, false, true]);

  // A window that the shell did not open gets no answer, even on the app's own page.
  const stranger = await electron.evaluate(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/preload.cjs`;
    const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload } });
    await webContents.loadURL('app://circolo/index.html');
    const reply = await webContents.executeJavaScript(
      `circolo.invoke('members.add', { name: 'X' })`,
    );
    webContents.close();
    return reply;
  });
  expect(stranger).toMatchObject({ ok: false, refusal: { code: 'app.unknown-command' } });
  expect(await app.send('members.list')).toEqual([]);
  app.errors.length = 0;

  for (const address of [url, pathToFileURL(secret).href]) {
    await page.evaluate((to) => void (location.href = to), address);
  }
  await app.send('members.list');
  expect(await page.evaluate(() => location.origin)).toBe('app://circolo');
  expect(requests).toEqual([]);
  expect(app.errors.splice(0).filter((error) => !error.includes('local resource'))).toEqual([]);
});
