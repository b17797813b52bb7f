import { readRecordFile } from '#club/play/record-file';
import { replayRecord } from '#engine/table/replay';
import { placeInRecord, printForEachFile, type CliCommand } from '../command';

export default {
  summary: 'cli.commands.referee',
  usage: ['FILE...'],
  operands: { min: 1, max: Infinity },
  run: (invocation) =>
    printForEachFile(
      invocation,
      (file) => replayRecord(readRecordFile(file)).result,
      placeInRecord,
    ),
} satisfies CliCommand;
