import { describe, expect, test } from 'vitest';
import { deal, playAgain, sitDown } from '#club/play/dealing';
import { liftCurtain } from '#club/play/looking';
import { botTurn, makeBotMove, makeMove, takeBack } from '#club/play/moves';
import { recordsOf } from '#club/play/records';
import { replayView, storedReplay } from '#club/play/replay';
import { tableView } from '#club/play/view';
import { addDeal } from '#club/sheets/deals';
import { createFriendly } from '#club/sheets/friendlies';
import { setGoal } from '#club/sheets/upkeep';
import { seatCount } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { formatRecord, parseRecord } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';
import { contentsOf, refusalFrom, reopened, run, testClub } from '#test/support/club';
import { testTournament } from '#test/support/tournament';
import { BOT, atTable, isPersonToPlay, playUntil } from './playing';

function seated(rules, people = [{}]) {
  const club = testClub();
  const seats = Array.from({ length: seatCount(rules) }, (_, seat) => people[seat] ?? BOT);
  return { club, matchId: atTable(club, sitDown, { rules, seats }) };
}

function friendly(club, rules, length, size = 1) {
  const side = { players: Array.from({ length: size }, () => ({})) };
  return run(club, createFriendly, { rules, length, sides: [side, side] });
}

const at = ({ matchId, step }) => ({ matchId, step });

test.each([
  ['partnership', tresetteRules({ scoring: 'classic', target: 7 })],
  ['two-player', tresetteRules({ variant: 'two-player', credit: 'higher', target: 5 })],
  ['terziglio', tresetteRules({ variant: 'terziglio', target: 3 })],
  ['chiamata', tresetteRules({ variant: 'chiamata', scoring: 'classic', deals: 1 })],
  ['truco', trucoRules({ target: 15 })],
])('a game of %s fills in its sheet, and its record comes to the same', (_, rules) => {
  const { club, matchId } = seated(rules);
  const { sheet } = playUntil(club, matchId);
  const [{ record }] = recordsOf(club, matchId);
  const { result } = replayRecord(parseRecord(formatRecord(record)));

  expect(sheet).toMatchObject({ state: 'finished', winner: result.winner });
  expect(sheet.games[0].rows.map((row) => row.credit)).toEqual(result.deals);
  expect(club.history.done).toEqual([]);

  const { frames } = replayView(storedReplay(club, { matchId, game: 1 }), 1);
  expect(frames).toHaveLength(record.deals[0].moves.length + 1);
  expect(frames.at(-1).scene.count).not.toBeNull();
});

describe('against bots', () => {
  test('the game resumes at the same card, and its record keeps the hands to itself', () => {
    const { club, matchId } = seated(tresetteRules());
    const table = playUntil(club, matchId, (now) => now.scene?.trick.length === 2);
    expect(recordsOf(club, matchId)).toEqual([]);
    expect(tableView(reopened(club), { matchId })).toEqual(table);
  });

  test('an illegal or stale move is refused and changes nothing', () => {
    const { club, matchId } = seated(tresetteRules({ variant: 'mediatore' }));
    const mustFollow = (now) =>
      isPersonToPlay(now) && now.scene.offers.length < now.scene.hand.length;
    const table = playUntil(club, matchId, mustFollow);
    const { hand, offers } = table.scene;
    const illegal = hand.find(({ text }) => !offers.some((offer) => offer.text === text)).text;
    const codeOf = (useCase, input) =>
      refusalFrom(() => atTable(club, useCase, { ...at(table), ...input })).code;

    const before = contentsOf(club);
    expect(codeOf(makeMove, { move: illegal })).toMatch(/^move\.follow-/);
    expect(codeOf(makeMove, { move: 'shuffle' })).toBe('move.unknown');
    expect(codeOf(deal)).toBe('play.deal-unfinished');
    expect(codeOf(makeBotMove, { move: offers[0].move })).toBe('play.stale');
    expect(contentsOf(club)).toEqual(before);

    atTable(club, makeMove, { ...at(table), move: offers[0].text });
    expect(codeOf(makeMove, { move: offers[0].text })).toBe('play.stale');
  });

  test('taking back returns to the same choice, and a bot that was thinking is too late', () => {
    const { club, matchId } = seated(tresetteRules());
    const before = playUntil(club, matchId, isPersonToPlay);
    const thinking = playUntil(
      club,
      matchId,
      ({ scene }) => scene.hand.length < 10 && scene.toAct > 0,
    );
    const [move] = botTurn(club, at(thinking)).view.legalMoves;

    atTable(club, takeBack, at(thinking));
    expect(tableView(club, { matchId }).scene).toEqual(before.scene);
    playUntil(club, matchId, ({ scene }) => scene.hand.length < 10 && scene.toAct > 0);
    const late = () => atTable(club, makeBotMove, { ...at(thinking), move });
    expect(refusalFrom(late).code).toBe('play.stale');
  });

  test('one person is asked to declare only with something to declare', () => {
    const { club, matchId } = seated(tresetteRules({ target: 11 }));
    playUntil(club, matchId, ({ scene, due }) => {
      if (scene?.task === 'declare' && scene.toAct === 0) {
        expect(scene.offers.length).toBeGreaterThan(1);
      }
      return due.kind === 'nothing';
    });
    const again = tableView(club, { matchId: atTable(club, playAgain, { matchId }) });
    expect(again.sitters).toEqual(tableView(club, { matchId }).sitters);
  });
});

describe('people who share the laptop', () => {
  const people = [{ guest: 'Ada' }, { guest: 'Bice' }];

  test('a hand is shown only to the person who has lifted the curtain', () => {
    const { club, matchId } = seated(tresetteRules({ variant: 'two-player' }), people);
    const covered = playUntil(club, matchId, ({ scene }) => scene !== null);
    expect(covered).toMatchObject({ looking: null, scene: { hand: [], offers: [] } });
    const blind = () => atTable(club, makeMove, { ...at(covered), move: 'silent' });
    expect(refusalFrom(blind).code).toBe('play.curtain-drawn');

    liftCurtain(club, at(covered));
    expect(tableView(club, { matchId }).scene.hand).toHaveLength(10);
    blind();
    expect(tableView(club, { matchId })).toMatchObject({
      looking: null,
      scene: { task: 'declare', hand: [] },
    });
  });

  test('the curtain is drawn after a restart, and no move can be taken back', () => {
    const { club, matchId } = seated(tresetteRules(), people);
    const table = playUntil(
      club,
      matchId,
      (now) => isPersonToPlay(now) && now.scene.tricksPlayed > 0,
    );
    expect(refusalFrom(() => atTable(club, takeBack, at(table))).code).toBe(
      'play.nothing-to-take-back',
    );
    expect(tableView(reopened(club), { matchId }).scene.hand).toEqual([]);
  });

  test('a hand of Truco cannot be replayed until the game is over', () => {
    const { club, matchId } = seated(trucoRules({ target: 15 }), people);
    playUntil(club, matchId, ({ scene }) => Boolean(scene?.count));
    expect(recordsOf(club, matchId)).toEqual([]);
    playUntil(club, matchId);
    expect(recordsOf(club, matchId)).toHaveLength(1);
  });
});

test('a tournament match fills in its own sheet, and so the standings', () => {
  const rules = tresetteRules({ target: 5 });
  const desk = testTournament(2, { kind: 'knockout', thirdPlace: false }, { rules }).draw();
  const { sitters, sheet } = playUntil(desk.club, desk.match('A', 'B').id);
  const [first, second] = sheet.sides.map((side) => side.name);

  expect(sitters.map(({ name }) => name)).toEqual([1, 2].flatMap((n) => [first + n, second + n]));
  expect(desk.standings.rows[0].name).toBe(sheet.sides[sheet.winner].name);
  expect(desk.round.atTables).toEqual([]);
});

describe('a match with a sheet of its own', () => {
  test('a best of three goes on to its next game, with a record for each', () => {
    const club = testClub();
    const length = { kind: 'best-of-three', deciderTarget: null };
    const matchId = friendly(club, trucoRules({ target: 15 }), length);
    const { sheet } = playUntil(club, matchId);
    expect(sheet.gamesWon[sheet.winner]).toBe(2);
    expect(recordsOf(club, matchId).map(({ record }) => replayRecord(record).result.total)).toEqual(
      sheet.games.map((game) => game.totals),
    );
  });

  test('a game of so many deals ends when its sheet does', () => {
    const club = testClub();
    const matchId = friendly(
      club,
      tresetteRules({ target: 1 }),
      { kind: 'fixed-deals', deals: 2 },
      2,
    );
    expect(playUntil(club, matchId).sheet.games[0].rows).toHaveLength(2);
  });

  test('the table never overwrites what was written or changed by hand', () => {
    const club = testClub();
    const written = friendly(club, trucoRules(), { kind: 'one-game' });
    const stroke = { kind: 'stroke', side: 0, points: 1 };
    run(club, addDeal, { matchId: written, game: 1, row: 0, deal: stroke });
    const changed = friendly(club, trucoRules(), { kind: 'one-game' });
    playUntil(club, changed, isPersonToPlay);
    run(club, setGoal, { matchId: changed, game: 1, goal: 15 });

    for (const matchId of [written, changed]) {
      const table = tableView(club, { matchId });
      expect(refusalFrom(() => atTable(club, deal, at(table))).code).toBe('play.by-hand');
    }
  });

  test('Truco in pairs is played by four', () => {
    const club = testClub();
    const matchId = friendly(club, trucoRules(), { kind: 'one-game' }, 2);
    const { due, sitters } = tableView(club, { matchId });
    expect([due.kind, sitters.length]).toEqual(['game', 4]);
  });
});

test('a damaged game names the deal and the move', () => {
  const { club, matchId } = seated(trucoRules());
  playUntil(club, matchId, ({ scene }) => scene !== null);
  club.db.$client.exec(`UPDATE played_deals SET record = json_set(record, '$.moves[#]', '0 wink')`);
  expect(refusalFrom(() => tableView(club, { matchId }))).toMatchObject({
    code: 'play.damaged',
    params: { deal: 1, move: 1 },
  });
});
