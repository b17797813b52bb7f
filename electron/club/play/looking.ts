// Whose cards the window may be shown. It is not stored, so a restart finds the curtain drawn.
import { ONLOOKER, type Seat } from '#engine/game/seats';
import { playOf, sceneOf, type View } from '#engine/games/played';
import { refuse, required } from '#engine/refusal';
import type { Club } from '../club';
import { seatsOfPeople, seatsToAnswer, tableAt, type Position, type CardTable } from './table';

interface Look {
  readonly dealId: number;
  readonly seat: Seat;
  /** Where the curtain was lifted. */
  readonly step: string;
}

const looks = new WeakMap<Club, Look>();

/** One person sees their own hand throughout. Of several, each sees it until another is due. */
export function lookingSeat(club: Club, table: CardTable): Seat {
  const people = seatsOfPeople(table);
  const seat = lastToLook(club, table);
  if (people.length <= 1) return seat;

  const { due, step } = table;
  if (due.kind !== 'move') return ONLOOKER;
  const isAnothersTurn = due.seat !== seat && people.includes(due.seat);
  return isAnothersTurn && looks.get(club)?.step !== step ? ONLOOKER : seat;
}

/** Whoever has had the laptop in this deal, even if a bot's move has just drawn the curtain. */
export function lastToLook(club: Club, table: CardTable): Seat {
  const people = seatsOfPeople(table);
  if (people.length <= 1) return people[0] ?? ONLOOKER;
  const look = looks.get(club);
  return look && look.dealId === table.played?.deals.at(-1)?.id ? look.seat : ONLOOKER;
}

/** The person who is to act has the laptop, or another who has something to do meanwhile. */
export function liftCurtain(club: Club, input: Position & { readonly seat?: Seat }): void {
  const table = tableAt(club, input);
  const due = personToAct(table);
  const { seat = due, step } = input;
  if (seat !== due && !othersWhoMayLook(table).includes(seat)) refuse('play.not-your-turn');
  looks.set(club, { dealId: required(table.played?.deals.at(-1)).id, seat, step });
}

/** Besides the person who is due: those who may give signs, or answer for the same side. */
export function othersWhoMayLook(table: CardTable): Seat[] {
  const { due, played, sitters } = table;
  if (due.kind !== 'move' || sitters[due.seat]?.bot || !played?.state) return [];
  const { rules, state } = played;
  if (!playOf(rules).teams) return [];
  return seatsOfPeople(table).filter((seat) => {
    const { signs, offers } = sceneOf(playOf(rules).view(state, seat));
    return seat !== due.seat && signs.length + offers.length > 0;
  });
}

export function drawCurtain(club: Club): void {
  looks.delete(club);
}

/** The seat to act, provided that it is a person's and that they are looking. */
export function lookingSeatToAct(club: Club, table: CardTable): Seat {
  const due = personToAct(table);
  const seat = lookingSeat(club, table);
  if (seat === due || seatsToAnswer(table.played).includes(seat)) return seat;
  return refuse(seat === ONLOOKER ? 'play.curtain-drawn' : 'play.not-your-turn');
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
