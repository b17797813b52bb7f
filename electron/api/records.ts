import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { refuseIfClub } from '#club/disk';
import { fileNameFor } from '#club/file-names';
import { readRecordFile } from '#club/play/record-file';
import { recordOf } from '#club/play/records';
import { replayOfFile, replayView, storedReplay, type Replayable } from '#club/play/replay';
import { replayOfDay } from '#club/study/day';
import { refuse } from '#engine/refusal';
import { formatRecord } from '#engine/table/record';
import { RecordFault } from '#engine/table/replay';
import { action, hostQuery } from './command';
import type { FileKind, Host } from './host';
import { nothing, rowId } from './inputs';

const storedGame = z.object({ matchId: rowId, game: z.int().min(1) });

/** A game of the open club, or a deal of the day; or, with null, the record that was opened last. */
export const replaySource = z.union([storedGame, z.object({ day: z.iso.date() })]).nullable();

const openedRecords = new WeakMap<Host, Replayable>();

export function replayOf(host: Host, source: z.output<typeof replaySource>): Replayable {
  if (source && 'day' in source) return replayOfDay(source.day, movesOfDay(host, source.day));
  if (source) return storedReplay(host.club(), source);
  return openedRecords.get(host) ?? refuse('play.no-record-open');
}

export function movesOfDay({ preferences }: Host, date: string): string[] {
  const kept = preferences.current.dealOfTheDay;
  return kept?.date === date ? kept.moves : [];
}

function recordFiles(host: Host): FileKind[] {
  return [{ name: host.translator().t('record.fileKind'), extensions: ['json'] }];
}

/** Whether a record was opened. Nothing of it enters the club. */
async function openRecord(host: Host): Promise<boolean> {
  const file = await host.pickFile(recordFiles(host));
  if (file === undefined) return false;
  try {
    openedRecords.set(host, replayOfFile(readRecordFile(file)));
  } catch (error) {
    if (!(error instanceof RecordFault)) throw error;
    const { deal, move, data } = error;
    const cause = host.translator().explain(data);
    refuse(move === 0 ? 'record.broken-deal' : 'record.broken-move', { deal, move, cause });
  }
  return true;
}

/** Gives the name of the file, or null if the user cancelled. */
async function exportRecord(host: Host, game: z.output<typeof storedGame>): Promise<string | null> {
  const { record } = recordOf(host.club(), game);
  const name = fileNameFor(`${record.rules.game} ${game.matchId}-${game.game}`, 'json');
  const file = await host.pickSavePath(name, recordFiles(host));
  if (file === undefined) return null;
  refuseIfClub(file);
  fs.writeFileSync(file, formatRecord(record));
  return path.basename(file);
}

export const recordCommands = {
  'records.replay': hostQuery(
    z.object({ source: replaySource, deal: z.int().min(1) }),
    (host, { source, deal }) => replayView(replayOf(host, source), deal),
  ),
  'records.open': action(nothing, openRecord),
  'records.export': action(storedGame, exportRecord),
};
