import { describe, expect, test } from 'vitest';
import { formatCard } from '#engine/cards/card';
import { ONLOOKER } from '#engine/game/seats';
import { trucoPlay } from '#engine/games/truco/play';
import { trucoRules } from '#engine/games/truco/rules';
import { replayRecord } from '#engine/table/replay';
import { refusalFrom } from '#test/support/club';

/** Counts of 20, 5, 28 and 28. */
const FOUR = '12e 11e 4b, 5o 4c 10b, 7c 1c 4o, 6b 2b 5e';
const SIX = `${FOUR}, 1e 3o 6c, 1b 3c 7o`;
/** Flores of 33 and 34, then one of 20. */
const FLORES = '7e 5e 1e, 7o 6o 1o, 4b 5c 6e, 4c 5b 2o';
const THREE_FLORES = '7e 5e 1e, 7o 6o 1o, 10b 11b 12b, 4c 5b 2o';
const ONE_FLOR = '4b 5c 6e, 4c 5b 2o, 7e 5e 1e, 7o 6o 1c';

const list = (text) => (text ? text.split(', ') : []);
const dealOf = (hands, moves, dealer = list(hands).length - 1) => ({
  dealer,
  hands: list(hands).map((hand) => hand.split(' ')),
  moves: list(moves),
});

/** Seat 0 is the mano. */
function after(hands, moves, { start, ...house } = {}) {
  const rules = trucoRules({ players: list(hands).length, ...house });
  return replayRecord({ rules, start, deals: [dealOf(hands, moves)] });
}

const sceneFor = ({ state }, seat = ONLOOKER) => trucoPlay.scene(trucoPlay.view(state, seat));

function spoken(replay) {
  return sceneFor(replay)
    .seats.flatMap(({ announcements }, seat) => announcements.map((said) => ({ ...said, seat })))
    .filter((said) => 'turn' in said)
    .sort((a, b) => a.turn - b.turn)
    .map(({ seat, count, kind }) => `${seat}: ${count ?? kind}`)
    .join(', ');
}

describe('stating the counts', () => {
  test.each([
    [FOUR, '0 envido, 1 quiero', '0: 20, 1: passed, 3: 28, 2: 28', [2, 0]],
    [FOUR, '0 mazo, 1 envido, 2 quiero', '1: 5, 2: 28, 3: son-buenas', [2, 0]],
    [FOUR, '0 play 4b, 1 play 4c, 2 mazo, 3 envido, 0 quiero', '0: 20, 1: passed, 3: 28', [0, 2]],
    [
      '7c 6c 4b, 5o 4c 10b, 7e 1e 4o, 6b 2b 5e',
      '0 envido, 3 quiero',
      '0: 33, 1: passed, 3: son-buenas',
      [2, 0],
    ],
    [FOUR, '0 envido, 3 no-quiero', '', [1, 0]],
    ['7c 6c 4b, 5o 4c 10b', '0 envido, 1 quiero', '0: 33, 1: 5', [2, 0]],
  ])('%s after %s', (hands, moves, expected, total) => {
    const replay = after(hands, moves);
    expect(spoken(replay)).toBe(expected);
    expect(replay.result.total).toEqual(total);
  });

  test('two players may say son buenas', () => {
    const replay = after('7c 6c 4b, 5o 4c 10b', '0 envido, 1 quiero', { sonBuenas: true });
    expect(spoken(replay)).toBe('0: 33, 1: son-buenas');
  });

  test('the winner alone shows cards, and only once the hand is over', () => {
    const shown = (moves) =>
      sceneFor(after(FOUR, moves)).seats.map(({ announcements }) =>
        announcements
          .find(({ kind }) => kind === 'shown')
          ?.cards.map((card) => formatCard(card, 'truco'))
          .sort(),
      );
    expect(shown('0 envido, 1 quiero').flat().filter(Boolean)).toEqual([]);
    expect(shown('0 envido, 1 quiero, 0 truco, 1 no-quiero')).toEqual([
      undefined,
      undefined,
      ['1c', '7c'],
      undefined,
    ]);
  });
});

test.each([
  ['0 mazo', {}, [0, 0], 1],
  ['0 mazo, 1 play 4c, 2 mazo', {}, [0, 2], null],
  ['0 truco, 1 quiero, 0 mazo, 1 play 4c, 2 mazo', {}, [0, 3], null],
  ['0 truco, 1 quiero, 0 mazo, 1 play 4c, 2 mazo', { foldPoint: 'until-truco' }, [0, 2], null],
  ['0 envido, 1 no-quiero, 0 mazo, 1 mazo, 2 mazo', {}, [1, 1], null],
  // The last seat's fold completes the trick.
  ['0 play 4b, 1 play 5o, 2 play 1c, 3 mazo', {}, [0, 0], 2],
  // After a parda the folded mano's lead passes on.
  ['0 mazo, 1 play 4c, 2 play 4o, 3 mazo', {}, [0, 0], 1],
  // Partners' equal cards are no parda.
  ['0 play 4b, 1 play 5o, 2 play 4o, 3 play 5e', {}, [0, 0], 1],
])('folds and tricks: %s %j', (moves, house, total, toAct) => {
  const { state, result } = after(FOUR, moves, house);
  expect([result.total, trucoPlay.seatToAct(state)]).toEqual([total, toAct]);
});

test.each([
  [ONE_FLOR, '0 envido, 2 flor', [3, 0]],
  [FLORES, '0 flor, 1 me-achico', [4, 0]],
  [FLORES, '0 flor, 1 contraflor, 0 quiero', [0, 6]],
  [FLORES, '0 flor, 1 contraflor, 0 me-achico', [0, 4]],
  [FLORES, '0 flor, 1 contraflor-al-resto, 0 me-achico', [0, 4]],
  [FLORES, '0 flor, 1 contraflor, 0 contraflor-al-resto, 1 me-achico', [6, 0]],
  [FLORES, '0 flor, 1 contraflor-al-resto, 0 quiero', [0, 16]],
  [THREE_FLORES, '0 flor, 1 me-achico', [7, 0]],
  [THREE_FLORES, '0 flor, 1 contraflor, 0 quiero', [0, 6]],
  [ONE_FLOR, '0 play 4b, 1 mazo, 2 flor, 2 play 1e, 3 mazo', [4, 0]],
])('flor: %s after %s', (hands, moves, credit) => {
  expect(after(hands, moves, { flor: true, start: [20, 0] }).result.deals).toEqual([credit]);
});

test.each([
  [[4, 9], 'leader', 30, 21],
  [[4, 9], 'half', 30, 6],
  [[4, 9], 'game', 30, 26],
  [[4, 15], 'half', 30, 15],
  [[4, 15], 'game', 30, 15],
  [[4, 9], 'half', 24, 15],
  [[4, 9], 'game', 40, 31],
])('at %j a falta by the rule "%s", to %i, scores %i', (start, falta, target, points) => {
  const { result } = after(FOUR, '0 falta-envido, 1 quiero', { start, falta, target });
  expect(result.deals).toEqual([[points, 0]]);
});

test.each([
  [FOUR, '0 mazo, 1 play 4c, 2 play 4o, 3 play 5e', 'mazo -'],
  [FOUR, '0 mazo, 1 play 4c', 'mazo 2'],
  [THREE_FLORES, '0 flor', 'contraflor 6, contraflor-al-resto 36, me-achico 7'],
])('the buttons of %s after %s include %s', (hands, moves, expected) => {
  const replay = after(hands, moves, { flor: true });
  const { offers } = sceneFor(replay, trucoPlay.seatToAct(replay.state));
  const written = offers.map(({ text, stake }) => `${text} ${stake ?? '-'}`);
  expect(written).toEqual(expect.arrayContaining(list(expected)));
});

describe('pica-pica', () => {
  /** The first deal gives side 0 one point, and in the second seat 1 is the mano. */
  function second(start, moves = '', house = {}, ...later) {
    const deals = [dealOf(SIX, '0 truco, 1 no-quiero'), dealOf(SIX, moves, 0), ...later];
    return replayRecord({ rules: trucoRules({ players: 6, ...house }), start, deals });
  }

  test.each([
    [[3, 4], {}, false],
    [[4, 0], {}, true],
    [[0, 24], {}, true],
    [[24, 0], {}, false],
    [[4, 0], { picaPica: false }, false],
    [[4, 0], { target: 10 }, false],
  ])('from %j and one point, with %j: %s', (start, house, expected) => {
    const { deals } = second(start, '', house);
    expect(deals.map(({ opening }) => opening.picaPica !== null)).toEqual([false, expected]);
  });

  test('three hands are played in turn, a falta is 6, and an ordinary deal follows', () => {
    const moves = '1 falta-envido, 4 quiero, 1 mazo, 2 mazo, 3 truco, 0 no-quiero';
    const { result, state, deals } = second([9, 0], moves, { falta: 'game' }, dealOf(SIX, '', 1));
    expect(result.deals[1]).toEqual([7, 3]);
    expect(state.picaPica).toBeNull();
    expect(sceneFor(deals[1]).count.hands.map(({ seats }) => seats)).toEqual([
      [1, 4],
      [2, 5],
      [3, 0],
    ]);
  });

  test('a finished hand keeps its cards and its result on the table', () => {
    const scene = sceneFor(second([9, 0], '1 play 5o, 4 play 1e, 4 play 6c, 1 mazo'));
    expect(scene.earlierHands[0].map(({ plays }) => plays.length)).toEqual([2, 1]);
    expect(scene.seats[4].announcements).toEqual([{ kind: 'scored', points: 1 }]);
    expect(scene.seats.map(({ out }) => !out)).toEqual([false, false, true, false, false, true]);
  });

  test('has no signs', () => {
    expect(refusalFrom(() => second([9, 0], '1 sign tres')).code).toBe('move.no-signs');
  });
});

test.each([
  [FOUR, '1 envido', 'record.out-of-turn'],
  [FOUR, '0 truco, 2 quiero', 'record.out-of-turn'],
  [FOUR, '0 play 4b, 1 truco, 0 envido', 'move.envido-after-card'],
  [FOUR, '0 truco, 1 quiero, 0 play 4b, 1 play 4c, 2 retruco', 'move.own-raise'],
  [FOUR, '0 truco, 3 mazo', 'move.answer-first'],
  [FOUR, '0 play 4b, 0 sign tres', 'move.sign-after-card'],
  [FOUR, '0 mazo, 0 sign tres', 'move.folded'],
  [FOUR, '0 flor', 'move.flor-not-held'],
  [FOUR, '0 contraflor', 'move.no-flor-to-answer'],
  [FLORES, '0 play 7e', 'move.flor-first'],
  [FLORES, '2 sign tres', 'move.sign-during-flor'],
  [FLORES, '0 flor, 1 quiero', 'move.answer-flor'],
  [FLORES, '0 flor, 1 contraflor, 0 truco', 'move.answer-contraflor'],
  [FLORES, '0 flor, 1 contraflor-al-resto, 0 contraflor', 'move.not-next-raise'],
  [FLORES, '0 flor, 1 me-achico, 0 envido', 'move.envido-after-flor'],
  [FLORES, '0 flor, 1 me-achico, 0 flor', 'move.flor-once'],
])('%s refuses the last of %s: %s', (hands, moves, code) => {
  expect(refusalFrom(() => after(hands, moves, { flor: true }))).toMatchObject({
    code,
    params: { move: list(moves).length },
  });
});
