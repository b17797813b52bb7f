import { describe, expect, test } from 'vitest';
import { trucoBot } from '#bots/truco/bot';
import { trucoPlay } from '#engine/games/truco/play';
import { envidoCount } from '#engine/games/truco/scoring';
import { sideOf } from '#engine/games/truco/sides';
import type { TrucoView } from '#engine/games/truco/types';
import { rankOf } from '#engine/games/truco/vocabulary';
import { translatorFor } from '#language/translator';
import { lookalikes, takesTricks, takesTricksAfter } from './hindsight';
import { after, atTable, describeView, move, seededChoices } from './positions';

const { apply } = trucoPlay;
const { say } = translatorFor('en');
const HANDS = 2 * Number(process.env.FUZZ ?? 1);
const POOR = ['4o 5b 6e', '4b 5o 6c', '4e 5c 6o'];

/** What each reason claims of a move, checked with the engine in deals that the seat cannot tell apart. */
function claimsOf(view: TrucoView, made, params) {
  const side = sideOf(view.seat);
  const states = [...lookalikes(view, 60)];
  const always = (holds) => states.every(holds);
  const ranks = view.hand.map(rankOf);
  const rank = 'card' in made ? rankOf(made.card) : NaN;
  const bestOf = (wanted) =>
    Math.max(
      -1,
      ...view.trick.flatMap(({ seat, card }) => (sideOf(seat) === wanted ? rankOf(card) : [])),
    );
  const [ours, theirs] = [bestOf(side), bestOf(1 - side)];
  const toPlay = view.seats.filter(
    (seat) =>
      seat !== view.seat &&
      !view.folded.includes(seat) &&
      !view.trick.some((play) => play.seat === seat),
  );
  const opponentToPlay = toPlay.some((seat) => sideOf(seat) !== side);
  const first = view.tricks[0]?.winner;
  const hasFirst = typeof first === 'number' && sideOf(first) === side;
  const lacks = view.totals.map((total) => view.rules.target - total);
  const leads = view.trick.length === 0;
  const isCheapestWinner = !opponentToPlay && rank === ranks.findLast((each) => each > theirs);
  const tricksAreSure = () => always((state) => takesTricks(state, side));
  const stake =
    view.stake.worth + (view.stake.open && sideOf(view.stake.lastCaller!) !== side ? 1 : 0);
  const gameInHand = () => stake >= lacks[side] && tricksAreSure();
  const scoreAfter = (state, ...kinds) =>
    kinds.reduce((next, kind) => apply(next, { kind }), state).score;
  const backDown = view.legalMoves.some(({ kind }) => kind === 'me-achico')
    ? 'me-achico'
    : 'no-quiero';
  const declineCosts = (state) =>
    scoreAfter(state, backDown).total[1 - side] - view.totals[1 - side];
  const declineLosesGame = () => always((state) => scoreAfter(state, backDown).winner === 1 - side);
  const declineCostsCount = () => always((state) => declineCosts(state) === params.count);
  const envidoLosesGame = () =>
    always((state) => {
      const { total, winner } = scoreAfter(state, 'quiero');
      return winner === 1 - side || total[side] > view.totals[side];
    });
  const isCall = !['play', 'quiero', 'no-quiero', 'me-achico', 'mazo'].includes(made.kind);
  const may = (pattern) => view.legalMoves.some(({ kind }) => pattern.test(kind));
  const isWithinLack = params.count >= 1 && params.count <= Math.max(...lacks);

  return {
    singFlor: () => view.legalMoves.length === 1,
    lastCard: () => ranks.length === 1,
    leadHighest: () => leads && view.tricks.length === 0 && rank === ranks[0],
    keepHighest: () => rank < ranks[0],
    leadLowWhenAhead: () => leads && hasFirst && rank < ranks[0],
    leadToFinish: () => leads && hasFirst && rank === ranks[0],
    afterParda: () => first === null && rank === ranks[0],
    partnerWinning: () => ours > theirs && rank === ranks.at(-1),
    overtake: () => ours > theirs && rank > ours && opponentToPlay,
    aheadSoFar: () => rank > Math.max(ours, theirs) && opponentToPlay,
    levelSoFar: () => rank === Math.max(ours, theirs),
    cannotBeat: () => ranks[0] <= theirs && rank === ranks.at(-1),
    partnerToPlay: () => toPlay.some((seat) => sideOf(seat) === side) && rank < ranks[0],
    giveTrick: () => rank < theirs && ranks[0] > theirs,
    takeFirstTrick: () => view.tricks.length === 0 && isCheapestWinner,
    stayIn: () => typeof first === 'number' && !hasFirst && isCheapestWinner,
    takeHand: () => rank > theirs && always((state) => takesTricksAfter(state, made.card)),
    pardaWins: () =>
      hasFirst && rank === theirs && always((state) => takesTricksAfter(state, made.card)),
    sureOfTricks: tricksAreSure,
    sureOfCount: () => envidoCount(view.dealt) === 33 && sideOf(view.mano) === side,
    lostTricks: () => always((state) => !takesTricks(state, side)),
    gameInHand,
    riskedGame: gameInHand,
    nothingToLose: () => isCall && stake >= lacks[1 - side],
    freeRaise: () => isCall && envidoLosesGame(),
    noFreeCall: () => stake >= lacks[1 - side] || envidoLosesGame(),
    otherCall: () => isCall,
    tooSoon: () => isCall && params.accepted >= 50,
    mustAccept: declineLosesGame,
    declinedGame: declineLosesGame,
    freeToAccept: () =>
      always(
        (state) =>
          scoreAfter(state, 'quiero').total[1 - side] - view.totals[1 - side] <=
          declineCosts(state),
      ),
    call: () => isCall,
    bluff: () => isCall && params.percent < 50,
    enough: () => made.kind === 'quiero' && params.percent >= params.needed,
    tooSeldom: () => made.kind === backDown && params.percent < params.needed,
    sureLoss: declineCostsCount,
    cutLoss: () => declineCostsCount() && params.lost > params.count,

    folded: () => made.kind === 'mazo',
    noEnvido: () => may(/envido/) && !/envido/.test(made.kind),
    noTruco: () => may(/truco|cuatro/) && !/truco|cuatro/.test(made.kind),
    noRaise: () => may(/^(no-quiero|me-achico)/) && !/re?truco|cuatro/.test(made.kind),
    noBluff: () => params.percent < 50,
    tooSmall: () => isCall && isWithinLack,
    scaredOff: () => isCall && isWithinLack,
    rashCall: () => isCall && isWithinLack,
    wasEnough: () => made.kind === backDown && params.percent >= params.needed,
    declined: declineCostsCount,
    accepted: () => made.kind === 'quiero' && isWithinLack,
    wasTooSeldom: () => made.kind === 'quiero' && params.percent < params.needed,
    lostHand: () => always((state) => !takesTricksAfter(state, made.card)),
    overtookPartner: () => ours > theirs && rank > ours,
    thrownAway: () => rank < theirs && rank > ranks.at(-1)!,
    lowerWon: () => !opponentToPlay && ranks.some((each) => each > theirs && each < rank),
    wasSure: tricksAreSure,
    tooHigh: () => rank > ranks.at(-1)!,
    tooLow: () => rank < ranks[0],
    toldTooMuch: () => ranks.filter((each) => each === rank).length > 1,
    lowerChance: () => params.percent < params.best,
  };
}

function isTrue(view: TrucoView, made, { key, params, parts }) {
  const claim = claimsOf(view, made, { ...params, ...parts?.odds?.params })[key.split('.').at(-1)];
  return claim() && (!parts?.fault || isTrue(view, made, parts.fault));
}

test.each([{}, { flor: true, sonBuenas: true }, { players: 4 as const, flor: true }])(
  'under %j every reason is true and has words, and a verdict agrees with the weighing',
  (rules) => {
    const views = [...seededChoices(HANDS, 30, rules), ...seededChoices(HANDS, 4, rules)];
    const untrue = views.flatMap((view, seed) => {
      const hint = trucoBot.hint(view, seed);
      const { best, moves } = trucoBot.weigh(view, seed);
      expect(moves.map((each) => each.move)).toEqual(view.legalMoves);
      expect(moves).toContainEqual({ move: best.move, cost: 0, error: 0, mistake: null });
      expect(moves).toContainEqual(expect.objectContaining({ move: hint.move, mistake: null }));
      const faults = moves.filter(({ mistake }) => mistake);
      for (const { move, cost, mistake } of seed % 4 === 0 ? faults.slice(0, 1) : []) {
        expect(trucoBot.judge(view, move, seed)).toEqual({ best, cost, mistake });
      }
      const reasons = [hint, best, ...faults.map(({ move, mistake }) => ({ move, ...mistake! }))];
      return reasons.flatMap(({ move, reason }) => {
        expect(say(reason)).not.toMatch(/[{}|]|trucoAdvice|NaN/);
        return isTrue(view, move, reason)
          ? []
          : `${describeView(view)}, ${trucoPlay.formatMove(move)}: ${say(reason)}`;
      });
    });
    expect(untrue).toEqual([]);
  },
  HANDS * 60_000,
);

describe('the odds', () => {
  const oddsOf = (view: TrucoView) => trucoBot.hint(view, 1).reason.parts!.odds;

  test('of an answer are against the hands that would have called', () => {
    // A count of 27 beats about three hands in four, but few of those that stake the game.
    const [envido, falta] = ['envido', 'falta-envido'].map((call) =>
      oddsOf(after('4o 5b 6e', '7c 12c 4e', call)),
    );
    expect(falta.key).toBe('trucoAdvice.odds.callers.envido');
    expect(envido.params.percent).toBeGreaterThan(50);
    expect(falta.params.percent).toBeLessThan(45);
  });

  test('of a call are also given against the hands that would accept', () => {
    const { reason } = trucoBot.judge(after('4o 5b 6e', '7c 2c 4e', '4o'), move('envido'), 1).best;
    expect(reason.key).toBe('trucoAdvice.why.call');
    expect(reason.params.accepted).toBeLessThan((reason.parts!.odds.params.percent as number) - 10);
  });

  test('count the one card that a stated count leaves', () => {
    const view = after('11o 7b 10b', '7c 12e 3c', 'envido quiero 11o 12e 7c 10b 7b truco');
    expect(trucoBot.hint(view, 1).reason.key).toBe('trucoAdvice.why.lostTricks');
  });
});

test.each([
  ['rash-bet', 'riskedGame', after('7c 6c 4e', '1e 1b 7e', '4e', [29, 29]), 'envido'],
  ['rash-bet', 'rashCall', after('4o 5b 6e', '7c 12c 4e', '4o'), 'falta-envido'],
  ['missed-bet', 'noTruco', after('3c 2o 5e', '1e 1b 4o', '5e 1b 4o 2o 3c'), '1e'],
  ['missed-bet', 'noFreeCall', after('3c 4e 4b', '4o 5b 6e', '3c 4o', [26, 29]), '4e'],
  ['rash-accept', 'wasTooSeldom', after('4o 5b 6e', '2c 12c 4e', 'falta-envido'), 'quiero'],
  ['timid-decline', 'wasEnough', after('4o 5b 6e', '7c 5c 4e', 'envido'), 'no-quiero'],
  ['timid-decline', 'folded', after('1e 1b 7e', '4o 5b 6c'), 'mazo'],
  [
    'wrong-card',
    'lowerWon',
    after('12c 2o 5e', '1e 3b 4e', 'envido no-quiero truco quiero 12c'),
    '1e',
  ],
  ['wrong-card', 'lostHand', after('3c 7e 5e', '1b 3b 4e', 'truco quiero 3c 4e 7e'), '3b'],
  [
    'wrong-card',
    'overtookPartner',
    atTable(
      [POOR[0], '3b 5o 6c', POOR[2], '1e 5e 4c'],
      '1:tres envido no-quiero truco quiero 4o 3b 4e',
    ),
    '1e',
  ],
])('a review names a %s: %s', (kind, reason, view, made) => {
  const { mistake } = trucoBot.judge(view, move(made), 1);
  expect([mistake?.kind, mistake?.reason.key]).toEqual([kind, `trucoAdvice.wrong.${reason}`]);
});

test.each([
  ['gameInHand', after('1e 1b 6e', '7c 6c 4e', '', [29, 29])],
  ['nothingToLose', after('3c 4e 4b', '4o 5b 6e', '3c 4o', [26, 29])],
])('a hint near the target says %s', (reason, view) => {
  expect(trucoBot.hint(view, 1).reason.key).toBe(`trucoAdvice.why.${reason}`);
});

test('a falta accepted with a poor chance is never hinted, and is faulted', () => {
  const view = after('12o 10e 7b', '7e 12e 11e', '12o envido falta-envido', [16, 15]);
  for (let seed = 0; seed < 4; seed++)
    expect(trucoBot.hint(view, seed).move.kind).toBe('no-quiero');
  expect(trucoBot.judge(view, move('quiero'), 1).mistake?.kind).toBe('rash-accept');
});
