import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { standingsView } from '#club/tournaments/views/standings';
import { translatorFor } from '#language/translator';
import { testClub } from '#test/support/club';
import { importInto, matchesOf, refusalOfImport, rosterOf, sourceOf } from './importing';
import { READINGS, REFUSALS } from './readings';

const { say, explain } = translatorFor('en');

function fileOf(text: string) {
  if (!text.startsWith('§')) return text.replaceAll('¶', '\n');
  const sheets = text
    .slice(1)
    .split('§')
    .map((each) => each.split('¶'));
  const cellsOf = (row) => row.split(';').map((cell) => cell || null);
  return writeXlsxFile(
    sheets.map(([sheet, ...rows]) => ({ sheet, data: rows.map(cellsOf) })),
  ).toBuffer();
}

const written = (name: string) => READINGS.find(([own]) => own === name)![1];

test.each(READINGS)('%s', async (_, text, reading, remark) => {
  const [club, file] = [testClub(), await fileOf(text)];
  expect((await sourceOf(file)).kind).toBe('results');
  const { tournaments, tournamentIds, notices, questions } = await importInto(
    club,
    'results',
    file,
  );
  const read = tournamentIds.map((tournamentId, index) => {
    const { rows } = standingsView(club, { tournamentId });
    const { name, date, winners } = tournaments[index];
    expect(winners.toSorted()).toEqual(
      rows.flatMap((row) => (row.rank === 1 ? row.name : [])).sort(),
    );
    const table = rows.map((row) => `${row.name} ${row.points}`).join(', ');
    return tournaments.length > 1 ? `${[name, date].join(' ').trim()}: ${table}` : table;
  });
  expect(read.join(' | ')).toBe(reading);
  if (remark)
    expect([...notices, ...questions.map((one) => one.text)].map(say).join()).toContain(remark);
  else expect(questions).toEqual([]);
});

test.each(REFUSALS)('%s is refused', async (text, start) => {
  const refusal = await refusalOfImport(testClub(), 'results', await fileOf(text));
  expect(explain(refusal).slice(0, start.length)).toBe(start);
});

test.each([
  ['the guests first', 'order', 'b', ['1 contest Ada 63, Bea 9']],
  ['commas in a pair', 'commas', 'several', ['1 contest Po+Re 63, Bo+Fo 9']],
  ['games in columns', 'games', 'total', ['1 contest Ada 183, Bea 126']],
  ['unnamed sheets', 'parts', 'together', ['1 contest Ada 63, Bea 9', '2 contest Ada 6, Bea 63']],
])('%s may be answered the other way', async (name, topic, value, matches) => {
  const club = testClub();
  await importInto(club, 'results', await fileOf(written(name)), { answers: [{ topic, value }] });
  expect(matchesOf(club)).toEqual(matches);
});

test('a pair joined by “und” stays whole until the user splits it', async () => {
  const file = 'Paar A;Paar B;Ergebnis\nHans und Grete;Max und Moritz;21:3';
  const club = testClub();
  const { hyphenated } = await importInto(club, 'results', file, { split: ['Hans und Grete'] });
  expect(hyphenated).toEqual(['Hans und Grete', 'Max und Moritz']);
  expect(rosterOf(club)).toEqual(['Hans', 'Grete', 'Max und Moritz']);
});

test.each([
  ['rankings', 'Pos;Giocatore 1;Giocatore 2;Punti;Differenza¶1;Ada;Bea;8;30¶2;Cia;Dan;6;12'],
  ['members', 'Cognome;Nome;Tessera;Età;Quota¶Po;Ada;12;70;20¶Re;Bea;44;66;25'],
])('names and figures may be %s, and no results', async (kind, text) => {
  expect((await sourceOf(await fileOf(text))).kind).toBe(kind);
});
