import { expect, test } from 'vitest';
import { JOBS } from '#bots/jobs';
import { playOf } from '#engine/games/played';
import { tresetteRules } from '#engine/games/tresette/rules';
import { replayRecord } from '#engine/table/replay';
import { BOT_LEVELS } from '#engine/vocabulary';

const hands = [
  '1d 1c 1s 2d 3d 4d 5d 6d 7d 8d',
  '2c 2s 2b 4c 5c 6c 7c 8c 9c 9d',
  '3c 3s 3b 4s 5s 6s 7s 8s 9s 10s',
  '1b 4b 5b 6b 7b 8b 9b 10b 10c 10d',
].map((hand) => hand.split(' '));

function moveOf(level, choices, start, moves) {
  const rules = tresetteRules(choices);
  const game = playOf(rules);
  const { state } = replayRecord({ rules, start, deals: [{ dealer: 3, hands, moves }] });
  const view = game.view(state, game.seatToAct(state));
  return game.formatMove(JOBS.chooseMove({ view, level, seed: 1, effort: 2 }));
}

test.each(BOT_LEVELS)('%s declares on its first turn, and then plays', (level) => {
  const after = (...moves) => moveOf(level, { declareAt: 'first-turn' }, [0, 0], moves);
  expect(after('0 play 3d')).toBe('declare 2');
  expect(after('0 play 3d', '1 declare 2')).toBe('play 9d');
});

test.each(BOT_LEVELS)('%s claims as soon as it can, and not a third sooner', (level) => {
  // Two figures and the trick: three thirds.
  const trick = ['0 play 3d', '1 play 9d', '2 play 4s', '3 play 10d'];
  expect(moveOf(level, { claims: true }, [60, 0], trick)).toBe('claim');
  expect(moveOf(level, { claims: true }, [59, 0], trick)).toMatch(/^play/);
  expect(moveOf(level, { claims: true, scoring: 'classic' }, [60, 0], trick)).toBe('claim');
  // The trick just won is not the deal's last, and so not worth that one's point.
  expect(moveOf(level, { claims: true, scoring: 'classic' }, [57, 0], trick)).toMatch(/^play/);
});
