// Whatever happened at the desk, in any format, the exported results import again to the same places.
// `EVENINGS=5000` searches further.
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importSource } from '#club/exchange/importing/import';
import { decodeText } from '#club/exchange/reading/decode';
import { readDelimited } from '#club/exchange/reading/delimited';
import { importableResults } from '#club/exchange/reports/tournament-pages';
import { resultsFile } from '#club/exchange/whole-club/results-file';
import { toCsv } from '#club/exchange/writing/csv';
import { ownGameNames } from '#club/games/rules';
import { placesOf } from '#club/tournaments/places';
import { readTournament } from '#club/tournaments/stored';
import { standingsView } from '#club/tournaments/views/standings';
import { transact } from '#club/transaction';
import { range } from '#engine/lists';
import { kindOf } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import { Sequences } from '#test/club/tournaments/any-evening/sequence';
import { FAMILIES } from '#test/club/tournaments/any-evening/settings';
import { tempFolder } from '#test/support/folders';

function placesIn(club, tournamentId) {
  const tournament = readTournament(club, tournamentId);
  // A drawn partner who is only a name comes back as somebody with a `#`.
  const namesOf = (id) =>
    tournament.entrants
      .get(id)
      .people.map(({ name }) => name)
      .filter((name) => !name.includes('#'));
  return placesOf(tournament)
    .map(({ entrant, place }) => `${place}. ${namesOf(entrant).sort()}`)
    .sort();
}

function placesAfterImport(copy, table) {
  const grids = [readDelimited(decodeText(Buffer.from(toCsv(table))), 'results')];
  const source = { kind: 'results', fileName: '', grids };
  copy.db.$client.exec('BEGIN');
  try {
    const { tournamentIds } = transact(copy, () => importSource(copy, { source, choices: {} }));
    return tournamentIds.flatMap((id) => placesIn(copy, id));
  } finally {
    copy.db.$client.exec('ROLLBACK');
  }
}

function comesBack({ club, ref }, copy, words) {
  const tournament = readTournament(club, ref.tournamentId);
  const kind = kindOf(tournament.rules);
  const file = resultsFile(
    tournament,
    standingsView(club, ref),
    new Map(),
    ownGameNames(club)[kind] ?? kind,
  );
  const places = placesIn(club, ref.tournamentId);
  const hasAMatch = file.rows.some((cells) => cells[file.headings.indexOf('side_b')]);
  if (!tournament.finished || !hasAMatch) return false;
  for (const table of [file, importableResults(club, ref.tournamentId, words)]) {
    expect(placesAfterImport(copy, table)).toEqual(places);
  }
  return true;
}

/** An entrant with a name and no people; a placed entrant all of whose matches are left out. */
const ONCE_FAILED = { usual: [60, 252], chained: [228] };

test.for(Object.keys(FAMILIES))('the %s formats', { timeout: 600_000 }, (family) => {
  const [played, empty] = range(2).map(
    () => new Sequences(path.join(tempFolder(), 'test.circolo')),
  );
  onTestFinished(() => [played, empty].forEach((each) => each.close()));
  const count = Number(process.env.EVENINGS ?? 2 * FAMILIES[family].length);
  let compared = 0;
  for (const seed of [...range(count), ...ONCE_FAILED[family]]) {
    const words = translatorFor(LANGUAGES[seed % LANGUAGES.length]);
    const check = (evening) => (compared += Number(comesBack(evening, empty.club, words)));
    try {
      played.play(family, seed, undefined, check);
    } catch (error) {
      console.error(error.story);
      throw error;
    }
  }
  expect(compared).toBeGreaterThan(count / 2);
});
