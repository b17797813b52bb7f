import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { faceOf, PACK } from '#engine/cards/card';
import { dealerOf, ONLOOKER } from '#engine/game/seats';
import { notationOf, playOf } from '#engine/games/played';
import { allSeats, seatCount, sideCount } from '#engine/games/rules';
import { DECLARATIONS, SIGNALS } from '#engine/games/tresette/vocabulary';
import { envidoCount, florCount, isFlor } from '#engine/games/truco/scoring';
import { SAYINGS } from '#engine/games/truco/vocabulary';
import { pickOne, seededRandom, shuffled } from '#engine/random';
import { Refusal } from '#engine/refusal';
import { scoreGame } from '#engine/sheet/game';
import { gameTerms } from '#engine/sheet/terms';
import { shuffleDeal } from '#engine/table/deal';
import { formatRecord, parseRecord, recordDeal } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';
import { EVERY_GAME } from './every-game';

const CARD_MOVES = PACK.map((card) => ({ kind: 'play', card }));
const CONCEIVABLE_MOVES = {
  tresette: [
    ...CARD_MOVES,
    ...CARD_MOVES.flatMap((move) => SIGNALS.map((signal) => ({ ...move, signal }))),
    ...PACK.map((card) => ({ kind: 'call', card })),
    ...DECLARATIONS.map((declaration) => ({ kind: 'declare', declaration })),
    ...Array.from({ length: 35 }, (_, amount) => ({ kind: 'bid', amount })),
    { kind: 'pass' },
    { kind: 'silent' },
    { kind: 'claim' },
  ],
  truco: [...CARD_MOVES, ...SAYINGS.map((kind) => ({ kind }))],
};

/** A whole game of random moves. Each deal lists its states, from before the first move. */
function playRandomly(rules, random) {
  const game = playOf(rules);
  const firstDealer = game.drawForDealer(rules, random).dealer;
  const deals = [];
  let state;
  do {
    const deal = shuffleDeal(rules, dealerOf(firstDealer, deals.length, seatCount(rules)), random);
    state = state ? game.dealAgain(state, deal) : game.begin(rules, deal);
    const played = { deal, previous: deals.at(-1)?.states.at(-1), states: [state], moves: [] };
    while (game.seatToAct(state) !== null) {
      const move = pickOne(game.legalMoves(state), random);
      played.moves.push({ seat: game.seatToAct(state), move });
      played.states.push((state = game.apply(state, move)));
    }
    deals.push(played);
  } while (game.result(state).winner === null);
  return { deals, state };
}

function forRandomGames(rules, numRuns, check) {
  const property = fc.property(fc.noShrink(fc.integer()), (seed) => {
    const random = seededRandom(seed);
    check(playRandomly(rules, random), random);
  });
  fc.assert(property, { seed: 34, numRuns });
}

function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function thirdsOf(card, scoring) {
  const face = faceOf(card);
  if (face === 1) return 3;
  return face >= 8 || (scoring === 'classic' && face <= 3) ? 1 : 0;
}

function expectCreditToAddUp(rules, deal, view, credit) {
  if (rules.game === 'truco') {
    const won = [...(view.picaPica?.earlier ?? []), view].flatMap((hand) => [
      hand.envido?.outcome,
      hand.flor?.outcome,
      hand.outcome,
    ]);
    return expect(sum(credit)).toBe(sum(won.map((each) => each?.points ?? 0)));
  }
  if (rules.variant === 'chiamata') return expect(sum(credit)).toBe(0);
  if (rules.game === 'perdere') {
    const afterCappotto = [0, ...Array(rules.sides - 1).fill(33)];
    if (sum(credit) === 33) return expect(credit.filter((thirds) => thirds % 3)).toEqual([]);
    return expect(credit.toSorted((a, b) => a - b)).toEqual(afterCappotto);
  }

  const takers = new Set(view.tricks.map(({ winner }) => winner % 2));
  const isCappotto = view.tricks.length === 10 && takers.size === 1;
  if (view.claim || (isCappotto && rules.cappotto === 'wins')) {
    return expect(Math.max(...view.totals)).toBeGreaterThanOrEqual(rules.target * 3);
  }
  const bonus = isCappotto && rules.cappotto === 'bonus' ? 18 : 0;
  const taken =
    sum(credit) - bonus - sum(view.declarations.map(({ kind }) => (kind === 'four' ? 12 : 9)));
  if (view.tricks.length === 0) return expect(taken).toBe(0);
  const aside = rules.variant === 'terziglio' ? thirdsOf(deal.stock[0], rules.scoring) : 0;
  const all = (rules.scoring === 'classic' ? 35 : 24 + view.tricks.length) - aside;
  const mostLost =
    rules.credit === 'higher' ? all / 2 : rules.scoring === 'classic' ? 2 * credit.length : 0;
  expect(taken).toBeLessThanOrEqual(all);
  expect(taken).toBeGreaterThanOrEqual(all - mostLost);
}

/** Worked out from the deal and the moves, without the view under test. */
function cardsHiddenFrom(seat, rules, deal, moves) {
  const seen = new Set(deal.hands[seat]);
  for (const { move } of moves) {
    if (move.kind === 'play') seen.add(move.card);
    if (move.kind !== 'declare') continue;
    for (const card of PACK) if (faceOf(card) <= 3) seen.add(card);
  }
  if (rules.showAside || rules.sides === 3) seen.add(deal.stock[0]);
  if (rules.variant === 'two-player') {
    const plays = moves.filter(({ move }) => move.kind === 'play').length;
    const drawn = deal.stock.slice(0, plays - (plays % 2));
    if (rules.showDraws) for (const card of drawn) seen.add(card);
  }
  return PACK.filter((card) => !seen.has(card));
}

/** A flor must be sung, a stated count is known, and a pass says that a count is no higher. */
function fitsWhatWasHeard(view, deal, other) {
  const flores = ({ hands }) => `${hands.map(isFlor)}`;
  if (view.rules.flor && flores(deal) !== flores(other)) return false;
  if (view.shown.some(({ seat }) => `${deal.hands[seat]}` !== `${other.hands[seat]}`)) return false;
  const fits = (said = [], countOf) =>
    said.every(({ seat, count }) => {
      const change = countOf(other.hands[seat]) - countOf(deal.hands[seat]);
      return count === null ? change <= 0 : change === 0;
    });
  return [...(view.picaPica?.earlier ?? []), view].every(
    ({ envido, flor }) =>
      fits(envido?.outcome?.said, envidoCount) && fits(flor?.outcome?.said, florCount),
  );
}

describe.each(EVERY_GAME)('$name', ({ rules }) => {
  const game = playOf(rules);

  test('points add up', () => {
    forRandomGames(rules, 25, ({ deals, state }) => {
      const result = game.result(state);
      deals.forEach(({ deal, states }, index) => {
        expectCreditToAddUp(rules, deal, game.view(states.at(-1), 0), result.deals[index]);
      });
      expect(result.total).toEqual(
        result.total.map((_, side) => sum(result.deals.map((credit) => credit[side]))),
      );
      const best = result.total[result.winner];
      const isAsGood = (total) => (rules.game === 'perdere' ? total <= best : total >= best);
      if (rules.bothOut === 'last-trick' && Math.min(...result.total) >= rules.target * 3) {
        expect(result.winner).toBe(state.tricks.at(-1).winner % 2);
      } else if (!rules.claims) expect(result.total.filter(isAsGood)).toHaveLength(1);
      if (rules.game === 'truco') expect(best).toBe(rules.target);
    });
  });

  test('every listed move applies, no other does, and the state is never changed', () => {
    forRandomGames(rules, 2, ({ deals }, random) => {
      const all = deals.flatMap((deal) => deal.states);
      const tried = rules.game === 'truco' ? all : shuffled(all, random).slice(0, 4);
      for (const state of [all[0], ...tried, all.at(-1)]) {
        const before = structuredClone(state);
        const applying = CONCEIVABLE_MOVES[notationOf(rules)].filter((move) =>
          attempt(() => game.apply(state, move)),
        );
        expect(applying.map(game.formatMove).sort()).toEqual(
          game.legalMoves(state).map(game.formatMove).sort(),
        );
        expect(state).toEqual(before);
      }
    });
  });

  test('the sheet that the table writes has the same result', () => {
    forRandomGames(rules, 25, ({ deals, state }) => {
      const entries = deals.flatMap(
        ({ states }) => game.sheetEntry(game.view(states.at(-1), ONLOOKER)) ?? [],
      );
      const match = { rules, sides: sideCount(rules), seats: seatCount(rules), mustDecide: false };
      const terms = gameTerms({ ...match, length: { kind: 'one-game' } }, 1);
      const sheet = scoreGame({ firstDealer: 0, deals: entries, ending: null }, terms);
      const { total, winner } = game.result(state);
      expect([sheet.totals, sheet.winner]).toEqual([total, winner]);
    });
  });

  test('a record replays to the same state', () => {
    forRandomGames(rules, 10, ({ deals, state }) => {
      const recorded = deals.map(({ deal, moves }) => {
        const written = moves.filter(({ move }) => move.kind !== 'silent');
        const lines = written.map(({ seat, move }) => `${seat} ${game.formatMove(move)}`);
        return recordDeal(rules, deal, lines);
      });
      const replay = replayRecord(parseRecord(formatRecord({ rules, deals: recorded })));
      expect(replay.state).toEqual(state);
    });
  });

  test('a view does not change when the cards hidden from it are rearranged', () => {
    let compared = 0;
    forRandomGames(rules, 25, ({ deals }, random) => {
      const { deal, previous, states, moves: allMoves } = pickOne(deals, random);
      const moves = allMoves.slice(0, random.below(allMoves.length));
      const state = states[moves.length];
      for (const seat of allSeats(rules)) {
        const view = game.view(state, seat);
        const hidden = cardsHiddenFrom(seat, rules, deal, moves).filter(
          (card) => !view.hand.includes(card),
        );
        // Early on any order fits the play so far; later few do, so only two cards change places.
        const moved = shuffled(hidden, random).slice(0, moves.length < 8 ? hidden.length : 2);
        const swap = (card) => moved[(moved.indexOf(card) + 1) % moved.length];
        const rearrange = (cards) =>
          cards.map((card) => (moved.includes(card) ? swap(card) : card));
        const other = { ...deal, hands: deal.hands.map(rearrange), stock: rearrange(deal.stock) };

        if (rules.game === 'truco' && !fitsWhatWasHeard(view, deal, other)) continue;
        const opening = previous ? game.dealAgain(previous, other) : game.begin(rules, other);
        const twin = attempt(() => moves.reduce((at, { move }) => game.apply(at, move), opening));
        if (!twin) continue;
        expect(game.view(twin, seat)).toEqual(view);
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(20);
  });
});
