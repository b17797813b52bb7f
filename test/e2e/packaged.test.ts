import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { expect, it } from 'vitest';
import { launchApp } from '#test/support/app';
import { drop, pdfOf, scanOf } from '#test/support/dropping';
import { tempFolder } from '#test/support/folders';

const EXECUTABLES = { darwin: 'Circolo.app/Contents/MacOS/Circolo', win32: 'Circolo.exe' };
const FUSE_ON = '1'.charCodeAt(0);

/** The release workflow names the app that its installer has put in place. */
const installed = process.env.CIRCOLO_INSTALLED;

async function packaged() {
  const output = tempFolder(os.tmpdir());
  const node = process.env.npm_node_execpath ?? 'node';
  await promisify(execFile)(node, ['build/package.js', output]);
  const unpacked = fs.readdirSync(output).find((name) => /unpacked$|^mac/.test(name))!;
  return path.join(output, unpacked, EXECUTABLES[process.platform] ?? 'circolo');
}

it('packages an app that holds only what it needs, and creates a club with it', async () => {
  const executable = installed ?? (await packaged());

  const fuses = await getCurrentFuseWire(executable);
  const isOn = (fuse) => fuses[FuseV1Options[fuse]] === FUSE_ON;
  expect(['RunAsNode', 'EnableNodeOptionsEnvironmentVariable'].filter(isOn)).toEqual([]);
  expect(isOn('OnlyLoadAppFromAsar')).toBe(true);

  const app = await launchApp({ executable, sandboxed: Boolean(installed) });
  const inside = await app.electron.evaluate(({ app }) => {
    const list = (folder) =>
      process.getBuiltinModule('fs').readdirSync(`${app.getAppPath()}/${folder}`);
    return [list('.'), list('node_modules'), list('node_modules/better-sqlite3/prebuilds')];
  });
  expect(inside.map((names) => names.toSorted())).toEqual([
    ['node_modules', 'out', 'package.json'],
    ['better-sqlite3'],
    [`${process.platform}-${process.arch}.node`],
  ]);

  await app.page.getByRole('button', { name: 'New club' }).click();
  await app.page.getByLabel('The club’s name').fill('Bar Sport');
  await app.page.keyboard.press('Enter');
  await app.page.getByRole('heading', { name: 'Bar Sport' }).waitFor();
  expect(fs.existsSync(path.join(app.home, 'Circolo', 'Bar Sport.circolo'))).toBe(true);

  // The backup is checked by a process, which has to start from inside the archive.
  await expect.poll(() => app.send('backups.list')).toHaveLength(1);

  // So has the worker that reads a PDF.
  const tournamentId = await app.send('tournaments.create', { name: 'Natale' });
  await app.goTo(`/pictures/${tournamentId}`);
  await app.page.getByText('No pictures yet').waitFor();
  await drop(app.page, { 'sheets.pdf': pdfOf(['Noi', await scanOf(app.page)]) });
  await app.page.getByText('2 pictures added.').waitFor();
});
