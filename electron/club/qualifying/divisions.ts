// The next season's leagues, made from this one's, with promotion and relegation.
import type { Club } from '#club/club';
import { askIfAny, nameLine, note } from '#club/history/notes';
import { checkedName } from '#club/names';
import { createTournament } from '#club/tournaments/creating';
import { fedBy } from '#club/tournaments/origins';
import { copySettings } from '#club/tournaments/regulation';
import { readWithoutPlayers, type StoredTournament } from '#club/tournaments/stored';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { previewTaking, takeEntrants, type QualifierLine, type Taking } from './taking';

export interface Ladder {
  /** From the top down. */
  readonly divisions: readonly { readonly tournamentId: number }[];
  /** How many go up from each division, and as many down. */
  readonly exchanged: number;
}

export interface NextDivisions extends Ladder {
  readonly divisions: readonly { readonly tournamentId: number; readonly name: string }[];
  readonly date: string;
}

export interface DivisionPreview {
  readonly relegated: readonly QualifierLine[];
  readonly staying: readonly QualifierLine[];
  readonly promoted: readonly QualifierLine[];
}

/** Who plays in a division next, in the order of their seeds. */
type Intake = Record<keyof DivisionPreview, Taking | undefined>;

/** Each keeps the settings of the division that it follows. It gives their ids, the top one first. */
export function makeNextDivisions(club: Club, input: NextDivisions): number[] {
  const intakes = intakesOf(club, input);
  const made = input.divisions.flatMap((division) => fedBy(club, division));
  const names = new Set(made.flatMap(({ kind, name }) => (kind === 'league' ? name : [])));
  askIfAny(club, 'entrants.renewed-already', [...names].map(nameLine));

  return input.divisions.map(({ tournamentId: fromId, name: typed }, index) => {
    const field = `divisions.${index}.name`;
    const name = checkedName(typed, field);
    if (input.divisions.slice(0, index).some((other) => nameKey(other.name) === nameKey(name))) {
      refuse('entrants.name-twice', { name }, field);
    }
    const { kind } = readWithoutPlayers(club, fromId);
    const tournamentId = createTournament(club, { name, kind, date: input.date });
    copySettings(club, { tournamentId, fromId });
    for (const taking of Object.values(intakes[index] ?? {})) {
      if (taking) takeEntrants(club, { tournamentId, ...taking });
    }
    note(club, 'entrants.log.divisions', { tournament: tournamentId });
    return tournamentId;
  });
}

export function previewDivisions(club: Club, ladder: Ladder): DivisionPreview[] {
  const linesOf = (taking: Taking | undefined): readonly QualifierLine[] =>
    taking ? previewTaking(club, { ...taking, tournamentId: null, kind: 'league' }).taken : [];
  return intakesOf(club, ladder).map(({ relegated, staying, promoted }) => ({
    relegated: linesOf(relegated),
    staying: linesOf(staying),
    promoted: linesOf(promoted),
  }));
}

function intakesOf(club: Club, { divisions, exchanged }: Ladder): Intake[] {
  const leagues = divisions.map(({ tournamentId }) => readWithoutPlayers(club, tournamentId));
  checkLadder(leagues, exchanged);
  const places = (
    from: StoredTournament | undefined,
    first: number,
    last: number,
  ): Taking | undefined =>
    from && first <= last
      ? { from: [{ tournamentId: from.id }], who: { kind: 'places', first, last } }
      : undefined;

  return leagues.map((league, index) => {
    const [above, below] = [leagues[index - 1], leagues[index + 1]];
    const sizeAbove = above?.entrants.size ?? 0;
    const lastStaying = league.entrants.size - (below ? exchanged : 0);
    return {
      relegated: places(above, sizeAbove - exchanged + 1, sizeAbove),
      staying: places(league, above ? exchanged + 1 : 1, lastStaying),
      promoted: places(below, 1, exchanged),
    };
  });
}

function checkLadder(leagues: readonly StoredTournament[], exchanged: number): void {
  leagues.forEach(({ id, name, entrants }, index) => {
    if (leagues.findIndex((other) => other.id === id) < index) {
      refuse('entrants.division-twice', { name }, 'divisions');
    }
    const neighbours = Number(index > 0) + Number(index < leagues.length - 1);
    if (exchanged * neighbours <= entrants.size) return;
    const most = Math.floor(entrants.size / neighbours);
    const { size } = entrants;
    refuse('entrants.too-many-exchanged', { name, size, most, count: size }, 'exchanged');
  });
}
