// Whole files of every kind, damaged: each is understood or refused in words, and never crashes.
import { expect } from 'vitest';
import { previewImport } from '#club/exchange/importing/import';
import { Refusal } from '#engine/refusal';
import { translatorFor } from '#language/translator';
import { importInto, sourceOf } from '#test/club/exchange/importing';
import { READINGS } from '#test/club/exchange/readings';
import { FILE_KINDS } from '#engine/exchange/vocabulary';
import { testClub } from '#test/support/club';
import { damaged, fuzz, textsOf } from './fuzzing';

const { t, say } = translatorFor('en');
const files = [
  ...READINGS.map(([, file]) => file.replaceAll('¶', '\n')).filter((file) => !file.startsWith('§')),
  ...FILE_KINDS.map((kind) => t(`exchange.import.example.${kind}`)),
];
const pieces = textsOf(
  [...';;\n\n-/ 012', '21-3', 'Ada', 'Finale', 'Girone A', 'forfait', '1987', '#N/A'],
  2,
);
let club;

fuzz('a damaged file, of whatever kind it seems', 400, damaged(files, pieces), async (text) => {
  club ??= testClub();
  const source = await sourceOf(text);
  const choices = { season: '2019' };
  const seen = previewImport(club, { source, choices });
  if (seen.problems[0]) throw new Refusal(seen.problems[0]);
  for (const words of [...seen.notices, ...seen.questions.map((one) => one.text)]) {
    expect(say(words)).not.toMatch(/^\w+\.\w+\.|undefined|NaN/);
  }
  // What the preview accepts can be stored.
  club.db.$client.exec('BEGIN');
  try {
    return await importInto(club, source.kind, text, choices);
  } finally {
    club.db.$client.exec('ROLLBACK');
  }
});
