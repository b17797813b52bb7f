import { expect, test, vi } from 'vitest';
import { dispatch } from '#api/dispatch';
import { sitDown } from '#club/play/dealing';
import { botsUntil } from '#test/bots/in-place';
import { GAMES, quickMove, quickStudy } from '#test/club/advice/deals';
import { BOT, atTable, isPersonToPlay, playUntil } from '#test/club/play/playing';
import { contentsOf } from '#test/support/club';
import { testHost } from '#test/support/host';
import { testTournament } from '#test/support/tournament';

/** A person among bots has finished one deal, and is in the next. */
function afterOneDeal() {
  const { host } = testHost();
  const club = host.club();
  const chooseMove = vi.fn(async (request) => quickMove(request));
  host.bots = { chooseMove };
  host.analysts = (signal) => ({
    ...botsUntil(signal),
    chooseMove: async (request) => signal.throwIfAborted() ?? chooseMove(request),
  });
  host.announce = vi.fn();
  const matchId = atTable(club, sitDown, { rules: GAMES.mediatore, seats: [{}, BOT, BOT, BOT] });
  playUntil(club, matchId, (table) => table.deal === 2 && isPersonToPlay(table));
  const send = (name, input, access = 'write') => dispatch(host, access, { name, input });
  const reviewed = { source: { matchId, game: 1 }, deal: 1, seat: 0 };
  return { host, club, chooseMove, send, reviewed };
}

test('trying again to the end of the deal, with its costs, stores nothing', async () => {
  const { club, send, reviewed } = afterOneDeal();
  const before = contentsOf(club);
  const start = { ...reviewed, from: 30 };
  let { value: view } = await send('advice.tryAgain', { ...start, moves: [] });
  while (view.due !== null) {
    const { moves, scene } = view;
    if (view.due === 0) {
      const { value: costs } = await send('advice.costs', { ...start, moves });
      const offered = scene.offers.map(({ text }) => text);
      expect(costs.moves.flatMap(({ texts }) => texts).sort()).toEqual(offered.sort());
      expect(costs.moves.filter(({ isBest }) => isBest)).toMatchObject([{ cost: 0 }]);
    }
    const next = scene.offers.at(-1)?.text ?? null;
    view = (await send('advice.tryAgain', { ...start, moves, next })).value;
  }
  expect(view.scene.count).not.toBeNull();
  expect(contentsOf(club)).toEqual(before);
});

test('the coach shows nothing of a deal under way, and nothing to the hall', async () => {
  const { send, reviewed } = afterOneDeal();
  for (const name of ['advice.sameCards', 'advice.tryAgain', 'advice.costs']) {
    const input = { ...reviewed, from: 0, moves: [] };
    expect((await send(name, { ...input, deal: 2 })).refusal.code).toBe('play.nothing-to-replay');
    expect((await send(name, input, 'read')).refusal.code).toBe('app.read-only-window');
  }
  const { value } = await send('advice.summary', { ...reviewed.source, seat: 0 });
  expect(value.places).toEqual([{ game: 1, deal: 1 }]);
});

test('an analysis tells its progress, and only its own name or a second run cancels it', async () => {
  const { host, chooseMove, send, reviewed } = afterOneDeal();
  const cancelledBy = async (name, input) => {
    chooseMove.mockClear().mockImplementationOnce(async (request) => {
      await send(name, input);
      return quickMove(request);
    });
    return (await send('advice.sameCards', reviewed)).value;
  };

  expect(await cancelledBy('advice.cancel', { task: 'review' })).toHaveProperty('lost');
  const shares = host.announce.mock.calls.map(([{ done, of }]) => done / of);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeGreaterThan(0.9);

  expect(await cancelledBy('advice.cancel', { task: 'sameCards' })).toBeNull();
  expect(chooseMove).toHaveBeenCalledTimes(1);
  expect(await cancelledBy('advice.sameCards', reviewed)).toBeNull();
});

test('between the games of a tournament match the coach waits, and afterwards it speaks', async () => {
  const length = { kind: 'best-of-three', deciderTarget: null };
  const rules = { ...GAMES.mediatore, target: 3 };
  const desk = testTournament(2, { kind: 'knockout', thirdPlace: false }, { rules, length }).draw();
  const host = { ...testHost().host, club: () => desk.club, analysts: () => quickStudy.bots };
  const game = { matchId: desk.match('A', 'B').id, game: 1 };
  const input = { ...game, source: game, deal: 1, seat: 0, from: 0, moves: [] };
  const ask = (name) => dispatch(host, 'write', { name: `advice.${name}`, input });

  playUntil(desk.club, game.matchId, ({ canReplay }) => canReplay);
  for (const name of ['sameCards', 'summary', 'tryAgain', 'costs']) {
    expect((await ask(name)).refusal?.code).toBe('coach.tournament');
  }
  playUntil(desk.club, game.matchId);
  expect((await ask('sameCards')).value).toHaveProperty('lost');
});

test('after Take back, the same card gets the same reply', async () => {
  const { chooseMove, send, reviewed } = afterOneDeal();
  const { matchId } = reviewed.source;
  let { value: table } = await send('play.open', { matchId });
  const act = async (name, more) =>
    (table = (await send(name, { matchId, step: table.step, ...more })).value);
  const move = table.scene.offers[0].text;

  for (let attempt = 0; attempt < 2; attempt++) {
    await act('play.move', { move });
    await act('play.botMove');
    await act('play.takeBack');
  }
  const [[first], [second]] = chooseMove.mock.calls;
  expect(second).toEqual(first);
});
