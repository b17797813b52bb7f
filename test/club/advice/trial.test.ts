import { describe, expect, test } from 'vitest';
import { seedAt } from '#bots/seed';
import { courseOf, playOn } from '#club/advice/trial';
import { playOf, sceneOf } from '#engine/games/played';
import { GAMES, playedDeal, quickMove, quickStudy } from './deals';

const { bots } = quickStudy;
const CLUB = { own: 'club', others: 'club' };

async function toTheEnd(trial, level) {
  const game = playOf(trial.rules);
  let view = await playOn(bots, trial, { moves: [] });
  while (view.due !== null) {
    const own = game.view(courseOf(trial, view.moves).state, trial.seat);
    expect(view.scene).toEqual(sceneOf(own));
    const move = view.due === trial.seat && quickMove({ view: own, level, seed: seedAt(own) });
    view = await playOn(bots, trial, {
      moves: view.moves,
      next: move ? game.formatMove(move) : null,
    });
  }
  return courseOf(trial, view.moves).deal;
}

describe.each(Object.entries(GAMES))('in %s', (_, rules) => {
  const table = playedDeal(rules, 3, CLUB, quickMove);
  const movesOf = ({ steps }) => steps.map(({ seat, move }) => ({ seat, move }));

  test('the same moves get the real deal’s replies, whoever now sits there', async () => {
    const levels = table.levels.map(() => 'beginner');
    const from = table.deal.steps.length >> 1;
    const deal = await toTheEnd({ ...table, levels, from }, 'club');
    expect(movesOf(deal)).toEqual(movesOf(table.deal));
  });

  test('other moves are answered by the bots, to the end of the deal', async () => {
    const deal = await toTheEnd({ ...table, from: 0 }, 'master');
    expect(playOf(rules).seatToAct(deal.state)).toBeNull();
    expect(movesOf(deal)).not.toEqual(movesOf(table.deal));
  });
});

test('a move out of turn, an illegal one and a place past the end are refused', async () => {
  const table = playedDeal(GAMES.mediatore, 3, CLUB, quickMove);
  const turnOf = (seat) => table.deal.steps.findLastIndex((step) => step.seat === seat);
  const at = (from, next) => playOn(bots, { ...table, from }, { moves: [], next });
  const gone = playOf(table.rules).formatMove(table.deal.steps[turnOf(1)].move);

  await expect(at(turnOf(1), gone)).rejects.toThrow('play.not-your-turn');
  await expect(at(turnOf(0), null)).rejects.toThrow('play.stale');
  await expect(at(turnOf(0), gone)).rejects.toThrow(/^move\./);
  await expect(at(turnOf(0), 'cheat')).rejects.toThrow('move.unknown');
  await expect(at(table.deal.steps.length, null)).rejects.toThrow('move.deal-over');
  await expect(at(99, undefined)).rejects.toThrow('play.nothing-to-replay');
});
