// A closed season from its spreadsheet: a row a member, a column a night, and perhaps a total.
import { note } from '#club/history/notes';
import { NO_NAME, optionalName } from '#club/names';
import { listSeasons } from '#club/seasons/lookup';
import { storeWrittenSeason } from '#club/seasons/written';
import { usualRules } from '#club/games/rules';
import { bestNightsBehind, placesByPoints, addsUp } from '#engine/league/written';
import {
  HUNDREDTHS,
  MAX_SEASON_ROWS,
  shownPoints,
  type SeasonRanks,
} from '#engine/league/vocabulary';
import { sum, tiersBy, withRanks } from '#engine/lists';
import { message, refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { FIRST_GAMES, gameIdOf } from '#engine/vocabulary';
import { cellOf, refuseCell, type Row } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { isAbsence, parsePlace, parsePoints } from '../reading/past-values';
import { PAST_WORDS, says } from '../reading/past-words';
import { WORDS } from '../reading/words';
import { BulkWriter } from './bulk-writer';
import {
  competitorOf,
  keyOfSide,
  nameOfSide,
  pointsReader,
  refuseIfEmpty,
  sideReader,
  type ListedSide,
} from './past-cells';
import type { ImportContext, ImportPlan } from './plan';
import { exportedScheme, readCalendar } from './season-nights';

interface SeasonRow extends ListedSide {
  readonly place: number | undefined;
  /** In hundredths, by column; nothing where they did not play. */
  readonly nights: ReadonlyMap<number, number>;
  readonly total: number;
}

export function planSeason(context: ImportContext): ImportPlan {
  const { club, choices, layout, findings, directory } = context;
  const name =
    optionalName(choices.season, 'season') ?? refuse('past.season-unnamed', {}, 'season');
  const earlier = listSeasons(club).find((season) => nameKey(season.name) === nameKey(name));
  if (earlier && !earlier.asWritten) refuse('past.season-kept', { name }, 'season');
  const game = choices.game
    ? gameIdOf(usualRules(club, { kind: choices.game }))
    : (earlier?.game ?? FIRST_GAMES[0]);

  const subheadings = layout.rows.slice(0, 1).find((row) => isSubheadings(row, context));
  const rows = readRows(
    layout.rows.filter((row) => row !== subheadings),
    context,
  );
  const columns = columnsOf(layout, 'night').filter((column) =>
    rows.some(({ nights }) => nights.has(column)),
  );
  const { nights, isYearUnknown, ...read } = readCalendar(context, { name, columns, subheadings });
  const dates = isYearUnknown && earlier ? earlier : read;
  if (isYearUnknown && !earlier)
    findings.notice('past.notices.no-year', { year: read.lastDate.slice(0, 4) });

  const sums = rows.map(({ total, nights: own }) => ({ total, nights: [...own.values()] }));
  const exported = exportedScheme(context);
  const bestNights = sums.every((row) => addsUp(row, exported.bestNights))
    ? exported.bestNights
    : bestNightsBehind(sums);
  if (bestNights) findings.notice('past.notices.best-nights', { count: bestNights });
  rows.forEach(({ cell }, index) => {
    const isOff = columns.length > 0 && !addsUp(required(sums[index]), bestNights);
    if (isOff) findings.noticeRow('past.notices.total-differs', cell.row);
  });

  const ranks = ranksOf(rows);
  const ranked = inOrder(rows, context).filter(({ item }) => {
    const isNobody = ranks === 'members' && item.people.length === 0;
    if (isNobody) findings.noticeRow('exchange.notices.no-name', item.cell.row);
    return !isNobody;
  });
  const winners = ranked.filter(({ rank }) => rank === 1).map(({ item }) => item);
  const params = {
    name,
    count: nights.length,
    winners: winners.map(nameOfSide).join(', '),
    points: shownPoints(winners[0]?.total ?? 0),
  };
  return {
    count: ranked.length,
    tournaments: [],
    understood: [
      message('past.understood.season', params),
      ...(earlier ? [message('past.understood.replaces', { name })] : []),
    ],
    store() {
      directory.addNewcomers(new BulkWriter(club), 'member');
      const places = columns.map((column) =>
        placesByPoints(rows.flatMap((row) => row.nights.get(column) ?? [])),
      );
      const frozen = ranked.map(({ item, rank }) => ({
        ...competitorOf(item, directory),
        rank,
        hundredths: Math.round(item.total),
        results: columns.flatMap((column, night) => {
          const hundredths = item.nights.get(column);
          return hundredths === undefined
            ? []
            : { night, hundredths, place: required(places[night]?.get(hundredths)) };
        }),
      }));
      const { firstDate, lastDate } = dates;
      const season = {
        name,
        game,
        firstDate,
        lastDate,
        ranks,
        frozenNights: nights,
        scheme: { ...exported, bestNights },
      };
      note(club, 'past.log.season', {
        season: storeWrittenSeason(club, { ...season, rows: frozen }, earlier?.id),
      });
      return [];
    },
  };
}

/** A second row of headings: the days below the nights' numbers, say. */
function isSubheadings(row: Row, { layout }: ImportContext): boolean {
  const filled = row.cells.flatMap((text, column) => (text ? column : []));
  const hasName = filled.some((column) =>
    ['name', 'given', 'family', 'team'].includes(layout.roles[column] ?? ''),
  );
  const nights = filledCells(row, columnsOf(layout, 'night'));
  return !hasName && nights.some(({ text }) => !isAbsence(text) && !parsePoints(text));
}

function readRows(listed: readonly Row[], context: ImportContext): SeasonRow[] {
  const { layout, findings, directory } = context;
  const readSide = sideReader(layout, directory);
  const readPoints = pointsReader(context);
  const [nightColumns, totalColumns] = [
    columnsOf(layout, 'night'),
    columnsOf(layout, 'total').slice(-1),
  ];
  if (nightColumns.length + totalColumns.length === 0) refuse('past.no-night-column');
  if (listed.length > MAX_SEASON_ROWS) refuse('exchange.too-many-rows', { limit: MAX_SEASON_ROWS });
  const seen = new Map<string, number>();

  const rows = findings.readEach(listed, (row): SeasonRow | undefined => {
    const figures = (columns: number[]) =>
      filledCells(row, columns).filter(({ text }) => !isAbsence(text));
    const [played, [written]] = [figures(nightColumns), figures(totalColumns)];
    const [first = ''] = row.cells.filter(Boolean);
    const hasNoFigures = played.length === 0 && !written;
    const isSummary = [PAST_WORDS.total, PAST_WORDS.figure, PAST_WORDS.entrants].some((words) =>
      says(first, words, WORDS.number, WORDS.score, WORDS.person, PAST_WORDS.night),
    );
    if (
      hasNoFigures ||
      (isSummary &&
        !directory.isKnown(first) &&
        row.cells.filter((text) => /\p{L}/u.test(text) && !isAbsence(text)).length === 1)
    ) {
      return void findings.noticeRow(
        hasNoFigures ? 'past.notices.no-points' : 'exchange.notices.skipped',
        row.number,
      );
    }
    const side = readSide(row);
    if (!side) {
      if (row !== listed.at(-1)) refuseCell('past.name-missing', played[0] ?? required(written));
      return void findings.noticeRow('exchange.notices.no-name', row.number);
    }
    const earlier = side.teamName === NO_NAME ? undefined : seen.get(keyOfSide(side));
    if (earlier) refuseCell('past.listed-twice', side.cell, { name: nameOfSide(side), earlier });
    seen.set(keyOfSide(side), row.number);

    const nights = played.map((cell) => ({ column: cell.column, ...readPoints(cell) }));
    if (!written && totalColumns.length > 0)
      findings.noticeRow('past.notices.no-total', row.number);
    const total = written
      ? readPoints(written).value
      : sum(nights.filter(({ isDropped }) => !isDropped).map(({ value }) => value));
    return {
      ...side,
      place: parsePlace(cellOf(row, layout.roles.indexOf('place')).text),
      nights: new Map(nights.map(({ column, value }) => [column, value * HUNDREDTHS])),
      total: shownPoints(total * HUNDREDTHS) * HUNDREDTHS,
    };
  });
  refuseIfEmpty(rows, context);
  return rows;
}

function ranksOf(rows: readonly SeasonRow[]): SeasonRanks {
  if (rows.some(({ teamName }) => teamName !== null && teamName !== NO_NAME)) return 'teams';
  return rows.some(({ people }) => people.length > 1) ? 'pairs' : 'members';
}

/** By the total. Written places only part those who are level, as a play-off may have done. */
function inOrder(
  rows: readonly SeasonRow[],
  context: ImportContext,
): { item: SeasonRow; rank: number }[] {
  const sign = doesLowestWin(rows, context) ? -1 : 1;
  const tiers = tiersBy(rows, ({ total }) => sign * Math.round(total)).flatMap((level) =>
    level.every(({ place }) => place) ? tiersBy(level, ({ place = 0 }) => -place) : [level],
  );
  const ranked = withRanks(tiers);
  ranked.forEach(({ item: { place, cell } }, index) => {
    const above = ranked[index - 1]?.item.place;
    if (place && above && place < above)
      context.findings.noticeRow('past.notices.place-differs', cell.row);
  });
  return ranked;
}

/** Some clubs add up places, so that the lowest total wins. Only the file's own places show it. */
function doesLowestWin(rows: readonly SeasonRow[], { findings, layout }: ImportContext): boolean {
  const heading = layout.headings?.cells[layout.roles.indexOf('place')] ?? '';
  if (!says(heading, PAST_WORDS.place, PAST_WORDS.anySheet)) return false;
  const totals = rows.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)).map(({ total }) => total);
  const rises = totals.every((total, index) => total >= (totals[index - 1] ?? total));
  if (!rises || totals[0] === totals.at(-1) || !rows.every(({ place }) => place)) return false;
  const answer = findings.ask({
    topic: 'lowest-wins',
    subject: '',
    text: message('past.ask.lowestWins'),
    options: [
      { value: 'lowest', label: message('past.ask.lowest') },
      { value: 'highest', label: message('past.ask.highest') },
    ],
    answer: 'lowest',
    isPressing: true,
  });
  return answer === 'lowest';
}
