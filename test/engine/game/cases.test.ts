import { expect, test } from 'vitest';
import { parseRecord } from '#engine/game/record';
import { RecordFault, replayRecord } from '#engine/game/replay';
import { CASES } from './cases';

function verdict(record) {
  try {
    return replayRecord(parseRecord(JSON.stringify(record))).result;
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    return { error: { deal: error.deal, move: error.move } };
  }
}

test.each(CASES)('$game: $name', ({ record, expected }) => {
  expect(verdict(record)).toEqual(expected);
});
