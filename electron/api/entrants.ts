// Who is entered, and what the desk does about them.
import { z } from 'zod';
import {
  checkIn,
  comeBack,
  startEvening,
  substitute,
  withdraw,
} from '#club/tournaments/comings-and-goings';
import {
  drawPartners,
  enter,
  nameEntrant,
  pickPerson,
  removeEntrant,
  seedEntrants,
} from '#club/tournaments/entries';
import { describeEntry, homeClubs } from '#club/tournaments/entry-details';
import { payAgain } from '#club/tournaments/late-entry';
import { DRAWN_MATCH_CHOICES } from '#club/tournaments/leaving';
import { markPaid } from '#club/tournaments/payments';
import { addPenalty, fixTable, liftPenalty, setForfeit } from '#club/tournaments/rulings';
import { lineUpsView, setLineUps, setRoster } from '#club/tournaments/squads';
import { entrantsView } from '#club/tournaments/views/entrants';
import { MAX_CATEGORIES } from '#engine/tournament/entry-vocabulary';
import { change, query } from './command';
import {
  isoDate,
  matchRef,
  nothing,
  rowId,
  rowIds,
  tableNumber,
  tournamentRef,
  typed,
} from './inputs';
import { tablePoints } from './ranking';

const entrant = z.object({ entrantId: rowId });
const details = {
  homeClub: typed.nullish(),
  categories: z.array(typed).max(MAX_CATEGORIES).optional(),
};

export const entrantCommands = {
  'tournaments.entrants': query(tournamentRef, entrantsView),
  'tournaments.enter': change(
    tournamentRef.extend({ name: typed.nullish(), personIds: rowIds, ...details }),
    enter,
  ),
  'tournaments.pick': change(
    tournamentRef.extend({ personId: rowId, alone: z.boolean() }),
    pickPerson,
  ),
  'tournaments.drawPartners': change(tournamentRef, drawPartners),
  'tournaments.seed': change(tournamentRef.extend({ order: rowIds }), seedEntrants),
  'tournaments.nameEntrant': change(entrant.extend({ name: typed }), nameEntrant),
  'entrants.describe': change(entrant.extend(details), describeEntry),
  'entrants.homeClubs': query(nothing, homeClubs),
  'entrants.setRoster': change(
    entrant.extend({ personIds: rowIds, name: typed.optional() }),
    setRoster,
  ),
  'entrants.lineUps': query(matchRef, lineUpsView),
  'entrants.setLineUps': change(
    matchRef.extend({
      lineUps: z
        .array(entrant.extend({ personIds: rowIds }))
        .min(1)
        .max(5),
    }),
    setLineUps,
  ),
  'tournaments.removeEntrant': change(entrant, removeEntrant),
  'tournaments.startEvening': change(tournamentRef.extend({ date: isoDate }), startEvening),
  'tournaments.checkIn': change(
    tournamentRef.extend({ entrantIds: rowIds, present: z.boolean() }),
    checkIn,
  ),
  'tournaments.markPaid': change(entrant.extend({ paid: z.boolean() }), markPaid),
  'tournaments.withdraw': change(
    entrant.extend({ drawnMatch: z.enum(DRAWN_MATCH_CHOICES).optional() }),
    withdraw,
  ),
  'tournaments.comeBack': change(entrant, comeBack),
  'tournaments.substitute': change(
    entrant.extend({ outId: rowId.nullable(), inId: rowId }),
    substitute,
  ),
  'tournaments.payAgain': change(entrant, payAgain),
  'tournaments.fixTable': change(entrant.extend({ table: tableNumber.nullable() }), fixTable),
  'tournaments.forfeit': change(
    matchRef.extend({ absent: z.array(z.int().min(0).max(4)).max(5) }),
    setForfeit,
  ),
  'tournaments.addPenalty': change(
    entrant.extend({ points: tablePoints, note: typed }),
    addPenalty,
  ),
  'tournaments.liftPenalty': change(z.object({ penaltyId: rowId }), liftPenalty),
};
