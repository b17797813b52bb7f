// Prizes and cash.
import { z } from 'zod';
import { chooseCurrency, clubCurrency } from '#club/currency';
import { deletePrize, nameWinner, savePrize } from '#club/tournaments/prizes';
import { prizesView } from '#club/tournaments/views/prizes';
import { prizeSchema } from '#engine/tournament/prize-terms';
import { change, query } from './command';
import { currencyCode, nothing, rowId, tournamentRef } from './inputs';

const prizeRef = z.object({ prizeId: rowId });

export const prizeCommands = {
  'prizes.view': query(tournamentRef, prizesView),
  'prizes.save': change(
    tournamentRef.extend({
      prizeId: rowId.optional(),
      prize: prizeSchema,
      coveredBy: z.enum(['club', 'entries']).optional(),
    }),
    savePrize,
  ),
  'prizes.delete': change(prizeRef, deletePrize),
  'prizes.nameWinner': change(
    prizeRef.extend({
      winner: z.union([z.object({ entrantId: rowId }), z.object({ personId: rowId })]).nullable(),
    }),
    nameWinner,
  ),
  'club.currency': query(nothing, clubCurrency),
  'club.chooseCurrency': change(z.object({ currency: currencyCode }), chooseCurrency),
};
