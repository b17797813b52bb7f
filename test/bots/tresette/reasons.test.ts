import { expect, test } from 'vitest';
import { reasonForCard } from '#bots/tresette/advice/reasons';
import { toSlot } from '#bots/tresette/core/masks';
import { knowledgeOf } from '#bots/tresette/inference/knowledge';
import { LEVELS } from '#bots/tresette/players';
import { suitOf } from '#engine/cards/card';
import { tresetteRules } from '#engine/games/tresette/rules';
import { cardThirds } from '#engine/games/tresette/scoring';
import { winningPlay } from '#engine/games/tresette/tricks';
import { rankOf } from '#engine/games/tresette/vocabulary';
import { SCORINGS } from '#engine/vocabulary';
import { translatorFor } from '#language/translator';
import { playAt, dealt, playDeal } from '../arena';

/** What each reason claims, held against all four hands. */
function claims(state, card, count) {
  const { turn, trick, hands } = state;
  const worth = (each) => cardThirds(each, state.opening.rules.scoring);
  const inSuit = (hand, like = card) => hand.filter((each) => suitOf(each) === suitOf(like));
  const above = (hand, like) => inSuit(hand, like).filter((each) => rankOf(each) > rankOf(like));
  const others = hands.filter((_, seat) => seat !== turn).flat();
  const behind = hands
    .filter((_, seat) => seat !== turn && trick.every((play) => play.seat !== seat))
    .flat();
  const kept = inSuit(hands[turn]).filter((each) => each !== card);
  const legal = playAt(state)
    .legalMoves(state)
    .map((move) => move.card);
  const winnerWith = (each) => winningPlay([...trick, { seat: turn, card: each }]);
  const best = winnerWith(card);
  const holds = above(behind, best.card).length === 0;
  const cannotWin = legal.every((each) => winnerWith(each).seat !== turn);
  const follows = trick.length > 0 && suitOf(card) === suitOf(trick[0].card);
  const knocked = [...state.tricks.map(({ plays }) => plays[0]), ...trick].some(
    (play) =>
      play.seat === (turn ^ 2) && play.signal === 'knock' && suitOf(play.card) === suitOf(card),
  );
  const wins = best.seat === turn && holds;
  const trickWorth = [...trick.map((play) => play.card), card].reduce(
    (sum, each) => sum + worth(each),
    0,
  );
  const bonus = state.opening.rules.scoring === 'classic' ? 0 : 1;
  return {
    'only-card': new Set(legal).size === 1,
    'best-on-average': true,
    'nobody-can-follow': inSuit(others).length === 0,
    'top-card': wins,
    'return-knock': knocked,
    'empty-suit': kept.length === 0,
    'keep-control': kept.length > 0 && above(others, kept[0]).length === 0,
    'one-above': kept.length > 0 && above(others, kept[0]).length === 1,
    'long-suit':
      kept.length + 1 === count &&
      hands[turn].every((each) => inSuit(hands[turn], each).length <= count),
    'cheap-lead': worth(card) === 0,
    'ace-to-partner': best.seat === (turn ^ 2) && holds && worth(card) === 3,
    'third-to-partner': best.seat === (turn ^ 2) && holds && worth(card) === 1,
    'answer-knock': knocked && above(hands[turn], card).length === 0,
    'go-ahead': best.seat === turn && above(others, card).length === count,
    'hold-up': above(hands[turn], card).length > 0,
    'follow-cheaply': follows && cannotWin && worth(card) === 0,
    'discard-cheaply': !follows && worth(card) === 0,
    'least-loss': cannotWin && legal.every((each) => worth(each) >= worth(card)),
    'cannot-be-beaten': wins,
    'takes-lead': wins && hands[turn].length > 1,
    'takes-trick': wins && count === trickWorth + bonus,
  };
}

test('every reason given for any card is true, and is worded', () => {
  const given = new Set<string>();
  const untrue: string[] = [];
  for (let seed = 0; seed < 16; seed++) {
    const rules = tresetteRules({ scoring: SCORINGS[seed % 2], declarations: false });
    for (const state of playDeal(dealt(rules, seed), () => LEVELS.beginner, seed).slice(0, -1)) {
      const { position } = knowledgeOf(playAt(state).view(state, state.turn));
      for (const { card } of playAt(state)
        .legalMoves(state)
        .filter((move) => !move.signal)) {
        const { key, params } = reasonForCard(position, toSlot(card));
        const name = key.split('.').at(-1)!;
        given.add(name);
        if (!claims(state, card, params.count)[name]) untrue.push(`${seed}: ${name}`);
      }
    }
  }
  expect(untrue).toEqual([]);
  expect(given.size).toBeGreaterThanOrEqual(20);
  for (const name of given)
    expect(translatorFor('it').t(`advice.reasons.${name}`, { count: 2 })).not.toContain('advice.');
});
