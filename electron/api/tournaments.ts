// Making a tournament and setting it up.
import { z } from 'zod';
import { createTournament, deleteTournament } from '#club/tournaments/creating';
import { fixturesDue } from '#club/tournaments/fixtures';
import { copyLastSettings } from '#club/tournaments/regulation';
import { changeSettings } from '#club/tournaments/settings';
import { damagedUnderWay } from '#club/tournaments/under-way';
import { overview, tournamentsUnderWay } from '#club/tournaments/views/overview';
import { setUpView } from '#club/tournaments/views/set-up';
import { matchLengthSchema, rulesSchema } from '#engine/games/rules';
import { MAX_CENTS } from '#engine/tournament/prize-terms';
import { entryRulesSchema } from '#engine/tournament/schemas';
import { TOURNAMENT_KINDS } from '#engine/tournament/vocabulary';
import { change, query } from './command';
import { isoDate, nothing, rowId, tableNumber, tournamentRef, typed } from './inputs';
import { standingsRules } from './ranking';

const MAX_MINUTES = 7 * 24 * 60;

const cents = z.int().min(0).max(MAX_CENTS);
const beginning = { kind: z.enum(TOURNAMENT_KINDS).optional(), fromLast: z.boolean().optional() };

const calendar = z.object({
  daysBetween: z.int().min(1).max(365),
  breaks: z
    .array(z.object({ from: isoDate, to: isoDate }))
    .max(50)
    .readonly()
    .optional(),
});

const settings = z
  .object({
    name: typed,
    date: isoDate,
    rules: rulesSchema,
    length: matchLengthSchema,
    standingsRules,
    calendar: calendar.nullable(),
    entrantSize: z.int().min(1).max(3),
    tableCount: tableNumber.nullable(),
    minutesPerGame: z.int().min(1).max(MAX_MINUTES).nullable(),
    minutesAvailable: z.int().min(1).max(MAX_MINUTES).nullable(),
    feeCents: cents,
    feePerHead: z.boolean(),
    addedCents: cents,
    entryRules: entryRulesSchema.nullable(),
    seeded: z.boolean(),
  })
  .partial();

export const tournamentCommands = {
  'tournaments.underWay': query(nothing, tournamentsUnderWay),
  'tournaments.damaged': query(nothing, damagedUnderWay),
  'tournaments.fixturesDue': query(nothing, fixturesDue),
  'tournaments.setUp': query(z.object({ tournamentId: rowId.nullable(), ...beginning }), setUpView),
  'tournaments.overview': query(tournamentRef, overview),
  'tournaments.create': change(settings.extend({ name: typed, ...beginning }), createTournament),
  'tournaments.change': change(settings.extend(tournamentRef.shape), changeSettings),
  'tournaments.copyLast': change(tournamentRef, copyLastSettings),
  'tournaments.delete': change(tournamentRef, deleteTournament),
};
