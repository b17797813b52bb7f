import { personName } from '#club/names';
import { measureOf, type Rules } from '#engine/games/rules';
import { required } from '#engine/refusal';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import { squadSizeOf } from '#engine/tournament/entry-vocabulary';
import type { MatchLength, Measure } from '#engine/vocabulary';
import { entrantName, type LinedUp } from '../names';
import type { Player, StoredTournament, TournamentRow } from '../stored';

/** What stands at the top of any view of a tournament. */
export interface Heading extends Pick<TournamentRow, 'id' | 'name' | 'date' | 'kind' | 'origin'> {
  readonly rules: Rules;
  readonly length: MatchLength;
  readonly measure: Measure;
  readonly onPaper: TermsOnPaper;
  readonly entrantSize: number;
  /** The most on a team's roster, where only some of them play each match. */
  readonly squadSize: number | null;
  readonly finished: boolean;
}

export interface EntrantName {
  readonly id: number;
  /** The team's name, or else its people's. */
  readonly name: string;
  readonly teamName: string | null;
  readonly people: readonly Player[];
  readonly homeClub: string | null;
  readonly withdrawn: boolean;
}

export function headingOf(tournament: StoredTournament): Heading {
  const { id, name, date, kind, origin, rules, length, entrantSize, finished } = tournament;
  const measure = measureOf(rules);
  const onPaper = termsOnPaper(rules, length);
  const squadSize = squadSizeOf(tournament);
  return {
    id,
    name,
    date,
    kind,
    origin,
    rules,
    length,
    measure,
    onPaper,
    entrantSize,
    squadSize,
    finished,
  };
}

export function describeEntrant(entrant: LinedUp): EntrantName {
  return {
    id: entrant.id,
    name: entrantName(entrant),
    teamName: entrant.name,
    people: entrant.people.map((person) => ({
      id: person.id,
      name: personName(person),
      status: person.status,
    })),
    homeClub: entrant.homeClub,
    withdrawn: entrant.withdrawn,
  };
}

export function describeEntrantIn(tournament: StoredTournament, entrantId: number): EntrantName {
  return describeEntrant(required(tournament.entrants.get(entrantId)));
}
