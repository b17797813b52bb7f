// One page that needs no other file, and prints as the book.
import { setImmediate as breathe } from 'node:timers/promises';
import sans from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?inline';
import moreSans from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-ext-wght-normal.woff2?inline';
import serif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?inline';
import moreSerif from '@fontsource-variable/source-serif-4/files/source-serif-4-latin-ext-wght-normal.woff2?inline';
import fs from 'node:fs';
import path from 'node:path';
import { turnedJpeg } from '#engine/pictures/jpeg';
import { turnedSize } from '#engine/pictures/vocabulary';
import { refuse } from '#engine/refusal';
import type { Translator } from '#language/translator';
import type { Club } from '../../club';
import { firstFreePath } from '../../file-names';
import { jpegOf } from '../../pictures/pictures';
import styles from './book.css?raw';
import * as chapters from './chapters';
import type { Yearbook } from './contents';
import { markup, Markup } from './markup';

/** Nothing can run in the page, and nothing can be loaded into it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
const GENERATOR = '<meta name="generator" content="Circolo yearbook">';

/** Enough for print at half a page's width, and few enough for a message. */
const PLATE_PIXELS = 1100;
const MOST_PLATES = 300;

const FONTS = Object.entries({ Sans: sans, MoreSans: moreSans, Serif: serif, MoreSerif: moreSerif })
  .map(([name, data]) => `@font-face{font-family:Book${name};font-weight:200 900;src:url(${data})}`)
  .join('');

/** Gives a JPEG no longer than `side`, or nothing for one that cannot be decoded. */
export type Shrinker = (jpeg: Buffer, side: number) => Uint8Array | undefined;

export async function bookHtml(
  club: Club,
  yearbook: Yearbook,
  words: Translator,
  shrink: Shrinker,
): Promise<string> {
  const book = { ...yearbook, words, plates: await platesOf(club, yearbook, shrink) };
  const title = `${yearbook.clubName} · ${yearbook.season.name}`;
  const footer = `@page{@bottom-left{content:"${title.replace(/[^\p{L}\p{N}]/gu, cssEscape)}"}}`;
  const { cover, champions, records, table, nights, roll } = chapters;
  return markup`<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
${new Markup(GENERATOR)}
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(footer + styles + FONTS)}</style>
</head>
<body>
${cover(book)}
<main>${[champions, records, table, nights, roll].map((chapter) => chapter(book))}</main>
</body>
</html>
`.text;
}

/** Beside the PDF. It replaces an earlier yearbook of that name, and no other file. */
export function webPageBeside(pdf: string): string {
  const stem = path.join(path.dirname(pdf), path.basename(pdf).replace(/\.pdf$/i, ''));
  const isBook = (file: string): boolean =>
    fs.statSync(file).isFile() && fs.readFileSync(file).includes(GENERATOR);
  return firstFreePath(
    (copy) => `${copy === 1 ? stem : `${stem} ${copy}`}.html`,
    (file) => fs.existsSync(file) && !isBook(file),
  );
}

async function platesOf(
  club: Club,
  { nights }: Yearbook,
  shrink: Shrinker,
): Promise<Map<number, chapters.Plate>> {
  const pictures = nights.flatMap((night) => night.pictures);
  if (pictures.length > MOST_PLATES) {
    refuse('answers.too-many-pictures', { count: pictures.length, limit: MOST_PLATES });
  }
  const plates = new Map<number, chapters.Plate>();
  for (const picture of pictures) {
    await breathe();
    if (!club.db.$client.open) refuse('app.no-club');
    const stored = jpegOf(club, picture.digest);
    const small = stored && shrink(stored, PLATE_PIXELS);
    if (!small) continue;
    const data = Buffer.from(turnedJpeg(small, picture.turns)).toString('base64');
    const { width, height } = turnedSize(picture);
    const source = `data:image/jpeg;base64,${data}`;
    plates.set(picture.id, { source, caption: picture.caption, shape: width / height });
  }
  return plates;
}

function cssEscape(sign: string): string {
  return `\\${sign.codePointAt(0)?.toString(16)} `;
}
