import { Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { IMPORT_LIMITS, MEGABYTE } from '#engine/exchange/vocabulary';
import { Refusal, refuse } from '#engine/refusal';
import { toRows, type Grid } from './grid';
import { prepareParts } from './workbook-parts';

/** Deflate packs at most a thousandfold, so one chunk can overshoot the limit by 4 MB. */
const CHUNK_LENGTH = 4096;
const MOST_PARTS = 2000;

export async function readWorkbook(bytes: Uint8Array): Promise<Grid[]> {
  try {
    const parts = unpack(bytes);
    if (!parts['xl/workbook.xml']) refuse('exchange.not-a-table');
    prepareParts(parts);

    // Packed again, so that the reader sees what was measured and not what the archive claims.
    const tabs = await readXlsxFile(zipSync(parts, { level: 0 }).buffer, { trim: false });
    // A chart's tab is listed too, and has no cells.
    const sheets = tabs.filter(({ data }) => Array.isArray(data));
    refuseVastContents(sheets.map(({ data }) => data));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: toRows(data.map((cells) => cells.map(asText))),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse('exchange.damaged-workbook');
  }
}

/** Counts what really comes out of the archive, and stops at the limit. */
function unpack(bytes: Uint8Array): Record<string, Buffer> {
  const parts: Record<string, Buffer> = {};
  let partCount = 0;
  let size = 0;

  const archive = new Unzip((part) => {
    if (++partCount > MOST_PARTS) refuse('exchange.too-many-parts', { limit: MOST_PARTS });
    if (!/\.(xml|rels)$/.test(part.name)) return;
    refuseUnpacked(size + (part.originalSize ?? 0));
    const chunks: Uint8Array[] = [];
    part.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      refuseUnpacked(size);
      chunks.push(chunk);
      if (isLast) parts[part.name] = Buffer.concat(chunks.splice(0));
    };
    part.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_LENGTH) {
    const end = start + CHUNK_LENGTH;
    archive.push(bytes.subarray(start, end), end >= bytes.length);
  }
  return parts;
}

function refuseUnpacked(size: number): void {
  const limit = IMPORT_LIMITS.unpackedMegabytes;
  if (size > limit * MEGABYTE) refuse('exchange.workbook-too-large', { limit });
}

/** What a workbook repeats takes no room in the archive: one text in many cells, or a whole sheet. */
function refuseVastContents(sheets: readonly (readonly (readonly unknown[])[])[]): void {
  if (sheets.length > MOST_PARTS) refuse('exchange.too-many-parts', { limit: MOST_PARTS });
  const { cells, characters } = IMPORT_LIMITS;
  const seen = { cells: 0, characters: 0 };
  for (const sheet of sheets) {
    for (const row of sheet) {
      seen.cells += Math.max(1, row.length);
      for (const value of row) if (typeof value === 'string') seen.characters += value.length;
    }
    if (seen.cells > cells) refuse('exchange.too-many-cells', { limit: cells });
    if (seen.characters > characters) refuse('exchange.too-much-text', { limit: characters });
  }
}

function asText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '#VALUE!';
  return String(value ?? '');
}
