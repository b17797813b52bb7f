// The contract test is only as good as these two comparisons.
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { describeInput, narrowings } from './contract/inputs';
import { corrects, differences, isAt } from './contract/replies';

describe('an input', () => {
  const swiss = z.strictObject({ kind: z.literal('swiss'), rounds: z.int().min(1).max(9) });
  const bracket = z.strictObject({ kind: z.enum(['single', 'double']) });
  const released = z.object({
    id: z.int().positive(),
    name: z.string().max(40).optional(),
    game: z.enum(['tresette', 'truco']).nullable(),
    target: z.int().default(21),
    plan: z.array(z.union([swiss, bracket])).max(2),
    bytes: z.instanceof(Uint8Array),
  });
  const against = (now, was = released) => narrowings(describeInput(was), describeInput(now));
  const withField = (field) => released.extend(field);
  const withPlan = (...formats) => withField({ plan: z.array(z.union(formats)).max(2) });
  const kind = (name) => z.strictObject({ kind: z.literal(name) });

  it.each([
    ['stay as it is', released],
    ['gain an optional field', withField({ note: z.string().optional() })],
    ['gain a field with a default', withField({ tables: z.int().default(4) })],
    ['stop needing a field', released.partial({ id: true })],
    ['gain an enum member', withField({ game: z.enum(['scopa', 'tresette', 'truco']).nullish() })],
    ['open an enum to any name', withField({ game: z.string().max(8).nullable() })],
    ['widen a limit', withField({ id: z.number().min(0), name: z.string().optional() })],
    ['gain an alternative', withPlan(kind('danish'), swiss, bracket)],
    ['split an alternative', withPlan(swiss, kind('single'), kind('double'))],
  ])('may %s', (_, now) => expect(against(now)).toEqual([]));

  it.each([
    ['input.name: is gone', released.omit({ name: true })],
    ['input.game: no longer takes "truco"', withField({ game: z.enum(['tresette']).nullable() })],
    ['input.game: no longer takes "null"', withField({ game: z.enum(['tresette', 'truco']) })],
    ['input.game: no longer takes "tresette"', withField({ game: z.string().max(5).nullable() })],
    ['input.name: maxLength is now 39', withField({ name: z.string().max(39).optional() })],
    ['input.name: pattern', withField({ name: z.string().max(40).regex(/a/).optional() })],
    ['input.id: minimum is now 2', withField({ id: z.int().min(2) })],
    ['input.id: maximum is now 99', withField({ id: z.int().positive().max(99) })],
    ['input.id: no longer takes "integer"', withField({ id: z.string() })],
    ['input.bytes: no longer takes "bytes"', withField({ bytes: z.string() })],
    ['input.target: the default was 21', withField({ target: z.int().default(31) })],
    ['input: required', withField({ note: z.string() })],
    ['input: required', released.required({ name: true })],
    ['input: additionalProperties', released.strict()],
    ['input.plan[].kind: no longer takes "double"', withPlan(swiss, kind('single'))],
    ['input.plan[].rounds: maximum', withPlan(swiss.extend({ rounds: z.int().max(8) }), bracket)],
  ])('may not narrow: %s', (complaint, now) => {
    expect(against(now)).toContainEqual(expect.stringContaining(complaint));
  });

  it('may appear where there was none, if it can be left out', () => {
    expect(against(released.optional(), z.undefined())).toEqual([]);
    expect(against(z.object({}), z.undefined())).toEqual(['input: no longer takes "undefined"']);
  });
});

describe('a reply', () => {
  const ada = { name: 'Ada', points: 4 };
  const bice = { name: 'Bice', points: 2 };
  const released = { rows: [ada, bice], winner: null, note: '<string>' };
  const given = { ...released, note: 'Any words' };
  const changesIn = (now, mayGrow?) =>
    differences(released, { ...given, ...now }, mayGrow).map(({ path }) => path);

  it('may gain fields, however deep', () => {
    expect(changesIn({ more: 1, rows: [{ ...ada, byes: 0 }, bice] })).toEqual([]);
  });

  it.each([
    ['lose a field', { rows: [ada, { name: 'Bice' }] }, 'rows.1.points'],
    ['lose a null', { winner: undefined }, 'winner'],
    ['change a value', { rows: [{ ...ada, points: 4.01 }, bice] }, 'rows.0.points'],
    ['wrap a value', { rows: [{ ...ada, points: { value: 4 } }, bice] }, 'rows.0.points'],
    ['turn a list into an object', { rows: { 0: ada, 1: bice } }, 'rows'],
    ['reorder a list', { rows: [bice, ada] }, 'rows.0.name'],
    ['lengthen a list', { rows: [ada, bice, bice] }, 'rows'],
    ['change the type of an open value', { note: { key: 'words' } }, 'note'],
  ])('may not %s', (_, now, path) => expect(changesIn(now)).toContain(path));

  it('may add to a list that is known to grow, but neither drop nor reorder', () => {
    const mayGrow = (path) => isAt('standings rows', 'standings', path);
    expect(changesIn({ rows: [ada, {}, bice] }, mayGrow)).toEqual([]);
    expect(changesIn({ rows: [bice, {}, ada] }, mayGrow)).toEqual(['rows']);
    expect(changesIn({ rows: [ada] }, mayGrow)).toEqual(['rows']);
  });

  it('may correct a value, only as and where that is noted', () => {
    const correction = { at: 'standings rows.*.points', was: 4, now: 5, why: 'A bye is a win' };
    const noted = { path: 'rows.0.points', was: 4, now: 5 };
    expect(corrects(correction, 'standings', noted)).toBe(true);
    expect(corrects(correction, 'results', noted)).toBe(false);
    for (const other of [{ path: 'rows.0.won' }, { was: 3 }, { now: 6 }]) {
      expect(corrects(correction, 'standings', { ...noted, ...other })).toBe(false);
    }
  });
});
