// Entrants who come from elsewhere: heats, a season, last year's divisions, last week.
import { z } from 'zod';
import { followSources, keepEntrants } from '#club/qualifying/corrections';
import { makeNextDivisions, previewDivisions } from '#club/qualifying/divisions';
import { dropSource, previewTaking, takeEntrants } from '#club/qualifying/taking';
import { entryNotes, lastEntrants, possibleSources } from '#club/qualifying/views';
import { MAX_DIVISIONS } from '#engine/tournament/entry-vocabulary';
import { MAX_ENTRANTS, TOURNAMENT_KINDS } from '#engine/tournament/vocabulary';
import { change, query } from './command';
import { isoDate, rowId, tournamentRef, typed } from './inputs';

const kind = z.enum(TOURNAMENT_KINDS);
const ordinal = z.int().min(1).max(100_000);
/** A tournament that is being set up may not be stored yet. */
const draft = z.object({ tournamentId: rowId.nullable(), kind });

const taking = {
  from: z.array(z.union([tournamentRef, z.object({ seasonId: rowId })])).max(10_000),
  who: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('everyone') }),
    z.object({
      kind: z.literal('places'),
      first: ordinal,
      last: ordinal.nullable(),
      takesLevel: z.boolean().optional(),
    }),
    z.object({ kind: z.literal('losers'), stage: ordinal, round: ordinal }),
  ]),
};

const exchanged = z.int().min(0).max(MAX_ENTRANTS);
const ladderOf = <Division extends z.ZodType>(division: Division): z.ZodArray<Division> =>
  z.array(division).min(1).max(MAX_DIVISIONS);

export const qualifyingCommands = {
  'entrants.sources': query(z.object({ search: typed, kind: kind.optional() }), possibleSources),
  'entrants.lastTime': query(draft, lastEntrants),
  'entrants.preview': query(draft.extend(taking), previewTaking),
  'entrants.take': change(tournamentRef.extend(taking), takeEntrants),
  'entrants.dropSource': change(z.object({ sourceId: rowId }), dropSource),
  'entrants.notes': query(tournamentRef, entryNotes),
  'entrants.followSources': change(tournamentRef, followSources),
  'entrants.keep': change(tournamentRef, keepEntrants),
  'entrants.previewDivisions': query(
    z.object({ divisions: ladderOf(tournamentRef), exchanged }),
    previewDivisions,
  ),
  'entrants.nextDivisions': change(
    z.object({
      divisions: ladderOf(tournamentRef.extend({ name: typed })),
      exchanged,
      date: isoDate,
    }),
    makeNextDivisions,
  ),
};
