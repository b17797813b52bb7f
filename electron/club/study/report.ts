// One player's record at the card table. It reads the reviews, and no statistic of the club reads it.
import type { Notation } from '#engine/cards/card';
import { MISTAKE_KINDS, type MistakeKind } from '#engine/game/mistakes';
import { notationOf, playedRulesSchema, type PlayedGameName } from '#engine/games/played';
import { chunks, sum } from '#engine/lists';
import { BOT_LEVELS, type BotLevel } from '#engine/vocabulary';
import type { Club } from '../club';
import { NEWEST_FIRST, rowsOfPlayer, type PlayerRef } from './players';

const MOST_POINTS = 20;
const KINDS_SHOWN = 3;

export interface LevelTally {
  readonly game: PlayedGameName;
  /** Of the strongest computer among the opponents; null where they were all people. */
  readonly level: BotLevel | null;
  readonly played: number;
  readonly won: number;
}

/** A run of deals, and what each lost on average. */
export interface Stretch {
  readonly date: string | null;
  /** How many deals had been played by its end. */
  readonly deal: number;
  readonly lost: number;
}

export interface GameReport {
  readonly game: PlayedGameName;
  /** Names its words and its unit. */
  readonly notation: Notation;
  readonly levels: readonly LevelTally[];
  /** Those that have been reviewed. */
  readonly deals: number;
  /** On average a deal: thirds, or in Truco hundredths of the chance of winning. */
  readonly lost: number;
  readonly overTime: readonly Stretch[];
  /** The commonest first. */
  readonly mistakes: readonly { readonly kind: MistakeKind; readonly count: number }[];
}

interface ReviewedDeal {
  readonly game: PlayedGameName;
  readonly date: string | null;
  readonly lost: number;
}

const STRENGTH = `CASE bot ${BOT_LEVELS.map((level, n) => `WHEN '${level}' THEN ${n}`).join(' ')} END`;

/** A finished match in which nobody won a game was one game, drawn. */
const BY_LEVEL = `
  SELECT game, strength, sum(played) AS played, sum(won) AS won FROM (
    SELECT game, games_won AS won,
      max(state = 'finished', (
        SELECT sum(games_won) FROM sides JOIN cached_sides ON side_id = sides.id
        WHERE sides.match_id = seats.match_id)) AS played,
      (SELECT max(${STRENGTH}) FROM sides CROSS JOIN players ON players.side_id = sides.id
        WHERE sides.match_id = seats.match_id AND sides.id <> seats.side_id) AS strength
    FROM seats CROSS JOIN cached_matches USING (match_id) CROSS JOIN cached_sides USING (side_id))
  WHERE played > 0 AND game IS NOT NULL GROUP BY game, strength ORDER BY game, strength NULLS LAST`;

const REVIEWED = `
  SELECT game, date, lost FROM own_deals WHERE review_id IS NOT NULL ORDER BY ${NEWEST_FIRST}`;

const BY_KIND = `
  SELECT game, kind, count(*) AS count FROM own_deals CROSS JOIN cached_mistakes USING (review_id)
  GROUP BY game, kind ORDER BY count DESC, kind`;

/** Finished games, by game and by the level of the opponents. */
function gamesByLevel(club: Club, player: PlayerRef): LevelTally[] {
  type Row = Omit<LevelTally, 'level'> & { strength: number | null };
  return rowsOfPlayer<Row>(club, BY_LEVEL, player).map(({ strength, ...tally }) => ({
    ...tally,
    level: BOT_LEVELS[strength ?? -1] ?? null,
  }));
}

/** One for each game, the latest played first. */
export function reportOf(club: Club, player: PlayerRef): GameReport[] {
  type Counted = { game: PlayedGameName; kind: MistakeKind; count: number };
  const levels = gamesByLevel(club, player);
  const reviewed = rowsOfPlayer<ReviewedDeal>(club, REVIEWED, player);
  const kinds = rowsOfPlayer<Counted>(club, BY_KIND, player);

  return [...new Set([...reviewed, ...levels].map(({ game }) => game))].map((game) => {
    const deals = reviewed.filter((deal) => deal.game === game);
    return {
      game,
      notation: notationOf(playedRulesSchema.parse({ game })),
      levels: levels.filter((tally) => tally.game === game),
      deals: deals.length,
      lost: meanLoss(deals),
      overTime: stretchesOf(deals),
      mistakes: kinds
        .filter((each) => each.game === game && MISTAKE_KINDS.includes(each.kind))
        .slice(0, KINDS_SHOWN)
        .map(({ kind, count }) => ({ kind, count })),
    };
  });
}

/** From deals given newest first, so that only the oldest stretch can be short. */
function stretchesOf(deals: readonly ReviewedDeal[]): Stretch[] {
  const length = Math.ceil(deals.length / MOST_POINTS) || 1;
  return chunks(deals, length)
    .map((stretch, index) => ({
      date: stretch[0]?.date ?? null,
      deal: deals.length - index * length,
      lost: meanLoss(stretch),
    }))
    .reverse();
}

function meanLoss(deals: readonly ReviewedDeal[]): number {
  return sum(deals.map(({ lost }) => lost)) / (deals.length || 1);
}
