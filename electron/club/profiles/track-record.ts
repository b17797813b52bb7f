// A member's record at the table, from the cached results alone.
import { GAMES, type GameName } from '#engine/vocabulary';
import type { Club } from '../club';

export interface Tally {
  played: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface GameTally extends Tally {
  readonly game: GameName;
  /** Of their side: a sheet does not say which partner held the cards. */
  declarations: number;
  whitewashes: number;
}

export interface TrackRecord {
  readonly games: readonly GameTally[];
  /** By person. */
  readonly partners: ReadonlyMap<number, Tally>;
  readonly rivals: ReadonlyMap<number, Tally>;
}

type Seat = [sideId: number, place: number, personId: number | null, isUnplayed: number];
type Row = [
  sideId: number,
  place: number,
  isTruco: number,
  declarations: number,
  whitewashes: number,
  seats: string,
];

const MATCHES = `
  SELECT own.id, result.place, measure = 'truco-points', declarations, whitewashes, (
    SELECT json_group_array(json_array(sides.id, place, person_id, forfeited OR bot IS NOT NULL))
    FROM sides JOIN cached_sides ON cached_sides.side_id = sides.id
    LEFT JOIN players ON players.side_id = sides.id
    WHERE sides.match_id = own.match_id)
  FROM players
  JOIN sides AS own ON own.id = players.side_id
  JOIN cached_sides AS result ON result.side_id = own.id
  JOIN cached_matches USING (match_id)
  WHERE person_id = ? AND result.place IS NOT NULL`;

const blank = (): Tally => ({ played: 0, won: 0, drawn: 0, lost: 0 });

/** Byes, forfeits and games with bots are left out. */
export function trackRecordOf(club: Club, personId: number): TrackRecord {
  const games = GAMES.map((game) => ({ game, ...blank(), declarations: 0, whitewashes: 0 }));
  const partners = new Map<number, Tally>();
  const rivals = new Map<number, Tally>();

  for (const row of club.db.$client.prepare<[number], Row>(MATCHES).raw().all(personId)) {
    const [ownSide, place, isTruco, declarations, whitewashes, seatsJson] = row;
    const seats: Seat[] = JSON.parse(seatsJson);
    const opposed = seats.filter(([side]) => side !== ownSide);
    const game = games.find((tally) => tally.game === (isTruco ? 'truco' : 'tresette'));
    if (!game || opposed.length === 0 || seats.some(([, , , isUnplayed]) => isUnplayed)) continue;

    const bestOpposed = Math.min(...opposed.map(([, theirPlace]) => theirPlace));
    count(game, place, bestOpposed);
    game.declarations += declarations;
    game.whitewashes += whitewashes;
    for (const [side, theirPlace, otherId] of seats) {
      if (otherId === null || otherId === personId) continue;
      if (side === ownSide) count(tallyOf(partners, otherId), place, bestOpposed);
      else count(tallyOf(rivals, otherId), place, theirPlace);
    }
  }
  return { games: games.filter(({ played }) => played > 0), partners, rivals };
}

function tallyOf(tallies: Map<number, Tally>, personId: number): Tally {
  const tally = tallies.get(personId) ?? blank();
  tallies.set(personId, tally);
  return tally;
}

function count(tally: Tally, place: number, against: number): void {
  tally.played++;
  tally[place < against ? 'won' : place === against ? 'drawn' : 'lost']++;
}
