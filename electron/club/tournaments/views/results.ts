// The matches behind the tables: all of them, or one entrant's.
import type { Club } from '#club/club';
import type { Message } from '#engine/refusal';
import type { TournamentRef } from '../lookup';
import { drawnStages, entrantsOf } from '../progress';
import { readTournament } from '../stored';
import { headingOf, type Heading } from './heading';
import { StageDescriber, type MatchView } from './match';

export interface ResultsView {
  readonly tournament: Heading;
  readonly rounds: readonly {
    readonly id: number;
    readonly name: Message;
    readonly date: string | null;
    /** Byes and rests too. */
    readonly matches: readonly MatchView[];
  }[];
}

/** Every round's matches, or only those of an entrant or of some rounds. */
export function resultsView(
  club: Club,
  {
    tournamentId,
    entrantId,
    roundIds,
  }: TournamentRef & { entrantId?: number; roundIds?: readonly number[] },
): ResultsView {
  const tournament = readTournament(club, tournamentId);
  const rounds = drawnStages(tournament).flatMap((stage) => {
    const describer = new StageDescriber(tournament, stage);
    return stage.rounds
      .filter(({ id }) => roundIds?.includes(id) ?? true)
      .map((round) => ({
        id: round.id,
        name: describer.roundName(round),
        date: round.date,
        matches: round.matches
          .filter((match) => entrantId === undefined || entrantsOf(match).includes(entrantId))
          .map((match) => describer.match(round, match)),
      }));
  });
  return {
    tournament: headingOf(tournament),
    rounds: rounds.filter((round) => round.matches.length > 0),
  };
}
