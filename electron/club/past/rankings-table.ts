import type { Club } from '#club/club';
import { TOURNAMENT_GAME, ownGameNames } from '#club/games/rules';
import { personName } from '#club/names';
import { listPeople } from '#club/members/people';
import { namesakeLabels } from '#club/members/namesakes';
import type { DataTable } from '#engine/exchange/vocabulary';

type Row = [
  tournament: string,
  date: string | null,
  game: string,
  entrants: number | null,
  place: number,
  team: string | null,
  people: string,
  points: number | null,
];

/** The undated come first, since a reader takes an empty date for that of the row above. */
const PLACES = `
  SELECT tournaments.name, date, ${TOURNAMENT_GAME}, field_size, final_place, entrants.name, (
    SELECT json_group_array(person_id ORDER BY position) FROM entrant_people
    WHERE entrant_id = entrants.id), final_points
  FROM entrants JOIN tournaments ON tournaments.id = tournament_id
  WHERE final_place IS NOT NULL ORDER BY date, tournaments.id, seed`;

/** Every tournament that is known only by its final order, as an import of rankings reads them. */
export function rankingsTable(club: Club): Pick<DataTable, 'headings' | 'rows'> {
  const people = listPeople(club);
  const labels = namesakeLabels(people);
  const names = new Map(people.map((one) => [one.id, labels.get(one.id) ?? personName(one)]));
  const ownGames = ownGameNames(club);
  const rows = club.db.$client.prepare<[], Row>(PLACES).raw().all();
  return {
    headings: ['tournament', 'date', 'game', 'entrants', 'place', 'team', 'name', 'points'],
    rows: rows.map(([tournament, date, game, entrants, place, team, json, points]) => {
      const personIds: number[] = JSON.parse(json);
      const side = personIds.map((id) => names.get(id)).join(' / ');
      return [tournament, date, ownGames[game] ?? game, entrants, place, team, side, points];
    }),
  };
}
