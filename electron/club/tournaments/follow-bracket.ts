// Brings a bracket's stored matches into line with what its seeds and results now say.
import { eq } from 'drizzle-orm';
import type { Club } from '#club/club';
import { askFirst } from '#club/history/notes';
import { stageEntrants } from '#db/schema/tournaments';
import { required } from '#engine/refusal';
import {
  isEntrant,
  mayComeFrom,
  resolveBracket,
  type ResolvedSlot,
} from '#engine/tournament/bracket';
import { formatOf } from '#engine/tournament/formats';
import type { Stage } from '#engine/tournament/stage';
import { asBracket, engineStage, withNobodyWithdrawn } from './engine-input';
import { matchLine } from './names';
import { entrantsOfSide, hasBothSides, hasLeft, isBegun, matchesOf, scheduleOf } from './progress';
import { restoreLengths, shelveLengths } from './shelved-lengths';
import type { StoredMatch, StoredStage, StoredTournament } from './stored';
import {
  deleteMatches,
  deleteRounds,
  seatSide,
  storeRounds,
  updateMatch,
  updateTournament,
  wipeResult,
} from './rows';

export type Slots = ReadonlyMap<string | null, ResolvedSlot>;

export function slotsOf(stage: Stage): Slots {
  const slots = resolveBracket(asBracket(withNobodyWithdrawn(stage)));
  return new Map(slots.map((slot) => [slot.slot, slot]));
}

/** The stored matches that no longer seat the right sides, or should not be there at all. */
export function outOfLine(stage: StoredStage, slots: Slots): StoredMatch[] {
  return matchesOf(stage).filter((match) => {
    const slot = slots.get(match.slot);
    if (!slot || slot.state === 'bye') return true;
    return match.sides.some((side) => side.entrantId !== (dueOn(slot, side.position)[0] ?? null));
  });
}

/**
 * The results that wait, as they are, while a match before them is undecided again. They go once a
 * side can no longer get there, or a result that led to them goes.
 */
function waitingResults(
  tournament: StoredTournament,
  stage: StoredStage,
  slots: Slots,
): StoredMatch[] {
  // A walkover comes about again by itself, unless whoever missed it has come back since.
  const isResult = (match: StoredMatch): boolean =>
    isBegun(match) ||
    match.sides.some((side) => side.withdrawn && !hasLeft(tournament, entrantsOfSide(side)));
  const begun = new Map(
    outOfLine(stage, slots).flatMap((match) => (isResult(match) ? [[match.slot, match]] : [])),
  );
  const waiting: StoredMatch[] = [];
  const overturned = new Set<string>();
  for (const slot of begun.size > 0 ? slots.values() : []) {
    const match = begun.get(slot.slot);
    const isCutOff = slot.sources.some((from) => 'slot' in from && overturned.has(from.slot));
    if (isCutOff || (match && !maySeat(slot, match, slots))) overturned.add(slot.slot);
    else if (match) waiting.push(match);
  }
  return waiting;
}

/** The same for the stage being played, whatever its format. */
export function waitingIn(tournament: StoredTournament, stage: StoredStage): StoredMatch[] {
  if (scheduleOf(stage) !== 'bracket') return [];
  return waitingResults(tournament, stage, slotsOf(engineStage(tournament, stage)));
}

function maySeat(slot: ResolvedSlot, match: StoredMatch, slots: Slots): boolean {
  return match.sides.every(({ entrantId, position }) => {
    const due = slot.sides[position];
    if (due !== 'undecided') return due === entrantId;
    return entrantId !== null && mayComeFrom(required(slot.sources[position]), entrantId, slots);
  });
}

/** Whether it changed anything. */
export function followBracket(
  club: Club,
  tournament: StoredTournament,
  stage: StoredStage,
): boolean {
  const input = engineStage(tournament, stage);
  const slots = slotsOf(input);
  if (cancelReentries(club, stage, slots) || restoreLengths(club, stage)) return true;

  const waiting = waitingResults(tournament, stage, slots);
  const wrong = outOfLine(stage, slots).filter((match) => !waiting.includes(match));
  if (wrong.length > 0) {
    askBeforeLosing(club, tournament, wrong.filter(isBegun));
    const dropped = wrong.filter(({ slot }) => (slots.get(slot)?.state ?? 'bye') === 'bye');
    shelveLengths(club, stage, dropped);
    for (const match of wrong) bringIntoLine(club, tournament, match, slots.get(match.slot));
    return true;
  }

  const missing = formatOf(stage.format).draw(withNobodyWithdrawn(input)).rounds;
  storeRounds(club, tournament, stage, missing);
  const empty = missing.length > 0 ? [] : stage.rounds.filter((round) => !round.matches.length);
  shelveLengths(club, stage, empty);
  deleteRounds(club, empty);
  return missing.length + empty.length > 0;
}

/** Whoever paid again, and turns out not to have been beaten, keeps only the first place. */
function cancelReentries(club: Club, stage: StoredStage, slots: Slots): boolean {
  const needless = stage.participants.filter(({ beatenIn, entrantId }) => {
    const slot = slots.get(beatenIn);
    return slot && !mayComeFrom({ kind: 'loser', slot: slot.slot }, entrantId, slots);
  });
  for (const { id } of needless) {
    club.db.delete(stageEntrants).where(eq(stageEntrants.id, id)).run();
  }
  return needless.length > 0;
}

function askBeforeLosing(
  club: Club,
  tournament: StoredTournament,
  lost: readonly StoredMatch[],
): void {
  if (lost.length === 0) return;
  const lines = lost.map((match) => matchLine(tournament, match));
  askFirst(club, 'tournament.later-results', {}, lines);
  updateTournament(club, tournament.id, { finished: false });
}

function bringIntoLine(
  club: Club,
  tournament: StoredTournament,
  match: StoredMatch,
  slot: ResolvedSlot | undefined,
): void {
  if (!slot || slot.state === 'bye') return deleteMatches(club, [match]);
  if (hasBothSides(match)) wipeResult(club, match.id);
  for (const side of match.sides) {
    const due = dueOn(slot, side.position);
    if (side.entrantId !== (due[0] ?? null)) seatSide(club, tournament, side.id, due);
  }
  if (slot.state === 'waiting') updateMatch(club, match.id, { table: null });
}

function dueOn(slot: ResolvedSlot, position: number): number[] {
  return [required(slot.sides[position])].filter(isEntrant);
}
