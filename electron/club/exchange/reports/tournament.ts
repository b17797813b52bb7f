import type { Club } from '#club/club';
import { detailsOf } from '#club/club-file';
import type { Heading } from '#club/tournaments/views/heading';
import type { MatchView, SideView } from '#club/tournaments/views/match';
import { resultsView } from '#club/tournaments/views/results';
import {
  standingsView,
  type StandingsLine,
  type StandingsView,
} from '#club/tournaments/views/standings';
import { formatCell, type TableCell } from '#engine/exchange/vocabulary';
import { betweenScores } from '#engine/text';
import type { Tiebreak } from '#engine/tournament/standings-rules';
import { toTwoDecimals } from '#engine/tournament/tiebreaks';
import type { Translator } from '#language/translator';
import { prizeSections } from './prizes';
import { scoreCell, type Report, type Section } from './report';

/** The others have no value of their own, or are `points`, `for` and `won` again. */
const TIEBREAK_COLUMNS: readonly Tiebreak[] = [
  'victory-points',
  'games',
  'difference',
  'buchholz',
  'sonneborn-berger',
];
const FIGURES = ['points', 'played', 'won', 'drawn', 'lost', 'for', 'against'] as const;

export function tournamentReport(club: Club, tournamentId: number, words: Translator): Report {
  const view = standingsView(club, { tournamentId });
  const { name, date, finished } = view.tournament;
  const { t } = words;

  const tables = view.tables.map(({ title, rows }) =>
    standingsSection(words.say(title), rows, view, words),
  );
  const title = t(finished ? 'exchange.report.finalStandings' : 'exchange.report.standings');

  return {
    title: name,
    subtitle: [detailsOf(club).name, date && words.date(date, 'long')].filter(Boolean).join(' · '),
    sections: [
      standingsSection(title, view.rows, view, words),
      ...tables,
      ...view.categories.map(({ name, rows }) => standingsSection(name, rows, view, words)),
      ...prizeSections(club, tournamentId, words),
      ...(view.isFinalOrder ? [] : [resultsTable(club, tournamentId, words)]),
    ],
  };
}

export function resultsTable(club: Club, tournamentId: number, words: Translator): Section {
  const { tournament, rounds } = resultsView(club, { tournamentId });
  const matches = rounds.flatMap((round) => round.matches);
  return resultsSection(matches, tournament, words);
}

export function standingsSection(
  title: string,
  rows: readonly StandingsLine[],
  { tournament: { measure }, rankBy, tiebreaks, byBracket, isFinalOrder }: StandingsView,
  { t, say, number }: Translator,
): Section {
  const leading = TIEBREAK_COLUMNS.includes(rankBy) ? [rankBy] : [];
  const shown = tiebreaks.filter((name) => name !== rankBy && TIEBREAK_COLUMNS.includes(name));
  const cell = (name: string, value: number | undefined): TableCell =>
    ['for', 'against', 'difference'].includes(name) ? scoreCell(value ?? 0, measure) : (value ?? 0);
  const nameOf = ({ name, teamName, people }: StandingsLine): string =>
    teamName && people.length > 0 ? `${name} (${people.map((one) => one.name).join(' / ')})` : name;
  if (isFinalOrder) {
    const figures = rows.some(({ points }) => points !== 0) ? (['points'] as const) : [];
    return {
      title,
      nameColumn: 1,
      headings: (['rank', 'name', ...figures] as const).map((key) => t(`exchange.columns.${key}`)),
      rows: rows.map((row) => [row.rank, nameOf(row), ...figures.map((name) => row[name])]),
      lines: rows.map((row) => `${row.rank}. ${nameOf(row)}`),
    };
  }
  const leadOf = ({ lead }: StandingsLine): string => {
    if (rankBy === 'points')
      return t('exchange.report.points', { points: number(lead), count: lead });
    const figure =
      rankBy === 'scored' ? formatCell(scoreCell(lead, measure), number) : number(lead);
    return `${t(`ranking.criteria.${rankBy}`)}: ${figure}`;
  };

  return {
    title,
    nameColumn: 1,
    headings: [
      t('exchange.columns.rank'),
      t('exchange.columns.name'),
      ...leading.map((name) => t(`ranking.criteria.${name}`)),
      ...FIGURES.map((key) => t(`exchange.columns.${key}`)),
      ...shown.map((name) => t(`ranking.criteria.${name}`)),
      t('exchange.columns.reason'),
    ],
    rows: rows.map((row) => [
      row.rank,
      nameOf(row),
      ...leading.map(() => toTwoDecimals(row.lead)),
      ...FIGURES.map((name) => cell(name, row[name])),
      ...shown.map((name) => cell(name, row.tiebreaks[name])),
      row.reason && say(row.reason),
    ]),
    lines: rows.map((row) => {
      const place = `${row.rank}. ${nameOf(row)}`;
      return byBracket ? place : `${place} – ${leadOf(row)}`;
    }),
  };
}

function resultsSection(
  matches: readonly MatchView[],
  { measure, kind }: Heading,
  words: Translator,
): Section {
  const { t, say, number } = words;
  const headings = [kind === 'league' ? 'leagueRound' : 'round', 'match', 'result'] as const;
  const results = matches.map((match) => ({
    round: say(match.roundName),
    sides: match.sides.map(({ name }) => name ?? '?').join(' – '),
    result: resultOf(match, (score) => formatCell(scoreCell(score, measure), number), words),
  }));
  return {
    title: t('exchange.report.results'),
    headings: headings.map((key) => t(`exchange.columns.${key}`)),
    rows: results.map(({ round, sides, result }) => [round, sides, result]),
    lines: results.flatMap(({ round, sides, result }, index) => [
      ...(round === results[index - 1]?.round ? [] : ['', round]),
      `${sides}: ${result}`,
    ]),
  };
}

function resultOf(
  { kind, status, sides, inGames, date }: MatchView,
  formatScore: (score: number | null) => string,
  words: Translator,
): string {
  const { t, list } = words;
  const names = (test: (side: SideView) => boolean): string =>
    list(sides.filter(test).map(({ name }) => name ?? '?'));

  if (kind !== 'contest') return t(`exchange.report.${kind}`);
  if (status === 'forfeited') {
    return t('exchange.report.forfeit', { name: names((side) => side.forfeited) });
  }
  if (status === 'scheduled' && date) return t('exchange.report.due', { date: words.date(date) });
  if (status !== 'finished') return t('exchange.report.unfinished');
  if (inGames) return sides.map(({ gamesWon }) => gamesWon).join(' – ');
  if (sides.every(({ score }) => score !== null)) {
    const scores = sides.map(({ score }) => formatScore(score));
    return scores.join(betweenScores(scores, ' – '));
  }
  return t('exchange.report.wonBy', { name: names((side) => side.outcome !== 'lost') });
}
