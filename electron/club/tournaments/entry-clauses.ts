// Who may enter, in the words of a printed regulation.
import type { Club } from '#club/club';
import { message, required, type Message } from '#engine/refusal';
import { squadSizeOf } from '#engine/tournament/entry-vocabulary';
import type { Clause } from '#engine/tournament/regulation';
import { categoriesOf, entryRulesOf } from './entry-rules';
import { describeRound, sourcesOf, type StoredSource } from './origins';
import type { StoredTournament } from './stored';

export function entryClauses(club: Club, tournament: StoredTournament): Clause[] {
  const categories = categoriesOf(tournament).join(', ');
  const clauses = [
    sizeClause(tournament),
    ...sourceClauses(sourcesOf(club, tournament.id)),
    tournament.seeded && message('entrants.clause.seeded'),
    entryRulesOf(tournament).clubMatesApart && message('entrants.clause.clubMates'),
    categories !== '' && message('entrants.clause.categories', { categories }),
  ];
  return clauses.filter((clause) => clause !== false);
}

function sizeClause(tournament: StoredTournament): Clause {
  const { entrantSize: size } = tournament;
  const squad = squadSizeOf(tournament);
  if (squad !== null) return message('entrants.clause.squads', { squad, size });
  if (size > 2) return message('entrants.clause.teams', { size });
  return message(size === 1 ? 'entrants.clause.singles' : 'entrants.clause.pairs');
}

/** Heats that send the same places share a sentence. Last week's pairs are a short cut, and no rule. */
function sourceClauses(all: readonly StoredSource[]): Clause[] {
  const sources = all.filter(({ kind }) => kind !== 'everyone');
  const alike = Map.groupBy(sources, ({ kind, firstPlace, lastPlace, stage, round }) =>
    [kind, firstPlace, lastPlace, stage, round].join(),
  );
  return [...alike.values()].map(describeSources);
}

/** For sources from which the same places, or the same round's losers, are taken. */
export function describeSources(alike: readonly StoredSource[]): Message {
  const { kind, stage, round, firstPlace, lastPlace: last } = required(alike[0]);
  const names = alike.map(({ name }) => name).join(', ');
  const first = firstPlace ?? 1;
  if (kind === 'losers') {
    const parts = { round: describeRound({ stage, round }) };
    return { ...message('entrants.clause.losers', { names }), parts };
  }
  if (last === null) return message('entrants.clause.placesFrom', { names, first });
  if (last === first) return message('entrants.clause.place', { names, first });
  return message('entrants.clause.places', { names, first, last });
}
