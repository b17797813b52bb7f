import { expect, test } from 'vitest';
import { playOf } from '#engine/games/played';
import { tresetteRules } from '#engine/games/tresette/rules';
import { rankOf } from '#engine/games/tresette/vocabulary';
import { chunks } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { MAX_RECORD_BYTES, parseRecord } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';

const cards = (text) => text.split(' ');
const TRESETTE_HANDS = [
  cards('1d 1c 1s 2d 3d 4d 5d 6d 7d 8d'),
  cards('2c 2s 2b 4c 5c 6c 7c 8c 9c 9d'),
  cards('3c 3s 3b 4s 5s 6s 7s 8s 9s 10s'),
  cards('1b 4b 5b 6b 7b 8b 9b 10b 10c 10d'),
];
const TRUCO_HANDS = [cards('7e 6e 4c'), cards('5o 2o 12b')];

const record = (fields) =>
  JSON.stringify({ format: 'circolo-match/1', game: 'tresette', deals: [], ...fields });
const tresette = (moves, fields = {}, deal = {}) =>
  record({ deals: [{ dealer: 3, hands: TRESETTE_HANDS, moves, ...deal }], ...fields });
const truco = (moves) =>
  record({ game: 'truco', deals: [{ dealer: 1, hands: TRUCO_HANDS, moves }] });

function faultOf(text) {
  try {
    replayRecord(parseRecord(text));
  } catch (error) {
    return `${error.deal ?? 0}.${error.move ?? 0} ${error.code}`;
  }
}

test.each([
  ['0.0 record.not-json', '{"format"'],
  ['0.0 record.not-a-record', '[]'],
  ['0.0 record.not-a-record', record({ format: 'circolo-match/2' })],
  ['0.0 record.not-a-record', '['.repeat(100_000)],
  ['0.0 record.too-large', ' '.repeat(MAX_RECORD_BYTES + 1)],
  ['0.0 record.bad-field', record({ game: 'scopa' })],
  ['0.0 record.bad-players', record({ players: ['Ada'] })],
  ['0.0 record.bad-start', record({ start: [1, 2, 3] })],
  ['0.0 record.bad-start', record({ start: [-1, 2] })],
  ['0.0 record.start-has-won', record({ start: [63, 2] })],
  ['0.0 record.start-has-won', record({ game: 'truco', start: [30, 30] })],
  ['0.0 record.unknown-rule', record({ rules: { trumps: true } })],
  ['0.0 record.unknown-rule', record({ rules: { target: 102 } })],
  ['0.0 record.unknown-rule', record({ game: 'truco', rules: { players: 3 } })],
  ['0.0 record.rule-does-not-fit', record({ rules: { variant: 'chiamata', declarations: true } })],
  ['0.0 record.rule-does-not-fit', record({ rules: { showAside: true } })],
  ...[
    { variant: 'mediatore', cappotto: 'wins' },
    { claims: true, credit: 'higher' },
    ...[
      { scoring: 'thirty-four' },
      { credit: 'higher' },
      { declarations: true },
      { claims: true },
    ].map((rule) => ({ variant: 'perdere', ...rule })),
  ].map((rules) => ['0.0 record.rule-does-not-fit', record({ rules })]),
  ['0.0 record.unknown-rule', record({ rules: { variant: 'perdere', sides: 6 } })],
  ['0.0 record.unknown-rule', record({ rules: { sides: 4 } })],
  ['0.0 record.unknown-rule', record({ rules: { variant: 'perdere', target: 102 } })],
  ['0.0 record.bad-field', record({ game: 'perdere' })],
  ['0.0 record.start-has-won', record({ rules: { variant: 'perdere' }, start: [93, 0, 3, 3] })],
  [
    '1.0 record.not-left-out',
    tresette(
      [],
      { rules: { variant: 'perdere', sides: 3 } },
      { dealer: 0, hands: chunks(TRESETTE_HANDS.flat().slice(1), 13), stock: ['1d'] },
    ),
  ],
  ['1.1 move.no-claims', tresette(['0 claim'])],
  ['1.1 move.claim-after-trick', tresette(['0 claim'], { rules: { claims: true } })],
  [
    '1.1 move.declare-on-first-turn',
    tresette(['1 declare 2'], { rules: { declareAt: 'first-turn' } }),
  ],
  [
    '1.2 move.declare-on-first-turn',
    tresette(['0 play 3d', '0 declare 1'], { rules: { declareAt: 'first-turn' } }),
  ],
  ['1.0 record.not-a-deal', record({ deals: [null] })],
  ['1.0 record.no-such-seat', tresette([], {}, { dealer: 4 })],
  ['1.0 record.wrong-hands', tresette([], {}, { hands: TRESETTE_HANDS.slice(1) })],
  ['1.0 record.wrong-stock', tresette([], {}, { stock: ['1d'] })],
  ['1.1 record.not-a-move', tresette([7])],
  ['1.1 record.not-a-move', tresette(['0 silent'])],
  ['1.1 record.not-a-move', tresette(['0 play 3d wink'])],
  ['1.1 record.not-a-move', tresette(['0 lead 3d'])],
  ['1.1 record.out-of-turn', tresette(['1 play 9d'])],
  ['1.1 move.no-napoletana', tresette(['0 declare d'])],
  ['1.1 move.no-auction', tresette(['0 pass'])],
  ['1.2 record.declared-out-of-order', tresette(['1 declare 2', '0 declare 1'])],
  ['1.2 move.follow-coins', tresette(['0 play 3d', '1 play 4c'])],
  ['1.2 move.too-late-to-declare', tresette(['0 play 3d', '1 declare 2'])],
  ['1.2 move.game-over', tresette(['0 declare 1', '1 declare 2'], { start: [60, 0] })],
  ['1.1 move.no-signals', tresette(['0 play 3d fly'], { rules: { variant: 'mediatore' } })],
  ['1.1 move.not-next-raise', truco(['0 retruco'])],
  ['1.2 move.answer-first', truco(['0 truco', '1 mazo'])],
  ['1.2 move.not-next-raise', truco(['0 real-envido', '1 envido'])],
  ['1.3 move.not-next-raise', truco(['0 envido', '1 envido', '0 envido'])],
  ['1.3 move.envido-once', truco(['0 envido', '1 quiero', '0 envido'])],
  ['1.3 move.envido-after-truco', truco(['0 truco', '1 retruco', '0 envido'])],
  ['1.2 move.deal-over', truco(['0 mazo', '1 play 5o'])],
])('refuses with %s (%#)', (expected, text) => {
  expect(faultOf(text)).toBe(expected);
});

test('a record without deals stands at its starting totals', () => {
  expect(replayRecord(parseRecord(record({ start: [70, 70] }))).result).toEqual({
    deals: [],
    total: [70, 70],
    winner: null,
  });
});

test.each([
  ['envido', 2, 1],
  ['real-envido', 3, 1],
  ['envido envido', 4, 2],
  ['envido real-envido', 5, 2],
  ['envido envido real-envido', 7, 4],
  ['falta-envido', 30, 1],
  ['envido envido real-envido falta-envido', 30, 7],
])('%s is worth %i, or %i declined', (chain, accepted, declined) => {
  const paid = (answer) => {
    const moves = [...chain.split(' '), answer].map((move, index) => `${index % 2} ${move}`);
    return Math.max(...replayRecord(parseRecord(truco(moves))).result.total);
  };
  expect([paid('quiero'), paid('no-quiero')]).toEqual([accepted, declined]);
});

test('a seat with nothing to declare looks like one that keeps silent', () => {
  const game = playOf({ game: 'tresette' });
  const [first, second, third, fourth] = TRESETTE_HANDS;
  const viewsWith = (hands) => {
    let { state } = replayRecord(parseRecord(tresette([], {}, { hands })));
    return hands.map(() => game.view((state = game.apply(state, { kind: 'silent' })), 0));
  };
  expect(viewsWith([first, second, third, fourth])).toEqual(
    viewsWith([first, fourth, third, second]),
  );
});

test('the lowest card deals first, and the tied draw again', () => {
  const rules = tresetteRules();
  const draws = Array.from({ length: 40 }, (_, seed) =>
    playOf(rules).drawForDealer(rules, seededRandom(seed)),
  );
  for (const { dealer, rounds } of draws) {
    rounds.forEach((round, index) => {
      const lowest = Math.min(...round.map(({ card }) => rankOf(card)));
      const tied = round.filter(({ card }) => rankOf(card) === lowest).map(({ seat }) => seat);
      expect(tied).toEqual(rounds[index + 1]?.map(({ seat }) => seat) ?? [dealer]);
    });
  }
  expect(draws.some(({ rounds }) => rounds.length > 1)).toBe(true);
});
