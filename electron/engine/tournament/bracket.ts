// Who stands where in a bracket, worked out afresh from the seeds and the results.
import { tiersBy } from '../lists';
import { required } from '../refusal';
import { entrantsIn, isFinished, sidesPresent, type EntrantId, type MatchResult } from './results';
import {
  bracketSlots,
  FIRST_FINAL,
  PLAY_OFF_FINAL,
  SECOND_FINAL,
  THIRD_PLACE,
  type BracketFormat,
  type Slot,
} from './slots';
import { placesByTier, type Place, type Stage } from './stage';
import type { SlotSource } from './vocabulary';

/** `undecided` waits for an earlier match; `nobody` will never come, which makes a bye. */
export type Occupant = EntrantId | 'undecided' | 'nobody';

export interface ResolvedSlot extends Slot {
  readonly sides: readonly [Occupant, Occupant];
  /**
   * `bye`: at most one side will ever come, so there is no match. `walkover`: a side has withdrawn
   * and the other goes through. `decided`: by the stored result, be it a forfeit.
   */
  readonly state: 'waiting' | 'ready' | 'decided' | 'walkover' | 'bye';
  readonly winner: Occupant;
  readonly loser: Occupant;
  /** The stored match seats someone who no longer belongs here; its result is ignored. */
  readonly displaced: boolean;
}

export type BracketStage = Pick<Stage<BracketFormat>, 'format' | 'entrants' | 'matches'>;

type Outcome = Pick<ResolvedSlot, 'state' | 'winner' | 'loser'>;

export function isEntrant(occupant: Occupant): occupant is EntrantId {
  return typeof occupant === 'number';
}

/** Every slot, byes included, each after those that feed it. */
export function resolveBracket({ format, entrants, matches }: BracketStage): ResolvedSlot[] {
  const seeds = new Map(entrants.map(({ seed, id }) => [seed, id]));
  const withdrawn = new Set(entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id));
  const stored = new Map(matches.map((match) => [match.slot, match]));
  const resolved = new Map<string, ResolvedSlot>();
  const occupantOf = (source: SlotSource): Occupant =>
    source.kind === 'seed'
      ? (seeds.get(source.seed) ?? 'nobody')
      : required(resolved.get(source.slot))[source.kind];

  for (const slot of bracketSlots(format, Math.max(...seeds.keys()))) {
    const needless = slot.slot === SECOND_FINAL && settlesIt(required(resolved.get(FIRST_FINAL)));
    const sides: ResolvedSlot['sides'] = needless
      ? ['nobody', 'nobody']
      : [occupantOf(slot.sources[0]), occupantOf(slot.sources[1])];
    const match = stored.get(slot.slot);
    const seated = entrantsIn(match?.sides ?? []);
    const displaced = seated.some((id) => !sides.includes(id));
    const result = !displaced && seated.length === 2 ? match : undefined;
    resolved.set(slot.slot, { ...slot, sides, displaced, ...outcomeOf(sides, result, withdrawn) });
  }
  return [...resolved.values()];
}

/** A second final is played only if the unbeaten side loses the first. */
function settlesIt(final: ResolvedSlot): boolean {
  return final.state === 'bye' || (isEntrant(final.winner) && final.winner === final.sides[0]);
}

function outcomeOf(
  [first, second]: ResolvedSlot['sides'],
  match: MatchResult | undefined,
  withdrawn: ReadonlySet<EntrantId>,
): Outcome {
  if (first === 'nobody') return { state: 'bye', winner: second, loser: 'nobody' };
  if (second === 'nobody') return { state: 'bye', winner: first, loser: 'nobody' };
  if (!isEntrant(first) || !isEntrant(second)) {
    return { state: 'waiting', winner: 'undecided', loser: 'undecided' };
  }
  // Whoever paid again for a second place in the bracket can come up against themselves.
  if (first === second) return { state: 'bye', winner: first, loser: 'nobody' };

  const wonBy = (winner: EntrantId, state: Outcome['state']): Outcome => ({
    state,
    winner,
    loser: winner === first ? second : first,
  });
  if (match && isFinished(match)) {
    const [best] = tiersBy(sidesPresent(match), (side) => -Number(side.place));
    if (!best) return { state: 'decided', winner: 'nobody', loser: 'nobody' };
    if (best.length === 1) return wonBy(required(entrantsIn(best)[0]), 'decided');
  }
  if (withdrawn.has(second)) return wonBy(first, 'walkover');
  if (withdrawn.has(first)) return wonBy(second, 'walkover');
  return { state: 'ready', winner: 'undecided', loser: 'undecided' };
}

/** Both finalists forfeited, or nobody was left to reach the final. */
export function hasNoChampion(stage: BracketStage): boolean {
  return lastSlots(stage).every(({ winner }) => winner === 'nobody');
}

/** Those that decide first place: the final, or the last round of a knockout that stops short. */
export function lastSlots(stage: BracketStage): ResolvedSlot[] {
  const main = resolveBracket(stage).filter(({ slot, section, state }) =>
    section === 'final' ? slot !== SECOND_FINAL || state !== 'bye' : isForFirst(slot, section),
  );
  return main.filter(({ round }) => round === main.at(-1)?.round);
}

function isForFirst(slot: string, section: Slot['section']): boolean {
  return section === 'winners' || slot === PLAY_OFF_FINAL;
}

/** Whether an entrant is, or may yet be, the one that a source gives. */
export function mayComeFrom(
  source: SlotSource,
  entrant: EntrantId,
  slots: ReadonlyMap<string | null, ResolvedSlot>,
): boolean {
  const feeder = source.kind === 'seed' ? undefined : slots.get(source.slot);
  if (!feeder || source.kind === 'seed') return false;
  if (feeder[source.kind] !== 'undecided') return feeder[source.kind] === entrant;
  return (
    feeder.sides.includes(entrant) ||
    feeder.sources.some((earlier) => mayComeFrom(earlier, entrant, slots))
  );
}

/**
 * By how far each entrant went; those who went out in the same round share a place. While it is
 * under way, those still in stand above those who went out at the same point.
 */
export function bracketPlaces(stage: BracketStage): Place[] {
  const reach = new Map<EntrantId, number>();
  for (const slot of resolveBracket(stage)) {
    for (const entrant of slot.sides.filter(isEntrant)) {
      const step = slot.winner === entrant ? WON : slot.winner === 'undecided' ? TO_PLAY : OUT;
      const own = reachOf(slot, step, stage.format);
      const isLatest = slot.places !== undefined;
      reach.set(entrant, isLatest ? own : Math.max(reach.get(entrant) ?? 0, own));
    }
  }
  const bySeed = stage.entrants.toSorted((a, b) => a.seed - b.seed).map(({ id }) => id);
  return placesByTier(tiersBy([...new Set(bySeed)], (id) => reach.get(id) ?? -Infinity));
}

const [OUT, TO_PLAY, WON] = [0, 1, 2];
const STEPS = 3;

function reachOf(slot: ResolvedSlot, step: number, format: BracketFormat): number {
  if (slot.places) {
    // In play-offs it is the worst place still open. Two who both forfeit play on for none.
    const [first, last] = slot.places;
    if (step === WON) return -(first + last - 1) / 2;
    return step === TO_PLAY ? 0.5 - last : -last - (slot.winner === 'nobody' ? 0.25 : 0);
  }
  if (slot.section !== 'consolation') return depthOf(slot, format) * STEPS + step;
  // It orders those who went out in the first round, and lifts none above one who did not.
  const firstRound = depthOf({ ...slot, round: 1 }, format) * STEPS;
  return firstRound + 1 - 1 / (slot.round * STEPS + step);
}

function depthOf({ slot, round, section }: Slot, format: BracketFormat): number {
  if (slot === THIRD_PLACE) return 2 * round - 1;
  // On the winners' side, one is sure of the losers' round into which a defeat would drop one.
  const hasSecondLife = format.kind === 'double-elimination' && section === 'winners';
  return hasSecondLife ? 2 * (2 * round - 1) - 1 : 2 * round;
}
