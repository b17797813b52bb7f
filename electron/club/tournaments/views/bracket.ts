import type { Club } from '#club/club';
import { required, type Message } from '#engine/refusal';
import { isEntrant, type ResolvedSlot } from '#engine/tournament/bracket';
import type { TournamentRef } from '../lookup';
import { drawnStages, scheduleOf } from '../progress';
import { readTournament, type StoredStage, type StoredTournament } from '../stored';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';
import { StageDescriber, type MatchView } from './match';

export interface SlotView {
  readonly slot: string;
  /** Null for a bye. */
  readonly match: MatchView | null;
  /** Who goes straight through a bye, if that is known. */
  readonly through: EntrantName | null;
}

export interface BracketColumn {
  readonly name: Message;
  /** From top to bottom, byes included, so that each lines up with those that feed it. */
  readonly slots: readonly SlotView[];
}

/** Matches whose winners meet. Play-offs have one for each odd place. */
export interface BracketSection {
  readonly kind: ResolvedSlot['section'];
  readonly columns: readonly BracketColumn[];
}

export interface BracketView {
  readonly tournament: Heading;
  /** Those of the latest bracket first. */
  readonly sections: readonly BracketSection[];
}

/** Null where no bracket has been drawn. */
export function bracketView(club: Club, { tournamentId }: TournamentRef): BracketView | null {
  const tournament = readTournament(club, tournamentId);
  const stages = drawnStages(tournament).filter((each) => scheduleOf(each) === 'bracket');
  if (stages.length === 0) return null;
  const sections = stages.toReversed().flatMap((stage) => sectionsOf(tournament, stage));
  return { tournament: headingOf(tournament), sections };
}

function sectionsOf(tournament: StoredTournament, stage: StoredStage): BracketSection[] {
  const describer = new StageDescriber(tournament, stage);
  const matches = new Map(
    stage.rounds.flatMap((round) =>
      round.matches.map((match) => [match.slot, describer.match(round, match)]),
    ),
  );
  const describe = ({ slot, state, winner }: ResolvedSlot): SlotView => ({
    slot,
    match: matches.get(slot) ?? null,
    through: state === 'bye' && isEntrant(winner) ? describeEntrantIn(tournament, winner) : null,
  });

  const trees = Map.groupBy(describer.slots.values(), (slot) => slot.places?.[0] ?? slot.section);
  return [...trees.values()]
    .map((slots) => ({
      kind: required(slots[0]).section,
      columns: [...Map.groupBy(slots, (slot) => slot.round).values()]
        .map((column) => ({ name: required(column[0]).name, slots: column.map(describe) }))
        .filter((column) => column.slots.some((slot) => slot.match)),
    }))
    .filter((section) => section.columns.length > 0);
}
