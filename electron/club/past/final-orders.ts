// Types in, corrects and reads a tournament that is known only by its final order.
import type { Club } from '#club/club';
import { usualRules } from '#club/games/rules';
import { note } from '#club/history/notes';
import { personById } from '#club/members/people';
import { checkedName, optionalName, personName } from '#club/names';
import { markCorrected } from '#club/tournaments/corrections';
import { isFinalOrder } from '#club/tournaments/final-order';
import type { TournamentRef } from '#club/tournaments/lookup';
import { readWithoutPlayers, type StoredTournament } from '#club/tournaments/stored';
import { describeEntrant, type EntrantName } from '#club/tournaments/views/heading';
import type { GameId } from '#engine/games/rules';
import { inFinalOrder } from '#engine/league/final-order';
import { refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { gameIdOf } from '#engine/vocabulary';
import { askAboutTitle, checkedPastDate } from './retitling';
import { storeFinalOrder, type PlacedSide } from './store-final-order';

export interface TypedFinalOrder {
  /** Null for a new one. */
  readonly tournamentId: number | null;
  readonly name: string;
  readonly date: string | null;
  readonly game: GameId;
  /** How many took part, where only the first places are known. */
  readonly fieldSize: number | null;
  readonly sides: readonly PlacedSide[];
}

export interface FinalOrderRow extends EntrantName, Pick<PlacedSide, 'place' | 'points'> {}

export interface FinalOrderView extends Omit<TypedFinalOrder, 'sides'> {
  readonly rows: readonly FinalOrderRow[];
}

export function finalOrderView(club: Club, { tournamentId }: TournamentRef): FinalOrderView {
  const { name, date, rules, fieldSize, entrants } = readFinalOrder(club, tournamentId);
  const rows = [...entrants.values()].map((entrant) => ({
    ...describeEntrant(entrant),
    place: required(entrant.finalPlace),
    points: entrant.finalPoints,
  }));
  return { tournamentId, name, date, game: gameIdOf(rules), fieldSize, rows };
}

export function saveFinalOrder(club: Club, typed: TypedFinalOrder): number {
  const before = typed.tournamentId === null ? undefined : readFinalOrder(club, typed.tournamentId);
  const name = checkedName(typed.name);
  const date = typed.date === before?.date ? before.date : checkedPastDate(club, typed.date);
  const sides = checkedSides(club, typed.sides);
  const { fieldSize } = typed;
  const fewest = Math.max(sides.length, required(sides.at(-1)).place);
  if (fieldSize !== null && fieldSize < fewest)
    refuse('past.field-too-small', { fewest }, 'fieldSize');

  askAboutTitle(club, { name, date }, before);
  if (before) markCorrected(club, before);
  const isSameGame = before && gameIdOf(before.rules) === typed.game;
  const rules = isSameGame ? before.rules : usualRules(club, { kind: typed.game });
  const id = storeFinalOrder(club, { name, date, rules, fieldSize, sides }, before?.id);
  markCorrected(club, { id, origin: 'import', name, date });
  note(club, `past.log.${before ? 'corrected' : 'typed'}`, { tournament: id });
  return id;
}

function readFinalOrder(club: Club, tournamentId: number): StoredTournament {
  const tournament = readWithoutPlayers(club, tournamentId);
  return isFinalOrder(tournament) ? tournament : refuse('past.has-matches');
}

function checkedSides(club: Club, typed: readonly PlacedSide[]): PlacedSide[] {
  if (typed.length === 0) refuse('past.nobody', {}, 'sides');
  const seen = new Set<string | number>();
  const once = (key: string | number, name: string): void => {
    if (seen.has(key)) refuse('past.placed-twice', { name }, 'sides');
    seen.add(key);
  };
  const sides = typed.map((side, index) => {
    const teamName = optionalName(side.teamName, `sides.${index}.teamName`);
    if (teamName) once(nameKey(teamName), teamName);
    else if (side.personIds.length === 0)
      refuse('past.empty-place', { place: side.place }, 'sides');
    for (const id of side.personIds) once(id, personName(personById(club, id)));
    return { ...side, teamName };
  });
  return inFinalOrder(sides);
}
