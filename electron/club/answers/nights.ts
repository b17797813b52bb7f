// What the answers need of a finished tournament, from the cached results alone.
import { statementOf } from '#db/prepared';
import { required } from '#engine/refusal';
import type { Measure } from '#engine/vocabulary';
import type { ClubData } from '../club';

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

const EVENTS = 'SELECT id AS tournamentId, name, date FROM tournaments';

export function eventOf({ db }: ClubData, tournamentId: number): Event {
  const query = `${EVENTS} WHERE id = ?`;
  return required(statementOf<[number], Event>(db.$client, query).get(tournamentId));
}

/** The earliest first. */
export function finishedEvents({ db }: ClubData): Event[] {
  const query = `${EVENTS} WHERE finished ORDER BY date, id`;
  return statementOf<[], Event>(db.$client, query).all();
}

const PLACES = `
  SELECT entrants.id, place, name, (
    SELECT json_group_array(person_id ORDER BY position) FROM entrant_people
    WHERE entrant_people.entrant_id = entrants.id)
  FROM cached_places JOIN entrants ON entrants.id = cached_places.entrant_id
  WHERE cached_places.tournament_id = ? AND place <= ? ORDER BY place, seed`;

type PlaceRow = [entrantId: number, place: number, teamName: string | null, personIds: string];

export function placesUpTo({ db }: ClubData, tournamentId: number, last: number): Placed[] {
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
export function finalOf(club: ClubData, tournamentId: number): Final | undefined {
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
