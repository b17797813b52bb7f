import { isDeepStrictEqual } from 'node:util';
import { and, eq, inArray } from 'drizzle-orm';
import { refreshStaleMatches } from '#club/caches';
import type { Club } from '#club/club';
import { checkTerms } from '#club/games/rules';
import { askFirst, note } from '#club/history/notes';
import { checkedName } from '#club/names';
import { keepingWrittenGames } from '#club/written-games';
import { evenings, payments } from '#db/schema/tournaments';
import { seatsAt } from '#engine/game/seats';
import {
  countedAs,
  measureOf,
  seatingOf,
  sideCount,
  seatsAlike,
  type MatchLength,
  type Rules,
} from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { isSameUnit } from '#engine/sheet/length';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { formatOf } from '#engine/tournament/formats';
import { checkMargins, marginsFor, marginsOf, suitsTarget } from '#engine/tournament/margins';
import type { RegulationSettings } from '#engine/tournament/regulation';
import { hasTwoSides } from '#engine/tournament/stage';
import { criteriaOf, type StandingsRules } from '#engine/tournament/standings-rules';
import { gameIdOf, isInThirds, kindOf } from '#engine/vocabulary';
import { markCorrected } from './corrections';
import { fieldOf } from './engine-input';
import { regroupEntrants } from './entries';
import { followEntryRules } from './entry-rules';
import type { TournamentRef } from './lookup';
import { followFee } from './payments';
import { chosenPlan, planOf, standingsRulesOf, storePlan } from './plan';
import { currentStage, isBegun, matchesOf, openMatches } from './progress';
import { readTournament, type StoredTournament } from './stored';
import { updateTournament } from './rows';

export type Settings = RegulationSettings & { name: string; date: string };

export function changeSettings(club: Club, input: TournamentRef & Partial<Settings>): void {
  const { tournamentId, ...changes } = input;
  const before = readTournament(club, tournamentId);
  markCorrected(club, before);
  const rules = changes.rules ?? before.rules;
  const values = {
    ...changes,
    name: checkedName(changes.name ?? before.name),
    length: changes.length ?? lengthFor(before, rules),
    entrantSize: entrantSizeFor(before, rules, changes.entrantSize),
    standingsRules: fitted(
      { ...standingsRulesFor(before, rules), ...changes.standingsRules },
      rules,
    ),
    ownTiebreaks: before.ownTiebreaks || reordersTiebreaks(before, changes.standingsRules),
  };
  checkTerms(club, rules, values.length, sideSizeOf({ ...before, ...values, rules }));
  if (before.kind === 'league' && !hasTwoSides(fieldOf({ ...before, ...values, rules }))) {
    refuse('tournament.league-format', {}, 'rules');
  }
  if (currentStage(before)) checkUnderWay(club, before, { ...changes, rules, ...values });

  const store = (): void => updateTournament(club, tournamentId, values);
  if (values.length !== before.length) keepingWrittenGames(club, tournamentId, store);
  else store();
  if (before.finished) checkNothingReopens(club, before);
  note(club, 'tournament.log.settings', { tournament: tournamentId });
  followEntryRules(club, before);
  if (values.entrantSize !== before.entrantSize) regroupEntrants(club, tournamentId);
  dropUnfitPlan(club, readTournament(club, tournamentId));
  followDateAndFee(club, before, changes);
}

/** Two pairs can also be drawn from single players, and a third member of a pair is its reserve. */
export function entrantSizesFor(rules: Rules): readonly number[] {
  const { sides, sideSizes } = seatingOf(rules);
  return sides === 2 && sideSizes.includes(2) ? [1, 2, 3] : sideSizes;
}

/** How many play on a side. A team's third member is a reserve, unless the game is for three. */
function sideSizeOf(tournament: StoredTournament): number {
  const { rules, entrantSize } = tournament;
  const people = entrantSize * fieldOf(tournament).entrantsPerSide;
  return seatsAt(seatingOf(rules), people) / sideCount(rules);
}

function entrantSizeFor(before: StoredTournament, rules: Rules, asked?: number): number {
  const sizes = entrantSizesFor(rules);
  if (asked !== undefined) {
    return sizes.includes(asked) ? asked : refuse('tournament.entrant-size', {}, 'entrantSize');
  }
  const isKept = entrantSizesFor(before.rules).length > 1 && sizes.includes(before.entrantSize);
  return isKept ? before.entrantSize : required(seatingOf(rules).sideSizes[0]);
}

/** The score that a bye is given means nothing in another game, and its margins may not. */
function standingsRulesFor(before: StoredTournament, rules: Rules): StandingsRules {
  const unitOf = (each: Rules): string => `${gameIdOf(each)} ${isInThirds(measureOf(each))}`;
  const isSame = unitOf(rules) === unitOf(before.rules);
  if (isSame) return before.standingsRules;
  const kept = { ...before.standingsRules, unplayedScore: null };
  const isUnfit =
    criteriaOf(kept).includes('victory-points') && !suitsTarget(marginsOf(kept), rules.target);
  return isUnfit ? { ...kept, margins: marginsFor(rules.target) } : kept;
}

/**
 * Nor does a target for the bella. Later games that the same people cannot play are dropped, and
 * those that were counted like the first still are.
 */
function lengthFor({ rules: before, length }: StoredTournament, rules: Rules): MatchLength {
  if (length.kind === 'list') {
    const later = length.later
      .filter((game) => seatsAlike(rules, game))
      .map((game) => (isSameUnit(game, before) ? countedAs(game, rules) : game));
    if (isDeepStrictEqual(later, length.later)) return length;
    return later.length > 0 ? { ...length, later } : { kind: 'one-game' };
  }
  const isOtherGame = gameIdOf(rules) !== gameIdOf(before);
  return isOtherGame && 'deciderTarget' in length ? { ...length, deciderTarget: null } : length;
}

/** Points by place are for tables of three or more, one for each place. */
function fitted(standingsRules: StandingsRules, rules: Rules): StandingsRules {
  const { points, placePoints } = standingsRules;
  if (points.win < points.draw || points.draw < points.loss || points.win === points.loss) {
    refuse('tournament.points-order', {}, 'standingsRules.points.win');
  }
  checkMargins(standingsRules);
  const usual = defaultStandingsRules({ kind: 'tables' }, sideCount(rules)).placePoints;
  const fits = placePoints?.length === usual?.length;
  return { ...standingsRules, placePoints: fits ? placePoints : usual };
}

function reordersTiebreaks(before: StoredTournament, asked?: StandingsRules): boolean {
  if (!asked) return false;
  return asked.tiebreaks.join() !== standingsRulesOf(before, planOf(before)).tiebreaks.join();
}

function checkUnderWay(
  club: Club,
  before: StoredTournament,
  after: Partial<Settings> & Pick<Settings, 'rules' | 'entrantSize'>,
): void {
  const gameOf = (rules: Rules): string =>
    [kindOf(rules), measureOf(rules), sideCount(rules)].join();
  if (gameOf(after.rules) !== gameOf(before.rules)) refuse('tournament.game-drawn', {}, 'rules');
  if (after.entrantSize !== before.entrantSize) refuse('tournament.started', {}, 'entrantSize');

  const terms = ({ rules, length = before.length }: typeof after | StoredTournament): string =>
    JSON.stringify([rules, length]);
  const played = before.stages.flatMap(matchesOf).filter(isBegun);
  const results = played.filter((match) => match.state === 'finished').length;
  if (results > 0 && terms(after) !== terms(before)) {
    askFirst(club, 'tournament.recount', { results });
  }
}

/** Its winner would be gone, and it would still be called finished. */
function checkNothingReopens(club: Club, before: StoredTournament): void {
  refreshStaleMatches(club);
  const wereOpen = new Set(openMatches(before).map(({ id }) => id));
  const open = openMatches(readTournament(club, before.id));
  if (open.some(({ id }) => !wereOpen.has(id))) refuse('tournament.finished');
}

function dropUnfitPlan(club: Club, tournament: StoredTournament): void {
  const field = fieldOf(tournament);
  const fits = chosenPlan(tournament)?.every(({ format }) => formatOf(format).fits(field));
  if (fits !== false || currentStage(tournament)) return;
  storePlan(club, tournament, []);
  updateTournament(club, tournament.id, { ownPlan: false });
}

/** The first evening is on the tournament's date, and a tick stands for the fee as it now is. */
function followDateAndFee(club: Club, before: StoredTournament, changes: Partial<Settings>): void {
  const { date, feeCents, feePerHead } = changes;
  const [first] = before.evenings;
  const own = inArray(payments.entrantId, [...before.entrants.keys()]);
  if (first && date !== undefined) {
    club.db.update(evenings).set({ date }).where(eq(evenings.id, first.id)).run();
    club.db
      .update(payments)
      .set({ date })
      .where(and(own, eq(payments.date, first.date)))
      .run();
  }
  if (feeCents !== undefined || feePerHead !== undefined) followFee(club, before.id);
}
