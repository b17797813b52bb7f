import type { MoveRequest } from '#bots/bot';
import { requestAt } from '#bots/request';
import type { Seat } from '#engine/game/seats';
import { playOf, type Move } from '#engine/games/played';
import { refuse, required } from '#engine/refusal';
import { silencesBefore } from '#engine/table/replay';
import type { BotLevel } from '#engine/vocabulary';
import type { Club } from '../club';
import { appendMoves, finishChange, storeDeal } from './changes';
import { lookingSeatToAct } from './looking';
import { botsToAnswer } from './partners';
import { seatsOfPeople, tableAt, type Position, type CardTable } from './table';

export interface PersonsMove extends Position {
  /** As a record writes it. */
  readonly move: string;
  /** A bot partner who is to say it, where only that seat may. */
  readonly by?: Seat;
}

export function makeMove(club: Club, input: PersonsMove): void {
  const table = tableAt(club, input);
  const seat = lookingSeatToAct(club, table);
  const move = playOf(required(table.played).rules).parseMove(input.move) ?? refuse('move.unknown');
  if (move.kind === 'sign') refuse('move.unknown');
  const { by = seat } = input;
  if (by !== seat && !botsToAnswer(club, table).includes(by)) refuse('play.not-your-turn');
  storeMove(club, table, by, move);
}

/** All that the bot to act is given. Within one position it changes only by a partner's sign. */
export function botTurn(club: Club, position: Position): MoveRequest {
  const table = tableAt(club, position);
  const { seat, level } = botToAct(table);
  const { rules, state } = required(table.played);
  const levels = table.sitters.map(({ bot }) => bot);
  return requestAt(playOf(rules).view(required(state), seat), level, levels);
}

/** It is refused if anything has happened at the table while the bot was thinking. */
export function makeBotMove(club: Club, input: Position & { readonly move: Move }): void {
  const table = tableAt(club, input);
  storeMove(club, table, botToAct(table).seat, input.move);
}

/** Goes back to just before the person's last move of this deal. */
export function takeBack(club: Club, position: Position): void {
  const table = tableAt(club, position);
  const index = moveToTakeBack(table) ?? refuse('play.nothing-to-take-back');
  const { rules, replay, deals } = required(table.played);
  const { opening, steps } = required(replay.deals.at(-1));
  const { id, record } = required(deals.at(-1));

  const before = steps[index - 1]?.state ?? opening;
  const silences = silencesBefore(playOf(rules), before, required(steps[index]));
  storeDeal(club, { id, record: { ...record, moves: record.moves.slice(0, index) }, silences });
  finishChange(club, table);
}

/** Its place among the deal's moves. Only one who plays against bots alone may take a move back. */
export function moveToTakeBack(table: CardTable): number | null {
  const [person, ...others] = seatsOfPeople(table);
  if (others.length > 0 || table.due.kind === 'obstacle') return null;
  const latest = table.played?.replay.deals.at(-1);
  if (!latest || person === undefined) return null;

  const { teams } = playOf(required(table.played).rules);
  const index = latest.steps.findLastIndex(({ seat, move }, at) => {
    const before = latest.steps[at - 1]?.state ?? latest.opening;
    // Where the person was to answer, a partner spoke only because they let it.
    const wasLet = move.kind !== 'sign' && teams?.seatsToAct(before).includes(person);
    return seat === person || wasLet;
  });
  return index < 0 ? null : index;
}

function botToAct({ due, sitters }: CardTable): { seat: Seat; level: BotLevel } {
  if (due.kind !== 'move') refuse('play.stale');
  return { seat: due.seat, level: sitters[due.seat]?.bot ?? refuse('play.stale') };
}

function storeMove(club: Club, table: CardTable, seat: Seat, move: Move): void {
  appendMoves(club, required(table.played), [{ seat, move }]);
  finishChange(club, table);
}
