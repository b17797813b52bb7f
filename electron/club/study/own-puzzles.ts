// Puzzles from a player's own mistakes.
import { seedAt } from '#bots/seed';
import { readJson } from '#db/json';
import { playOf } from '#engine/games/played';
import { refuse } from '#engine/refusal';
import { stateBefore } from '#engine/table/replay';
import type { Club } from '../club';
import { NEWEST_FIRST, rowsOfPlayer, type PlayerRef } from './players';
import { puzzleKey, type Puzzle } from './puzzle';
import { finishedDeal, type OwnDeal } from './reviewing';

/** Older mistakes say little about how somebody plays now. */
const MOST_PUZZLES = 60;

interface Row extends OwnDeal {
  readonly record: string;
  readonly move: number;
}

const PUZZLES = `
  SELECT match_id AS matchId, game_number AS game, deal_number AS deal, seat, record, move
  FROM own_deals CROSS JOIN cached_mistakes USING (review_id)
  WHERE is_puzzle ORDER BY ${NEWEST_FIRST}, move DESC LIMIT ${MOST_PUZZLES}`;

function keyedRows(club: Club, player: PlayerRef): (Row & { key: string })[] {
  return rowsOfPlayer<Row>(club, PUZZLES, player).flatMap((row) => {
    const deal = readJson('recordedDeal', row.record);
    return deal ? { ...row, key: puzzleKey(deal, row.move) } : [];
  });
}

/** The newest first. */
export function ownPuzzles(club: Club, player: PlayerRef): { key: string }[] {
  return keyedRows(club, player).map(({ key }) => ({ key }));
}

export function ownPuzzle(club: Club, { key, ...player }: PlayerRef & { key: string }): Puzzle {
  const gone = (): never => refuse('study.no-such-puzzle');
  const row = keyedRows(club, player).find((each) => each.key === key) ?? gone();
  const { rules, deal, sitters } = finishedDeal(club, row) ?? gone();
  const made = deal.steps[row.move] ?? gone();

  const game = playOf(rules);
  const reached = deal.steps[row.move - 1]?.state ?? deal.opening;
  const state = stateBefore(game, reached, made);
  const view = game.view(state, made.seat);
  return {
    key,
    state,
    view,
    sitters,
    made: made.move,
    ways: null,
    weigh: (bots) => bots.weigh({ view, seed: seedAt(view) }),
  };
}
