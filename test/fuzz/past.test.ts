import { describe, expect } from 'vitest';
import {
  parsePastDate,
  parsePlace,
  parsePoints,
  splitPoints,
} from '#club/exchange/reading/past-values';
import { undo } from '#club/history/undo';
import { translatorFor } from '#language/translator';
import { importInto, rosterOf } from '#test/club/exchange/importing';
import { finalOrdersOf, rollOf, seasonsOf } from '#test/club/past/past-club';
import { testClub } from '#test/support/club';
import { damaged, fuzz, textsOf } from './fuzzing';

describe('the cells of old tables', () => {
  const texts = textsOf(
    [..."0123 ,.'/-−()=°½⅓*e", '250', '1987', '/88', 'st', 'pt', 'ex aequo'],
    4,
  );

  fuzz('places', 1500, texts, (text) => {
    const place = parsePlace(text);
    if (place !== undefined) expect(Number.isInteger(place) && place > 0).toBe(true);
    return place;
  });

  fuzz('points', 1500, texts, (text) => {
    const points = parsePoints(text);
    if (points) expect([points.value, points.asThousands ?? 0].every(Number.isFinite)).toBe(true);
    return points;
  });

  fuzz('points after a name', 1500, texts, (text) => {
    const parts = splitPoints(`Ada ${text}`);
    if (parts) expect(parts[0]).toMatch(/^Ada/);
    return parts;
  });

  fuzz('years and days', 1500, damaged(['1987', '1986/87', '25.12.1987'], texts), (text) => {
    const date = parsePastDate(text);
    if (date) expect(date).toMatch(/^[12]\d{3}(-\d\d-\d\d)?$/);
    return date;
  });
});

describe('whole files of the past', () => {
  const pieces = textsOf(
    [...';;\n\n/,-()…=10', 'Ada', 'Totale', '1987', 'rit.', ' and ', '9/1'],
    3,
  );
  const FILES = {
    rankings: [
      'Torneo;Anno;Pos;Squadra;Nome;Punti\nCoppa;1987;1;Faro;Ada / Bice;8\n;;2;;Ciro;7,5\n;;2;Luna',
      'Natale 1987\n1. Ada e Bice - 12\n2. Ciro e Dino - 9\nPasqua 1988\n1. Ada 3',
      'Year,Event,Winner,Runner-up\n1987,Cup,Ada,Bice\n1988,Cup,Ciro / Ada,-',
      '1;Ada;8\n;Bice;8\n2;Ciro;6\n;Dino;6',
    ],
    season: [
      'Stagione 2015/16\nPos;Nome;9/10;6/11;14/1;Totale\n1;Ada;10;(3);6;16\n2;Bice;-;6;3;9',
      ';Natale;Pasqua\nAda / Bice;1;2\nFaro (Ciro / Dino);3;1.250',
      'Name;2027-01-08 · Cup;? · Two;Points by place;Best nights that count;game;first_day;last_day\nAda;1;2;10 · 6;1;truco;2027-01-01;2027-12-31',
    ],
    honours: [
      'Anno;Titolo;Vincitori\n1987;Coppa;Ada / Bice\n;;Faro (Ciro / Dino)\n1988;Gara;Rossi, Ada',
      'Coppa\n1987 Ada\n1988/89: Bice and Ciro',
      'Jahr;Pokal;Meisterschaft\n1987;Ada;ausgefallen',
    ],
  };
  const everything = (club) =>
    [finalOrdersOf, seasonsOf, rollOf, rosterOf].flatMap((of) => of(club));

  for (const [kind, files] of Object.entries(FILES)) {
    let club;
    fuzz(
      `as ${kind} are stored, shown and undone, or refused`,
      250,
      damaged(files, pieces),
      async (file) => {
        club ??= testClub();
        expect(everything(club)).toEqual([]);
        const { notices, understood, questions } = await importInto(club, kind, file);
        const said = [...notices, ...understood, ...questions.map(({ text }) => text)];
        const shown = [...everything(club), ...said.map(translatorFor('en').say)].join('\n');
        undo(club);
        expect(shown).not.toMatch(/NaN|undefined|Infinity|past\.\w+\./);
        return shown;
      },
    );
  }
});
