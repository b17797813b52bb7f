// What the app assumes of the system around it.
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { insertPerson } from '#club/members/people';
import { enter } from '#club/tournaments/entries';
import { finishTournament } from '#club/tournaments/finish';
import { launchApp } from '#test/support/app';
import { run } from '#test/support/club';
import { testTournament } from '#test/support/tournament';

it('keeps names in order, remembers folders, takes the keypad, and reports an error without a name', async () => {
  const desk = testTournament(4, { kind: 'swiss', rounds: 2 }).draw();
  const personIds = ['שרה', '3 Assi'].map((name) =>
    run(desk.club, (club) => insertPerson(club, name, 'member'), {}),
  );
  desk.do(enter, { personIds });
  const app = await launchApp({ open: desk.club.path });
  const { page, electron } = app;

  await app.goTo(`/tournament/${desk.tournamentId}/standings`);
  const pair = page.getByText('3 Assi').first();
  const [name, digit] = await pair.evaluate((element) => {
    const text = [...element.childNodes].find((node) => node.textContent.includes('3 Assi'));
    return ['ש', '3'].map((sign) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(sign));
      range.setEnd(text, text.data.indexOf(sign) + 1);
      return range.getBoundingClientRect().x;
    });
  });
  expect(digit).toBeGreaterThan(name);

  const stick = path.join(app.home, 'stick');
  const file = path.join(stick, 'roster.csv');
  fs.mkdirSync(stick);
  await electron.evaluate(({ dialog }, filePath) => {
    globalThis.opened = [];
    const noting = (answer) => async (_window, options) => {
      globalThis.opened.push(options.defaultPath);
      return answer;
    };
    dialog.showSaveDialog = noting({ canceled: false, filePath });
    dialog.showOpenDialog = noting({ canceled: true, filePaths: [] });
  }, file);
  await app.goTo('/members');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  await page.getByText('roster.csv').waitFor();
  expect(fs.readFileSync(file, 'utf8')).toMatch(/^\ufeffName,/);
  await app.send('club.open');
  fs.rmSync(stick, { recursive: true });
  await app.send('club.open');
  const [saving, ...opening] = await electron.evaluate(() => globalThis.opened);
  expect([path.dirname(saving), ...opening]).toEqual([app.home, stick, app.home]);

  // A Mac's menu takes its keys from the system, and not from the page.
  const keypad = process.platform === 'darwin' ? {} : { numadd: 125, numsub: 100 };
  for (const [key, textSize] of Object.entries(keypad)) {
    await electron.evaluate(({ BrowserWindow }, keyCode) => {
      const [window] = BrowserWindow.getAllWindows();
      // Only a focused window takes these events, and other journeys share the display.
      window.focus();
      window.webContents.sendInputEvent({ type: 'keyDown', keyCode, modifiers: ['control'] });
    }, key);
    await expect.poll(() => app.send('app.state')).toMatchObject({ choices: { textSize } });
  }

  await app.goTo(`/paper/tournament/${desk.tournamentId}`);
  await page.getByRole('region', { name: 'Preview' }).waitFor();
  await electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = () => {
      throw new TypeError('Anna Esposito');
    };
  });
  await page.keyboard.press('Control+P');
  await page.getByText('Your club is safe').waitFor();
  await page.getByRole('button', { name: 'Copy a report' }).click();
  await page.getByText('It holds no names').waitFor();
  const report = await electron.evaluate(({ clipboard }) => clipboard.readText());
  expect(report).toMatch(/paper\.print: TypeError\n {2}\S+\.js:\d+/);
  expect(report).not.toContain('Esposito');

  await page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new RangeError() })));
  await page.getByRole('button', { name: 'Copy a report' }).click();
  await expect
    .poll(() => electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toContain('window: RangeError');

  await electron.evaluate(({ app }) => {
    const getPath = app.getPath.bind(app);
    app.getPath = (name) => (name === 'documents' ? getPath('lost') : getPath(name));
  });
  await app.createClub('Bar Sport');
  expect(fs.existsSync(path.join(app.home, 'Circolo', 'Bar Sport.circolo'))).toBe(true);
});

it('finds a wrong place, and works it out again', async () => {
  const { club, tournamentId } = testTournament(2, { kind: 'swiss', rounds: 1 })
    .draw()
    .playTables();
  run(club, finishTournament, { tournamentId });
  club.db.$client.exec('UPDATE cached_places SET place = 3 - place');
  const app = await launchApp({ open: club.path });
  await app.goTo('/settings/backups');
  await app.page.getByRole('button', { name: 'Check now' }).click();
  await app.page.getByText('places of Test night do not agree').waitFor();
  await app.page.getByRole('button', { name: 'Work them out again' }).click();
  await app.page.getByText('The file is sound').waitFor();
});
