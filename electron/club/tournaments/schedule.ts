// Additions to a draw: tables in a round, a round robin's fixtures, and a league's dates.
import type { Club } from '#club/club';
import { required } from '#engine/refusal';
import { fixtureDates } from '#engine/tournament/calendar';
import { formatOf } from '#engine/tournament/formats';
import type { Draw, DrawnMatch } from '#engine/tournament/stage';
import { engineStage, withNobodyWithdrawn } from './engine-input';
import { readTournament, type StoredStage, type StoredTournament } from './stored';
import { storeRounds, updateRound } from './rows';

export const WEEKLY = { daysBetween: 7, breaks: [] };

/** The stage's last round, as it would be paired if only these were there. */
export function pairAmong(
  tournament: StoredTournament,
  stage: StoredStage,
  entrantIds: ReadonlySet<number>,
  seed = tournament.drawSeed,
): Draw {
  const before = engineStage(tournament, { ...stage, rounds: stage.rounds.slice(0, -1) });
  const entrants = before.entrants.map((each) => ({
    ...each,
    withdrawn: !entrantIds.has(each.id),
  }));
  return formatOf(stage.format).draw({ ...before, entrants, seed });
}

/** A table that is paired beside others is not the final table, whatever it looks like alone. */
export function besideOthers(matches: readonly DrawnMatch[]): DrawnMatch[] {
  return matches.map((match) => ({ ...match, slot: null }));
}

export function withEntrantsReplaced(
  { rounds }: Draw,
  inPlaceOf: (entrantId: number) => number,
): Draw['rounds'] {
  return rounds.map((round) => ({
    ...round,
    matches: round.matches.map((match) => ({
      ...match,
      sides: match.sides.map((side) => ({ ...side, entrants: side.entrants.map(inPlaceOf) })),
    })),
  }));
}

/** Draws whichever fixtures of a stage are missing, as further rounds. */
export function completeSchedule(club: Club, { tournamentId, number }: StoredStage): void {
  const tournament = readTournament(club, tournamentId);
  const stage = required(tournament.stages[number - 1]);
  const draw = formatOf(stage.format).draw(withNobodyWithdrawn(engineStage(tournament, stage)));
  storeRounds(club, tournament, stage, draw.rounds);
  dateRounds(club, tournamentId);
}

/** Gives each undated round of a league the next date of its calendar. */
export function dateRounds(club: Club, tournamentId: number): void {
  const tournament = readTournament(club, tournamentId);
  if (tournament.kind !== 'league') return;
  let previous: string | null = null;
  for (const round of tournament.stages.flatMap((stage) => stage.rounds)) {
    const date: string | null = round.date ?? dateAfter(tournament, previous);
    updateRound(club, round.id, { date });
    previous = date;
  }
}

function dateAfter(tournament: StoredTournament, previous: string | null): string | null {
  const firstDate = previous ?? required(tournament.date);
  const dates = fixtureDates(2, { ...(tournament.calendar ?? WEEKLY), firstDate });
  return dates.find((date) => date !== previous) ?? null;
}
