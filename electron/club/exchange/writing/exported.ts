// An event, or a table from a screen, as the file or the text that leaves the club.
import type { Club } from '#club/club';
import { detailsOf } from '#club/club-file';
import type { DataTable, EventKind, FileFormat } from '#engine/exchange/vocabulary';
import type { Translator } from '#language/translator';
import { EVENTS } from '../reports/events';
import type { CsvForm } from './csv';
import { toChatText, WRITERS, type Exported } from './formats';

interface EventRef {
  readonly kind: EventKind;
  readonly id: number;
}

export interface ExportRequest {
  readonly subject: EventRef | { readonly kind: 'table'; readonly table: DataTable };
  readonly format: FileFormat;
  readonly form: CsvForm;
}

export async function exportedFile(
  club: Club,
  { subject, format, form }: ExportRequest,
  words: Translator,
): Promise<{ title: string; content: string | Uint8Array }> {
  const exported = exportedOf(club, subject, words);
  return { title: exported.report.title, content: await WRITERS[format](exported, words, form) };
}

export function chatTextOf(club: Club, { kind, id }: EventRef, words: Translator): string {
  return toChatText(EVENTS[kind].report(club, id, words));
}

function exportedOf(club: Club, what: ExportRequest['subject'], words: Translator): Exported {
  if (what.kind === 'table') {
    const { title } = what.table;
    const sections = [{ ...what.table, lines: [] }];
    return { report: { title, subtitle: detailsOf(club).name, sections }, tables: sections };
  }
  const reader = EVENTS[what.kind];
  const report = reader.report(club, what.id, words);
  const own = reader.tables?.(club, what.id, words) ?? [];
  return { report, tables: own.length > 0 ? own : report.sections };
}
