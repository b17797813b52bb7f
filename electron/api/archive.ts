import { z } from 'zod';
import { findMatches } from '#club/archive/matches';
import { findTournaments } from '#club/archive/tournaments';
import { gameIdSchema } from '#engine/games/rules';
import { hostQuery } from './command';
import { isoDate, rowId, typed } from './inputs';

const MAX_PAGE = 1000;

const filter = z
  .object({
    text: typed,
    personId: rowId,
    partnerId: rowId,
    rivalId: rowId,
    seasonId: rowId,
    game: gameIdSchema,
    from: isoDate,
    to: isoDate,
  })
  .partial()
  .extend({ offset: z.int().min(0).default(0), limit: z.int().min(1).max(MAX_PAGE) });

export const archiveCommands = {
  'archive.tournaments': hostQuery(filter, (host, input) =>
    findTournaments(host.club(), input, host.translator()),
  ),
  'archive.matches': hostQuery(filter, (host, input) =>
    findMatches(host.club(), input, host.translator()),
  ),
};
