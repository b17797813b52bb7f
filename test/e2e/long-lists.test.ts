import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { closeClub } from '#club/club-file';
import { launchApp } from '#test/support/app';
import { testTournament } from '#test/support/tournament';

const ENTRANTS = 200;

/** Whether the rows leave no hole anywhere in the window. */
function fillsTheWindow() {
  return [...document.querySelectorAll('main .filler')].every((filler) => {
    const { top, bottom } = filler.getBoundingClientRect();
    return (
      bottom <= document.querySelector('main')!.getBoundingClientRect().top || top >= innerHeight
    );
  });
}

test('long lists draw what is in sight, and keep the keyboard, the focus and paper whole', async () => {
  const desk = testTournament(ENTRANTS, { kind: 'swiss', rounds: 3 }).draw();
  const lastName = desk.standings.rows.at(-1)!.name;
  closeClub(desk.club);
  const app = await launchApp({ open: desk.club.path });
  const { page } = app;
  const scrollTo = async (share: number) => {
    await page
      .locator('main')
      .evaluate((main, to) => main.scrollTo(0, to * main.scrollHeight), share);
    await expect.poll(() => page.evaluate(fillsTheWindow)).toBe(true);
  };
  const focusedRow = () => page.evaluate(() => document.activeElement!.closest('tr')?.ariaRowIndex);

  await app.goTo(`/tournament/${desk.tournamentId}/standings`);
  const rows = page.locator('tbody tr[aria-rowindex]');
  await rows.nth(5).waitFor();
  expect(await rows.count()).toBeLessThan(40);
  expect(await page.locator('table').getAttribute('aria-rowcount')).toBe(`${ENTRANTS + 1}`);

  await rows.first().getByRole('button').focus();
  for (let row = 0; row < 30; row++) await page.keyboard.press('Tab');
  expect(await focusedRow()).toBe('32');
  await scrollTo(0.7);
  expect(await focusedRow()).toBe('32');
  await page.keyboard.press('Tab');
  expect(await focusedRow()).toBe('33');
  await scrollTo(1);
  expect(await rows.last().innerText()).toContain(lastName);
  expect((await page.getByRole('columnheader').first().boundingBox())!.y).toBeGreaterThan(0);

  // A grid: the tables, and the roster with a menu whose dialog gives the focus back.
  await app.goTo(`/tournament/${desk.tournamentId}`);
  await page.locator('li.card').nth(4).waitFor();
  await scrollTo(0.5);
  const tables = await page
    .locator('li.card')
    .evaluateAll((cards) =>
      cards.map((card) => [card.ariaPosInSet, card.querySelector('strong')!.textContent]),
    );
  expect(tables.length).toBeLessThan(ENTRANTS / 4);
  for (const [position, number] of tables) expect(number!.replace(/\D/g, '')).toBe(position);

  // A result leaves the page where it was.
  const { atTables } = await app.send('tournaments.round', { tournamentId: desk.tournamentId });
  const shown = page.locator('li.card').nth(6);
  const { id: matchId } = atTables[Number(await shown.getAttribute('aria-posinset')) - 1];
  await app.send('sheets.setFinalScore', { matchId, game: 1, scores: ['21', '7'] });
  await page.locator('li.card.finished').waitFor();
  await page.evaluate(() => window.circolo.invoke('app.state', undefined, []));
  expect(await page.locator('main').evaluate((main) => main.scrollTop)).toBeGreaterThan(1000);

  // So does a visit to a sheet.
  const scrolled = () => page.locator('main').evaluate((main) => Math.round(main.scrollTop / 100));
  const link = page.locator('li.card').nth(6).getByRole('link').first();
  await link.scrollIntoViewIfNeeded();
  const left = await scrolled();
  await link.click();
  await page.locator('tfoot').waitFor();
  await page.goBack();
  await expect.poll(scrolled).toBe(left);

  await app.goTo(`/tournament/${desk.tournamentId}/cross-table`);
  await page.getByRole('columnheader', { name: 'Round 1' }).waitFor();
  expect(await page.getByRole('columnheader').count()).toBe(3);

  await app.goTo(`/paper/tournament/${desk.tournamentId}?paper=crossTable`);
  await page.getByRole('button', { name: `Show all ${ENTRANTS}` }).waitFor();
  const pagesSaved = async (name: string) => {
    await app.answerDialogsWith(path.join(app.home, name));
    await app.send('paper.savePdf', { title: name });
    return fs.readFileSync(path.join(app.home, name), 'latin1').match(/\/MediaBox/g)!.length;
  };
  const fromFirstRows = await pagesSaved('first.pdf');
  expect(await page.locator('table.ruled tbody tr').count()).toBe(ENTRANTS);
  expect(await pagesSaved('all.pdf')).toBe(fromFirstRows);
});
