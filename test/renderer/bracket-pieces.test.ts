import { expect, it } from 'vitest';
import { bracketSlots } from '#engine/tournament/slots';
import { bracketPieces } from '@/paper/bracket-pieces';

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
