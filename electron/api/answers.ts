import path from 'node:path';
import { z } from 'zod';
import { clubRecords } from '#club/answers/records';
import { listTrophies, trophyView } from '#club/answers/trophies';
import { writeOut } from '#club/exchange/writing/write-out';
import { fileNameFor } from '#club/file-names';
import { readApart } from './apart';
import { action, query } from './command';
import type { Host } from './host';
import { nothing, rowId, typed } from './inputs';

/** Gives the names of the two files, or null if the user cancels. */
async function saveYearbook(
  host: Host,
  { seasonId }: { seasonId: number },
): Promise<{ pdf: string; page: string } | null> {
  const [club, words] = [host.club(), host.translator()];
  const yearbook = await readApart(host, 'yearbook', { seasonId, language: words.language });
  const title = `${words.t('answers.yearbook.title')} ${yearbook.season.name}`;
  const kinds = [{ name: 'PDF', extensions: ['pdf'] }];
  const pdf = await host.pickSavePath(fileNameFor(title, 'pdf'), kinds);
  if (!pdf) return null;

  // It brings its fonts, which no launch should have to load.
  const { bookHtml, webPageBeside } = await import('#club/answers/yearbook/book');
  const html = await bookHtml(club, yearbook, words, host.shrinkJpeg);
  writeOut(pdf, await host.htmlAsPdf(html));
  const page = webPageBeside(pdf);
  writeOut(page, html);
  return { pdf: path.basename(pdf), page: path.basename(page) };
}

export const answerCommands = {
  'answers.records': query(nothing, clubRecords),
  'answers.trophies': query(nothing, listTrophies),
  'answers.trophy': query(z.object({ key: typed }), trophyView),
  'answers.saveYearbook': action(z.object({ seasonId: rowId }), saveYearbook),
};
