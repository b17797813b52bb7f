import { z } from 'zod';

export const nothing = z.undefined();

export const rowId = z.int().positive();

export const matchRef = z.object({ matchId: rowId });
export const personRef = z.object({ personId: rowId });
export const tournamentRef = z.object({ tournamentId: rowId });

/** Something typed. The bound only stops abuse: use cases refuse with a reason of their own. */
export const typed = z.string().max(10_000);

/** `YYYY-MM-DD` */
export const isoDate = z.iso.date();

const MAX_TABLES = 1000;

export const rowIds = z.array(rowId).max(10_000);
export const tableNumber = z.int().min(1).max(MAX_TABLES);

/** Of ISO 4217. */
export const currencyCode = z.string().regex(/^[A-Z]{3}$/);
