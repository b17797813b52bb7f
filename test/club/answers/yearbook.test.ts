import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { yearbookOf } from '#club/answers/yearbook/contents';
import { range } from '#engine/lists';
import { fakeJpeg } from '#test/support/fake-jpeg';
import { stopTimers } from '#test/support/files';
import { tempFolder } from '#test/support/folders';
import { testTournament } from '#test/support/tournament';
import { clubWithHistory } from './history';

stopTimers();

/** Gives 10, 6 and 3 points. Two pairs share third place in a knockout, and (3 + 0) / 2 each. */
async function withSeason(name = 'Due anni', firstDate = '2024-01-01') {
  const club = await clubWithHistory();
  const seasonId = await club.send('seasons.create', {
    ...{ name, game: 'tresette', firstDate, lastDate: '2025-12-31', gathers: true },
    scheme: { scale: [10, 6, 3], attendance: 0, bestNights: null },
  });
  const folder = tempFolder();
  club.host.pickSavePath = async () => path.join(folder, 'book.pdf');
  const book = async () => {
    const { page } = await club.send('answers.saveYearbook', { seasonId });
    return fs.readFileSync(path.join(folder, page), 'utf8');
  };
  return { ...club, seasonId, folder, book };
}

const textOf = (html) =>
  html
    .slice(html.indexOf('<body>'))
    .replace(/<[^>]*>/g, ' ')
    .replace(/\s+/g, ' ');

it('holds the champion, the records, the table and each night’s podium', async () => {
  const { send, seasonId, book } = await withSeason();
  expect(textOf(await book())).toContain('Top of the table Ada 16 pts');
  await send('seasons.close', { seasonId });
  const text = textOf(await book());
  for (const passage of [
    'Champion of the season Ada 16 pts · 1 tournament won 2 Ciro 12 pts 3 Bice Elsa Febo 11.5 pts',
    '2 nights 8 players 6 matches',
    'Most matches won 3 Ada of 4 matches',
    'Closest final 21–20 Ada / Bice against Ciro / Dino',
    '1 Ada 16 10 6 2 Ciro 12 6 6 3 Bice 11.5 10 1.5 3 Elsa 11.5 1.5 10',
    'final 21–20 1 Ada / Bice 2 Ciro / Dino 3 Elsa / Febo Gina / Hugo',
    'final 21–11 1 Elsa / Febo 2 Ada / Ciro 3 Bice / Dino Gina / Hugo',
  ]) {
    expect(text).toContain(passage);
  }
});

it('counts no matches for a closed season that has lost a night’s', async () => {
  const { send, seasonId, second, book } = await withSeason();
  await send('seasons.close', { seasonId });
  await send('tournaments.delete', { tournamentId: second.tournamentId });
  expect(textOf(await book())).toContain('2 nights 8 players The season’s records');
});

it('counts the entrants of a night that is still being played', async () => {
  const { host, seasonId } = await withSeason();
  const format = { kind: 'swiss', rounds: 2 };
  testTournament(6, format, { club: host.club(), date: '2025-12-30' }).draw().playTables();
  const { nights } = yearbookOf(host.club(), seasonId, host.translator());
  expect(nights.at(-1)).toMatchObject({ name: 'Test night', isFinished: false, entrants: 6 });
});

it('crowns whom the roll names after a play-off', async () => {
  const { send, ids, seasonId, book } = await withSeason();
  await send('seasons.close', { seasonId });
  const [{ id, year, title }] = await send('seasons.honours');
  await send('seasons.saveHonour', { honourId: id, year, title, winners: [{ personId: ids.C }] });
  expect(textOf(await book())).toContain('Champion of the season Ciro Ada 16 pts');
});

it('shows the pictures that are marked for it, and keeps what users wrote as text', async () => {
  const hostile = '</style><script>"\\';
  const { send, ids, second, book } = await withSeason(hostile);
  await send('members.rename', { personId: ids.A, name: hostile, nickname: null });
  const add = (owner, seed, isPage?) =>
    send('pictures.add', { owner, pictures: [{ name: 'a', bytes: fakeJpeg(seed), isPage }] });
  const { pictureIds } = await add({ tournamentId: second.tournamentId }, 1);
  await add({ tournamentId: second.tournamentId }, 2, true);
  await add({ matchId: second.matchId }, 3);
  await send('pictures.change', { pictureId: pictureIds[0], caption: hostile });

  const html = await book();
  expect([1, 2, 3].filter((seed) => html.includes(fakeJpeg(seed).toString('base64')))).toEqual([1]);
  expect(html).not.toContain('<script>');
  expect(html).toContain('<figcaption>&');
});

it('replaces an earlier book’s web page, and no other', async () => {
  const { folder, book } = await withSeason();
  fs.writeFileSync(path.join(folder, 'book.html'), 'Mine');
  await book();
  await book();
  expect(fs.readdirSync(folder).sort()).toEqual(['book 2.html', 'book.html', 'book.pdf']);
  expect(fs.readFileSync(path.join(folder, 'book.html'), 'utf8')).toBe('Mine');
});

it('is refused for a season without results, and for too many pictures', async () => {
  await expect((await withSeason('Empty', '2025-12-30')).book()).rejects.toThrow(
    'answers.no-results',
  );

  const { send, second, folder, book } = await withSeason();
  for (const batch of range(7)) {
    const pictures = range(43).map((at) => ({ name: 'a', bytes: fakeJpeg(43 * batch + at, 100) }));
    await send('pictures.add', { owner: { tournamentId: second.tournamentId }, pictures });
  }
  await expect(book()).rejects.toThrow(/too-many-pictures.*301/);
  expect(fs.readdirSync(folder)).toEqual([]);
});
