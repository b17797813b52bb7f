// A tournament's regulation in plain words. It is made from the settings, so it cannot differ from them.
import { message } from '#engine/refusal';
import type { Clause } from '#engine/tournament/regulation';
import type { Club } from '../club';
import { entryClauses } from '../tournaments/entry-clauses';
import type { TournamentRef } from '../tournaments/lookup';
import { planClauses } from '../tournaments/plan-clauses';
import { readTournament, type StoredTournament } from '../tournaments/stored';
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
    { subject: 'format', clauses: [...planClauses(tournament), ...calendarClauses(tournament)] },
    { subject: 'ranking', clauses: rankingClauses(tournament) },
    { subject: 'money', clauses: moneyClauses(club, tournament) },
  ];
  return articles.filter(({ clauses }) => clauses.length > 0);
}

const WEEK = 7;

function calendarClauses({ calendar, date: firstDate }: StoredTournament): Clause[] {
  if (!calendar || !firstDate) return [];
  const { daysBetween: days, breaks = [] } = calendar;
  return [
    days % WEEK === 0
      ? message('regulations.clauses.weeks', { count: days / WEEK, firstDate })
      : message('regulations.clauses.days', { count: days, firstDate }),
    ...breaks.map(({ from, to }) =>
      message('regulations.clauses.break', { fromDate: from, toDate: to }),
    ),
  ];
}
