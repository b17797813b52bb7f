import { expect, test } from 'vitest';
import { mistakeOf } from '#bots/perdere/faults';
import { positionOf } from '#bots/perdere/position';
import { reasonFor } from '#bots/perdere/reasons';
import { toSlot } from '#bots/tresette/core/masks';
import { faceOf, suitOf } from '#engine/cards/card';
import { perdere } from '#engine/games/perdere/definition';
import { cardThirds } from '#engine/games/tresette/scoring';
import { winningPlay } from '#engine/games/tresette/tricks';
import { rankOf } from '#engine/games/tresette/vocabulary';
import { seededRandom } from '#engine/random';
import english from '@/locales/en/reasons.json';
import { playDeal, rulesFor } from './duplicate';

/** A card as it really stands, among all the hands. */
function factsOf({ hands, turn, trick }, card) {
  const ranksIn = (cards) => cards.filter((each) => suitOf(each) === suitOf(card)).map(rankOf);
  const [rank, own, others] = [
    rankOf(card),
    ranksIn(hands[turn]),
    ranksIn(hands.toSpliced(turn, 1).flat()),
  ];
  return {
    card,
    rank,
    own,
    others,
    worth: cardThirds(card, 'classic'),
    isAce: faceOf(card) === 1,
    above: others.filter((each) => each > rank).length,
    below: others.filter((each) => each < rank).length,
    isAhead: winningPlay([...trick, { seat: turn, card }]).seat === turn,
    isDiscard: trick.length > 0 && suitOf(trick[0].card) !== suitOf(card),
    isLead: trick.length === 0,
    isLast: trick.length === hands.length - 1,
    onTable: trick.reduce((sum, play) => sum + cardThirds(play.card, 'classic'), 0),
  };
}

const ACE = 7;
const allAhead = (legal) => legal.every(({ isAhead }) => isAhead);
const isSameSuit = (m, b) => suitOf(m.card) === suitOf(b.card);

const REASONS = {
  'lowest-left': (c) => c.isLead && c.above > 0 && c.below === 0,
  'all-winners': (c, legal) => c.isLead && legal.every(({ above }) => above === 0),
  'empty-suit': (c) => c.own.length === 1 && c.others.length > 0,
  'draw-ace': (c) => c.isLead && c.others.includes(ACE) && c.rank < ACE,
  'keep-lower': (c) => Math.min(...c.own) < c.rank,
  'may-be-beaten': (c, _, count) => count > 0 && c.above === count,
  'take-early': (c) => c.isLead && c.above === 0 && c.below > 0,
  'ace-away': (c) => c.isAce && !c.isAhead,
  'shed-high': (c) => c.isDiscard && Math.max(...c.own) === c.rank && c.below > 0,
  'points-away': (c) => c.isDiscard && c.worth > 0,
  'shorten-suit': (c) => c.isDiscard && c.others.length > 0,
  'dead-suit': (c) => c.others.length === 0,
  'highest-loser': (c, legal) =>
    !c.isAhead && legal.every((each) => each.isAhead || each.rank <= c.rank),
  duck: (c) => !c.isAhead && !c.isDiscard,
  'must-take': (c, legal) => c.isLast && allAhead(legal),
  'take-cheaply': (c) => c.isLast && c.isAhead && c.onTable + c.worth <= 1,
  'cannot-duck': (c, legal, count) =>
    allAhead(legal) && Math.min(...c.own) === c.rank && !c.isLast && c.above === count,
  'keep-ace-out': (c) => c.isAhead && !c.isAce && c.own.includes(ACE),
};

/** `m` is the card made, and `b` the better one. */
const FAULTS = {
  'ace-kept': (m, b) => b.isAce && !b.isAhead && !m.isAce,
  'could-duck': (m, b) => m.isAhead && !b.isAhead,
  'own-ace': (m) => m.isAce && m.isAhead,
  'sure-to-take': (m) => m.isLead && m.above === 0,
  'danger-kept': (m, b) => isSameSuit(m, b) && b.rank > m.rank,
  'too-high': (m, b) => isSameSuit(m, b) && b.rank < m.rank && m.isAhead && !m.isLast,
  'void-missed': (m, b) => b.own.length === 1 && b.others.length > 0,
  'exit-spent': (m) => m.above > 0 && m.below === 0 && Math.min(...m.own) === m.rank,
  'risky-lead': (m, b, count) => m.isLead && count > 0 && m.below === count,
  'safer-thrown': (m, b, count) => b.below === count && count > m.below,
  'points-kept': (m, b) => m.isDiscard && b.worth > m.worth,
  'cover-spent': (m) => m.own.length > 1 && Math.min(...m.own) === m.rank,
};

const anyhow = ({ legalMoves }, seed) => legalMoves[seededRandom(seed).below(legalMoves.length)];

test('whatever is said of any card, or against it, is true of the real hands', () => {
  const given = new Set();
  const untrue = new Set();
  for (let seed = 0; seed < Number(process.env.FUZZ ?? 1) * 24; seed++) {
    for (const state of playDeal(rulesFor(2 + (seed % 4)), seed, () => anyhow).slice(0, -1)) {
      const view = perdere.play.view(state, state.turn);
      const position = positionOf(view);
      const legal = view.legalMoves.map(({ card }) => factsOf(state, card));
      const check = ({ key, params }, claims, ...subjects) => {
        if (!key.includes('perdere')) return;
        given.add(key);
        if (!claims[key.split('.').at(-1)](...subjects, params.count))
          untrue.add(`${key}, seed ${seed}`);
      };
      for (const best of legal) {
        check(reasonFor(position, toSlot(best.card)), REASONS, best, legal);
        for (const made of legal.filter((each) => each !== best)) {
          check(
            mistakeOf(position, toSlot(made.card), toSlot(best.card)).reason,
            FAULTS,
            made,
            best,
          );
        }
      }
    }
  }
  expect([...untrue]).toEqual([]);
  const keys = Object.entries(english.perdere).flatMap(([part, words]) =>
    Object.keys(words).map((name) => `reasons.perdere.${part}.${name}`),
  );
  expect(keys.filter((key) => !given.has(key))).toEqual([]);
});
