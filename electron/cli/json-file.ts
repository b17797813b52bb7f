import fs from 'node:fs';
import { refuse } from '#engine/refusal';

export function readJsonFile(file: string): unknown {
  let text: string;
  try {
    text = fs.readFileSync(file, 'utf8');
  } catch {
    refuse('cli.unreadableFile');
  }
  try {
    // Windows editors begin a file with a byte-order mark.
    return JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    refuse('cli.notJson');
  }
}
