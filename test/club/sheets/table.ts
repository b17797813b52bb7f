import { addDeal } from '#club/sheets/deals';
import { createFriendly } from '#club/sheets/friendlies';
import { sheetView } from '#club/sheets/view';
import { seatingOf } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { run, testClub } from '#test/support/club';

/** A friendly between unnamed players, and short ways to write on its sheet and read it. */
export function friendly(
  rules = tresetteRules(),
  length = { kind: 'one-game' },
  club = testClub(),
) {
  const shape = seatingOf(rules);
  const players = Array.from({ length: shape.sideSizes[0] }, () => ({}));
  const sides = Array.from({ length: shape.sides }, () => ({ players }));
  const matchId = run(club, createFriendly, { rules, length, sides });

  const view = () => sheetView(club, matchId);
  const game = () => view().games[view().currentGame - 1];
  const send = (useCase, input = {}) =>
    run(club, useCase, { matchId, game: view().currentGame, row: game().nextRow, ...input });
  const deal = (...counts) => {
    for (const count of counts) send(addDeal, { deal: counted(count) });
  };
  const cached = () =>
    club.db.$client
      .prepare(
        `SELECT state, place, score, games_won AS won FROM sides
         JOIN cached_matches USING (match_id) JOIN cached_sides ON side_id = sides.id
         WHERE match_id = ? ORDER BY position`,
      )
      .all(matchId);

  return { club, matchId, view, game, send, deal, cached };
}

export function counted(...thirds) {
  return { kind: 'tresette', unit: 'thirds', counts: [...thirds.map(String), ''], aside: null };
}
