import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The least that makes a workbook: one sheet, which may be listed several times. */
export function workbookParts(rows: string, strings: string[] = [], listed = 1) {
  const sheet = (_, index) => `<sheet name="S${index}" sheetId="${index + 1}" r:id="a"/>`;
  const relation = (id, type, target) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;
  return {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${Array.from({ length: listed }, sheet).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relation('a', 'worksheet', 'worksheets/sheet1.xml')}${relation('b', 'sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
}

export function packed(parts: Record<string, string>) {
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 1, mtime: new Date(2027, 0) });
}

/** Ten cells to a row, all showing the same text. */
export function workbookRepeating(text: string, cells: number, listed = 1) {
  const row = (_, index) => {
    const filled = [...'ABCDEFGHIJ'].map((at) => `<c r="${at}${index + 1}" t="s"><v>0</v></c>`);
    return `<row r="${index + 1}">${filled.join('')}</row>`;
  };
  return packed(workbookParts(Array.from({ length: cells / 10 }, row).join(''), [text], listed));
}
