import { expect, it } from 'vitest';
import { bracketSlots } from '#engine/tournament/slots';
import { bracketPieces, roundsOnPage } from '@/paper/bracket-pieces';

it.each([3, 4])('cuts any bracket into pieces of %i rounds that hold each slot once', (depth) => {
  for (const size of [2, 7, 16, 40, 128]) {
    const slots = bracketSlots({ kind: 'double-elimination', secondFinal: true }, size);
    for (const section of Map.groupBy(slots, (slot) => slot.section).values()) {
      const rounds = [...Map.groupBy(section, (slot) => slot.round).values()];
      const pieces = bracketPieces(
        rounds.map((round) => ({ name: round[0].name, slots: round })),
        depth,
      );
      const columns = pieces.flatMap((piece) => piece.columns);
      const names = (listed) => listed.map(({ slot }) => slot).sort();
      expect(names(columns.flatMap((column) => column.slots))).toEqual(names(section));
      for (const { slots } of columns) expect(slots.length).toBeLessThanOrEqual(2 ** (depth - 1));
    }
  }
});

it.each([
  ['Anna Ferraro / Ciro Calò', 4],
  ['Anna Ferraro / Ciro Calò / Rosa Marino', 3],
  ['Maria Antonietta Castiglioni / Giovanni Battista Della Rovere', 3],
  [`${'Della Rovere '.repeat(8)} / ${'Castiglioni '.repeat(8)}`, 2],
])('leaves room on the page for %s', (name, rounds) => {
  expect(roundsOnPage(['Ada', name])).toBe(rounds);
});

it('parts no match from those that feed it, in a bracket that stops with three', () => {
  const columns = [6, 3].map((length) => ({ name: null, slots: Array(length).fill({}) }));
  const sizes = bracketPieces(columns, 3).map((piece) =>
    piece.columns.map(({ slots }) => slots.length),
  );
  expect(sizes).toEqual([
    [4, 2],
    [2, 1],
  ]);
});
