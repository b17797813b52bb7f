// What the records need of a finished tournament, from the cached results alone.
import { statementOf } from '#db/prepared';
import type { Contest, Night } from '#engine/records/tally';
import type { Measure } from '#engine/vocabulary';
import type { Club } from '../club';

export interface Event {
  readonly tournamentId: number;
  readonly name: string;
  readonly date: string | null;
}

export interface Placed {
  readonly entrantId: number;
  readonly place: number;
  readonly teamName: string | null;
  readonly personIds: readonly number[];
}

export interface Final {
  readonly matchId: number;
  readonly measure: Measure;
  /** The winner first. */
  readonly sides: readonly (Placed & { readonly score: number; readonly gamesWon: number })[];
}

/** The earliest first. */
export function finishedEvents({ db }: Club): Event[] {
  const query =
    'SELECT id AS tournamentId, name, date FROM tournaments WHERE finished ORDER BY date, id';
  return statementOf<[], Event>(db.$client, query).all();
}

const PLACES = `
  SELECT entrants.id, place, name, (
    SELECT json_group_array(person_id ORDER BY position) FROM entrant_people
    WHERE entrant_people.entrant_id = entrants.id)
  FROM cached_places JOIN entrants ON entrants.id = cached_places.entrant_id
  WHERE cached_places.tournament_id = ? AND place <= ? ORDER BY place, seed`;

type PlaceRow = [entrantId: number, place: number, teamName: string | null, personIds: string];

export function placesUpTo({ db }: Club, tournamentId: number, last: number): Placed[] {
  return statementOf<[number, number], PlaceRow>(db.$client, PLACES)
    .raw()
    .all(tournamentId, last)
    .map(([entrantId, place, teamName, ids]) => ({
      entrantId,
      place,
      teamName,
      personIds: JSON.parse(ids),
    }));
}

const RANKED = `
  SELECT person_id FROM entrants JOIN entrant_people ON entrant_id = entrants.id
  WHERE tournament_id = ? AND final_place IS NOT NULL`;

/** One text for the whole tournament, which is several times quicker than a row a player. */
const CONTESTS = `
  SELECT json_group_array(json_array(
    coalesce(cached_matches.date, ''), stages.number, rounds.number, matches.id, json((
      SELECT json_group_array(json_array(place, forfeited, json((
        SELECT json_group_array(person_id) FROM players
        WHERE side_id = sides.id AND person_id IS NOT NULL))))
      FROM sides JOIN cached_sides ON side_id = sides.id WHERE sides.match_id = matches.id)), slot IS NOT NULL))
  FROM stages CROSS JOIN rounds ON stage_id = stages.id CROSS JOIN matches ON round_id = rounds.id
  CROSS JOIN cached_matches ON match_id = matches.id
  WHERE stages.tournament_id = ? AND matches.kind = 'contest' AND state = 'finished'`;

type SideRow = [place: number, forfeited: number, people: number[]];
type ContestRow = [
  date: string,
  stage: number,
  round: number,
  id: number,
  sides: SideRow[],
  inBracket: number,
];

/** Byes and forfeits are left out, as on a member's page. */
export function nightOf(
  club: Club,
  { tournamentId, date }: Event,
): Night & { hasBracket: boolean } {
  const sqlite = club.db.$client;
  const json = statementOf<[number], string>(sqlite, CONTESTS).pluck().get(tournamentId);
  const rows: ContestRow[] = JSON.parse(json ?? '[]');
  const contests = rows
    .filter(([, , , , sides]) => sides.length > 1 && !sides.some(([, forfeited]) => forfeited))
    .sort((a, b) => a[1] - b[1] || a[2] - b[2] || a[3] - b[3])
    .map(([day, , , , sides]): Contest => ({
      date: day || null,
      sides: sides.map((side) => ({
        people: side[2],
        hasWon: sides.every((other) => other === side || side[0] < other[0]),
      })),
    }));
  return {
    tournamentId,
    date,
    contests,
    hasBracket: rows.some(([, , , , , inBracket]) => inBracket),
    winners: placesUpTo(club, tournamentId, 1).map(({ personIds }) => personIds),
    ranked:
      rows.length > 0
        ? []
        : statementOf<[number], number>(sqlite, RANKED).pluck().all(tournamentId),
  };
}

const LAST_MEETING = `
  SELECT matches.id AS matchId, measure, json_array(
    json_array(won.score, won.games_won), json_array(lost.score, lost.games_won)) AS scores
  FROM sides AS winner CROSS JOIN matches ON matches.id = winner.match_id
  CROSS JOIN sides AS loser ON loser.match_id = matches.id AND +loser.entrant_id = :second
  JOIN cached_sides AS won ON won.side_id = winner.id
  JOIN cached_sides AS lost ON lost.side_id = loser.id
  JOIN cached_matches ON cached_matches.match_id = matches.id
  JOIN rounds ON rounds.id = round_id
  WHERE winner.entrant_id = :first AND slot IS NOT NULL AND state = 'finished'
    AND NOT winner.forfeited AND NOT loser.forfeited AND won.place < lost.place
    AND NOT EXISTS (
      SELECT 1 FROM rounds AS later JOIN matches AS other ON other.round_id = later.id
      JOIN cached_matches AS its ON its.match_id = other.id
      WHERE later.stage_id = rounds.stage_id AND later.number > rounds.number
        AND its.state = 'finished' AND EXISTS (
          SELECT 1 FROM sides WHERE match_id = other.id AND +entrant_id = :first))`;

/** The match of a bracket that made its winner, if it was played and its score is known. */
export function finalOf(club: Club, tournamentId: number): Final | undefined {
  const [first, second] = placesUpTo(club, tournamentId, 2);
  if (!first || second?.place !== 2) return undefined;
  type Row = Omit<Final, 'sides'> & { scores: string };
  const ids = { first: first.entrantId, second: second.entrantId };
  const row = statementOf<[object], Row>(club.db.$client, LAST_MEETING).get(ids);
  const scores: [number | null, number][] = JSON.parse(row?.scores ?? '[]');
  const sides = [first, second].flatMap((side, index) => {
    const [score = null, gamesWon = 0] = scores[index] ?? [];
    return score === null ? [] : { ...side, score, gamesWon };
  });
  return row && sides.length === 2
    ? { matchId: row.matchId, measure: row.measure, sides }
    : undefined;
}
