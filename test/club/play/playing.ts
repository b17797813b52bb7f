import { deal } from '#club/play/dealing';
import { liftCurtain } from '#club/play/looking';
import { botTurn, makeBotMove, makeMove } from '#club/play/moves';
import { tableView } from '#club/play/view';
import { transact } from '#club/transaction';
import { pickOne, seededRandom } from '#engine/random';

export const BOT = { bot: 'beginner' };

export function atTable(club, useCase, input) {
  return transact(club, () => useCase(club, input), { undoable: false });
}

/** Does whatever is due, at random, and gives the table as it then stands. */
export function advance(club, table, random) {
  const { matchId, step, due, sitters, looking, scene } = table;
  const at = { matchId, step };
  if (due.kind !== 'move') {
    atTable(club, deal, at);
  } else if (sitters[due.seat].bot) {
    const move = pickOne(botTurn(club, at).view.legalMoves, random);
    atTable(club, makeBotMove, { ...at, move });
  } else if (looking !== due.seat) {
    liftCurtain(club, at);
  } else {
    atTable(club, makeMove, { ...at, move: pickOne(scene.offers, random).text });
  }
  return tableView(club, { matchId });
}

export function playUntil(club, matchId, isReached = ({ due }) => due.kind === 'nothing') {
  const random = seededRandom(matchId);
  let table = tableView(club, { matchId });
  while (!isReached(table)) table = advance(club, table, random);
  return table;
}

export const isPersonToPlay = ({ scene }) => scene?.task === 'play' && scene.offers.length > 0;
