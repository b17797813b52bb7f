import path from 'node:path';
import type { Guide } from '../guide';

const SAMPLES = {
  'import-question': 'groups-then-final.csv',
  'import-sheets': 'a-sheet-a-night.xlsx',
  'import-spellings': 'two-spellings-in-one-file.csv',
};

/** What the import asks before it stores anything. */
export async function tourImports(guide: Guide) {
  await guide.go('/import');
  for (const [stop, file] of Object.entries(SAMPLES)) {
    await guide.app.answerDialogsWith(path.resolve('test/samples/files', file));
    await guide.press('exchange.import.pick');
    await guide.show(stop, 'table select');
    await guide.press('exchange.import.another');
  }
}
