import { describe, expect, test } from 'vitest';
import { explainCard } from '#bots/tresette/advice/explain';
import { TableFacts } from '#bots/tresette/advice/facts';
import { mistakeOf } from '#bots/tresette/advice/faults';
import { reasonForCard } from '#bots/tresette/advice/reasons';
import { toSlot } from '#bots/tresette/core/masks';
import { tresetteRules } from '#engine/games/tresette/rules';
import { translatorFor } from '#language/translator';
import english from '@/locales/en/reasons.json';
import { dealt, playAt, playDeal } from '../arena';
import { FAULTS, REASONS, tableOf } from './claims';
import { cards, position } from './positions';

const RULES = [
  { scoring: 'classic' },
  { scoring: 'thirty-four' },
  { variant: 'chiamata', scoring: 'classic' },
  { variant: 'terziglio', showAside: true },
  { variant: 'terziglio', showAside: false, scoring: 'classic' },
  { variant: 'two-player', showDraws: true, scoring: 'classic' },
  { variant: 'two-player', showDraws: false },
  { scoring: 'classic' },
].map(tresetteRules);

/** Any card, with any signal; every declaration is made. */
const anyhow = ({ legalMoves, phase }, random) =>
  legalMoves[phase === 'declaring' ? 0 : random.below(legalMoves.length)];

test('whatever is said of any card, or against it, is true of the real hands', () => {
  const given = new Set();
  const untrue = new Set();
  for (let seed = 0; seed < Number(process.env.FUZZ ?? 1) * 64; seed++) {
    for (const state of playDeal(dealt(RULES[seed % RULES.length], seed), () => anyhow, seed)) {
      if (state.phase !== 'playing') continue;
      const view = playAt(state).view(state, state.turn);
      const [real, table] = [tableOf(state, view), new TableFacts(view)];
      const seen = ({ card }) => table.card(toSlot(card));
      const check = (said, claims, ...subjects) => {
        const name = said.key.split('.').at(-1);
        given.add(said.key);
        const isBare = ['best-on-average', 'fares-worse'].includes(name);
        if (!isBare && !claims[name](...subjects, real, said)) untrue.add(`${name}, seed ${seed}`);
      };
      for (const best of real.legal) {
        check(reasonForCard(table, seen(best)), REASONS, best);
        for (const made of real.legal.filter((each) => each !== best)) {
          check(mistakeOf(table, seen(made), seen(best)).reason, FAULTS, made, best);
        }
      }
    }
  }
  expect([...untrue]).toEqual([]);

  const { why, fault } = english;
  const keys = Object.entries({ why, fault }).flatMap(([part, words]) =>
    Object.keys(words).map((name) => `reasons.${part}.${name}`),
  );
  expect(keys.filter((key) => !given.has(key))).toEqual([
    'reasons.why.declare',
    'reasons.why.silent',
  ]);
});

describe('in a player’s terms', () => {
  const HANDS = [
    '3d 2d 10d 9d 4c 5c 6c 4s 5s 6s',
    '1c 3c 7s 8s 4b 5b 6b 7b 8b 9b',
    '1d 8d 7d 7c 8c 9s 10s 10b 1b 2c',
  ];
  const { say } = translatorFor('en');

  test.each([
    [
      ['3d'],
      '4b',
      '3c',
      'lost-guard',
      /your ace in another needs every card/,
      /the guard of your ace/,
    ],
    [['3d'], '4b', '1c', 'gave-points', /guard/, /gave your ace/],
    [
      ['3d', '4b'],
      '1d',
      '7d',
      'missed-points',
      /your ace is safe on it/,
      /ace was safe in this trick/,
    ],
    [
      ['4c knock', '1c'],
      '2c',
      '7c',
      'ignored-partner',
      /asks for your best card/,
      /kept back your best/,
    ],
  ])('after %j, %s rather than %s', (plays, best, made, kind, why, wrong) => {
    const view = position(
      HANDS,
      plays.map((each) => `play ${each}`),
    );
    const { reason, mistake } = explainCard({ view, best: cards(best)[0], made: cards(made)[0] });
    expect([say(reason), mistake.kind, say(mistake.reason)]).toEqual([
      expect.stringMatching(why),
      kind,
      expect.stringMatching(wrong),
    ]);
  });
});
