import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { expected, samplePath } from '#test/club/exchange/importing';
import { launchApp, type App } from '#test/support/app';

async function drop({ page }: App, name: string, bytes: Uint8Array) {
  await page.getByText('Drop a file here').waitFor();
  await page.evaluate(
    ([fileName, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(content)], fileName));
      document
        .querySelector('main')!
        .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, [...bytes]] as const,
  );
}

async function paste({ page, electron }: App, text: string) {
  await electron.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text);
  await page.getByLabel('Or paste rows here').focus();
  await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.webContents.paste(),
  );
}

test('a club brings its files in, and takes them out again', async () => {
  const app = await launchApp();
  const { page } = app;
  const click = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const exportAs = async (item: string, file: string) => {
    await app.answerDialogsWith(path.join(app.home, file));
    await click('Export');
    await page.getByRole('menuitem', { name: item }).click();
    await page.getByText(`Saved as ${file}`).waitFor();
    return fs.readFileSync(path.join(app.home, file));
  };
  const roster = async () => (await app.send('members.list')).map(({ name }) => name);
  await app.createClub();

  // The roster, through the file dialog. Nothing is stored until it is confirmed.
  await app.goTo('/members');
  await page.getByRole('link', { name: 'Import' }).click();
  await app.answerDialogsWith(path.resolve(samplePath('soci.csv')));
  await click('Choose a file…');
  await page.getByText('Columns ignored: N, Note.').waitFor();
  expect(await roster()).toEqual([]);
  await click('Import 18 members');
  await page.getByRole('link', { name: 'Niccolò D’Angelo' }).waitFor();
  expect(await roster()).toEqual(expected('soci'));
  expect(await app.send('backups.list')).toContainEqual(
    expect.objectContaining({ reason: 'import' }),
  );
  const workbook = await exportAs('Excel workbook…', 'members.xlsx');
  await app.goTo('/import/members');
  await drop(app, 'members.xlsx', workbook);
  await page.getByText('Everyone in this list is already there.').waitFor();

  // Results, dropped: first with a score that Excel made a date, then mended.
  const results = fs.readFileSync(samplePath('torneo-di-natale.csv'), 'utf8');
  await app.goTo('/import/results');
  await page.getByRole('heading', { name: 'Import past results' }).waitFor();
  await drop(app, 'natale.csv', Buffer.from(results.replace('26 1/3', '01-mar')));
  await page.getByRole('alert').getByText('Row 4, cell D4: “01-mar” is a date').waitFor();
  await expect
    .poll(() => page.getByRole('button', { name: 'Import', exact: true }).isDisabled())
    .toBe(true);
  await click('Choose another file');
  await drop(app, 'natale.csv', Buffer.from(results));
  await page.getByLabel('Name', { exact: true }).fill('Natale <b>26');
  await click('Import 15 results');
  await page.getByRole('heading', { name: 'Natale <b>26' }).waitFor();
  await page.getByRole('row', { name: /^1 Niccolò D’Angelo/ }).waitFor();

  const html = (await exportAs('Web page to send…', 'natale.html')).toString();
  expect(html).toContain('<h1>Natale &#60;b&#62;26</h1>');
  await click('Export');
  await page.getByRole('menuitem', { name: 'Copy as text for a chat' }).click();
  await page.getByText('Copied.').waitFor();
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain(
    '1. Niccolò D’Angelo / Assunta Russo – 6 pts',
  );

  // Tonight's entries, pasted: a column reassigned, a member recognised, a pair split.
  const tournamentId = await app.send('tournaments.create', { name: 'Tonight' });
  await app.goTo(`/import/entries?tournamentId=${tournamentId}`);
  await paste(app, 'ESPOSITO GENNARO / Rosa Marino\tAces\nRossi-Bianchi');
  await page.getByLabel('Column B holds').selectOption({ label: 'Team name' });
  await page
    .getByLabel('ESPOSITO GENNARO')
    .selectOption({ label: 'Yes, this is Gennaro Esposito' });
  await page.getByLabel('“Rossi-Bianchi” is a pair').check();
  await click('Import 2 entries');
  await page.getByRole('heading', { name: 'New tournament' }).waitFor();
  await page.getByRole('row', { name: /Aces/ }).waitFor();
  const { entrants } = await app.send('tournaments.entrants', { tournamentId });
  expect(entrants.map(({ name }) => name)).toEqual(['Aces', 'Rossi / Bianchi']);
  expect((await roster()).slice(18)).toEqual(['Rossi', 'Bianchi']);

  await app.goTo('/settings');
  await app.answerDialogsWith(app.home);
  await click('Export the whole club…');
  await page.getByText('Every tournament imports again to the same standings.').waitFor();
  const folder = fs.readdirSync(app.home).find((name) => name.endsWith(' Circolo Test'))!;
  expect(fs.readdirSync(path.join(app.home, folder, 'results'))).toEqual(['Natale b 26.csv']);
});
