import { expect, test } from 'vitest';
import { trucoBot } from '#bots/truco/bot';
import { Facts } from '#bots/truco/facts';
import { movesOf } from '#bots/truco/levels';
import { formatMove } from '#engine/games/truco/notation';
import type { TrucoView } from '#engine/games/truco/types';
import { range } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { BOT_LEVELS } from '#engine/vocabulary';
import { betterMove } from './hindsight';
import { after, describeView, move, seededChoices } from './positions';

/** `FUZZ=100` looks at a hundred times as many hands. */
const HANDS = 5 * Number(process.env.FUZZ ?? 1);

function everyMoveOfAnyLevel(view: TrucoView) {
  const made = BOT_LEVELS.flatMap((level) => movesOf(new Facts(view), level, seededRandom(1)));
  return new Set(made.flatMap((each) => (each.probability > 0 ? formatMove(each.move) : [])));
}

test.each([
  ['an envido that risks a won game', after('7c 6c 4e', '1e 1b 7e', '4e', [29, 29]), 'envido'],
  ['a decline that loses the game', after('3c 2o 5e', '4b 5o 6e', 'truco', [29, 29]), 'no-quiero'],
  ['a first trick given away for nothing', after('12c 2o 5e', '3b 5o 4e', '12c'), '4e'],
])('the engine alone finds %s', (_, view, made) => {
  expect(betterMove(view, move(made))).toBeDefined();
});

test.each([{}, { flor: true, sonBuenas: true }, { players: 4 as const }])(
  'near the target of %j, no level makes a move when another is never worse and sometimes better',
  (rules) => {
    const blunders = seededChoices(HANDS, 5, rules).flatMap((view) =>
      [...everyMoveOfAnyLevel(view)].flatMap((made) => {
        const better = betterMove(view, move(made));
        return better ? `${describeView(view)}: ${made}, not ${formatMove(better)}` : [];
      }),
    );
    expect(blunders).toEqual([]);
  },
  HANDS * 10_000,
);

test('for two, the beginner leaves nothing to chance, and the club level only whether to bluff', () => {
  for (const view of seededChoices(20, 30)) {
    const movesAt = (level) =>
      new Set(range(6).map((seed) => formatMove(trucoBot.choose({ view, level, seed }))));
    expect(movesAt('beginner').size).toBe(1);
    expect([...movesAt('club')].filter((made) => /play|quiero/.test(made)).length).toBeLessThan(2);
  }
});
