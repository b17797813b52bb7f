import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { readDate } from '#club/exchange/reading/dates';
import {
  cellsOfLine,
  splitGames,
  splitMatch,
  splitScores,
} from '#club/exchange/reading/joined-cells';
import { layOut } from '#club/exchange/reading/layout';
import { readScore } from '#club/exchange/reading/numbers';
import { BRACKET, readRound } from '#club/exchange/reading/rounds';
import { readSource } from '#club/exchange/reading/source';
import { WORDS } from '#club/exchange/reading/words';
import { parseRecord } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';
import { formatThirds, parseThirds } from '#engine/thirds';
import { pairSwissFile } from '#engine/tournament/swiss-file';
import { readSigned, readThirds } from '#engine/typed-number';
import { CASES } from '#test/engine/game/cases';
import { packed, workbookParts } from '#test/support/workbooks';
import { parseDate as parseTypedDate } from '@/ui/typed-date';
import { damaged, fuzz, textsOf } from './fuzzing';

const cell = (text) => ({ row: 2, column: 0, text });
const isDay = (date) => /^\d{4}-\d\d-\d\d$/.test(date) && new Date(date).toJSON().startsWith(date);

describe('scores', () => {
  const texts = textsOf(
    [..."0123 ,./-−+e⅓⅔⁄２．°'", '21', '1/3', '2/3', 'E+01', 'e+21', 'e-07', 'mar', 'R'],
    5,
  );
  const unit = fc.constantFrom('points', 'thirds');

  fuzz('typed in thirds', 1500, fc.tuple(texts, unit), ([text, unit]) => {
    const thirds = readThirds(text, unit, 'score');
    expect(parseThirds(formatThirds(thirds), 'points')).toBe(thirds);
    return thirds;
  });

  fuzz('typed in whole points', 1500, texts, (text) => {
    const points = readSigned(text, 'score');
    expect(Math.abs(points)).toBe(Number(text.replace(/\D/g, '')));
    return points;
  });

  fuzz('in a cell', 1500, fc.tuple(texts, unit), ([text, unit]) => {
    const score = readScore(cell(text), unit);
    expect(Number.isInteger(score) && score >= 0 && score <= 3 * 10_000).toBe(true);
    return score;
  });

  const joined = textsOf([
    ...'0123 -–:,;/()⅓x',
    '21',
    '21-14',
    ' 1/3',
    ' a ',
    ', ',
    'Faro',
    ' vs ',
    ' - ',
  ]);

  fuzz('together in one cell', 1500, joined, (text) => {
    const scores = splitGames(text)?.flat() ?? splitScores(text);
    expect(scores?.every((score) => /[\d⅓⅔]/.test(score) && text.includes(score))).not.toBe(false);
    return scores;
  });

  fuzz(
    'with their sides in a line',
    1500,
    damaged(['Faro - Sole 21-3', 'Faro 21:3 Sole'], joined),
    (text) => {
      const parts = cellsOfLine(text) ?? splitMatch(text);
      expect(parts?.every((part) => part.trim() && text.includes(part))).not.toBe(false);
      return parts;
    },
  );
});

fuzz(
  'rounds, by number or by name',
  2000,
  textsOf(
    [
      ...'0138 /°.-',
      'Turno ',
      'finale ',
      'semi',
      'posto',
      'Girone ',
      'A',
      'losers ',
      'round of ',
      'ritorno',
    ],
    4,
  ),
  (text) => {
    const { round } = readRound(cell(text));
    expect(
      round === null || (Number.isInteger(round) && round >= 1 && round <= BRACKET.secondFinal),
    ).toBe(true);
    return round;
  },
);

describe('dates', () => {
  const pieces = textsOf(
    [...'0129 ./-,:T°', '31', '2026', 'feb', 'de', 'st', 'März', 'lun', '21:30'],
    2,
  );
  const whole = ['25/12/2026', '29.02.24', '2026-12-31', 'ven 1° marzo 2027', '46381', '20261225'];
  const texts = damaged(whole, pieces);

  fuzz('in a cell', 2000, texts, (text) => {
    const date = readDate(cell(text));
    expect(isDay(date) && date >= '1900' && date < '2200').toBe(true);
    return date;
  });

  fuzz('typed', 2000, texts, (text) => {
    const date = parseTypedDate(text);
    if (date !== undefined) expect(isDay(date)).toBe(true);
    return date;
  });
});

async function laidOut(bytes, kind) {
  const layout = layOut(await readSource({ name: '', bytes }, kind));
  expect(layout.rows.every(({ cells }) => cells.length <= layout.roles.length)).toBe(true);
  return layout;
}

describe('files', () => {
  const kind = fc.constantFrom('members', 'entries', 'results');
  const words = Object.values(WORDS).flatMap((set) => [...set].slice(0, 4));
  const heading = textsOf([...words, ...' _(")#.\\]^1aB', 'sep=', '__proto__', 'constructor'], 3);
  const rows = fc.array(fc.array(heading, { maxLength: 8 }), { maxLength: 4 });
  const texts = fc
    .tuple(fc.constantFrom('', '', '', 'sep='), fc.constantFrom(...';,\t|"\\^\n'), rows)
    .map(([start, mark, all]) => [start && start + mark, ...all.map((cells) => cells.join(mark))]);

  fuzz('with any headings', 300, fc.tuple(texts, kind), ([lines, kind]) =>
    laidOut(Buffer.from(lines.join('\n')), kind),
  );

  const parts = workbookParts(
    '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>Date</t></is></c></row>' +
      '<row r="2"><c r="A2" t="s"><v>1</v></c><c r="B2" t="d"><v>2026-12-25</v></c><c r="C2"><v>7</v></c></row>',
    ['Name', 'Anna'],
  );
  const xml = textsOf(
    [...'<>/"=& A9', '<row>', '<c r="', 'XFD', '999999', ' r="', '<!--', '<![CDATA[', '&#x'],
    2,
  );
  const damagedPart = fc.oneof(
    ...Object.entries(parts).map(([name, text]) =>
      damaged([text], xml).map((edited) => packed({ ...parts, [name]: edited })),
    ),
  );
  const bytes = fc.array(fc.nat(255), { maxLength: 4 }).map((all) => String.fromCharCode(...all));
  const damagedArchive = damaged([Buffer.from(packed(parts)).toString('latin1')], bytes).map(
    (text) => Buffer.from(text, 'latin1'),
  );

  fuzz('as workbooks', 300, fc.oneof(damagedPart, damagedArchive), (file) =>
    laidOut(file, 'members'),
  );
});

/** One of `values`, with something inside it removed, repeated or replaced. */
function altered(values, strangers) {
  const stranger = fc.oneof(
    fc.constantFrom(...strangers),
    fc.integer(),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const edit = fc.tuple(fc.array(fc.nat(), { minLength: 1, maxLength: 5 }), fc.nat(3), stranger);
  return fc
    .tuple(fc.constantFrom(...values), fc.array(edit, { maxLength: 2 }))
    .map(([value, edits]) => {
      const copy = structuredClone(value);
      for (const [way, how, other] of edits) {
        let [holder, key] = [{ copy }, 'copy'];
        for (const step of way) {
          const keys = typeof holder[key] === 'object' ? Object.keys(holder[key] ?? {}) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
        }
        if (how === 0 && Array.isArray(holder)) holder.splice(Number(key), 1);
        else if (how === 1 && Array.isArray(holder)) holder.splice(Number(key), 0, holder[key]);
        else holder[key] = structuredClone(other);
      }
      return JSON.stringify(copy);
    });
}

describe('JSON', () => {
  const records = CASES.map(({ record }) => record);
  const moves = new Set(records.flatMap(({ deals }) => deals?.[0]?.moves ?? []));
  const strangers = [
    ...moves,
    -1,
    0,
    1,
    4,
    1.5,
    'truco',
    'tresette',
    'chiamata',
    '0 constructor',
    null,
    [],
  ];
  const refereed = (text) => replayRecord(parseRecord(text)).result;

  fuzz('as a match record', 500, altered(records, strangers), refereed);

  const written = records.map((record) => JSON.stringify(record));
  fuzz(
    'as a match record, mistyped',
    500,
    damaged(written, textsOf([...'0123 "[]{},\\-e'], 1)),
    refereed,
  );

  const played = [
    [{ a: 'A', b: 'B', winner: 'A' }, { a: 'C', b: 'D', winner: null }, { bye: 'E' }],
  ];
  const swiss = { entrants: [...'ABCDE'], rounds: 4, seed: 7, withdrawn: ['D'], played };
  fuzz(
    'as a Swiss to pair',
    300,
    altered([swiss], [...'ABCF', 0, 1, 2 ** 53 - 1, null, []]),
    (text) => {
      const { tables, bye } = pairSwissFile(JSON.parse(text));
      const seated = [...tables.flat(), bye];
      expect(new Set(seated).size).toBe(seated.length);
      return tables;
    },
  );
});
