import { expect, test } from 'vitest';
import { JOBS } from '#bots/jobs';
import { reviewDeal } from '#club/advice/review';
import { tresettePlay } from '#engine/games/tresette/play';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { replayRecord } from '#engine/table/replay';
import { botsInPlace, replayedDeal, studyInPlace } from '#test/bots/in-place';
import { position } from '#test/bots/tresette/positions';
import { BASELINES } from '#test/bots/tresette/baselines';

test('an ace thrown under the opponents’ 3 costs thirds, and the low card nothing', () => {
  const hands = [
    '3d 2d 7d 5d 4d 6c 5c 4s 5s 4b',
    '1d 6d 8d 7c 4c 6s 7s 8s 5b 6b',
    '3c 9d 1c 8c 9s 10s 1s 7b 8b 9b',
  ];
  const view = position(hands, ['play 3d']);
  const judged = (move: string) =>
    JOBS.judge({ view, made: tresettePlay.parseMove(move)!, seed: 1 });
  const blunder = judged('play 1d');
  expect(blunder.best).toMatchObject({
    move: tresettePlay.parseMove('play 6d'),
    reason: { key: 'reasons.why.shield-ace' },
  });
  expect(blunder.cost).toBeGreaterThan(1.5);
  expect(judged('play 6d').cost).toBe(0);
});

test('a review reports progress, lists the costliest moves first, and keeps hindsight apart', async () => {
  const rules = tresetteRules({ variant: 'terziglio' });
  const deal = replayedDeal(rules, 2, BASELINES.random);
  const progress: number[] = [];
  const costs = [0, 1, 4, 0, 2, 3];
  const bots = {
    ...botsInPlace,
    judge: async ({ view, made }) => {
      expect(view).toMatchObject({ seat: 1, legalMoves: expect.arrayContaining([made]) });
      return { best: { move: made, reason: { key: '', params: {} } }, cost: costs.shift() ?? 0 };
    },
  };
  const review = await reviewDeal(
    { bots, onProgress: (done) => progress.push(done) },
    { rules, deal, seat: 1 },
  );
  expect(review!.costly.map(({ cost }) => cost)).toEqual([4, 3, 2]);
  expect(progress).toEqual([...Array(review!.judged + 1).keys()]);
  expect(review!.openHand).toMatchObject({ firstTrick: 4, tricks: { length: 10 } });
});

test('the auction’s game points are not ranked among the cards’ thirds', async () => {
  const rules = tresetteRules({ variant: 'chiamata' });
  const deal = replayedDeal(rules, 2, BASELINES.random);
  const bots = {
    ...botsInPlace,
    judge: async ({ view, made }) => ({
      best: { move: made, reason: { key: '', params: {} } },
      cost: made.kind === 'play' ? 10 + view.tricks.length : 1,
    }),
  };
  const { seat } = deal.steps.find(({ move }) => move.kind === 'call')!;
  const { costly } = await reviewDeal({ bots, onProgress: () => {} }, { rules, deal, seat });
  expect(costly[0]!.cost).toBe(1);
  expect(costly.slice(-3).map(({ made }) => made.kind)).toEqual(['play', 'play', 'play']);
  expect(costly.at(-3)!.cost).toBeGreaterThan(costly.at(-1)!.cost);
});

test('folding Truco’s three best cards is faulted', async () => {
  const rules = trucoRules();
  const hands = [
    ['1e', '1b', '7e'],
    ['4o', '5c', '6b'],
  ];
  const [deal] = replayRecord({ rules, deals: [{ dealer: 1, hands, moves: ['0 mazo'] }] }).deals;
  const review = await reviewDeal(studyInPlace, { rules, deal: deal!, seat: 0 });
  expect(review).toMatchObject({ judged: 1, openHand: null, costly: [{ made: { kind: 'mazo' } }] });
  expect(review!.costly[0]!.openMove!.kind).not.toBe('mazo');
});
