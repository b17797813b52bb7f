// What passes between partners: signs, and what a bot thinks of a call that a person must answer.
import { isDeepStrictEqual } from 'node:util';
import type { Bots } from '#bots/jobs';
import { ONLOOKER, type Seat } from '#engine/game/seats';
import { playOf, type Move } from '#engine/games/played';
import { refuse, required } from '#engine/refusal';
import type { Club } from '../club';
import type { MatchRef } from '../sheets/sheet';
import { appendMoves } from './changes';
import { lastToLook, lookingSeatToAct } from './looking';
import { readTable, seatsToAnswer, tableAt, type CardTable, type Position } from './table';

/** Two 3s are signed twice, and a hand has three cards. */
const MOST_ALIKE = 3;
/** Fixed, so that asking twice gives the same opinion. */
const SEED = 1;

export interface GivenSign extends MatchRef {
  readonly game: number;
  readonly deal: number;
  /** As a record writes it. */
  readonly move: string;
}

export interface Opinion {
  readonly seat: Seat;
  readonly move: Move;
  readonly text: string;
}

/**
 * A sign names its deal and no position, so a bot's move cannot overtake it. Nor does it give the
 * position a new name, which would tell the opponents that it was made.
 */
export function giveSign(club: Club, input: GivenSign): void {
  const table = readTable(club, input.matchId);
  const { played, due } = table;
  if (due.kind === 'obstacle') refuse(`play.${due.obstacle}`);
  if (!played?.state || played.number !== input.game || played.deals.length !== input.deal) {
    refuse('play.stale');
  }
  if (due.kind !== 'move') refuse('move.deal-over');
  const seat = lastToLook(club, table);
  if (seat === ONLOOKER) refuse('play.curtain-drawn');

  const move = playOf(played.rules).parseMove(input.move);
  if (move?.kind !== 'sign') refuse('move.unknown');
  // The rules' own refusal comes before that of too many alike.
  playOf(played.rules).apply(played.state, move, seat);
  const { steps } = required(played.replay.deals.at(-1));
  const alike = steps.filter((step) => step.seat === seat && isDeepStrictEqual(step.move, move));
  if (alike.length >= MOST_ALIKE) refuse('truco.enough-signs', { limit: MOST_ALIKE });
  appendMoves(club, played, [{ seat, move }]);
}

/** The bots who could answer in place of the person who is looking. */
export function botsToAnswer(club: Club, table: CardTable): Seat[] {
  lookingSeatToAct(club, table);
  return seatsToAnswer(table.played).filter((seat) => table.sitters[seat]?.bot);
}

/** What each of them would answer, from its own view. It binds nobody. */
export function opinionsAt(club: Club, bots: Bots, position: Position): Promise<Opinion[]> {
  const table = tableAt(club, position);
  return Promise.all(
    botsToAnswer(club, table).map(async (seat) => {
      const { rules, state } = required(table.played);
      const game = playOf(rules);
      const view = game.view(required(state), seat);
      const level = required(table.sitters[seat]?.bot);
      const move = await bots.chooseMove({ view, level, seed: SEED });
      return { seat, move, text: game.formatMove(move) };
    }),
  );
}
