import fs from 'node:fs';
import { refuse } from '#engine/refusal';
import { checkRecordSize, parseRecord, type MatchRecord } from '#engine/table/record';
import { textOf } from '../encoding';

export function readRecordFile(file: string): MatchRecord<unknown> {
  const stats = fs.statSync(file);
  if (!stats.isFile()) refuse(stats.isDirectory() ? 'file.is-folder' : 'record.not-a-record');
  checkRecordSize(stats.size);
  return parseRecord(textOf(fs.readFileSync(file)));
}
