import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { createClubFile } from '#club/club-file';
import { launchApp } from '#test/support/app';
import { tempFolder } from '#test/support/folders';
import { appEnvironment, launchArguments } from '#test/support/launch';

const heading = (app, name) => app.page.getByRole('heading', { name }).waitFor();
const member = (app, name) => app.page.getByRole('link', { name, exact: true });
const press = (app, name) => app.page.getByRole('button', { name }).first().click();
const fileOf = async (app) => (await app.send('app.state')).club.path;

async function typeMember(app, name) {
  await app.page.getByLabel('Find or add a name').fill(name);
  await app.page.getByRole('button', { name: `Add ${name}` }).click();
}

it('saves elsewhere when the file is emptied, restores a backup, and recovers from damage', async () => {
  const app = await launchApp();
  await app.createClub();
  await app.goTo('/members');
  await typeMember(app, 'Ada');
  await member(app, 'Ada').waitFor();

  fs.truncateSync(await fileOf(app));
  await typeMember(app, 'Bice');
  await app.page.getByRole('dialog').getByText('overwrote or emptied').waitFor();
  expect(await app.page.getByLabel('Find or add a name').inputValue()).toBe('Bice');

  const stick = path.join(app.home, 'stick.circolo');
  await app.answerDialogsWith(stick);
  await press(app, 'Save elsewhere…');
  await member(app, 'Bice').waitFor();
  expect(await fileOf(app)).toBe(stick);

  await expect.poll(async () => (await app.send('backups.list'))[0]).toMatchObject({ members: 2 });
  await typeMember(app, 'Carla');
  await member(app, 'Carla').waitFor();
  await app.goTo('/settings/backups');
  await app.page.getByText('2 members, 0 tournaments').first().waitFor();
  await press(app, 'Restore');
  await app.page.getByText('before a restore').waitFor();
  expect(await app.send('members.list')).toHaveLength(2);
  await app.page
    .getByRole('listitem')
    .filter({ hasText: 'before a restore' })
    .getByRole('button')
    .click();
  await expect.poll(() => app.send('members.list')).toHaveLength(3);

  await expect.poll(async () => (await app.send('backups.list'))[0]).toMatchObject({ members: 3 });
  await app.kill();
  fs.truncateSync(stick, 20_000);
  await app.start();
  await app.page.getByText('The file is damaged or cut short.').waitFor();
  await press(app, 'Restore');
  await heading(app, 'Circolo Test');
  expect(await app.send('members.list')).toHaveLength(3);
  expect(fs.statSync(stick).size).toBe(20_000);
});

it('sees the command line’s writes, takes a second launch’s file, and outlives its page', async () => {
  const app = await launchApp();
  await app.createClub();
  await app.goTo('/members');
  await typeMember(app, 'Ada');
  const undo = app.page.getByRole('button', { name: 'Undo: Ada added' });
  await undo.waitFor();

  // Someone at the card table must not undo the organiser's work.
  await app.goTo('/play');
  await undo.waitFor({ state: 'hidden' });
  await app.page.keyboard.press('Control+z');
  await app.goTo('/members');
  await undo.waitFor();

  const list = path.join(app.home, 'list.txt');
  fs.writeFileSync(list, 'Bice Neri\n');
  const args = ['out/main/cli.js', 'import', await fileOf(app), list, '--as', 'members'];
  const env = { ...appEnvironment(app.home), ELECTRON_RUN_AS_NODE: '1' };
  await promisify(execFile)(process.execPath, args, { env });
  await member(app, 'Bice Neri').waitFor();
  await expect.poll(() => app.page.getByRole('button', { name: 'Undo' }).isDisabled()).toBe(true);

  const open = path.join(app.home, 'other.circolo');
  createClubFile(open, { name: 'Other club', scoring: 'classic', kind: 'club' });
  const second = spawn(process.execPath, launchArguments({ dataFolder: app.dataFolder, open }), {
    env: appEnvironment(app.home),
    stdio: 'ignore',
  });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await heading(app, 'Other club');

  await app.goTo('/members');
  await heading(app, 'No members yet');
  // Playwright gives up a page that has crashed, so the main process looks at it.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(null)));
  });
  const shown = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  await expect.poll(shown).toContain('No members yet');
  expect(fs.readFileSync(path.join(app.dataFolder, 'logs', 'main.log'), 'utf8')).toContain(
    'crashed',
  );
});

it('copies to a stick on quitting, from which a new laptop becomes the club’s home', async () => {
  const app = await launchApp();
  const stick = tempFolder();
  await app.createClub();
  await app.send('members.add', { name: 'Ada' });
  await app.page.getByRole('link', { name: 'No second copy yet' }).click();
  await app.answerDialogsWith(stick);
  await press(app, 'Choose a stick or folder…');
  await app.page.getByText('The first copy is there.').waitFor();
  await app.send('members.add', { name: 'Bice' });
  await app.electron.close();

  const copies = fs.globSync('*/*', { cwd: stick }).sort();
  expect(copies).toHaveLength(2);
  const laptop = await launchApp({ open: path.join(stick, copies[1]!) });
  await laptop.page.getByText('2 members').waitFor();
  await press(laptop, 'Make this computer the club’s home');
  await laptop.page.getByRole('link', { name: 'Second copy made on' }).waitFor();
  expect(await fileOf(laptop)).toBe(path.join(laptop.home, 'Circolo', 'Circolo Test.circolo'));
});
