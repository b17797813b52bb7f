// The club's past comes back from its export as it left.
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { readSource } from '#club/exchange/reading/source';
import { guessKind } from '#club/exchange/reading/which-kind';
import { seasonTables } from '#club/exchange/reports/season';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { CSV_FORMS } from '#club/exchange/writing/csv';
import { WRITERS } from '#club/exchange/writing/formats';
import { mergePeople } from '#club/members/merge';
import { insertPerson } from '#club/members/people';
import { finalOrderView } from '#club/past/final-orders';
import { closeSeason } from '#club/seasons/closing';
import { saveHonour } from '#club/seasons/honours';
import { listSeasons, seasonById } from '#club/seasons/lookup';
import { setWeight } from '#club/seasons/settings';
import { transact } from '#club/transaction';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { importInto } from '#test/club/exchange/importing';
import { idOf, startSeason } from '#test/club/seasons/season-club';
import { run, testClub } from '#test/support/club';
import { tempFolder } from '#test/support/folders';
import { finalOrdersOf, rollOf, seasonsOf, typeNight } from './past-club';

async function clubWithAPast() {
  const club = testClub();
  typeNight(club, 'Faro=AB Luna=CD 2Sole=', { name: 'Totale; "Natale"', date: '2026-12-20' });
  const double = typeNight(club, 'Luna=CA Faro=Be', { name: 'Coppia', date: '2026-11-01' });
  typeNight(club, 'Faro=DB AC', { name: '=1+1', date: null });
  const twins = transact(club, () => [1, 2].map(() => insertPerson(club, 'Pan y Vino', 'member')));
  const sides = twins.map((id, n) => ({
    place: n + 1,
    teamName: null,
    personIds: [id],
    points: 7.5 - 9 * n,
  }));
  typeNight(club, '', { name: 'Copa', date: '1987', game: 'truco', fieldSize: 16, sides });

  const scheme = { scale: [10, 6.5, 3], attendance: 1, bestNights: 2 };
  const dates = { firstDate: '2026-09-01', lastDate: '2027-08-31' };
  for (const [ranks, game] of [
    ['members', null],
    ['pairs', 'tresette'],
    ['teams', 'tresette'],
  ]) {
    const season = startSeason(club, { name: `${ranks} 2026/27`, ranks, game, scheme, ...dates });
    run(club, setWeight, { ...season, ...double, weight: 150 });
    run(club, setWeight, { ...season, tournamentId: 3, weight: 100 });
    run(club, closeSeason, season);
  }
  await importInto(club, 'season', 'Nome;S1;S2;Totale\nA;1;2;9\nB;3;;3', {
    season: '1999',
    game: 'truco',
  });
  const winners = [{ personId: idOf(club, 'A') }, { personId: null, name: 'Nonno Ugo' }];
  run(club, saveHonour, { honourId: null, year: 1950, title: 'Coppa', winners });
  return club;
}

const pastOf = (club) => ({
  nights: finalOrdersOf(club).sort(),
  seasons: seasonsOf(club).sort(),
  settings: listSeasons(club)
    .map(({ id }) => seasonById(club, id))
    .map(({ name, game, firstDate, lastDate, ranks, scheme, frozenNights }) =>
      JSON.stringify([
        name,
        game,
        firstDate,
        lastDate,
        ranks,
        scheme,
        frozenNights.map((n) => n.weight),
      ]),
    )
    .sort(),
  roll: rollOf(club).sort(),
});

it.each(LANGUAGES)('from the whole club’s export in %s', async (language) => {
  const [club, copy, folder] = [await clubWithAPast(), testClub(), tempFolder()];
  const words = translatorFor(language);
  const { caveats } = await exportClub(club, folder, words, undefined, CSV_FORMS[language]);
  expect(caveats).toEqual([]);

  const seasons = fs.readdirSync(path.join(folder, 'seasons')).map((file) => `seasons/${file}`);
  const past = [['honours', 'honours.csv'], ...seasons.map((file) => ['season', file])];
  const files = [
    ['members', 'members.csv'],
    ['members', 'guests.csv'],
    ['rankings', 'rankings.csv'],
    // The order must not matter.
    ...(language < 'es' ? past : past.toReversed()),
  ];
  for (const [kind, name] of [...files, ...files]) {
    const bytes = fs.readFileSync(path.join(folder, name));
    expect(guessKind((await readSource({ name, bytes }, kind)).grids).kind).toBe(kind);
    expect((await importInto(copy, kind, bytes)).questions).toEqual([]);
  }
  expect(pastOf(copy)).toEqual(pastOf(club));
  expect(finalOrderView(copy, { tournamentId: 2 })).toMatchObject({ game: 'truco', fieldSize: 16 });
});

it('with the whole of a long season’s name', async () => {
  const club = testClub();
  const title = 'Campionato sociale di Tressette a coppie fisse del circolo, girone';
  const names = [`${title} A`, `${title} B`];
  for (const [at, name] of names.entries()) {
    await importInto(club, 'season', `Nome;Totale;season_name\nAda;${at + 5};${name}\nBice;2`);
  }
  expect(
    listSeasons(club)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(names);
});

it('from one season’s workbook', async () => {
  const [club, copy, words] = [await clubWithAPast(), testClub(), translatorFor('de')];
  const file = await WRITERS.xlsx({ tables: seasonTables(club, 3, words) }, words);
  await importInto(copy, 'season', file, { season: 'teams 2026/27' });
  expect(seasonsOf(club)).toContain(seasonsOf(copy)[0]);
});

it('names the nights that cannot come back, and keeps them out of the way of the others', async () => {
  const [club, copy, folder] = [testClub(), testClub(), tempFolder()];
  typeNight(club, 'A B', { name: 'Twin' });
  typeNight(club, 'B A', { name: 'Twin' }, true);
  typeNight(club, 'C D', { name: 'Merged' });
  run(club, mergePeople, { personId: idOf(club, 'C'), duplicateId: idOf(club, 'D') });
  const { caveats } = await exportClub(club, folder, translatorFor('en'));
  expect(caveats.map((caveat) => caveat.split(',')[0])).toEqual(['Twin', 'Merged']);
  expect(fs.readdirSync(path.join(folder, 'results-approximate'))).toHaveLength(2);
  await importInto(copy, 'rankings', fs.readFileSync(path.join(folder, 'rankings.csv')));
  expect(finalOrdersOf(copy)).toEqual(['Twin 2027-01-08: 1 A, 2 B']);
});
