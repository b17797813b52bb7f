import type { FileFormat, DataTable } from '#engine/exchange/vocabulary';
import { required } from '#engine/refusal';
import { isolateNames } from '#engine/text';
import type { Translator } from '#language/translator';
import type { Report } from '../reports/report';
import { toCsv, type CsvForm } from './csv';
import { toHtml } from './html';
import { toXlsx } from './xlsx';

export interface Exported {
  readonly report: Report;
  readonly tables: readonly DataTable[];
}

type Writer = (
  exported: Exported,
  words: Translator,
  form: CsvForm,
) => string | Promise<Uint8Array>;

export const WRITERS: Record<FileFormat, Writer> = {
  xlsx: ({ tables }) => toXlsx(tables),
  csv: ({ tables }, _words, form) => toCsv(required(tables[0]), form),
  html: ({ report }, words) => toHtml(report, words),
};

/** For a chat, where columns would not line up. */
export function toChatText({ title, subtitle, sections }: Report): string {
  const parts = sections.map((section) => [section.title.toUpperCase(), ...section.lines]);
  return isolateNames([[title, subtitle], ...parts].map((lines) => lines.join('\n')).join('\n\n'));
}
