// What the screens need to know of a chain of stages: which to show, and why each stands where.
import { message, type Message } from '#engine/refusal';
import { isEntrant, lastSlots, type ResolvedSlot } from '#engine/tournament/bracket';
import { formatOf } from '#engine/tournament/formats';
import { isFinalTable, stillIn } from '#engine/tournament/formats/table-knockout';
import { groupTables } from '#engine/tournament/groups';
import { survivorsOf } from '#engine/tournament/plan';
import { groupLetter } from '#engine/tournament/vocabulary';
import { takesArrangements } from '../arranged-rounds';
import { openRoundsOf, type OpenRound } from '../arranging';
import { asBracket, engineStage, withNobodyWithdrawn } from '../engine-input';
import { slotsOf } from '../follow-bracket';
import { haveQualifiersChanged } from '../going-on';
import { planOf } from '../plan';
import { currentStage, drawnStages, entrantsOfSide, isOpen, scheduleOf } from '../progress';
import { RoundNames } from '../round-names';
import type { StoredStage, StoredTournament } from '../stored';

export interface StageFacts {
  /** The number of the stage being played; null before the start. */
  readonly stage: number | null;
  /** That stage has a table, and so points to win and to lose. */
  readonly hasPoints: boolean;
  /** Among the stages drawn. */
  readonly hasBracket: boolean;
  readonly hasTable: boolean;
  /** Some stage is paired round by round, so an entrant can be let off a round. */
  readonly takesArrangements: boolean;
  /** The byes and excused rounds that are still to come, or under way. */
  readonly arranged: readonly (OpenRound & { readonly entrantId: number })[];
  /** A correction has changed who should have gone on, or in what order. */
  readonly qualifiersChanged: boolean;
}

export function stageFacts(tournament: StoredTournament): StageFacts {
  const drawn = drawnStages(tournament);
  const stage = currentStage(tournament);
  return {
    stage: stage?.number ?? null,
    hasPoints: stage !== undefined && hasTable(stage),
    hasBracket: drawn.some((each) => scheduleOf(each) === 'bracket'),
    hasTable: drawn.some(hasTable),
    takesArrangements: planOf(tournament).some(({ format }) => takesArrangements(format)),
    arranged: [...tournament.entrants.values()]
      .filter(({ arranged, withdrawn }) => arranged && !withdrawn && !tournament.finished)
      .flatMap((entrant) =>
        openRoundsOf(tournament, entrant).flatMap((round) =>
          round.kind ? { ...round, entrantId: entrant.id } : [],
        ),
      ),
    qualifiersChanged: haveQualifiersChanged(tournament),
  };
}

export function hasTable({ format }: StoredStage): boolean {
  return !formatOf(format).eliminates;
}

/** The latest first. One that everyone has carried on into the next says nothing that it does not. */
export function stagesWithTables(stages: readonly StoredStage[]): StoredStage[] {
  const isCarriedOn = ({ participants }: StoredStage, next?: StoredStage): boolean =>
    next?.carried === true && next.participants.length >= participants.length;
  return stages
    .filter((stage, at) => hasTable(stage) && !isCarriedOn(stage, stages[at + 1]))
    .reverse();
}

/** Its group or its format and, where several of the `shown` stages have tables, which stage. */
export function tableTitle(
  shown: readonly StoredStage[],
  { number, format }: StoredStage,
  group: number | null,
): Message {
  const name =
    group === null
      ? message(`formats.kinds.${format.kind}`)
      : message('tournament.group', { letter: groupLetter(group) });
  return shown.length > 1
    ? { ...message('formats.stage.named', { number }), parts: { name } }
    : name;
}

/** Why each stands where they do, over a chain of stages: by the last one that they were in. */
export function reasonsOver(
  tournament: StoredTournament,
  stages: readonly StoredStage[],
): Map<number, Message> {
  const reasons = new Map<number, Message>();
  for (const [index, stage] of stages.entries()) {
    const next = stages[index + 1];
    const own = hasTable(stage)
      ? inTables(tournament, stage, next)
      : howFarEachWent(tournament, stage);
    for (const [id, reason] of own) reasons.set(id, reason);
  }
  return reasons;
}

function inTables(
  tournament: StoredTournament,
  stage: StoredStage,
  next: StoredStage | undefined,
): Map<number, Message> {
  const name = message(`formats.kinds.${stage.format.kind}`);
  const reasonFor = (group: number | null, place: number): Message => {
    if (next)
      return message(hasTable(next) ? 'formats.reached.notOn' : 'tournament.why.notQualified');
    if (group !== null) return message('tournament.why.byGroup');
    return { ...message('formats.reached.inLastTable', { place }), parts: { name } };
  };
  return new Map(
    groupTables(engineStage(tournament, stage)).flatMap(({ group, rows }) =>
      rows.map(({ entrant, rank }) => [entrant, reasonFor(group, rank)]),
    ),
  );
}

/** How far each entrant went, in a stage that has no table. */
function howFarEachWent(tournament: StoredTournament, stage: StoredStage): Map<number, Message> {
  return scheduleOf(stage) === 'bracket'
    ? inBracket(tournament, stage)
    : atTables(tournament, stage);
}

function inBracket(tournament: StoredTournament, stage: StoredStage): Map<number, Message> {
  const input = withNobodyWithdrawn(engineStage(tournament, stage));
  const reasons = new Map<number, Message>();
  for (const slot of slotsOf(input).values()) {
    for (const side of slot.state === 'bye' ? [] : slot.sides.filter(isEntrant)) {
      reasons.set(side, inSlot(slot, side));
    }
  }
  const count = survivorsOf(stage.format);
  for (const { winner } of count > 1 ? lastSlots(asBracket(input)) : []) {
    if (isEntrant(winner)) reasons.set(winner, message('formats.reached.survived', { count }));
  }
  const unopposed = stage.participants.filter(({ entrantId }) => !reasons.has(entrantId));
  for (const { entrantId } of unopposed) reasons.set(entrantId, message('formats.reached.alone'));
  return reasons;
}

const OUT_IN: Partial<Record<MessageKey, MessageKey>> = {
  'formats.rounds.semiFinals': 'tournament.why.outIn.semiFinals',
  'formats.rounds.quarterFinals': 'tournament.why.outIn.quarterFinals',
  'formats.rounds.lastSixteen': 'tournament.why.outIn.lastSixteen',
};

function inSlot({ winner, name, section, round }: ResolvedSlot, side: number): Message {
  const out = winner === 'nobody' ? 'neither' : 'lost';
  const how = winner === 'undecided' ? 'toPlay' : winner === side ? 'won' : out;
  const isFinal = section === 'final' || name.key === 'formats.rounds.final';
  const where =
    name.key === 'formats.rounds.thirdPlace' ? 'ThirdPlace' : isFinal ? 'Final' : 'Round';
  const playsOn = section === 'places' && how === 'lost' && where === 'Round';
  const key = playsOn ? 'formats.reached.lost' : (`tournament.why.${how}${where}` as const);
  const wordedAs = key === 'tournament.why.lostRound' ? OUT_IN[name.key] : undefined;
  return { key, ...(wordedAs && { wordedAs }), params: { round }, parts: { name } };
}

function atTables(tournament: StoredTournament, stage: StoredStage): Map<number, Message> {
  const { format } = stage;
  const reasons = new Map<number, Message>();
  if (format.kind !== 'table-knockout') return reasons;
  const names = RoundNames.of(stage);
  const going = stillIn({ ...withNobodyWithdrawn(engineStage(tournament, stage)), format });
  for (const { entrantId } of stage.participants) {
    reasons.set(entrantId, message('tournament.remarks.neverPlayed'));
  }
  for (const { number, matches } of stage.rounds) {
    const parts = { name: names.ofRound(number) };
    for (const match of matches) {
      for (const side of match.sides) {
        const isPlaced = isFinalTable(match) && !side.forfeited;
        const key: MessageKey = isOpen(match)
          ? 'tournament.why.toPlayRound'
          : isPlaced
            ? 'formats.reached.atFinalTable'
            : entrantsOfSide(side).some((id) => going.has(id))
              ? 'formats.reached.goesOn'
              : 'tournament.why.lostRound';
        const params = { round: number, place: side.place ?? 1 };
        for (const id of entrantsOfSide(side)) reasons.set(id, { key, params, parts });
      }
    }
  }
  return reasons;
}
