import { expect, test } from 'vitest';
import { Dice } from '#bots/dice';
import { REVIEWERS } from '#bots/reviewers';
import { reasonInAuction, weighAuction } from '#bots/tresette/advice/auction';
import { knowledgeOf } from '#bots/tresette/inference/knowledge';
import { PACK } from '#engine/cards/card';
import { playOf } from '#engine/games/played';
import { tresetteRules } from '#engine/games/tresette/rules';
import { translatorFor } from '#language/translator';
import { cards } from './positions';

const rules = tresetteRules({ variant: 'chiamata' });
const game = playOf(rules);
const { say } = translatorFor('en');

const STRONG = '3d 2d 6d 3c 5c 3s 4s 4b';
const WEAK = '4d 5d 4c 5c 4s 5s 4b 5b';
const UNBEATABLE = '3d 2d 1d 10d 9d 8d 3c 3s';
/** The seat before leads, so nothing may take the seat for the leader. */
const OPEN = ['pass'];
const WON = ['pass', 'bid 20', 'pass', 'pass', 'pass'];

function viewWith(hand, moves = OPEN) {
  const rest = PACK.filter((card) => !cards(hand).includes(card));
  const others = [0, 1, 2, 3].map((n) => rest.filter((_, index) => index % 4 === n));
  const opening = game.begin(rules, { dealer: 3, hands: [cards(hand), ...others], stock: [] });
  return game.view(
    moves.reduce((state, move) => game.apply(state, game.parseMove(move)), opening),
    0,
  );
}

function weighed(view, best) {
  const moves = weighAuction(knowledgeOf(view), game.parseMove(best), new Dice(1));
  return Object.fromEntries(moves.map((each) => [game.formatMove(each.move), each]));
}

test('passing a strong hand is faulted, and so is bidding past it, but not a jump that it makes', () => {
  const moves = weighed(viewWith(STRONG), 'bid 17');
  expect(['bid 17', 'bid 19', 'bid 32', 'pass'].map((move) => moves[move].mistake?.kind)).toEqual([
    undefined,
    undefined,
    'overbid',
    'underbid',
  ]);
  expect(say(moves.pass.mistake.reason)).toMatch(
    /worth a bid: it made 17 thirds in ([6-9]\d|100)%/,
  );
  expect(moves['bid 17'].cost).toBe(0);
});

test('a bid on nothing costs nearly the two game points that it stakes', () => {
  const moves = weighed(viewWith(WEAK), 'pass');
  expect(moves['bid 24'].cost).toBeGreaterThan(1.6);
  expect(moves['bid 24'].cost).toBeLessThanOrEqual(2);
  expect(moves.pass.mistake).toBeNull();
});

test('a call of a low card, or of one’s own, is told apart', () => {
  const moves = weighed(viewWith('2d 1d 10d 9d 5d 3c 4s 4b', WON), 'call 3d');
  expect(['call 3d', 'call 4d', 'call 2d'].map((move) => moves[move].mistake?.reason.key)).toEqual([
    undefined,
    'reasons.auction.low-card',
    'reasons.auction.own-card',
  ]);
  expect(Object.keys(moves)).toHaveLength(40);
});

test.each([
  [
    STRONG,
    OPEN,
    'bid 18',
    /^You hold 4 of the aces, 2s and 3s, and with the best call you made 18 thirds /,
  ],
  [WEAK, OPEN, 'pass', /^You hold no ace, 2 or 3\. Even with the best call, you made 17 /],
  [STRONG, WON, 'call 1d', /^It backs up your 3 cards of the suit\. Calling it, you made 20 /],
  [UNBEATABLE, WON, 'call 3c', /^Playing alone doubles your stake/],
])('with %s after %j, %s is explained by the hand, and reviewed', (hand, moves, made, words) => {
  const [view, move] = [viewWith(hand, moves), game.parseMove(made)];
  expect(say(reasonInAuction(knowledgeOf(view), move, new Dice(1)))).toMatch(words);
  expect(REVIEWERS.tresette.isJudged(view, move)).toBe(true);
});
