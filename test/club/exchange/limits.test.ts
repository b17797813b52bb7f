import fs from 'node:fs';
import zlib from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { IMPORT_LIMITS, MEGABYTE } from '#engine/exchange/vocabulary';
import { Refusal } from '#engine/refusal';
import { translatorFor } from '#language/translator';
import { contentsOf, testClub } from '#test/support/club';
import { workbookRepeating } from '#test/support/workbooks';
import { HEADINGS, importInto, refusalOfImport, samplePath, type Content } from './importing';

const SHEET = 'xl/worksheets/sheet1.xml';
const workbook = await writeXlsxFile([HEADINGS.split(';'), [1, 'Anna', 21, 3, 'Ciro']]).toBuffer();

function withSheet(edit: (xml: string) => string) {
  const parts = unzipSync(workbook);
  return zipSync({ ...parts, [SHEET]: strToU8(edit(strFromU8(parts[SHEET]!))) });
}

function withCell(row: number, column: string) {
  const added = `<row r="${row}"><c r="${column}${row}"><v>1</v></c></row></sheetData>`;
  return withSheet((xml) => xml.replace('</sheetData>', added));
}

/** A small archive that unpacks past the limit, and claims that it does not. */
function understatedWorkbook() {
  const filler = new Uint8Array((IMPORT_LIMITS.unpackedMegabytes + 1) * MEGABYTE);
  const packed = zlib.deflateRawSync(filler, { level: 1 });
  const archive = Buffer.from(zipSync({ [SHEET]: packed }, { level: 0 }));
  archive.writeUInt16LE(8, 8);
  return archive;
}

const entrants = (count: number) =>
  Array.from({ length: count }, (_, index) => `1;P${index};1;0;Q${index}`).join('\n');

test.each<[string, () => Content, number?]>([
  ['file-too-large', () => new Uint8Array(32 * MEGABYTE + 1), 32],
  ['too-many-rows', () => `${HEADINGS}\n${'1\n'.repeat(500_000)}`, 200_000],
  ['too-many-rows', () => `${HEADINGS}\n${'1\n'.repeat(200_001)}`, 200_000],
  ['too-many-rows', () => `${HEADINGS}${'\r'.repeat(500_000)}1`, 200_000],
  ['too-many-columns', () => `${HEADINGS}\n${'1;'.repeat(300)}`, 256],
  ['too-many-cells', () => withCell(1_000_000, 'XFD'), 5_000_000],
  ['workbook-too-large', understatedWorkbook, 100],
  ['too-much-text', () => workbookRepeating('a'.repeat(32_700), 3300), 105_000_000],
  ['too-many-cells', () => workbookRepeating('a', 5010, 1000), 5_000_000],
  ['too-many-parts', () => workbookRepeating('a', 10, 2001), 2000],
  ['too-many-entrants', () => `${HEADINGS}\n${entrants(2501)}`, 5000],
  ['damaged-workbook', () => withCell(999_999_999, 'A')],
  ['damaged-workbook', () => withSheet((xml) => xml.replace('r="A2"', 'r="A1"'))],
  ['damaged-workbook', () => workbook.subarray(0, workbook.length / 2)],
  ['old-workbook', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['not-a-table', () => zipSync({ 'word/document.xml': strToU8('<w/>') })],
  ['not-a-table', () => '%PDF-1.7'],
  ['not-a-table', () => fs.readFileSync(testClub().path)],
  ['empty-file', () => '\ufeff;;;\r\n'],
  ['only-byes', () => `${HEADINGS}\n1;A;21;3\n1;B;21;4`],
  ['no-rows', () => HEADINGS],
  ['open-quote', () => `${HEADINGS}\n1;"Anna;21;3;Ciro\n2;Anna;21;3;Ciro`],
  ['columns-missing', () => 'round;side_a;side_b\n1;A;B'],
  ['no-headings', () => '1;A;B'],
])('refuses with %s', async (cause, content, limit) => {
  const { code, params } = await refusalOfImport(testClub(), 'results', content());
  expect([code, params.limit]).toEqual([`exchange.${cause}`, limit]);
});

test('junk is imported whole or refused in words, and a refusal stores nothing', async () => {
  const damaged = (bytes: Uint8Array) =>
    fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { maxLength: 4 }).map((edits) => {
      const copy = Uint8Array.from(bytes);
      for (const [position, byte] of edits) copy[position] = byte;
      return copy;
    });
  const cell = fc.oneof(
    fc.constantFrom(
      '',
      '1',
      '2',
      '21⅓',
      '1e99',
      '-1',
      'A',
      'B',
      'A / B',
      '/',
      '"',
      'forfeit',
      '__proto__',
    ),
    fc.string({ unit: 'binary', maxLength: 6 }),
  );
  const rows = fc.array(
    fc.array(cell, { maxLength: 9 }).map((cells) => cells.join(';')),
    { maxLength: 3 },
  );
  const junk = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    rows.map((lines) => [`${HEADINGS};outcome;date;table;tournament`, ...lines].join('\n')),
    damaged(fs.readFileSync(samplePath('torneo-di-natale.csv'))),
    damaged(workbook),
    damaged(unzipSync(workbook)[SHEET]!).map((xml) => withSheet(() => strFromU8(xml))),
  );

  const club = testClub();
  let before = contentsOf(club);
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(junk, fc.constantFrom('members', 'results'), async (content, kind) => {
      try {
        await importInto(club, kind, content);
        outcomes.add('imported');
        before = contentsOf(club);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        outcomes.add(error.code);
        expect(translatorFor('it').explain(error.data)).not.toMatch(/^exchange\.|^app\./);
        expect(contentsOf(club)).toEqual(before);
      }
    }),
    { seed: 7, numRuns: 150 },
  );
  expect(outcomes).toContain('imported');
  expect(outcomes.size).toBeGreaterThan(8);
});
