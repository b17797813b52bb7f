import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { dispatch } from '#api/dispatch';
import { readTable } from '#club/play/table';
import { playedDeals } from '#db/schema/play';
import { translatorFor } from '#language/translator';
import { BOT, playUntil } from '#test/club/play/playing';
import { contentsOf } from '#test/support/club';
import { testSession } from '#test/support/session';

const HANDS = ['12e 11e 4b', '5o 4c 10b', '7c 1c 4o', '6b 2b 5e'];
const PEOPLE = [{}, {}, {}, {}];
const TRUCO = { game: 'truco' };

function testHost(chooseMove = async ({ view }) => view.legalMoves[0]) {
  let seed = 0;
  const { session } = testSession({ newSeed: () => ++seed });
  const club = session.current;
  const host = {
    session,
    club: () => club,
    translator: () => translatorFor('en'),
    bots: { chooseMove },
  };
  const ask = (name, input) => dispatch(host, 'write', { name, input });
  const send = async (name, input) => {
    const reply = await ask(name, input);
    expect(reply.refusal).toBeUndefined();
    return reply.value;
  };
  return { club, ask, send };
}

/** A table with these cards dealt and seat 0 as the mano. It keeps every reply. */
async function seated(seats, { hands = HANDS, chooseMove } = {}) {
  const { club, ask, send } = testHost(chooseMove);
  const matchId = await send('play.sitDown', { rules: TRUCO, seats });
  playUntil(club, matchId, ({ scene }) => scene);
  const record = { dealer: 3, hands: hands.map((hand) => hand.split(' ')), moves: [] };
  club.db.update(playedDeals).set({ record }).where(eq(playedDeals.number, 1)).run();

  const at = () => ({ matchId, step: readTable(club, matchId).step });
  const look = (seat) => send('play.look', { ...at(), seat });
  const signOf = (sign) => ({ matchId, game: 1, deal: 1, move: `sign ${sign}` });
  return {
    ...{ club, ask, send, matchId, at, look, signOf },
    sign: (sign) => send('play.sign', signOf(sign)),
    moves: () => readTable(club, matchId).played.deals[0].record.moves,
    async move(move) {
      return [await look(), await send('play.move', { ...at(), move })];
    },
  };
}

const signsIn = ({ scene }) =>
  scene.seats.map(
    ({ announcements }) => announcements.find(({ signs }) => signs)?.signs.join() ?? '',
  );

describe('what is hidden', () => {
  async function opponentsSee(hands, signs) {
    const table = await seated(PEOPLE, { hands });
    await table.look(1);
    for (const sign of signs) await table.sign(sign);
    const seen = [await table.send('play.open', { matchId: table.matchId })];
    seen.push(...(await table.move('envido')));
    await table.move('quiero');
    seen.push(...(await table.move('play 4b')));
    seen.push((await table.move('mazo'))[1], ...(await table.move('play 4o')));
    seen.push((await table.move('mazo'))[1]);
    expect(seen.at(-1).scene.count).not.toBeNull();
    expect(
      (await table.ask('records.replay', { source: { matchId: table.matchId, game: 1 }, deal: 1 }))
        .ok,
    ).toBe(false);
    return seen;
  }

  test('no reply depends on an opponent’s signs, unstated count or folded cards', async () => {
    const plain = await opponentsSee(HANDS, []);
    expect(await opponentsSee(HANDS.with(1, '1e 1b 7o'), ['ancho-de-espadas', 'tres'])).toEqual(
      plain,
    );
    // A count that must be stated does show.
    expect(await opponentsSee(HANDS.with(1, '12o 2o 10b'), [])).not.toEqual(plain);
  });

  test('a bot’s opinion comes from its own view, and goes only to its partner', async () => {
    const asked = [];
    const chooseMove = async ({ view }) => (asked.push(view.seat), { kind: 'no-quiero' });
    const table = await seated([{}, BOT, BOT, {}], { chooseMove });
    await table.move('truco');
    expect((await table.ask('play.opinions', table.at())).refusal.code).toBe('play.curtain-drawn');
    await table.look(3);
    expect(await table.send('play.opinions', table.at())).toMatchObject([
      { seat: 1, text: 'no-quiero' },
    ]);
    await table.look(0);
    expect((await table.ask('play.opinions', table.at())).refusal.code).toBe('play.not-your-turn');
    expect(asked).toEqual([1]);
    expect((await table.move('quiero'))[1].scene.worth).toBe(2);
  });
});

describe('signs', () => {
  test('a person takes the laptop out of turn to give them, and the partner sees them', async () => {
    const table = await seated(PEOPLE);
    expect((await table.ask('play.sign', table.signOf('dos'))).refusal.code).toBe(
      'play.curtain-drawn',
    );
    expect((await table.look(2)).scene.offers).toEqual([]);
    await table.sign('ancho-falso');
    expect((await table.ask('play.move', { ...table.at(), move: 'mazo' })).ok).toBe(false);
    expect(signsIn(await table.look())).toEqual(['', '', 'ancho-falso', '']);
    await table.move('play 4b');
    expect((await table.ask('play.look', { ...table.at(), seat: 0 })).ok).toBe(false);
  });

  test('one that comes while a bot thinks is kept, and the bot thinks again', async () => {
    const first = Promise.withResolvers();
    const chooseMove = ({ view }) =>
      view.history.some(({ seat }) => seat === 2) ? { kind: 'truco' } : first.promise;
    const table = await seated([BOT, BOT, {}, BOT], { chooseMove });
    const thinking = table.send('play.botMove', table.at());
    await table.sign('dos');
    first.resolve({ kind: 'mazo' });
    await thinking;
    expect(table.moves().slice(0, 2)).toEqual(['2 sign dos', '0 truco']);
  });

  test('one is kept although a bot’s move has just drawn the curtain', async () => {
    const table = await seated([{}, BOT, {}, BOT], {
      chooseMove: async () => ({ kind: 'retruco' }),
    });
    await table.move('truco');
    await table.send('play.botMove', table.at());
    expect((await table.sign('tres')).looking).toBeNull();
    expect(table.moves().at(-1)).toBe('0 sign tres');
  });

  test('a refused one says why and changes nothing', async () => {
    const table = await seated([{}, BOT, BOT, BOT]);
    const refusalOf = async (input) => {
      const before = contentsOf(table.club);
      const { refusal } = await table.ask('play.sign', input);
      expect(contentsOf(table.club)).toEqual(before);
      return refusal.code;
    };
    expect(await refusalOf(table.signOf('cuatro'))).toBe('move.unknown');
    expect(await refusalOf({ ...table.signOf('dos'), deal: 2 })).toBe('play.stale');
    for (let given = 0; given < 3; given++) await table.sign('dos');
    expect(await refusalOf(table.signOf('dos'))).toBe('truco.enough-signs');
    await table.sign('tres');
    await table.move('play 4b');
    expect(await refusalOf(table.signOf('dos'))).toBe('move.sign-after-card');
  });

  test('one can be taken back, and the replay shows everyone’s', async () => {
    const table = await seated([{}, BOT, BOT, BOT]);
    await table.sign('dos');
    expect(signsIn(await table.send('play.takeBack', table.at()))).toEqual([
      '',
      '',
      'ancho-falso,envido',
      '',
    ]);
    await table.sign('tres');
    playUntil(table.club, table.matchId, ({ scene }) => scene.count);
    const source = { matchId: table.matchId, game: 1 };
    const { frames } = await table.send('records.replay', { source, deal: 1 });
    expect(signsIn(frames.at(-1))).toEqual(['tres', 'nada', 'ancho-falso,envido', 'dos,envido']);
  });
});

test('a person who has played lets a bot partner put the envido first, and no other seat', async () => {
  const table = await seated([{}, BOT, BOT, BOT], { chooseMove: async () => ({ kind: 'truco' }) });
  await table.move('play 4b');
  await table.send('play.botMove', table.at());
  const envido = (by) => table.ask('play.move', { ...table.at(), move: 'envido', by });
  expect((await envido()).refusal.code).toBe('move.envido-after-card');
  expect((await envido(3)).refusal.code).toBe('play.not-your-turn');
  await envido(2);
  expect(table.moves().at(-1)).toBe('2 envido');
  await table.send('play.takeBack', table.at());
  expect(table.moves().at(-1)).toBe('1 truco');
});

test.each([2, 3])('a tournament match of sides of %i fills in its sheet', async (size) => {
  const { club, send } = testHost();
  const rules = { ...TRUCO, target: 18, flor: true };
  const tournamentId = await send('tournaments.create', { name: 'Copa', rules, entrantSize: size });
  for (const side of ['A', 'B']) {
    const personIds = [];
    for (let place = 0; place < size; place++)
      personIds.push(await send('members.add', { name: `${side} ${place}` }));
    await send('tournaments.enter', { tournamentId, personIds });
  }
  await send('tournaments.choosePlan', {
    tournamentId,
    plan: [{ format: { kind: 'knockout', thirdPlace: false }, qualifiers: null }],
  });
  await send('tournaments.draw', { tournamentId, roundsDrawn: 0 });
  const [{ id }] = (await send('tournaments.round', { tournamentId })).atTables;

  const { sheet, scene, sitters } = playUntil(club, id);
  expect(sitters.map(({ name }) => name[0]).join('')).toMatch(new RegExp(`^(AB|BA){${size}}$`));
  expect(sheet.games[0].totals).toEqual(scene.totals);
  expect(scene.totals[sheet.winner]).toBe(18);
});

test.each([
  [{ game: 'briscola' }, TRUCO, 2],
  [TRUCO, { game: 'briscola' }, 1],
])('in a list of %j and %j, four people play game %i here', async (rules, later, game) => {
  const { club, send } = testHost();
  const sides = ['A', 'B'].map((side) => ({
    players: [1, 2].map((place) => ({ guest: side + place })),
  }));
  const matchId = await send('friendlies.create', {
    rules,
    length: { kind: 'list', later: [later] },
    sides,
  });
  if (game === 2) await send('sheets.setFinalScore', { matchId, game: 1, scores: ['2', '0'] });
  const table = playUntil(club, matchId, ({ due }) => ['nothing', 'obstacle'].includes(due.kind));
  expect(table.sitters.map(({ name }) => name)).toEqual(['A1', 'B1', 'A2', 'B2']);
  expect(table.sheet.games[game - 1]).toMatchObject({
    state: 'finished',
    totals: table.scene.totals,
  });
});

test('a match of so many hands is left to real cards from the start', async () => {
  const { send } = testHost();
  const sides = [{ players: [{}] }, { players: [{}] }];
  const matchId = await send('friendlies.create', {
    rules: TRUCO,
    length: { kind: 'fixed-deals', deals: 4 },
    sides,
  });
  expect((await send('play.links', { matchId })).canPlay).toBe(false);
});

describe('the score sheet', () => {
  const hand = (envido, flor, truco) => ({ kind: 'truco', envido, flor, truco });
  const NONE = ['', ''];

  test.each([
    [true, hand(NONE, ['', '3'], ['2', '']), [2, 3]],
    [true, hand(NONE, ['9', ''], NONE), [9, 0]],
    [true, hand(NONE, ['12', ''], ['', '1']), [9, 0]],
    [true, hand(NONE, ['3', ''], NONE), 'sheet.no-hand-winner'],
    [true, hand(NONE, ['2', ''], ['1', '']), 'truco.small-flor'],
    [true, hand(['2', ''], ['', '3'], ['1', '']), 'move.envido-after-flor'],
    [false, hand(NONE, ['3', ''], ['1', '']), 'move.no-flor'],
  ])('with flor %s, to 9, %j gives %j', async (flor, deal, expected) => {
    const { ask, send } = testHost();
    const sides = [{ players: [{}] }, { players: [{}] }];
    const rules = { ...TRUCO, flor, target: 9 };
    const matchId = await send('friendlies.create', { rules, length: { kind: 'one-game' }, sides });
    const { refusal } = await ask('sheets.addDeal', { matchId, game: 1, row: 0, deal });
    expect(refusal?.code ?? (await send('sheets.view', { matchId })).games[0].totals).toEqual(
      expected,
    );
  });

  async function sheetFor(size, rules) {
    const host = testHost();
    const side = { players: Array(size).fill({}) };
    const friendly = {
      rules: { ...TRUCO, ...rules },
      length: { kind: 'one-game' },
      sides: [side, side],
    };
    const matchId = await host.send('friendlies.create', friendly);
    return {
      write: (deal) => host.ask('sheets.addDeal', { matchId, game: 1, row: 0, deal }),
      game: async () => (await host.send('sheets.view', { matchId })).games[0],
    };
  }

  test('with real cards a pica-pica takes one row, and the deal passes once', async () => {
    const duel = { ...hand(NONE, undefined, ['2', '']), picaPica: true };
    expect((await (await sheetFor(2)).write(duel)).refusal.code).toBe('truco.no-pica-pica');
    const sheet = await sheetFor(3);
    const { dealer } = await sheet.game();
    for (let written = 0; written < 3; written++) await sheet.write(duel);
    expect(await sheet.game()).toMatchObject({
      totals: [6, 0],
      dealer: dealer + 1,
      rows: [{ open: false }],
    });
  });

  test('the longest envido is cut to a short game’s target', async () => {
    const sheet = await sheetFor(1, { target: 5 });
    await sheet.write(hand(['7', ''], undefined, NONE));
    expect((await sheet.game()).totals).toEqual([5, 0]);
  });

  test('a pica-pica that the table left unfinished is finished by hand', async () => {
    const { club, send } = testHost();
    const matchId = await send('play.sitDown', {
      rules: { ...TRUCO, target: 101 },
      seats: [...PEOPLE, {}, {}],
    });
    const { scene, deal } = playUntil(
      club,
      matchId,
      ({ scene }) => scene?.earlierHands?.length === 1,
    );
    const typed = { matchId, game: 1, row: deal - 1, deal: hand(NONE, undefined, ['2', '']) };
    await send('sheets.addDeal', typed);
    await send('sheets.addDeal', typed);
    const { rows, totals } = (await send('sheets.view', { matchId })).games[0];
    expect([rows.length, rows.at(-1).open]).toEqual([deal, false]);
    expect(totals).toEqual([scene.totals[0] + 4, scene.totals[1]]);
  });

  test('correcting a pica-pica from the table keeps its earlier hands', async () => {
    const { club, send } = testHost();
    const matchId = await send('play.sitDown', {
      rules: { ...TRUCO, target: 101 },
      seats: [...PEOPLE, {}, {}],
    });
    const { sheet } = playUntil(club, matchId, ({ scene }) => scene?.count && scene.earlierHands);
    const { entry, dealId } = sheet.games[0].rows.at(-1);
    await send('sheets.correctDeal', { matchId, dealId, deal: hand(NONE, undefined, ['4', '']) });
    const corrected = (await send('sheets.view', { matchId })).games[0].rows.at(-1);
    expect(corrected.entry).toEqual({
      kind: 'truco',
      earlier: entry.earlier,
      envido: null,
      truco: { side: 0, points: 4 },
    });
    expect(JSON.stringify(corrected)).toContain('truco.sheet.pica-pica');
  });
});
