import fs from 'node:fs';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { listPeople } from '#club/members/people';
import { addPerson } from '#club/members/roster';
import { run, testClub } from '#test/support/club';
import { expected, importInto, preview, refusalOfImport, rosterOf, samplePath } from './importing';

const SAMPLE = fs.readFileSync(samplePath('soci.csv'));
const TEXT = iconv.decode(SAMPLE, 'windows1252');

test('a roster reads the same however it was saved', async () => {
  const club = testClub();
  const savings = {
    'Windows-1252': SAMPLE,
    'UTF-8': TEXT,
    'UTF-8 with a mark': `\ufeff${TEXT}`,
    'UTF-16 with a mark': iconv.encode(TEXT.replaceAll(';', '\t'), 'utf16le', { addBOM: true }),
    'big-endian UTF-16 without one': iconv.encode(TEXT, 'utf16be'),
    'decomposed accents': TEXT.normalize('NFD'),
    'commas and old Mac line ends': TEXT.replaceAll(';', ',').replaceAll('\r\n', '\r'),
    bars: TEXT.replaceAll(';', '|'),
    'a declared separator': `sep=*\n${TEXT.replaceAll(';', '*')}`,
    'quotes and stray spaces': TEXT.replace(/[^;\r\n]+/g, ' " $&\u00a0" '),
    'an empty first column': TEXT.replace(/^(?=.)/gm, ';'),
    'colour codes': TEXT.replace('Esposito', '\x1b[32m$&\x1b[0m'),
    'a total': `${TEXT};Totale;18;`,
  };
  for (const [saving, content] of Object.entries(savings)) {
    expect((await preview(club, 'members', content)).newcomers, saving).toEqual(expected('soci'));
  }
});

test('headings are understood in four languages, and so are bare lists', async () => {
  const club = testClub();
  const files = [
    'Name\nAnna De Luca',
    'GIOCATORE;Telefono\nAnna   De Luca;333',
    'Soci\n\nNome\nAnna De Luca',
    'Last name,First Name\nDe Luca,Anna',
    'Name,Surname\nAnna,De Luca',
    'Nr;Name;Vorname\n1;De Luca;Anna',
    'Nachname;Vorname\nDe Luca;Anna',
    'Apellidos;Nombre\nDe Luca;Anna',
    'Nombre;Primer apellido;Segundo apellido\nAnna;De;Luca',
    'Nome e cognome;Data di nascita\nAnna De Luca;1/2/1950',
    'Socio;Nominativo\n12;Anna De Luca',
    'Anna De Luca',
    '1\tAnna De Luca\n',
    '1. Anna De Luca',
    'Elenco soci 2026\n\nAnna De Luca',
    'Soci;2026\nNome;Telefono\nAnna De Luca;333',
    'Soci: 2026\nNome\nAnna De Luca',
    'Circolo;Soci\nNome\nAnna De Luca',
    'Soci\nAnno 2026\nAggiornato a maggio\nA cura del segretario\nNome\nAnna De Luca',
    'Vorname(n);Nachname\nAnna;De Luca',
    'Jugador/a\nAnna De Luca',
    'Giocatore/trice\nAnna De Luca',
  ];
  for (const file of files) {
    expect((await preview(club, 'members', file)).newcomers, file).toEqual(['Anna De Luca']);
  }
});

test('names and data that read like headings are not taken for them', async () => {
  const club = testClub();
  const files = {
    'name\nPlayer 1\nPlayer 2': ['Player 1', 'Player 2'],
    'Cognome;Nome\nRossi;Anna\nSomma;Ciro': ['Anna Rossi', 'Ciro Somma'],
    '1;Socio A\n2;Socio B': ['Socio A', 'Socio B'],
    'Anna\nChristian\nNick': ['Anna', 'Christian', 'Nick'],
    'Name;Status\nNick;Member\nAnna;Guest': ['Nick', 'Anna'],
    'Nome;Cognome\nPlayer;1\nPlayer;2': ['Player 1', 'Player 2'],
  };
  for (const [file, names] of Object.entries(files)) {
    expect((await preview(club, 'members', file)).newcomers, file).toEqual(names);
  }
});

test('a name is the cell as typed', async () => {
  const names = [
    'VERDI ANTONIO 58',
    'Rossi, Mario',
    '"Ciccio" Esposito',
    '=1+1',
    '<b>Rossi',
    'Rossi-Bianchi',
  ];
  const club = testClub();
  expect((await preview(club, 'members', names.join('\n'))).newcomers).toEqual(names);
  await importInto(club, 'members', ['Nome', ...names].join('\n'));
  expect(rosterOf(club)).toEqual(names);
});

test('the list is found on a later sheet', async () => {
  const workbook = await writeXlsxFile([
    { sheet: 'Foglio1', data: [['Quote da pagare entro marzo'], ['Chiedere a Ciro'], ['Grazie']] },
    { sheet: 'Foglio2', data: [[], [null, 'N', 'Giocatore'], [null, 1, 'ROSSI MARIO']] },
  ]).toBuffer();
  expect(await preview(testClub(), 'members', workbook)).toMatchObject({
    sheets: ['Foglio1', 'Foglio2'],
    sheet: 1,
    newcomers: ['ROSSI MARIO'],
    notices: [{ key: 'exchange.notices.ignored-columns', params: { columns: 'N' } }],
  });
});

test('importing again adds nobody, whatever the case and spacing, and a guest joins', async () => {
  const club = testClub();
  run(club, addPerson, { name: 'Rosa Marino', status: 'guest' });
  expect((await importInto(club, 'members', SAMPLE)).count).toBe(18);
  expect((await importInto(club, 'members', TEXT.toUpperCase().replaceAll(' ', '  '))).count).toBe(
    0,
  );
  expect(listPeople(club).map(({ status }) => status)).toEqual(Array(18).fill('member'));
});

test('the preview says who looks like a member, and follows what it is told', async () => {
  const club = testClub();
  await importInto(
    club,
    'members',
    'Nome;Soprannome\nGennaro Esposito;Rino\nCiro Calò\nVerdi Antonio 58',
  );
  const file =
    'ESPOSITO GENNARO\nCiro Calo\nRino\nGenaro Esposito\nVerdi Antonio 59\nRossi-Bianchi';
  const { lookalikes, hyphenated } = await preview(club, 'members', file);
  expect(lookalikes.map(({ name, candidates }) => [name, candidates[0]!.name])).toEqual([
    ['ESPOSITO GENNARO', 'Gennaro Esposito'],
    ['Ciro Calo', 'Ciro Calò'],
    ['Rino', 'Gennaro Esposito'],
    ['Genaro Esposito', 'Gennaro Esposito'],
  ]);

  const sameAs = lookalikes.map(({ name, candidates }) => ({
    name,
    personId: candidates[0]!.personId,
  }));
  await importInto(club, 'members', file, { sameAs, split: hyphenated });
  expect(rosterOf(club).slice(3)).toEqual(['Verdi Antonio 59', 'Rossi', 'Bianchi']);
});

test('columns that cannot be recognised are refused, until they are assigned', async () => {
  const club = testClub();
  const file = 'Chi;Dove\nAnna;Napoli';
  expect((await refusalOfImport(club, 'members', file)).code).toBe('exchange.no-name-column');
  await importInto(club, 'members', file, { roles: ['name', null], startsWithHeadings: true });
  expect(rosterOf(club)).toEqual(['Anna']);
});
