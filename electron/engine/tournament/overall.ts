// Everyone's place over all of a tournament's stages, and whether anybody has won it.
import { tiersBy } from '../lists';
import { hasNoChampion, resolveBracket } from './bracket';
import { formatOf, isBracketFormat } from './formats';
import { isFinalTable } from './formats/table-knockout';
import { outingsByEntrant, tookPart, type Outing } from './outings';
import { isFinished, sidesPresent, wasPlayed, type EntrantId } from './results';
import { ownMatches, placesByTier, type Place, type Stage } from './stage';
import { leadingCriterion } from './standings-rules';

export interface OverallPlace extends Place {
  /** False for someone who never played, who is listed last and has no place to keep. */
  readonly placed: boolean;
}

export interface Conclusion {
  readonly isOver: boolean;
  /** Named as winners by the organiser, whatever the results say. */
  readonly declared: ReadonlySet<EntrantId>;
}

const UNDER_WAY: Conclusion = { isOver: false, declared: new Set() };

/** The stages that decide the places. One that was given up with no match played decides nothing. */
export function decidingStages<S extends Pick<Stage, 'matches'>>(
  stages: readonly S[],
  isOver: boolean,
): S[] {
  return stages.filter((stage, index) => {
    const matches = ownMatches(stage);
    return index === 0 || !isOver || matches.some(wasPlayed) || matches.every(isFinished);
  });
}

/**
 * Whoever reached a later stage is above all who did not, and whoever never played is last. Where
 * nobody has won, first place stays empty: two finalists who both forfeit are 2 and 2.
 */
export function overallPlaces(
  drawn: readonly Stage[],
  { isOver, declared }: Conclusion = UNDER_WAY,
): OverallPlace[] {
  const stages = decidingStages(drawn, isOver);
  const last = stages.at(-1);
  if (!last) return [];
  const matches = stages.flatMap(ownMatches);
  const outings = outingsByEntrant(matches, { ...last.rules, direction: last.direction });
  const outingsOf = (id: EntrantId): Outing[] => outings.get(id) ?? [];
  const tiers = tiersOver(stages);

  const isDecided = isOver || ownMatches(last).every(isFinished);
  const leaders = isAbandoned(last) ? [] : (tiers[0] ?? []);
  const counts = ({ gained, opponents }: Outing): boolean =>
    gained || (opponents.length > 0 && mayBeLedByALoser(last));
  const earned = leaders.filter((id) => outingsOf(id).some(counts));
  const winners = new Set(declared.size > 0 ? declared : isDecided ? earned : []);
  const stillIn = new Set(isOver ? [] : stillInBracket(last));
  const isPlaced = (id: EntrantId): boolean =>
    winners.has(id) || stillIn.has(id) || tookPart(outingsOf(id));

  const those = (holds: (id: EntrantId) => boolean): EntrantId[][] =>
    tiers.map((tier) => tier.filter(holds));
  const places = placesByTier([
    tiers.flat().filter((id) => winners.has(id)),
    ...those((id) => isPlaced(id) && !winners.has(id)),
    ...those((id) => !isPlaced(id)),
  ]);
  const shown = isDecided && winners.size === 0 ? withFirstEmpty(places) : places;
  return shown.map((place) => ({ ...place, placed: isPlaced(place.entrant) }));
}

/** A penalty, or a ranking by anything but table points, can rightly put first a side with no win. */
function mayBeLedByALoser({ format, rules, entrants }: Stage): boolean {
  if (formatOf(format).eliminates) return false;
  return leadingCriterion(rules) !== 'points' || entrants.some(({ penalty }) => penalty);
}

function tiersOver(stages: readonly Stage[]): EntrantId[][] {
  const seen = new Set<EntrantId>();
  return stages.toReversed().flatMap((stage) => {
    const places = formatOf(stage.format)
      .places(stage)
      .filter(({ entrant }) => !seen.has(entrant));
    for (const { entrant } of places) seen.add(entrant);
    return tiersBy(places, ({ place }) => -place).map((tier) => tier.map(({ entrant }) => entrant));
  });
}

function isAbandoned({ format, ...stage }: Stage): boolean {
  if (isBracketFormat(format)) return hasNoChampion({ ...stage, format });
  return stage.matches.some((match) => isFinalTable(match) && sidesPresent(match).length === 0);
}

function stillInBracket({ format, ...stage }: Stage): unknown[] {
  const slots = isBracketFormat(format) ? resolveBracket({ ...stage, format }) : [];
  return slots.flatMap((slot) => (slot.winner === 'undecided' ? slot.sides : []));
}

/** Each moves down no further than it must. */
function withFirstEmpty(places: readonly Place[]): Place[] {
  let taken = 1;
  return tiersBy(places, ({ place }) => -place).flatMap((tier) => {
    taken = Math.max(taken + 1, tier[0]?.place ?? 0);
    return tier.map(({ entrant }) => ({ entrant, place: taken }));
  });
}
