import { describe, expect, it } from 'vitest';
import { dispatch } from '#api/dispatch';
import { PreferenceStore } from '#club/preferences';
import { dealOfTheDay } from '#club/study/day';
import { puzzleView } from '#club/study/puzzle';
import { stockKeys, stockPuzzle } from '#club/study/stock';
import { playedDeals } from '#db/schema/play';
import { formatCard } from '#engine/cards/card';
import { playOf } from '#engine/games/played';
import { thirdsTaken } from '#engine/games/tresette/count';
import { recordDeal } from '#engine/table/record';
import { botsUntil } from '#test/bots/in-place';
import { atTable, BOT } from '#test/club/play/playing';
import { testHost } from '#test/support/host';
import { proofFor } from '#training/puzzles/proof';
import STOCK from '../../../electron/club/study/stock.json';

const written = (card) => formatCard(card, 'tresette');

function program() {
  const { host } = testHost();
  const reply = (name, input?) => dispatch(host, 'write', { name, input });
  const send = async (name, input?) => {
    const answer = await reply(name, input);
    expect(answer, name).toMatchObject({ ok: true });
    return answer.value;
  };
  return { host, reply, send };
}

/** Best play by the engine's own rules, with no help from the solver. */
function minimax(game, state, side) {
  const seat = game.seatToAct(state);
  const { rules, tricks } = game.view(state, side);
  if (seat === null) return thirdsTaken(rules, tricks)[side];
  const cards = game.legalMoves(state).filter(({ signal }) => !signal);
  const values = cards.map((move) => minimax(game, game.apply(state, move), side));
  return seat % 2 === side ? Math.max(...values) : Math.min(...values);
}

describe('the stock', () => {
  it('has puzzles that differ, each with one card a third ahead of at least two others', () => {
    expect(new Set(stockKeys()).size).toBe(120);
    for (const [index, { costs }] of STOCK.entries()) {
      const { scene } = puzzleView(stockPuzzle(index + 1));
      const [best, second, third] = Object.values(costs).sort((a, b) => a - b);
      expect(scene.offers.map(({ move }) => written(move.card)).sort()).toEqual(
        Object.keys(costs).sort(),
      );
      expect([best, second >= 1, third >= 1]).toEqual([0, true, true]);
    }
  });

  it.each([1, 20, 27, 45, 58, 61, 90, 120])('proves puzzle %i from the view alone', (number) => {
    const { ways, costs } = proofFor(stockPuzzle(number).view);
    const rounded = [...costs].map(([card, cost]) => [written(card), +cost.toFixed(2)]);
    expect(STOCK[number - 1]).toMatchObject({ ways, costs: Object.fromEntries(rounded) });
  });

  it.each([2, 13, 21, 34, 41, 50])(
    'has in puzzle %i a card that the engine cannot better',
    (number) => {
      const { state, view } = stockPuzzle(number);
      const game = playOf(view.rules);
      const taken = Object.entries(STOCK[number - 1].costs)
        .sort((a, b) => a[1] - b[1])
        .map(([card]) => game.apply(state, game.parseMove(`play ${card}`)))
        .map((after) => minimax(game, after, view.seat % 2));
      expect(taken[0]).toBe(Math.max(...taken));
    },
  );

  it('explains a wrong answer, refuses a card not held, and remembers a right one', async () => {
    const { host, send, reply } = program();
    const puzzle = { stock: 25 };
    const costs = Object.entries(STOCK[24].costs).sort((a, b) => a[1] - b[1]);
    const [best, wrong] = costs.map(([card]) => `play ${card}`);
    const solved = async () =>
      (await send('study.stock')).flatMap(({ isSolved }, index) => (isSolved ? index + 1 : []));

    const { stillOut } = await send('study.puzzle', puzzle);
    const notHeld = await reply('study.answer', { puzzle, move: `play ${written(stillOut[0])}` });
    expect(notHeld.refusal.code).toMatch(/^move\./);
    const missed = await send('study.answer', { puzzle, move: wrong });
    expect(missed).toMatchObject({ isRight: false, best: { text: best } });
    for (const { reason } of [missed.best, missed.mistake]) {
      expect(host.translator().say(reason)).not.toBe(reason.key);
    }
    expect(await solved()).toEqual([]);

    expect(await send('study.answer', { puzzle, move: best })).toMatchObject({ isRight: true });
    expect(await solved()).toEqual([25]);
    expect((await reply('study.puzzle', { stock: 121 })).refusal.code).toBe('study.no-such-puzzle');
  });
});

describe('a puzzle from one’s own game', () => {
  const player = { personId: null };

  /** The deal of a puzzle for two, with its worst card played there. */
  async function missedInAGame() {
    const laptop = program();
    const { dealer, hands, stock, plays, costs } = STOCK[44];
    const { view, state } = stockPuzzle(45);
    const game = playOf(view.rules);
    const cards = Object.keys(costs).sort((a, b) => costs[a] - costs[b]);
    const moves = plays.split(',').map((play) => play.replace(' ', ' play '));
    for (let now = state, move = game.parseMove(`play ${cards.at(-1)}`); move;) {
      moves.push(`${game.seatToAct(now)} ${game.formatMove(move)}`);
      now = game.apply(now, move);
      [move] = game.legalMoves(now);
    }

    const seats = [BOT, BOT].with(view.seat, {});
    await laptop.send('play.sitDown', { rules: view.rules, seats });
    const record = {
      dealer,
      hands: hands.map((hand) => hand.split(' ')),
      stock: stock.split(' '),
      moves,
    };
    const club = laptop.host.club();
    const row = { playedGameId: 1, number: 1, record };
    atTable(club, () => club.db.insert(playedDeals).values(row).run(), undefined);

    // The other moves would take seconds to judge.
    laptop.host.analysts = (signal) => {
      const bots = botsUntil(signal);
      const isThere = (asked) => asked.view.hand.length === view.hand.length;
      return { ...bots, judge: (asked) => (isThere(asked) ? bots.judge(asked) : { cost: 0 }) };
    };
    return { ...laptop, best: `play ${cards[0]}`, made: game.parseMove(`play ${cards.at(-1)}`) };
  }

  it('has one right answer, and says what was played in the game', async () => {
    const { send, best, made } = await missedInAGame();
    await send('study.reviewDeals', player);
    const [{ key }, ...others] = await send('study.ownPuzzles', player);
    const puzzle = { ...player, key };
    const right = [];
    for (const { text: move } of (await send('study.puzzle', puzzle)).scene.offers) {
      const solution = await send('study.answer', { puzzle, move });
      expect(solution.made).toEqual(made);
      if (solution.isRight) right.push(move);
    }
    expect([right, others]).toEqual([[best], []]);
    expect(await send('study.ownPuzzles', player)).toMatchObject([{ isSolved: true }]);
  });

  it('is not stored once the review is cancelled', async () => {
    const { send } = await missedInAGame();
    const reviewing = send('study.reviewDeals', player);
    await send('advice.cancel', { task: 'reviewDeals' });
    expect([await reviewing, await send('study.report', player)]).toEqual([null, []]);
  });
});

describe('the deal of the day', () => {
  const date = '2027-01-15';
  const cardsOf = (day) => {
    const { rules, deal } = dealOfTheDay(day);
    const { dealer, hands } = recordDeal(rules, deal.deal, []);
    return `${dealer}: ${hands[0].join(' ')}`;
  };

  it('follows from the date, and must never change between releases', () => {
    expect(cardsOf(date)).toMatchInlineSnapshot(`"0: 2b 3d 10s 2c 8d 1b 10b 9s 5s 4d"`);
    expect(cardsOf('2027-01-16')).not.toBe(cardsOf(date));
  });

  it('answers alike on two laptops, is kept, and shows its hands only at the end', async () => {
    const [one, other] = [program(), program()];
    const playOn = async ({ send }, view, isEnough) => {
      while (view.due !== null && !isEnough(view)) {
        const next = view.due === view.seat ? view.scene.offers[0].text : null;
        view = await send('study.playDay', { date, moves: view.moves, next });
      }
      return view;
    };
    const begin = async (laptop) =>
      playOn(
        laptop,
        await laptop.send('study.playDay', { date, moves: [] }),
        ({ scene }) => scene.tricksPlayed > 0,
      );
    const begun = await begin(one);
    expect(await begin(other)).toEqual(begun);

    const restarted = new PreferenceStore(one.host.session.dataFolder, () => {});
    expect(restarted.current.dealOfTheDay).toEqual({ date, moves: begun.moves });
    const replayed = { source: { day: date }, deal: 1 };
    expect((await one.reply('records.replay', replayed)).refusal.code).toBe(
      'play.nothing-to-replay',
    );

    one.host.bots = { chooseMove: async ({ view }) => view.legalMoves[0] };
    const { credit } = await playOn(one, begun, () => false);
    expect(await one.send('records.replay', replayed)).toMatchObject({ credits: [credit] });
    expect(await one.send('play.recent')).toEqual([]);
  });
});
