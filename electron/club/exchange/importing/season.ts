// A closed season from its spreadsheet.
import path from 'node:path';
import { usualRules } from '#club/games/rules';
import { note } from '#club/history/notes';
import { NO_NAME, optionalName } from '#club/names';
import { sideKey, type Competitor } from '#club/seasons/finishers';
import { readFrozen } from '#club/seasons/frozen';
import { keyOf, rollOfHonour } from '#club/seasons/honours';
import { listSeasons, type Season, type SeasonHeading } from '#club/seasons/lookup';
import { storeWrittenSeason } from '#club/seasons/written';
import {
  MAX_WINNERS,
  shownPoints,
  type PointsScheme,
  type SeasonRanks,
} from '#engine/league/vocabulary';
import { addsUp, bestNightsBehind, placesByPoints } from '#engine/league/written';
import { message, refuse, required } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { FIRST_GAMES, gameIdOf } from '#engine/vocabulary';
import { exportedSetting } from '../reading/exported-season';
import { shortened } from '../reading/grid';
import { columnsOf, filledCells } from '../reading/layout';
import { isSurelyNight } from '../reading/season-shape';
import { BulkWriter } from './bulk-writer';
import { gameReader, isSameTitle } from './past-cells';
import { isAnySheet, noticeOtherSheets, sheetsLike } from './past-sheets';
import { competitorOf, nameOfSide } from './past-sides';
import type { ImportContext, ImportPlan } from './plan';
import { exportedScheme, readCalendar } from './season-nights';
import { inOrder } from './season-order';
import { readSeasonRows, type SeasonRow } from './season-rows';

const NEARLY_ALL = 0.75;

export function planSeason(context: ImportContext): ImportPlan {
  const { club, layout, findings, directory } = context;
  const { rows, subheadings } = readSeasonRows(context);
  const given = nameOf(context);
  const named = listSeasons(club).find((season) => nameKey(season.name) === nameKey(given));
  const renamed = named ? undefined : sameUnderAnotherName(rows, context);
  const [earlier, name] = [named ?? renamed, renamed?.name ?? given];
  // The name is among the problems, and not in place of the plan, so that the window shows both.
  if (earlier && !earlier.asWritten) {
    findings.attempt(() => refuse('past.season-kept', { name }, 'season'));
  }
  noticeOtherSheets(sheetsLike(context, ['night', 'total']), context);

  const columns = columnsOf(layout, 'night').filter(
    (column) => layout.roles.includes('settings') || rows.some(({ nights }) => nights.has(column)),
  );
  const { nights, isYearUnknown, ...read } = readCalendar(context, { name, columns, subheadings });
  const { firstDate, lastDate } = renamed ?? (isYearUnknown && earlier ? earlier : read);
  if (earlier?.asWritten && (earlier.firstDate !== firstDate || earlier.lastDate !== lastDate)) {
    findings.notice('past.notices.other-dates', { name });
  }
  if (isYearUnknown && !earlier) {
    findings.notice('past.notices.no-year', { year: lastDate.slice(0, 4) });
  }
  noticeUnsureNights(columns, context);

  const ranks = ranksOf(rows);
  const heading = { name, firstDate, lastDate, ranks, frozenNights: nights };
  const season = { ...heading, game: gameOf(context, earlier), scheme: schemeOf(rows, context) };
  const ranked = inOrder(rows, context).filter(({ item }) => {
    const isNobody = ranks === 'members' && item.people.length === 0;
    if (isNobody) findings.noticeRow('exchange.notices.no-name', item.cell.row);
    return !isNobody;
  });
  const winners = ranked.filter(({ rank }) => rank === 1).map(({ item }) => item);
  if (winners.length > MAX_WINNERS) refuse('past.too-many-winners', { limit: MAX_WINNERS });
  if (winners.length === 0 && findings.problems.length === 0) refuse('past.no-champion');
  const honourId = earlier ? undefined : lineOnTheRoll(season, winners, context);
  const points = shownPoints(winners[0]?.total ?? 0);
  const understood = {
    ...message('past.understood.season', {
      name,
      count: nights.length,
      winners: winners.map(nameOfSide).join(', '),
      points,
    }),
    parts: { points: message('play.points', { count: points }) },
  };

  return {
    name,
    count: ranked.length,
    tournaments: [],
    understood: [
      understood,
      ...(earlier?.asWritten ? [message('past.understood.replaces', { name })] : []),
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
          if (hundredths === undefined) return [];
          return { night, hundredths, place: required(places[night]?.get(hundredths)) };
        }),
      }));
      const written = { ...season, rows: frozen };
      const id = storeWrittenSeason(club, written, { replaced: earlier?.id, honourId });
      note(club, 'past.log.season', { season: id });
      return [];
    },
  };
}

function nameOf({ choices, layout, source }: ImportContext): string {
  const sheet = source.grids[layout.sheet]?.name ?? '';
  const title = layout.titles.find(({ cells }) => cells.filter(Boolean).length === 1);
  const heading =
    source.grids.length > 1 && !isAnySheet(sheet) ? sheet : title?.cells.find(Boolean);
  const proposed =
    exportedSetting(layout, 'season_name') ||
    shortened(heading ?? path.parse(source.fileName).name);
  const name = choices.season ?? proposed;
  return optionalName(name, 'season') ?? refuse('past.season-unnamed', {}, 'season');
}

/** An imported season may have been renamed since. Its table gives it away. */
function sameUnderAnotherName(
  rows: readonly SeasonRow[],
  { club, findings }: ImportContext,
): SeasonHeading | undefined {
  const rowKey = (side: Competitor, total: number): string =>
    `${sideKey(side)} ${Math.round(total)}`;
  const written = new Set(
    rows.map(({ teamName, people, total }) =>
      rowKey({ teamName, personIds: people.map(({ person }) => person?.id ?? 0) }, total),
    ),
  );
  const same = listSeasons(club).find((season) => {
    const stored = season.asWritten ? readFrozen(club, season) : [];
    const shared = stored.filter((row) => written.has(rowKey(row, row.hundredths)));
    // A figure or two may have been corrected in the file.
    return shared.length > Math.max(stored.length, rows.length) * NEARLY_ALL;
  });
  if (!same) return undefined;
  const answer = findings.ask({
    topic: 'same-season',
    subject: '',
    text: message('past.ask.sameSeason', { name: same.name }),
    options: [
      { value: 'same', label: message('past.ask.replaceIt') },
      { value: 'another', label: message('past.ask.anotherSeason') },
    ],
    answer: 'another',
    isPressing: true,
  });
  return answer === 'same' ? same : undefined;
}

function gameOf(context: ImportContext, earlier?: Pick<Season, 'game'>): Season['game'] {
  const { club, choices, layout } = context;
  const [cell] = layout.rows.flatMap((row) => filledCells(row, columnsOf(layout, 'game')));
  if (cell?.text === FIRST_GAMES.join(' / ')) return null;
  const kind = cell ? gameReader(context)(cell) : choices.game;
  if (kind) return gameIdOf(usualRules(club, { kind }));
  return earlier ? earlier.game : FIRST_GAMES[0];
}

/** With no total to check them by, a column of card numbers would be added up as a night. */
function noticeUnsureNights(columns: readonly number[], { layout, findings }: ImportContext): void {
  const unsure = columns
    .flatMap((column) => layout.headings?.cells[column] || [])
    .filter((heading) => !isSurelyNight(heading));
  if (unsure.length === 0 || layout.roles.includes('total')) return;
  const params = { columns: unsure.map(shortened).join(', '), count: unsure.length };
  findings.notice('past.notices.added-up', params);
}

function schemeOf(rows: readonly SeasonRow[], context: ImportContext): PointsScheme {
  const sums = rows.map(({ cell, total, nights }) => ({
    cell,
    total,
    nights: [...nights.values()],
  }));
  const exported = exportedScheme(context);
  const isAsExported = sums.every((row) => addsUp(row, exported.bestNights));
  const bestNights = isAsExported ? exported.bestNights : bestNightsBehind(sums);
  if (bestNights) context.findings.notice('past.notices.best-nights', { count: bestNights });
  for (const row of sums.some(({ nights }) => nights.length > 0) ? sums : []) {
    if (!addsUp(row, bestNights))
      context.findings.noticeRow('past.notices.total-differs', row.cell.row);
  }
  return { ...exported, bestNights };
}

function ranksOf(rows: readonly SeasonRow[]): SeasonRanks {
  if (rows.some(({ teamName }) => teamName !== null && teamName !== NO_NAME)) return 'teams';
  return rows.some(({ people }) => people.length > 1) ? 'pairs' : 'members';
}

/** A list of champions may have come first, with this season's title in it. */
function lineOnTheRoll(
  season: Pick<Season, 'name' | 'firstDate' | 'lastDate'>,
  first: readonly SeasonRow[],
  context: ImportContext,
): number | undefined {
  const loose = rollOfHonour(context.club).filter(
    ({ seasonId, year }) =>
      seasonId === null && year >= parseInt(season.firstDate) && year <= parseInt(season.lastDate),
  );
  const titled = loose.find(({ title }) => nameKey(title) === nameKey(season.name));
  if (titled) return titled.id;
  const champions = new Set(
    first.flatMap(({ teamName, people }) => [
      keyOf({ personId: null, name: teamName ?? '' }),
      ...people.map(({ name }) => keyOf({ personId: null, name })),
      ...people.flatMap(({ person }) => (person ? keyOf({ personId: person.id }) : [])),
    ]),
  );
  return loose.find(
    (line) =>
      line.winners.every((winner) => champions.has(keyOf(winner))) &&
      isSameTitle({ ...line, other: season.name }, context),
  )?.id;
}
