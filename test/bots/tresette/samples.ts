import { playOf } from '#engine/games/played';
import { readRecordFile } from '#club/play/record-file';
import { afterSilence, replayRecord } from '#engine/table/replay';

/** Of the seat to act in a position where a released bot went wrong. */
export function sampleView(name) {
  const record = readRecordFile(`${import.meta.dirname}/samples/tresette-${name}.json`);
  const game = playOf(record.rules);
  const state = afterSilence(game, replayRecord(record).state);
  return game.view(state, game.seatToAct(state));
}
