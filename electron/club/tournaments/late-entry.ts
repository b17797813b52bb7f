// Finding a place in a draw that has already been made.
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { refuse, required } from '#engine/refusal';
import { isEntrant } from '#engine/tournament/bracket';
import { formatOf } from '#engine/tournament/formats';
import { entrantsPerTable, MAX_FIXTURES } from '#engine/tournament/formats/limits';
import { stays } from '#engine/tournament/formats/mitchell';
import { tooManyFixtures } from '#engine/tournament/formats/round-robin';
import { isFinalTable } from '#engine/tournament/formats/table-knockout';
import { smallestGroup } from '#engine/tournament/groups';
import { firstRounds } from '#engine/tournament/slots';
import { drawnMatch, type DrawnSide, type Format } from '#engine/tournament/stage';
import { arrangedIn } from './arranged-rounds';
import { asBracket, engineStage, fieldOf } from './engine-input';
import { outOfLine, slotsOf, type Slots } from './follow-bracket';
import { findEntrant, type EntrantRef } from './lookup';
import { entrantName } from './names';
import { takeFee } from './payments';
import {
  currentStage,
  entrantsOf,
  hasLeft,
  isBegun,
  isOpen,
  matchesOf,
  scheduleOf,
} from './progress';
import { reshapeBracket } from './reshaping';
import {
  readTournament,
  type StoredMatch,
  type StoredRound,
  type StoredStage,
  type StoredTournament,
} from './stored';
import { deleteMatches, deleteRounds, insertParticipant, storeMatches } from './rows';
import { besideOthers, completeSchedule, pairAmong } from './schedule';
import { roundsAhead } from './walkovers';

type Admit = (club: Club, tournament: StoredTournament, stage: StoredStage, id: number) => void;

const ADMISSIONS: Record<Format['schedule'], Admit> = {
  'round-by-round': joinNextRound,
  'all-at-once': joinRoundRobin,
  bracket: joinBracket,
};

export function admitLate(club: Club, tournamentId: number, entrantId: number): void {
  const tournament = readTournament(club, tournamentId);
  const stage = required(currentStage(tournament));
  if (stage.number > 1) refuse('tournament.entries-closed', {}, 'people');
  ADMISSIONS[scheduleOf(stage)](club, tournament, stage, entrantId);
}

/** A beaten entrant buys an empty slot in the bracket. */
export function payAgain(club: Club, { entrantId }: EntrantRef): void {
  const { tournament, entrant } = findEntrant(club, entrantId);
  const stage = currentStage(tournament);
  const beatenIn =
    stage && scheduleOf(stage) === 'bracket' && !entrant.withdrawn
      ? knockedOut(slotsOf(engineStage(tournament, stage))).get(entrantId)
      : undefined;
  if (!stage || !beatenIn) refuse('tournament.not-beaten', { name: entrantName(entrant) });

  const seed = emptySeed(tournament, stage) ?? refuse('tournament.no-slot');
  insertParticipant(club, { stageId: stage.id, entrantId, seed, beatenIn });
  takeFee(club, tournament, entrantId, 're-entry');
  note(club, 'tournament.log.paid-again', { entrant: entrantId });
}

/** Those with nothing left to play, each with the slot of the match that they last lost. */
export function knockedOut(slots: Slots): Map<number, string> {
  const all = [...slots.values()];
  const stillIn = new Set(all.flatMap((slot) => (slot.winner === 'undecided' ? slot.sides : [])));
  return new Map(
    all.flatMap(({ loser, slot }) =>
      isEntrant(loser) && !stillIn.has(loser) ? [[loser, slot]] : [],
    ),
  );
}

/** A place in the bracket that can be filled without disturbing any match that has begun. */
export function emptySeed(tournament: StoredTournament, stage: StoredStage): number | undefined {
  const held = new Set(stage.participants.map(({ seed }) => seed));
  const input = engineStage(tournament, stage);
  const stranger = -1;
  const { format } = asBracket(input);
  // In play-offs a seed is a claim to certain places, and a layout's byes are meant.
  if (format.kind === 'play-offs' || ('layout' in format && format.layout)) return undefined;
  const empty = firstRounds(format, Math.max(...held))
    .flat()
    .filter((seed) => !held.has(seed))
    .sort((a, b) => a - b);
  const sparing = (isSpared: (match: StoredMatch) => boolean): number | undefined =>
    empty.find((seed) => {
      const slots = slotsOf({ ...input, entrants: [...input.entrants, { id: stranger, seed }] });
      return !outOfLine(stage, slots).some(isSpared);
    });
  // A match at a table may well have cards on it, even with nothing on its sheet.
  return sparing((match) => isBegun(match) || match.table !== null) ?? sparing(isBegun);
}

function joinBracket(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  id: number,
): void {
  const canGrow = !matchesOf(stage).some(isBegun);
  const seed = emptySeed(tournament, stage) ?? (canGrow ? nextSeed(stage) : undefined);
  if (seed === undefined) refuse('tournament.no-slot', {}, 'people');
  insertParticipant(club, { stageId: stage.id, entrantId: id, seed });
  reshapeBracket(club, stage);
}

function joinNextRound(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  id: number,
): void {
  const { eliminates, seatsBySeed } = formatOf(stage.format);
  const seed = nextSeed(stage);
  const hasMoved = stage.rounds.length > 1;
  // Once East–West have moved, another table would bring them round to the same opponents.
  if (seatsBySeed && hasMoved && !stays(seed)) refuse('formats.mitchell-full', {}, 'people');
  if (eliminates && (hasMoved || matchesOf(stage).some(isFinalTable))) {
    refuse('tournament.entries-closed', {}, 'people');
  }
  insertParticipant(club, { stageId: stage.id, entrantId: id, seed });
  if (eliminates)
    storeMatches(club, tournament, required(stage.rounds[0]), [drawnMatch('bye', [[id]])]);
}

/**
 * While a round is under way, those who are here with no match fill whatever new tables they can.
 * No other table moves, and nobody is made to repeat a pairing that the format keeps apart.
 */
export function seatTheIdle(club: Club, tournament: StoredTournament, stage: StoredStage): void {
  const [round] = scheduleOf(stage) === 'round-by-round' ? roundsAhead(stage) : [];
  const { eliminates, seatsBySeed } = formatOf(stage.format);
  if (!round || (eliminates && round.number > 1)) return;
  const letOff = arrangedIn(tournament, stage, round.number);
  const sittingOut = round.matches.filter((match) => match.kind !== 'contest');
  const drawn = new Set(round.matches.flatMap(entrantsOf));
  const undrawn = stage.participants.map((each) => each.entrantId).filter((id) => !drawn.has(id));
  const idle = [...sittingOut.flatMap(entrantsOf), ...undrawn].filter(
    (id) => tournament.entrants.get(id)?.present && !hasLeft(tournament, [id]) && !letOff.has(id),
  );
  const tableSize = entrantsPerTable(fieldOf(tournament));
  // In a Mitchell only those who are due at the same table can play.
  const seated = new Set(idle.slice(0, idle.length - (seatsBySeed ? 0 : idle.length % tableSize)));
  if (seated.size === 0) return;

  const { rounds: paired, rematches } = pairAmong(tournament, stage, seated);
  const repeating = new Set(rematches.flat());
  const tables = paired
    .flatMap(({ matches }) => besideOthers(matches))
    .filter(({ kind }) => kind === 'contest')
    .filter(({ sides }) => !sides.some(({ entrants }) => entrants.some((id) => repeating.has(id))));
  const playing = new Set(tables.flatMap(({ sides }) => sides.flatMap((side) => side.entrants)));
  deleteMatches(
    club,
    sittingOut.filter((match) => entrantsOf(match).some((id) => playing.has(id))),
  );
  // Whoever was waiting is named first.
  const turnOf = ({ entrants }: DrawnSide): number => idle.indexOf(required(entrants[0]));
  const inTurn = tables.map((match) => ({
    ...match,
    sides: match.sides.toSorted((a, b) => turnOf(a) - turnOf(b)),
  }));
  storeMatches(club, tournament, round, seatsBySeed ? tables : inTurn);
}

/** The newcomer plays whoever would rest, and what is left is drawn again. */
function joinRoundRobin(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
  id: number,
): void {
  const { groups, cycles } = 'groups' in stage.format ? stage.format : { groups: 1, cycles: 1 };
  if ('groups' in stage.format && tooManyFixtures(stage.format, stage.participants.length + 1)) {
    refuse('formats.round-robin-full', { limit: MAX_FIXTURES }, 'people');
  }
  const group = groups > 1 ? smallestGroup(engineStage(tournament, stage).entrants, groups) : null;
  insertParticipant(club, { stageId: stage.id, entrantId: id, seed: nextSeed(stage), group });

  // A league's calendar has been handed out, so none of it is drawn again.
  const isKept = ({ matches }: StoredRound): boolean =>
    tournament.kind === 'league' || matches.some((match) => isBegun(match) || match.table !== null);
  const kept = stage.rounds.slice(0, stage.rounds.findLastIndex(isKept) + 1);
  deleteRounds(club, stage.rounds.slice(kept.length));

  const met: number[] = [];
  const isDue = (other: number): boolean => met.filter((each) => each === other).length < cycles;
  for (const round of kept.filter(({ matches }) => matches.some(isOpen))) {
    const rest = round.matches.find(
      (match) => match.kind === 'rest' && match.group === group && entrantsOf(match).every(isDue),
    );
    if (!rest) continue;
    playInstead(club, tournament, round, rest, id);
    met.push(...entrantsOf(rest));
  }
  completeSchedule(club, stage);
}

function playInstead(
  club: Club,
  tournament: StoredTournament,
  round: StoredRound,
  idle: StoredMatch,
  newcomer: number,
): void {
  deleteMatches(club, [idle]);
  const contest = drawnMatch('contest', [entrantsOf(idle), [newcomer]], idle.group);
  storeMatches(club, tournament, round, [contest]);
}

function nextSeed(stage: StoredStage): number {
  return (stage.participants.at(-1)?.seed ?? 0) + 1;
}
