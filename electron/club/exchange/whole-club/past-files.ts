// Final orders, seasons and the roll of honour, each as its import reads it.
import { and, inArray, isNotNull, notInArray } from 'drizzle-orm';
import type { Club } from '#club/club';
import { ownGameNames } from '#club/games/rules';
import { namesakeLabels } from '#club/members/namesakes';
import { listPeople } from '#club/members/people';
import { personName } from '#club/names';
import { finalOrderView } from '#club/past/final-orders';
import { withPeople } from '#club/seasons/competitor-labels';
import { rollOfHonour } from '#club/seasons/honours';
import { listSeasons } from '#club/seasons/lookup';
import { seasonView, type SeasonView } from '#club/seasons/view';
import { entrants, stages, tournaments } from '#db/schema/tournaments';
import { datedName } from '#engine/dates';
import type { DataTable, TableCell } from '#engine/exchange/vocabulary';
import { nameKey } from '#engine/text';
import { FIRST_GAMES } from '#engine/vocabulary';
import type { Translator } from '#language/translator';
import { nightHeading, SEASON_DETAILS } from '../reading/exported-season';
import { tableWithRules } from '../reports/season';
import type { ExportFolder, ExportStep } from './export-folder';

const RANKINGS = ['tournament', 'date', 'game', 'entrants', 'place', 'team', 'name', 'points'];

export function pastSteps(club: Club, folder: ExportFolder, words: Translator): ExportStep[] {
  return [
    ...rankingSteps(club, folder, words),
    ...seasonSteps(club, folder, words),
    { title: 'honours.csv', run: () => exportHonours(club, folder) },
  ];
}

/** One that would have the whole file refused goes into a file of its own. */
function rankingSteps(club: Club, folder: ExportFolder, { t }: Translator): ExportStep[] {
  const { id, name, date } = tournaments;
  const staged = club.db.select({ id: stages.tournamentId }).from(stages);
  const placed = club.db
    .select({ id: entrants.tournamentId })
    .from(entrants)
    .where(and(isNotNull(entrants.finalPlace), notInArray(entrants.tournamentId, staged)));
  // The undated come first, since a reader takes an empty date for that of the row above.
  const all = club.db
    .select({ id, name, date })
    .from(tournaments)
    .where(inArray(id, placed))
    .orderBy(date, id)
    .all();
  if (all.length === 0) return [];
  const add = folder.beginTable('rankings.csv', RANKINGS);
  const people = listPeople(club);
  const labels = namesakeLabels(people);
  const names = new Map(people.map((one) => [one.id, labels.get(one.id) ?? personName(one)]));
  const gameNames = ownGameNames(club);
  const identities = new Set<string>();

  return all.map((each) => ({
    title: datedName(each),
    run() {
      const { game, fieldSize, rows: sides } = finalOrderView(club, { tournamentId: each.id });
      const rows = sides.map((side) => [
        ...[each.name, each.date, gameNames[game] ?? game, fieldSize, side.place, side.teamName],
        side.people.map((person) => names.get(person.id)).join(' / '),
        side.points,
      ]);
      const identity = `${each.date ?? ''} ${nameKey(each.name)}`;
      const isTwin = identities.has(identity);
      identities.add(identity);
      const hasDouble = hasRepeats(sides.flatMap((side) => side.people.map((one) => one.id)));
      if (isTwin || hasDouble) {
        const file = folder.freePath('results-approximate', identity, 'csv');
        folder.writeTable(file, { headings: RANKINGS, rows });
      } else {
        add(rows);
      }
      return hasDouble ? [t('past.export.twice')] : [];
    },
  }));
}

function seasonSteps(club: Club, folder: ExportFolder, words: Translator): ExportStep[] {
  return listSeasons(club).map(({ id, name }) => ({
    title: name,
    run() {
      const season = seasonView(club, { seasonId: id }, words);
      const table = withDetails(club, season, words);
      folder.writeTable(folder.freePath('seasons', name, 'csv'), table);
      const sides = season.rows.map(
        ({ teamName, people }) =>
          teamName ??
          people
            .map((one) => one.personId)
            .sort()
            .join(),
      );
      return hasRepeats(sides) ? [words.t('past.export.twice')] : [];
    },
  }));
}

function withDetails(club: Club, season: SeasonView, words: Translator): DataTable {
  const { name, game, firstDate, lastDate, nights } = season;
  const table = tableWithRules(season, words, nights.map(nightHeading));
  const played = game ? (ownGameNames(club)[game] ?? game) : FIRST_GAMES.join(' / ');
  const details = [name, played, firstDate, lastDate];
  return {
    ...table,
    headings: [...table.headings, ...SEASON_DETAILS],
    rows: table.rows.map((cells, row) => [...cells, ...details.map((text) => (row ? null : text))]),
  };
}

/** A row for each winner, or for each pair or team where those won. */
function exportHonours(club: Club, folder: ExportFolder): string[] {
  const rows = rollOfHonour(club).flatMap(({ year, title, winners, sides }): TableCell[][] => {
    const areApart = winners.some(({ side }) => side !== null);
    const names = areApart ? sides.map(withPeople) : winners.map(({ name }) => name);
    return names.map((name) => [year, title, name]);
  });
  folder.writeTable('honours.csv', { headings: ['year', 'title', 'winner'], rows });
  return [];
}

function hasRepeats(items: readonly (string | number)[]): boolean {
  return new Set(items).size < items.length;
}
