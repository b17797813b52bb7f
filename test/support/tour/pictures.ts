import { drop, scanOf } from '../dropping';
import type { Guide } from '../guide';

/** A tournament's pictures, one beside a sheet and a past night, and what the club remembers. */
export async function tourPictures(guide: Guide) {
  const { app, page } = guide;
  const underWay = await app.send('tournaments.underWay');
  const tournamentId = underWay.find(({ kind }) => kind === 'evening')!.id;
  const files = { 'sheet.jpg': await scanOf(page) };

  await guide.visit('no-pictures', `/pictures/${tournamentId}`, '.empty');
  await drop(page, { ...files, 'notes.txt': 1 });
  await guide.show('refused-picture', '[role=dialog] li');
  await page.keyboard.press('Escape');
  await guide.show('pictures', '[role=region] img');

  const { matches, atTables } = (await app.send('tournaments.round', { tournamentId }))!;
  await guide.go(`/sheet/${[...atTables, ...matches][0]!.id}`);
  await guide.press('pictures.title');
  await guide.show('sheet-with-picture', 'aside img');
  await app.send('history.undo');

  await guide.go('/past/new');
  await drop(page, files);
  await guide.show('past-night-with-picture', 'aside img');

  await guide.visit('club-records', '/standings/records', 'section li');
  await guide.visit('trophies', '/standings/trophies', 'tbody');
  await guide.visit('paper-honours', '/paper/honours', 'tbody');
}
