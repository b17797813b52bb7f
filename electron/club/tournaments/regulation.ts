// A tournament's settings as one value, taken from it and given to another.
import { and, desc, eq, exists, ne } from 'drizzle-orm';
import { matches } from '#db/schema/matches';
import { tournaments } from '#db/schema/tournaments';
import { countedAs, type Rules } from '#engine/games/rules';
import { Refusal, refuse } from '#engine/refusal';
import { settingsIn, type Regulation } from '#engine/tournament/regulation';
import { isOwnGame, kindOf } from '#engine/vocabulary';
import { today, type Club } from '../club';
import { detailsOf } from '../club-file';
import { ownGameById } from '../games/rules';
import { askIfAny, nameLine, note } from '../history/notes';
import { rosterLimit } from './entry-rules';
import type { TournamentRef } from './lookup';
import { entrantName } from './names';
import { sourcesOf } from './origins';
import { chosenPlan, planOf, storePlan } from './plan';
import { readPrizes, writePrizes } from './prizes';
import { currentStage } from './progress';
import { updateTournament } from './rows';
import { changeSettings } from './settings';
import { readTournament, type StoredTournament } from './stored';

export function regulationOf(club: Club, tournament: StoredTournament): Regulation {
  return {
    ...settingsIn(tournament),
    // That is how a file's results were read, and no rule of play.
    standingsRules: { ...tournament.standingsRules, scoresAsWritten: undefined },
    ownTiebreaks: tournament.ownTiebreaks,
    plan: tournament.origin === 'app' ? chosenPlan(tournament) : null,
    prizes: readPrizes(club, tournament),
  };
}

/** In place of all its settings. Its name, date and entrants stay. */
export function applyRegulation(club: Club, tournamentId: number, regulation: Regulation): void {
  const tournament = readTournament(club, tournamentId);
  if (currentStage(tournament)) refuse('tournament.started');
  askAboutBreakingUp(club, tournament, regulation);
  const { plan, prizes, standingsRules, ownTiebreaks } = regulation;
  // The settings are checked against the format, and merged with the rules of the standings.
  storePlan(club, tournament, plan ?? []);
  updateTournament(club, tournamentId, { standingsRules, ownPlan: plan !== null });
  changeSettings(club, { tournamentId, ...settingsIn(regulation) });
  updateTournament(club, tournamentId, { ownTiebreaks });
  writePrizes(club, tournamentId, prizes);
}

/** Nothing in a regulation's name says that it will split the pairs that are entered. */
function askAboutBreakingUp(club: Club, before: StoredTournament, regulation: Regulation): void {
  if (regulation.entrantSize === before.entrantSize) return;
  const lines = [...before.entrants.values()]
    .filter(({ people }) => people.length > rosterLimit(regulation))
    .map((entrant) => nameLine(entrantName(entrant)));
  askIfAny(club, 'regulations.breaks-up', lines);
}

/** With the format that the other was played in, even if that was the proposed one. */
export function copySettings(club: Club, input: TournamentRef & { fromId: number }): void {
  const from = readTournament(club, input.fromId);
  applyRegulation(club, input.tournamentId, { ...regulationOf(club, from), plan: planOf(from) });
}

export function copyLastSettings(club: Club, { tournamentId }: TournamentRef): void {
  const tournament = readTournament(club, tournamentId);
  if (currentStage(tournament)) refuse('tournament.started');
  const last = lastTime(club, tournament) ?? refuse('tournament.no-last-time');
  copySettings(club, { tournamentId, fromId: last.id });
  note(club, 'tournament.log.copied', { tournament: tournamentId });
}

type Alike = Pick<StoredTournament, 'id' | 'kind'>;

/** The latest other tournament of the same kind that was run in the app. */
export function lastTime(
  club: Club,
  { id, kind }: Alike,
): { id: number; name: string } | undefined {
  const drawn = club.db.select().from(matches).where(eq(matches.tournamentId, tournaments.id));
  const isAlike = and(eq(tournaments.kind, kind), eq(tournaments.origin, 'app'));
  return club.db
    .select({ id: tournaments.id, name: tournaments.name })
    .from(tournaments)
    .where(and(isAlike, ne(tournaments.id, id), exists(drawn)))
    .orderBy(desc(tournaments.date), desc(tournaments.id))
    .limit(1)
    .get();
}

/**
 * What a new tournament takes over from the last. A format that was only proposed is proposed
 * afresh, for tonight's field; and the club's way of counting is the one that it has now.
 */
export function inheritedRegulation(club: Club, tournament: Alike): Regulation | undefined {
  const found = lastTime(club, tournament);
  if (!found) return undefined;
  try {
    const last = readTournament(club, found.id);
    const { rules, length, plan, calendar, ...others } = regulationOf(club, last);
    const kind = kindOf(rules);
    if (isOwnGame(kind) && ownGameById(club, kind).retired) return undefined;
    const counted = (game: Rules): Rules => countedAs(game, detailsOf(club));
    return {
      ...others,
      rules: counted(rules),
      length: length.kind === 'list' ? { ...length, later: length.later.map(counted) } : length,
      plan: last.ownPlan ? plan : null,
      // Qualifiers were seeded by the order in which they came, which tonight's entrants lack.
      seeded: last.seeded && sourcesOf(club, last.id).every(({ kind }) => kind === 'everyone'),
      calendar: calendar && {
        ...calendar,
        breaks: calendar.breaks?.filter(({ to }) => to >= today(club)),
      },
    };
  } catch (error) {
    // Damage to an old tournament must not stop tonight's.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
