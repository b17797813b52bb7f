// One player's record at the card table. It reads the reviews, and no statistic of the club reads it.
import { readJson } from '#db/json';
import type { Notation } from '#engine/cards/card';
import { MISTAKE_KINDS, type MistakeKind } from '#engine/game/mistakes';
import { notationOf, type PlayedRules } from '#engine/games/played';
import type { GameKind } from '#engine/games/rules';
import { chunks, sum } from '#engine/lists';
import { BOT_LEVELS, kindOf, type BotLevel } from '#engine/vocabulary';
import type { Club } from '../club';
import { NEWEST_FIRST, rowsOfPlayer, type PlayerRef } from './players';

const MOST_POINTS = 20;
const MISTAKES_SHOWN = 3;

export interface LevelTally {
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

export interface MistakeTally {
  readonly kind: MistakeKind;
  readonly count: number;
}

/** Each variant has its own, since a longer deal has more to lose. */
export interface GameReport {
  readonly kind: GameKind;
  /** Names its words and its unit. */
  readonly notation: Notation;
  readonly levels: readonly LevelTally[];
  /** Those that have been reviewed. */
  readonly deals: number;
  /** On average a deal: thirds, or in Truco hundredths of the chance of winning. */
  readonly lost: number;
  readonly overTime: readonly Stretch[];
  /** The commonest first. */
  readonly mistakes: readonly MistakeTally[];
}

interface ReviewedDeal {
  readonly date: string | null;
  readonly lost: number;
}

interface PlayedMatch extends Omit<LevelTally, 'level'> {
  /** A place in `BOT_LEVELS`. */
  readonly strength: number | null;
}

const STRENGTH = `CASE bot ${BOT_LEVELS.map((level, n) => `WHEN '${level}' THEN ${n}`).join(' ')} END`;

/** A finished match in which nobody won a game was one game, drawn. */
const MATCHES = `
  SELECT games_won AS won,
    max(state = 'finished', (
      SELECT sum(games_won) FROM sides JOIN cached_sides ON side_id = sides.id
      WHERE sides.match_id = seats.match_id)) AS played,
    (SELECT max(${STRENGTH}) FROM sides CROSS JOIN players ON players.side_id = sides.id
      WHERE sides.match_id = seats.match_id AND sides.id <> seats.side_id) AS strength,
    (SELECT rules FROM games JOIN played_games ON game_id = games.id
      WHERE games.match_id = seats.match_id ORDER BY number LIMIT 1) AS rules
  FROM seats CROSS JOIN cached_matches USING (match_id) CROSS JOIN cached_sides USING (side_id)
  WHERE played > 0 ORDER BY match_id DESC`;

const REVIEWED = `
  SELECT rules, date, lost FROM own_deals WHERE review_id IS NOT NULL ORDER BY ${NEWEST_FIRST}`;

const MISTAKES = `
  SELECT rules, kind, count(*) AS count FROM own_deals CROSS JOIN cached_mistakes USING (review_id)
  GROUP BY rules, kind`;

/** One for each kind of game, the latest played first. */
export function reportOf(club: Club, player: PlayerRef): GameReport[] {
  const known = new Map<string, PlayedRules | undefined>();
  const notations = new Map<GameKind, Notation>();

  function byKind<Row>(query: string): Map<GameKind | undefined, Row[]> {
    return Map.groupBy(rowsOfPlayer<Row & { rules: string }>(club, query, player), (row) => {
      if (!known.has(row.rules)) known.set(row.rules, readJson('playedRules', row.rules));
      const rules = known.get(row.rules);
      if (rules) notations.set(kindOf(rules), notationOf(rules));
      return rules && kindOf(rules);
    });
  }

  const reviewed = byKind<ReviewedDeal>(REVIEWED);
  const matches = byKind<PlayedMatch>(MATCHES);
  const mistakes = byKind<MistakeTally>(MISTAKES);
  return [...notations].map(([kind, notation]) => {
    const deals = reviewed.get(kind) ?? [];
    return {
      kind,
      notation,
      levels: levelsOf(matches.get(kind) ?? []),
      deals: deals.length,
      lost: meanLoss(deals),
      overTime: stretchesOf(deals),
      mistakes: commonest(mistakes.get(kind) ?? []),
    };
  });
}

function levelsOf(matches: readonly PlayedMatch[]): LevelTally[] {
  return [...BOT_LEVELS, null].flatMap((level) => {
    const against = matches.filter(
      ({ strength }) => (BOT_LEVELS[strength ?? -1] ?? null) === level,
    );
    const played = sum(against.map((match) => match.played));
    return played > 0 ? { level, played, won: sum(against.map(({ won }) => won)) } : [];
  });
}

function commonest(tallies: readonly MistakeTally[]): MistakeTally[] {
  return MISTAKE_KINDS.map((kind) => ({
    kind,
    count: sum(tallies.map((tally) => (tally.kind === kind ? tally.count : 0))),
  }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MISTAKES_SHOWN);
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
