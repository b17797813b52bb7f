// Making a tournament, and deleting one.
import { eq } from 'drizzle-orm';
import { matches } from '#db/schema/matches';
import { evenings, tournaments } from '#db/schema/tournaments';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { settingsIn, type Regulation } from '#engine/tournament/regulation';
import type { TournamentKind } from '#engine/tournament/vocabulary';
import { FIRST_GAMES } from '#engine/vocabulary';
import { today, type Club } from '../club';
import { usualRules } from '../games/rules';
import { askFirst, note } from '../history/notes';
import { checkedName } from '../names';
import type { TournamentRef } from './lookup';
import { askBeforeDeletingSource } from './origins';
import { paymentsOf } from './payments';
import { draftStage } from './plan';
import { isBegun, matchesOf } from './progress';
import { applyRegulation, inheritedRegulation } from './regulation';
import { readTournament, type StoredTournament } from './stored';
import { WEEKLY } from './schedule';
import { changeSettings, type Settings } from './settings';

/** A tournament that is not yet stored, with the club's defaults. */
export function draftTournament(club: Club, kind: TournamentKind): StoredTournament {
  return {
    id: 0,
    name: '',
    date: today(club),
    kind,
    origin: 'app',
    drawSeed: 0,
    finished: false,
    rules: usualRules(club, { kind: FIRST_GAMES[0] }),
    length: { kind: 'one-game' },
    standingsRules: { ...defaultStandingsRules({ kind: 'round-robin' }), makesUpRests: true },
    ownTiebreaks: false,
    ownPlan: false,
    calendar: kind === 'league' ? WEEKLY : null,
    entrantSize: 2,
    feeCents: 0,
    seeded: false,
    tableCount: null,
    minutesPerGame: null,
    minutesAvailable: null,
    fieldSize: null,
    entryRules: null,
    feePerHead: false,
    addedCents: 0,
    currency: null,
    entrants: new Map(),
    stages: [],
    evenings: [],
  };
}

/** The same as it would be stored under a regulation, but for the prizes. */
export function draftUnder(draft: StoredTournament, regulation: Regulation): StoredTournament {
  const stages = (regulation.plan ?? []).map((stage, index) =>
    draftStage(draft.id, index + 1, stage),
  );
  return { ...draft, ...settingsIn(regulation), ownTiebreaks: regulation.ownTiebreaks, stages };
}

export interface NewTournament extends Partial<Settings> {
  readonly name: string;
  readonly kind?: TournamentKind;
  /** It starts from the club's last of its kind, where there is one, and not from the defaults. */
  readonly fromLast?: boolean;
}

export function createTournament(
  club: Club,
  { kind = 'evening', fromLast, ...settings }: NewTournament,
): number {
  const draft = {
    ...draftTournament(club, kind),
    name: checkedName(settings.name),
    id: undefined,
    drawSeed: club.newSeed(),
  };
  const { id: tournamentId } = club.db.insert(tournaments).values(draft).returning().get();
  if (kind === 'evening') {
    club.db
      .insert(evenings)
      .values({ tournamentId, date: today(club) })
      .run();
  }
  const inherited = fromLast && inheritedRegulation(club, { id: tournamentId, kind });
  if (inherited) applyRegulation(club, tournamentId, inherited);
  changeSettings(club, { ...settings, tournamentId });
  note(club, 'tournament.log.created', { tournament: tournamentId });
  return tournamentId;
}

export function deleteTournament(club: Club, { tournamentId }: TournamentRef): void {
  const { name, stages } = readTournament(club, tournamentId);
  const results = stages.flatMap(matchesOf).filter(isBegun).length;
  if (results > 0) askFirst(club, 'tournament.delete', { name, results });
  const fees = paymentsOf(club, tournamentId).filter(({ cents }) => cents > 0).length;
  if (fees > 0) askFirst(club, 'tournament.delete-payments', { name, count: fees });
  askBeforeDeletingSource(club, { tournamentId });
  note(club, 'tournament.log.deleted', { tournament: tournamentId });
  club.db.delete(matches).where(eq(matches.tournamentId, tournamentId)).run();
  club.db.delete(tournaments).where(eq(tournaments.id, tournamentId)).run();
}
