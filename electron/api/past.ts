import { z } from 'zod';
import { finalOrderView, saveFinalOrder } from '#club/past/final-orders';
import { retitleTournament } from '#club/past/retitling';
import { gameIdSchema } from '#engine/games/rules';
import { MAX_FINAL_POINTS, MAX_SIDE_PEOPLE } from '#engine/league/final-order';
import { MAX_ENTRANTS } from '#engine/tournament/vocabulary';
import { change, query } from './command';
import { isoDate, rowId, tournamentRef, typed } from './inputs';

/** `YYYY-MM-DD`, the year alone, or null where it is not known. */
const date = z.union([isoDate, z.string().regex(/^\d{4}$/)]).nullable();
const place = z.int().min(1).max(MAX_ENTRANTS);

const finalOrder = z.object({
  tournamentId: rowId.nullable(),
  name: typed,
  date,
  game: gameIdSchema,
  fieldSize: place.nullable(),
  sides: z
    .array(
      z.object({
        place,
        teamName: typed.nullable(),
        personIds: z.array(rowId).max(MAX_SIDE_PEOPLE),
        points: z.number().min(-MAX_FINAL_POINTS).max(MAX_FINAL_POINTS).nullable(),
      }),
    )
    .max(MAX_ENTRANTS),
});

export const pastCommands = {
  'past.finalOrder': query(tournamentRef, finalOrderView),
  'past.saveFinalOrder': change(finalOrder, saveFinalOrder),
  'past.retitle': change(tournamentRef.extend({ name: typed, date }), retitleTournament),
};
