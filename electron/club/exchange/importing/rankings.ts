// Tournaments of which only the final order survives.
import { sql } from 'drizzle-orm';
import type { Club } from '#club/club';
import { TOURNAMENT_GAME, usualRules } from '#club/games/rules';
import { forgoUndo, note } from '#club/history/notes';
import { NO_NAME } from '#club/names';
import { storeFinalOrder } from '#club/past/store-final-order';
import {
  correctionsOf,
  forgetCorrections,
  importedIdentities,
} from '#club/tournaments/corrections';
import { tournaments } from '#db/schema/tournaments';
import { IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { directionOf, type Rules } from '#engine/games/rules';
import { inFinalOrder } from '#engine/league/final-order';
import { message, refuse, required, type Message } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { FIRST_GAMES, gameIdOf } from '#engine/vocabulary';
import type { Findings } from '../reading/findings';
import { refuseCell } from '../reading/grid';
import { BulkWriter } from './bulk-writer';
import type { Named } from './directory';
import { competitorOf, keyOfSide, nameOfSide, refuseIfEmpty } from './past-cells';
import type { ImportContext, ImportPlan } from './plan';
import { readRankings, type RankedRow, type WrittenRanking } from './ranking-rows';

type PlacedRow = RankedRow & { readonly place: number };

const MOST_ROWS_UNDONE = 20_000;

export function planRankings(context: ImportContext): ImportPlan {
  const { club, choices, findings, directory } = context;
  const written = readRankings(context);
  refuseIfEmpty(written, context);
  if (written.length > IMPORT_LIMITS.tournaments) {
    refuse('exchange.too-many-tournaments', { limit: IMPORT_LIMITS.tournaments });
  }
  const takeEarlier = earlierImports(club);
  const rankings = findings.readEach(findings.problems.length > 0 ? [] : written, (ranking) => {
    const { name, date, game = choices.game } = ranking;
    const rules = usualRules(club, { kind: game ?? FIRST_GAMES[0] });
    const earlier = takeEarlier(ranking);
    if (!game && earlier?.game && earlier.game !== gameIdOf(rules))
      refuse('exchange.other-game', { name }, 'game');
    const rows = placed(ranking, rules, findings);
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
    losses: rankings.flatMap(({ earlier }) => (earlier ? lossesOf(club, earlier) : [])),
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
      const replaced = rankings.flatMap(({ earlier }) => earlier?.id ?? []).join(' ');
      if (ids.length === 1) note(club, 'exchange.log.tournament', { tournament: ids[0] });
      else note(club, 'exchange.log.tournaments', {}, { count: ids.length, replaced });
      return ids;
    },
  };
}

/** The best first. */
function placed({ name, rows }: WrittenRanking, rules: Rules, findings: Findings): PlacedRow[] {
  if (rows.length > MAX_ENTRANTS)
    refuse('exchange.too-many-entrants', { name, limit: MAX_ENTRANTS });
  const numbered: PlacedRow[] = [];
  for (const row of rows.filter(({ place }) => place !== 'unplaced')) {
    numbered.push({ ...row, place: placeOf(row, numbered, findings) });
  }
  refuseIfStartsAgain(numbered);
  refuseIfListedTwice(rows);

  const last = Math.max(numbered.length, ...numbered.map(({ place }) => place)) + 1;
  const unplaced = rows.filter(({ place }) => place === 'unplaced');
  const written = [...numbered, ...unplaced.map((row) => ({ ...row, place: last }))];
  const ordered = inFinalOrder(written.map((row) => ({ ...row, written: row.place })));
  const notice = (key: KeyUnder<'past.notices'>, { cell }: RankedRow): void =>
    findings.noticeRow(`past.notices.${key}`, cell.row, cell.sheet);

  for (const row of unplaced) notice('unplaced', row);
  const sign = directionOf(rules) === 'lower' ? -1 : 1;
  ordered.forEach((row, index) => {
    const above = ordered[index - 1];
    if (row.place !== row.written) notice('renumbered', row);
    if (row.place > index + 1 && row.place !== above?.place && !above) notice('no-first', row);
    const isBetter =
      above &&
      above.points !== null &&
      row.points !== null &&
      sign * (row.points - above.points) > 0;
    if (isBetter && above.place !== row.place && row.written !== last) notice('more-points', row);
  });
  return ordered;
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
  if (back && !areOneTable) refuseCell('past.starts-again', back.cell);
}

function refuseIfListedTwice(rows: readonly RankedRow[]): void {
  const seen = new Map<Named | string, number>();
  for (const row of rows) {
    const team = row.teamName && row.teamName !== NO_NAME ? [keyOfSide(row)] : [];
    for (const who of [...team, ...row.people]) {
      const earlier = seen.get(who);
      const name = typeof who === 'string' ? nameOfSide(row) : who.name;
      if (earlier) refuseCell('past.listed-twice', row.cell, { name, earlier });
      seen.set(who, row.cell.row);
    }
  }
}

interface Earlier {
  readonly id: number;
  readonly name: string;
  readonly game: string | null;
  readonly matches: number;
}

/** Gives each earlier import once, so that two of one name and day both come back. */
function earlierImports(club: Club): (ranking: WrittenRanking) => Earlier | undefined {
  const keyOf = (title: { name: string; date: string | null }): string =>
    `${title.date} ${nameKey(title.name)}`;
  const { id, name, date, origin } = tournaments;
  const game = sql<string | null>`${sql.raw(TOURNAMENT_GAME)}`;
  const matches = sql<number>`(SELECT count(*) FROM matches WHERE tournament_id = tournaments.id)`;
  const stored = club.db.select({ id, name, date, origin, game, matches }).from(tournaments).all();
  const imported = importedIdentities(club);
  const byTitle = Map.groupBy(stored, keyOf);
  const byFormerTitle = Map.groupBy(stored, (row) => keyOf(imported.get(row.id) ?? row));
  const taken = new Set<number>();

  return (ranking) => {
    const key = keyOf(ranking);
    const same = [...(byTitle.get(key) ?? []), ...(byFormerTitle.get(key) ?? [])];
    if (same.some((row) => row.origin === 'app'))
      refuse('exchange.run-in-the-app', { name: ranking.name }, 'tournament');
    const earlier = same.find((row) => !taken.has(row.id));
    if (earlier) taken.add(earlier.id);
    return earlier;
  };
}

function lossesOf(club: Club, { id, name, matches }: Earlier): Message[] {
  const results = matches > 0 ? [message('past.lost.matches', { name, count: matches })] : [];
  return [...results, ...correctionsOf(club, id)];
}
