import fs from 'node:fs';
import { expect, it } from 'vitest';
import { unpacked } from '#test/fixtures/unpacked';
import { launchApp } from '#test/support/app';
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
