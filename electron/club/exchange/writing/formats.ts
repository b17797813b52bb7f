import type { FileFormat } from '#engine/exchange/vocabulary';
import type { Translator } from '#language/translator';
import type { Report } from '../reports/report';
import { toCsv } from './csv';
import { toHtml } from './html';
import { toXlsx } from './xlsx';

type Writer = (report: Report, words: Translator) => string | Promise<Uint8Array>;

export const WRITERS: Record<FileFormat, Writer> = {
  xlsx: ({ sections }) => toXlsx(sections),
  csv: ({ sections }) => toCsv(sections[0]),
  html: toHtml,
};

/** For a chat, where columns would not line up. */
export function toChatText({ title, subtitle, sections }: Report): string {
  const parts = sections.map((section) => [section.title.toUpperCase(), ...section.lines]);
  return [[title, subtitle], ...parts].map((lines) => lines.join('\n')).join('\n\n');
}
