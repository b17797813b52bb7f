// Tournaments of which only the final order survives.
import { count as countOf, eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { usualRules } from '#club/games/rules';
import { forgoUndo } from '#club/history/notes';
import { NO_NAME } from '#club/names';
import { storeFinalOrder } from '#club/past/store-final-order';
import { forgetCorrections } from '#club/tournaments/corrections';
import { matches } from '#db/schema/matches';
import { IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { directionOf, type Rules } from '#engine/games/rules';
import { inFinalOrder } from '#engine/league/final-order';
import { chunks, tiersBy, withRanks } from '#engine/lists';
import { message, refuse, required, type Message } from '#engine/refusal';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { FIRST_GAMES, gameIdOf } from '#engine/vocabulary';
import type { Findings } from '../reading/findings';
import { refuseCell } from '../reading/grid';
import { BulkWriter } from './bulk-writer';
import type { Directory, Named } from './directory';
import { EarlierImports, noteImported } from './earlier-imports';
import { refuseIfEmpty } from './past-cells';
import { competitorOf, keyOfSide, nameOfSide, refuseListedTwice } from './past-sides';
import { MOST_ROWS_UNDONE, type ImportContext, type ImportPlan } from './plan';
import { readRankings, type RankedRow, type WrittenRanking } from './ranking-rows';

type PlacedRow = RankedRow & { readonly place: number };

export function planRankings(context: ImportContext): ImportPlan {
  const { club, choices, findings, directory } = context;
  const written = readRankings(context);
  refuseIfEmpty(written, context);
  if (written.length > IMPORT_LIMITS.tournaments) {
    refuse('exchange.too-many-tournaments', { limit: IMPORT_LIMITS.tournaments });
  }
  const imported = new EarlierImports(club);
  const rankings = findings.readEach(findings.problems.length > 0 ? [] : written, (ranking) => {
    const { name, date, game = choices.game } = ranking;
    const rules = usualRules(club, { kind: game ?? FIRST_GAMES[0] });
    const earlier = imported.replacedBy(ranking);
    if (date && date > today(club)) findings.notice('past.notices.not-yet', { name, date });
    if (!game && earlier?.game && earlier.game !== gameIdOf(rules))
      refuse('exchange.other-game', { name }, 'game');
    const rows = placed(ranking, rules, context);
    const isPartial = (ranking.fieldSize ?? 0) > rows.length;
    return {
      name,
      date,
      rules,
      rows,
      earlier,
      fieldSize: isPartial ? required(ranking.fieldSize) : null,
    };
  });

  const count = rankings.reduce((all, { rows }) => all + rows.length, 0);
  if (count > MOST_ROWS_UNDONE) findings.notice('exchange.notices.beyond-undo');
  return {
    count,
    tournaments: rankings.map(({ name, date, rows, earlier, fieldSize }) => ({
      name,
      date,
      entrants: fieldSize ?? rows.length,
      matches: 0,
      replaces: earlier !== undefined,
      winners: rows.filter(({ place }) => place === 1).map(nameOfSide),
    })),
    losses: rankings.flatMap(({ name, earlier }) => [
      ...(earlier ? matchesLost(club, earlier) : []),
      ...imported.lossesOf({ name, replaced: earlier?.id }),
    ]),
    store(onProgress) {
      if (count > MOST_ROWS_UNDONE) forgoUndo(club);
      directory.addNewcomers(new BulkWriter(club), 'member');
      const ids = rankings.map(({ rows, earlier, ...heading }) => {
        const sides = rows.map(({ place, points, ...side }) => ({
          place,
          points,
          ...competitorOf(side, directory),
        }));
        if (earlier) forgetCorrections(club, earlier.id);
        return storeFinalOrder(club, { ...heading, sides }, earlier?.id);
      });
      onProgress(count, count);
      const replaced = rankings.flatMap(({ earlier }) => earlier?.id ?? []);
      noteImported(club, ids, replaced);
      return ids;
    },
  };
}

/** The best first. */
function placed(
  ranking: WrittenRanking,
  rules: Rules,
  { findings, directory }: ImportContext,
): PlacedRow[] {
  const { name } = ranking;
  const sign = directionOf(rules) === 'lower' ? -1 : 1;
  const rows = byPoints(inPairs(ranking.rows, findings), sign, findings);
  if (rows.length > MAX_ENTRANTS)
    refuse('exchange.too-many-entrants', { name, limit: MAX_ENTRANTS });
  refuseIfListedTwice(rows, directory);
  const numbered: PlacedRow[] = [];
  for (const row of rows.filter(({ place }) => place !== 'unplaced')) {
    numbered.push({ ...row, place: placeOf(row, numbered, findings) });
  }
  refuseIfStartsAgain(numbered);

  const last = Math.max(numbered.length, ...numbered.map(({ place }) => place)) + 1;
  const unplaced = rows.filter(({ place }) => place === 'unplaced');
  const written = [...numbered, ...unplaced.map((row) => ({ ...row, place: last }))];
  const ordered = inFinalOrder(written.map((row) => ({ ...row, written: row.place })));
  const notice = (key: KeyUnder<'past.notices'>, { cell }: RankedRow): void =>
    findings.noticeRow(`past.notices.${key}`, cell.row, cell.sheet);

  for (const row of unplaced) notice('unplaced', row);
  ordered.forEach((row, index) => {
    const above = ordered[index - 1];
    if (row.place !== row.written) notice('renumbered', row);
    if (!above && row.place > 1) notice('no-first', row);
    const isBetter =
      above &&
      above.points !== null &&
      row.points !== null &&
      sign * (row.points - above.points) > 0;
    if (isBetter && above.place !== row.place && row.written !== last) notice('more-points', row);
  });
  return ordered;
}

/** 1, 1, 2, 2 may be two pairs, with a row for each partner. */
function inPairs(rows: readonly RankedRow[], findings: Findings): readonly RankedRow[] {
  const pairs = chunks(rows, 2);
  const isPair = ([one, other]: readonly RankedRow[], index: number): boolean =>
    one?.place === index + 1 &&
    (other?.place === one.place || other?.place === 'blank') &&
    (other.points === null || other.points === one.points) &&
    [one, other].every(({ people, teamName }) => people.length === 1 && teamName === one.teamName);
  const [first, second] = rows;
  if (!first || !second || pairs.length < 2 || !pairs.every(isPair)) return rows;
  const answer = findings.ask({
    topic: 'row-a-partner',
    subject: String(first.cell.row),
    text: message('past.ask.partners', {
      row: first.cell.row,
      one: first.cell.text,
      other: second.cell.text,
    }),
    options: [
      { value: 'pairs', label: message('past.ask.arePairs') },
      { value: 'level', label: message('past.ask.areLevel') },
    ],
    answer: second.place === 'blank' || first.teamName ? 'pairs' : 'level',
    isPressing: true,
  });
  if (answer === 'level') return rows;
  return pairs.map((pair) => ({ ...required(pair[0]), people: pair.flatMap((row) => row.people) }));
}

/** With no places the rows' order counts, but the list may be in the order of names. */
function byPoints(
  rows: readonly RankedRow[],
  sign: number,
  findings: Findings,
): readonly RankedRow[] {
  if (!rows.every(({ place, points }) => place === 'unwritten' && points !== null)) return rows;
  const merit = ({ points }: RankedRow): number => sign * (points ?? 0);
  const better = rows.find((row, index) => merit(row) > merit(rows[index - 1] ?? row));
  if (!better) return rows;
  const answer = findings.ask({
    topic: 'order',
    subject: String(better.cell.row),
    text: message('past.ask.order', { row: better.cell.row }),
    options: [
      { value: 'rows', label: message('past.ask.byRows') },
      { value: 'points', label: message('past.ask.byPoints') },
    ],
    answer: 'rows',
    isPressing: true,
  });
  if (answer === 'rows') return rows;
  return withRanks(tiersBy(rows, merit)).map(({ item, rank }) => ({ ...item, place: rank }));
}

function placeOf(row: RankedRow, above: readonly PlacedRow[], findings: Findings): number {
  const last = above.at(-1);
  const next = Math.max(above.length, last?.place ?? 0) + 1;
  if (typeof row.place === 'number') {
    return row.place <= MAX_ENTRANTS
      ? row.place
      : refuseCell('past.not-a-place', { ...row.cell, text: String(row.place) });
  }
  if (row.place === 'level' && last) return last.place;
  if (row.place === 'unwritten') return next;
  // In print, those who share a place have it written once.
  const isLevel = last !== undefined && last.points === row.points;
  findings.noticeRow(
    `past.notices.${isLevel ? 'blank-level' : 'blank-next'}`,
    row.cell.row,
    row.cell.sheet,
  );
  return isLevel ? last.place : next;
}

/** 1, 2, 3, 1, 2 is two tables. A list in the order of names has no such repeats. */
function refuseIfStartsAgain(rows: readonly PlacedRow[]): void {
  const back = rows.find((row, index) => row.place < (rows[index - 1]?.place ?? 0));
  const places = rows.map(({ place }) => place).sort((a, b) => a - b);
  const areOneTable = places.every((place, index) => place > index || place === places[index - 1]);
  if (back && !areOneTable)
    refuseCell('past.starts-again', { ...back.cell, text: `${back.place} ${back.cell.text}` });
}

function refuseIfListedTwice(rows: readonly RankedRow[], directory: Directory): void {
  const seen = new Map<Named | string, number>();
  for (const row of rows) {
    const team = row.teamName && row.teamName !== NO_NAME ? [keyOfSide(row)] : [];
    for (const who of [...team, ...row.people]) {
      const earlier = seen.get(who);
      const name = typeof who === 'string' ? nameOfSide(row) : who.name;
      if (earlier) refuseListedTwice(row, { name, earlier }, directory);
      seen.set(who, row.cell.row);
    }
  }
}

function matchesLost(club: Club, { id, name }: { id: number; name: string }): Message[] {
  const own = eq(matches.tournamentId, id);
  const { count } = required(club.db.select({ count: countOf() }).from(matches).where(own).get());
  return count > 0 ? [message('past.lost.matches', { name, count })] : [];
}
