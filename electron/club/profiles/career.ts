// How a member has fared, from the cached results alone.
import { compareGames, definitionNamed, type GameId } from '#engine/games/rules';
import type { Club } from '../club';

export interface Tally {
  played: number;
  won: number;
  drawn: number;
  lost: number;
}

export interface GameTally extends Tally {
  readonly game: GameId;
  /** Whether the game has declarations and whitewashes to count. */
  readonly hasFeats: boolean;
  /** Of their side: a sheet does not say which partner held the cards. */
  declarations: number;
  whitewashes: number;
}

export interface Career {
  readonly games: readonly GameTally[];
  /** By person. */
  readonly partners: ReadonlyMap<number, Tally>;
  readonly rivals: ReadonlyMap<number, Tally>;
}

type Player = [sideId: number, place: number, personId: number | null, isUnplayed: number];
type Row = [
  sideId: number,
  place: number,
  game: GameId,
  declarations: number,
  whitewashes: number,
  seats: string,
];

const MATCHES = `
  SELECT own.id, result.place, game, declarations, whitewashes, (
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
export function careerOf(club: Club, personId: number): Career {
  const games = new Map<GameId, GameTally>();
  const partners = new Map<number, Tally>();
  const rivals = new Map<number, Tally>();

  for (const row of club.db.$client.prepare<[number], Row>(MATCHES).raw().all(personId)) {
    const [ownSide, place, gameId, declarations, whitewashes, seatsJson] = row;
    const seats: Player[] = JSON.parse(seatsJson);
    const opposed = seats.filter(([side]) => side !== ownSide);
    if (opposed.length === 0 || seats.some(([, , , isUnplayed]) => isUnplayed)) continue;

    const game = games.get(gameId) ?? blankTallyOf(gameId);
    games.set(gameId, game);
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
  return {
    games: [...games.values()].sort((a, b) => compareGames(a.game, b.game)),
    partners,
    rivals,
  };
}

function blankTallyOf(game: GameId): GameTally {
  const hasFeats = definitionNamed(game)?.sheet.feats !== undefined;
  return { game, ...blank(), hasFeats, declarations: 0, whitewashes: 0 };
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
