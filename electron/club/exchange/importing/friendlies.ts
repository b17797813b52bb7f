// Matches outside any tournament, as the archive's list exports them.
import { matches, players, sides } from '#db/schema/matches';
import { games } from '#db/schema/sheets';
import { seatingOf } from '#engine/games/rules';
import { range } from '#engine/lists';
import { required } from '#engine/refusal';
import { BOT_NAMES } from '#engine/table/vocabulary';
import { BOT_LEVELS, gameIdOf } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { LANGUAGES } from '#language/vocabulary';
import type { BulkWriter } from './bulk-writer';
import type { ImportContext } from './plan';
import { placesIn, refuseRow, type ResultRow } from './result-row';
import { endingOf } from './store-matches';

const STANDING_IN = ['sheet.us', 'sheet.them', 'sheet.bot', 'sheet.player', 'play.you'] as const;

const STORED = `
  SELECT cached.date, cached.game, json_group_array(json_array(
    (SELECT json_group_array(person_id ORDER BY person_id) FROM players
     WHERE side_id = sides.id AND person_id IS NOT NULL), score, place) ORDER BY position)
  FROM matches JOIN cached_matches AS cached ON cached.match_id = matches.id
    JOIN sides ON sides.match_id = matches.id JOIN cached_sides ON side_id = sides.id
  WHERE tournament_id IS NULL GROUP BY matches.id`;

/** `Us`, `Gigi (club player)`, or once `Computer 2`: what the app calls one who is no person on file. */
export function isPlaceholder(name: string): boolean {
  const number = Number(/\d+/.exec(name)?.[0] ?? 0);
  return LANGUAGES.map(translatorFor).some(
    ({ t }) =>
      STANDING_IN.some((key) => t(key, { number }) === name) ||
      BOT_LEVELS.some((level) =>
        BOT_NAMES[level].some(
          (bot) =>
            name.startsWith(bot) &&
            name === t('play.bot', { name: bot, level: t(`play.ranks.${level}`) }),
        ),
      ),
  );
}

/** Each stored friendly stands for one row with its day, game, people and result. */
export function newFriendlies(
  rows: readonly ResultRow[],
  { club, findings }: ImportContext,
): ResultRow[] {
  if (rows.length === 0) return [];
  const stored = Map.groupBy(club.db.$client.prepare<[], unknown[]>(STORED).raw().all(), String);
  return findings.readEach(rows, (row) => {
    const people = row.sides.flatMap((side) => side.people);
    const twice = people.find((named, index) => people.indexOf(named) < index);
    if (twice) refuseRow('exchange.twice-in-a-match', row, { name: twice.name });

    const result = row.sides.map((side, position) => [
      side.people.map(({ person }) => person?.id ?? 0).sort((a, b) => a - b),
      row.scores?.[position] ?? null,
      placesIn(row)[position],
    ]);
    const key = String([row.date, gameIdOf(required(row.rules)), JSON.stringify(result)]);
    if (!stored.get(key)?.pop()) return row;
    findings.noticeRow('exchange.notices.friendly-known', row.row, row.sheet);
    return undefined;
  });
}

export function storeFriendlies(
  rows: readonly ResultRow[],
  { directory }: ImportContext,
  writer: BulkWriter,
): void {
  // The list has the latest first.
  for (const row of rows.toReversed()) {
    const rules = required(row.rules);
    const matchId = writer.insert(matches, [
      { rules, length: { kind: 'one-game' }, date: row.date },
    ]);
    const most = Math.max(...row.sides.map(({ people }) => people.length));
    const size = seatingOf(rules).sideSizes.find((each) => each >= most) ?? most;
    for (const [position, { people }] of row.sides.entries()) {
      const forfeited = row.isForfeit && position !== row.winner;
      const sideId = writer.insert(sides, [{ matchId, position, forfeited }]);
      const ids = people.map((named) => directory.idOf(named));
      writer.insert(
        players,
        range(size).map((place) => ({ sideId, position: place, personId: ids[place] })),
      );
    }
    const ending = endingOf(row);
    if (ending) writer.insert(games, [{ matchId, number: 1, ending }]);
  }
}
