import { expect, test } from 'vitest';
import { tresetteBot } from '#bots/tresette/bot';
import { PACK } from '#engine/cards/card';
import { tresetteRules } from '#engine/rules';
import { tresette } from '#engine/tresette/game';
import { cards } from './positions';

/** The hint for the last seat to speak in a Chiamata auction. */
function hintAfter(hand: string, moves: string[]) {
  const own = cards(hand);
  const rest = PACK.filter((card) => !own.includes(card));
  const others = [0, 1, 2, 3].map((seat) => rest.filter((_, index) => index % 4 === seat));
  const deal = { dealer: 4, hands: [...others, own], stock: [] };
  const state = moves.reduce(
    (now, move) => tresette.apply(now, tresette.parseMove(move)!),
    tresette.begin(tresetteRules({ variant: 'chiamata' }), deal),
  );
  const { move, reason } = tresetteBot.hint(tresette.view(state, 4), 1);
  return [tresette.formatMove(move), reason.key.split('.').at(-1)];
}

const ALL_PASS = ['pass', 'pass', 'pass', 'pass'];
const THREE_THREES = '3d 4d 3c 5c 3s 6s 4b 5b';

test('the master opens with a good hand, and not with a poor one', () => {
  expect(hintAfter(THREE_THREES, ALL_PASS)).toEqual(['bid 17', 'bid']);
  expect(hintAfter('4d 5d 4c 5c 4s 6s 4b 5b', ALL_PASS)).toEqual(['pass', 'pass']);
});

test('it leaves the contract to a bidder who is likely to call it, and does not blame the odds', () => {
  expect(hintAfter(THREE_THREES, ['bid 17', 'pass', 'pass', 'pass'])).toEqual([
    'pass',
    'pass-pays',
  ]);
});
