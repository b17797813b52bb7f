// A tournament's regulation in plain words. It is made from the settings, so it cannot differ from them.
import type { Clause } from '#engine/clause';
import type { Club } from '../club';
import { entryClauses } from '../tournaments/entry-clauses';
import type { TournamentRef } from '../tournaments/lookup';
import { planClauses } from '../tournaments/plan-clauses';
import { readTournament } from '../tournaments/stored';
import { moneyClauses } from '../tournaments/views/prize-words';
import { rankingClauses } from '../tournaments/views/ranking-words';
import { matchClauses } from './match-clauses';

export interface Article {
  readonly subject: 'entries' | 'match' | 'format' | 'ranking' | 'money';
  readonly clauses: readonly Clause[];
}

export function regulationText(club: Club, { tournamentId }: TournamentRef): Article[] {
  const tournament = readTournament(club, tournamentId);
  const articles: Article[] = [
    { subject: 'entries', clauses: entryClauses(club, tournament) },
    { subject: 'match', clauses: matchClauses(club, tournament) },
    { subject: 'format', clauses: planClauses(tournament) },
    { subject: 'ranking', clauses: rankingClauses(club, tournament) },
    { subject: 'money', clauses: moneyClauses(club, tournament) },
  ];
  return articles.filter(({ clauses }) => clauses.length > 0);
}
