// Whose cards the window may be shown. It is not stored, so a restart finds the curtain drawn.
import { ONLOOKER, type Seat } from '#engine/game/seats';
import { playOf, type View } from '#engine/games/played';
import { refuse, required } from '#engine/refusal';
import type { Club } from '../club';
import { seatsOfPeople, tableAt, type Position, type CardTable } from './table';

interface Look {
  readonly dealId: number;
  readonly seat: Seat;
}

const looks = new WeakMap<Club, Look>();

/** One person sees their own hand throughout. Of several, each sees it until another is due. */
export function lookingSeat(club: Club, table: CardTable): Seat {
  const people = seatsOfPeople(table);
  if (people.length <= 1) return people[0] ?? ONLOOKER;

  const look = looks.get(club);
  const { due, played } = table;
  if (!look || look.dealId !== played?.deals.at(-1)?.id || due.kind !== 'move') return ONLOOKER;
  return due.seat === look.seat || !people.includes(due.seat) ? look.seat : ONLOOKER;
}

/** The person who is to act has the laptop. */
export function liftCurtain(club: Club, position: Position): void {
  const table = tableAt(club, position);
  const seat = personToAct(table);
  looks.set(club, { dealId: required(table.played?.deals.at(-1)).id, seat });
}

export function drawCurtain(club: Club): void {
  looks.delete(club);
}

/** The seat to act, provided that it is a person's and that they are looking. */
export function lookingSeatToAct(club: Club, table: CardTable): Seat {
  const seat = personToAct(table);
  return lookingSeat(club, table) === seat ? seat : refuse('play.curtain-drawn');
}

/** What the person who is to act knows. */
export function viewToAct(club: Club, position: Position): View {
  const table = tableAt(club, position);
  const seat = lookingSeatToAct(club, table);
  const { rules, state } = required(table.played);
  return playOf(rules).view(required(state), seat);
}

function personToAct({ due, sitters }: CardTable): Seat {
  if (due.kind === 'nothing') refuse('move.game-over');
  if (due.kind !== 'move') refuse('move.deal-over');
  return sitters[due.seat]?.bot ? refuse('play.not-your-turn') : due.seat;
}
