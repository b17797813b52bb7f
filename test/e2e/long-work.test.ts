import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { unpacked } from '#test/fixtures/unpacked';
import { launchApp } from '#test/support/app';
import { resultsFile } from '#test/bench/waiting/results-file';
import { testTournament } from '#test/support/tournament';

it('draws a large round robin in another process, keeps its place on the page, and migrates there too', async () => {
  const { club, tournamentId } = testTournament(40, { kind: 'round-robin', cycles: 1, groups: 1 });
  const app = await launchApp({ open: club.path });
  const { page } = app;
  await app.send('tournaments.draw', { tournamentId, roundsDrawn: 0 });
  await app.goTo(`/tournament/${tournamentId}/entrants`);
  const lastHere = page.locator('tbody').getByRole('checkbox').last();
  await lastHere.click();
  await page.getByText('1 not here yet').waitFor();
  expect((await lastHere.boundingBox())?.y).toBeLessThan(768);

  await app.send('history.undo');
  await app.send('history.undo');
  expect(await app.send('tournaments.overview', { tournamentId })).toMatchObject({ matches: 0 });

  const old = unpacked(3);
  fs.truncateSync(old, Math.max(2 ** 21, fs.statSync(old).size));
  await app.answerDialogsWith(old);
  const saying = page.getByRole('heading', { name: 'Bringing your club up to date…' }).waitFor();
  expect(await app.send('club.open')).toBe(true);
  await saying;
  await page.getByRole('heading', { name: 'Fixture', exact: true }).waitFor();
});

it('sees an import through when its screen is left or the app closed, and moves nobody', async () => {
  const app = await launchApp();
  await app.createClub();
  const pressImport = async (name: string, results: number) => {
    fs.writeFileSync(path.join(app.home, name), resultsFile(results, 20, 5));
    await app.answerDialogsWith(path.join(app.home, name));
    await app.goTo('/import/results');
    await app.page.getByRole('button', { name: 'Choose a file…' }).click();
    await app.page
      .locator('#page-foot')
      .getByRole('button', { name: /^Import/ })
      .click();
  };
  const imported = async () => (await app.send('archive.tournaments', { limit: 9 })).rows.length;

  await pressImport('first.csv', 100);
  await app.goTo('/members');
  await app.page.locator('.notice').waitFor();
  expect([await imported(), app.page.url().split('#')[1]]).toEqual([2, '/members']);

  await pressImport('second.csv', 200);
  const closed = app.electron.waitForEvent('close');
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
  await closed;
  await app.start();
  expect(await imported()).toBe(4);
});

it('removes one entrant for a held Enter, and names a bye in a cross table by round', async () => {
  const desk = testTournament(37, { kind: 'swiss', rounds: 3 });
  const { tournamentId } = desk;
  const app = await launchApp({ open: desk.club.path });
  const { page } = app;
  const entered = async () => (await app.send('tournaments.overview', { tournamentId })).entrants;
  await app.goTo(`/tournament/new?id=${tournamentId}`);
  for (const left of [36, 35]) {
    await page
      .getByRole('button', { name: /^Remove/ })
      .first()
      .focus();
    await page.keyboard.down('Enter');
    await page.getByText(`· ${left} `).waitFor();
    await page.locator('tbody button:focus').waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    expect(await entered()).toBe(left);
  }

  await app.send('tournaments.draw', { tournamentId, roundsDrawn: 0 });
  await app.goTo(`/tournament/${tournamentId}/cross-table`);
  await page.getByRole('cell', { name: 'Bye', exact: true }).waitFor();
});
