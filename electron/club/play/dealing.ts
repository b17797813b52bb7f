import { and, eq } from 'drizzle-orm';
import { playedDeals, playedGames } from '#db/schema/play';
import { games } from '#db/schema/sheets';
import { dealerOf } from '#engine/game/seats';
import { hasCardPlay, playOf } from '#engine/games/played';
import { seatCount, seatingOf, sideCount, type Rules } from '#engine/games/rules';
import { range } from '#engine/lists';
import { seededRandom, type Random } from '#engine/random';
import { refuse, required } from '#engine/refusal';
import { shuffleDeal } from '#engine/table/deal';
import { recordDeal } from '#engine/table/record';
import type { Club } from '../club';
import { createFriendly, type NewPlayer } from '../sheets/friendlies';
import { gameToPlay, writePlayedGame } from '../sheets/played';
import type { MatchRef } from '../sheets/sheet';
import { finishChange } from './changes';
import { readTable, rulesToPlay, tableAt, termsDue, type Position, type CardTable } from './table';

export interface NewTable {
  readonly rules: Rules;
  /** By seat. */
  readonly seats: readonly NewPlayer[];
}

/** Each way to fill the table, the smallest first: the side of every seat. */
export function seatingsOf(rules: Rules): number[][] {
  const { sides, sideSizes } = seatingOf(rules);
  return sideSizes.map((size) => range(sides * size).map((seat) => seat % sides));
}

/** Starts a friendly game at the card table, and gives its match. */
export function sitDown(club: Club, { rules, seats }: NewTable): number {
  if (!hasCardPlay(rules)) refuse('play.real-cards-only', {}, 'rules');
  const { highestTarget: limit = rules.target } = playOf(rules);
  if (rules.target > limit) refuse('app.too-big', { limit }, 'rules.target');
  const seating = seatingsOf(rules).find(({ length }) => length === seats.length);
  if (!seating) refuse('play.wrong-seats', { seats: seatCount(rules) });
  const sides = range(sideCount(rules)).map((side) => ({
    players: seats.filter((_, seat) => seating[seat] === side),
  }));
  const matchId = createFriendly(club, { rules, length: { kind: 'one-game' }, sides });
  beginGame(club, readTable(club, matchId));
  return matchId;
}

/** A new game with the rules and the players of an earlier one. */
export function playAgain(club: Club, { matchId }: MatchRef): number {
  const { sheet, sitters } = readTable(club, matchId);
  const seats = sitters.map(({ personId, bot }) => ({
    personId: personId ?? undefined,
    bot: bot ?? undefined,
  }));
  return sitDown(club, { rules: sheet.terms.rules, seats });
}

/** Deals again; or, where a new game is due, settles who deals first. */
export function deal(club: Club, position: Position): void {
  const table = tableAt(club, position);
  if (table.due.kind === 'game') return beginGame(club, table);
  if (table.due.kind === 'nothing') refuse('move.game-over');
  if (table.due.kind !== 'deal') refuse('play.deal-unfinished');

  const { id, rules, draw, deals } = required(table.played);
  const dealer = dealerOf(draw.dealer, deals.length, seatCount(rules));
  const record = recordDeal(rules, shuffleDeal(rules, dealer, freshRandom(club)), []);
  club.db
    .insert(playedDeals)
    .values({ playedGameId: id, number: deals.length + 1, record })
    .run();
  finishChange(club, table);
}

function beginGame(club: Club, { matchId, sheet }: CardTable): void {
  const { number, firstDealer } = required(gameToPlay(club, matchId));
  const rules = required(rulesToPlay(termsDue(sheet)));
  const draw =
    firstDealer === null
      ? playOf(rules).drawForDealer(rules, freshRandom(club))
      : { dealer: firstDealer, rounds: [] };
  writePlayedGame(club, matchId, { number, firstDealer: draw.dealer, deals: [] });

  const onSheet = and(eq(games.matchId, matchId), eq(games.number, number));
  const game = required(club.db.select({ id: games.id }).from(games).where(onSheet).get());
  club.db.insert(playedGames).values({ gameId: game.id, rules, draw }).run();
}

function freshRandom(club: Club): Random {
  return seededRandom(club.newSeed());
}
