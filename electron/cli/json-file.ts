import fs from 'node:fs';
import { refuse } from '#engine/refusal';
import { withoutByteOrderMark } from '#engine/text';

export function readJsonFile(file: string): unknown {
  let text: string;
  try {
    text = fs.readFileSync(file, 'utf8');
  } catch {
    refuse('cli.unreadableFile');
  }
  try {
    return JSON.parse(withoutByteOrderMark(text));
  } catch {
    refuse('cli.notJson');
  }
}
