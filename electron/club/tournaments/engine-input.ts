// A stored tournament, as the plain facts that the engine works on.
import { directionOf, measureOf, seatingOf, sideCount } from '#engine/games/rules';
import { concatenated, sum } from '#engine/lists';
import { oncePer } from '#engine/once';
import { required } from '#engine/refusal';
import type { BracketStage } from '#engine/tournament/bracket';
import { formatOf, isBracketFormat } from '#engine/tournament/formats';
import { withUnplayedRounds, type MatchResult } from '#engine/tournament/results';
import type { Field, FormatKind, Stage } from '#engine/tournament/stage';
import type {
  StoredEntrant,
  Participant,
  StoredMatch,
  StoredStage,
  StoredTournament,
} from './stored';

/** An entrant's place in a stage. */
export type Seeding = Pick<Participant, 'entrantId' | 'seed' | 'group'>;
type Entered = Pick<StoredTournament, 'rules' | 'entrantSize' | 'entrants' | 'stages'>;

/** A team name is enough; otherwise an entrant needs all its people. */
export function isComplete(entrant: StoredEntrant, entrantSize: number): boolean {
  return entrant.name !== null || entrant.people.length >= entrantSize;
}

export function fieldOf(
  { rules, entrantSize, entrants, stages }: Entered,
  kind: FormatKind | undefined = stages[0]?.format.kind,
): Field {
  const all = [...entrants.values()];
  const waiting = all.filter((entrant) => !isComplete(entrant, entrantSize));
  const toBeFormed = Math.floor(sum(waiting.map(({ people }) => people.length)) / entrantSize);
  const { sides, sideSizes } = seatingOf(rules);
  // In a game that is played both singly and in pairs, the format decides.
  const inPairs = sideSizes.includes(2) && (!sideSizes.includes(1) || kind === 'drawn-partners');
  return {
    entrants: all.length - waiting.length + toBeFormed,
    sidesPerMatch: sides,
    entrantsPerSide: inPairs && entrantSize === 1 ? 2 : 1,
  };
}

/** One for each of the stage's matches, in their order. */
export function resultsOf(stage: StoredStage, isOver = false): MatchResult[] {
  const results = stage.rounds.map(({ number, matches }) => {
    const asStored = resultsIn(matches).map(({ kind, slot, sides }) => ({
      round: number,
      kind,
      slot,
      sides,
    }));
    // A bracket's matches do not wait for their round, and a walkover there has sent a side on.
    return isBracketFormat(stage.format) ? asStored : withUnplayedRounds(asStored, isOver);
  });
  return concatenated(results);
}

const resultsIn = oncePer((matches: readonly StoredMatch[]) =>
  matches.map(({ kind, slot, sides }): Omit<MatchResult, 'round'> => ({
    kind,
    slot,
    sides: sides.map(({ entrantId, partnerId, place, score, forfeited, withdrawn }) => ({
      entrants: [entrantId, partnerId].filter((id) => id !== null),
      place,
      score,
      forfeited,
      withdrawn,
    })),
  })),
);

/** A stage that lists no participants, as an imported one may, is open to every entrant. */
export function engineStage(
  tournament: StoredTournament,
  stage: StoredStage,
  seats: readonly Seeding[] = stage.participants,
): Stage {
  const everyone = (): Seeding[] =>
    [...tournament.entrants.keys()].map((entrantId, index) => ({
      entrantId,
      seed: index + 1,
      group: null,
    }));
  const counted = stagesCountedIn(tournament, stage);
  const penalties = Map.groupBy(
    counted.flatMap((each) => each.penalties),
    (penalty) => penalty.entrantId,
  );
  const rules = tournament.standingsRules;

  return {
    format: stage.format,
    rules: formatOf(stage.format).restsInTurn ? rules : { ...rules, makesUpRests: false },
    measure: measureOf(tournament.rules),
    direction: directionOf(tournament.rules),
    sidesPerMatch: sideCount(tournament.rules),
    seed: tournament.drawSeed,
    matches: withCarried(tournament, counted),
    entrants: (seats.length > 0 ? seats : everyone()).map(({ entrantId, seed, group }) => ({
      id: entrantId,
      seed,
      group,
      withdrawn: tournament.entrants.get(entrantId)?.withdrawn,
      lot: tournament.entrants.get(entrantId)?.lot,
      penalty: sum(penalties.get(entrantId)?.map(({ points }) => points) ?? []),
    })),
  };
}

/** Those whose results it carries on, and last itself. */
export function stagesCountedIn(tournament: StoredTournament, stage: StoredStage): StoredStage[] {
  const before = stage.carried ? tournament.stages[stage.number - 2] : undefined;
  return before ? [...stagesCountedIn(tournament, before), stage] : [stage];
}

/** The rounds are numbered as in the last of these stages, so the earlier ones are 0 and below. */
function withCarried(
  { finished }: StoredTournament,
  stages: readonly StoredStage[],
): MatchResult[] {
  const start = required(stages.at(-1)).roundsBefore;
  return concatenated(
    stages.map((stage) => {
      const shift = stage.roundsBefore - start;
      const results = resultsOf(stage, finished);
      return shift === 0
        ? results
        : results.map((each) => ({ ...each, round: each.round + shift }));
    }),
  );
}

export function asBracket({ format, entrants, matches }: Stage): BracketStage {
  if (!isBracketFormat(format)) {
    throw new Error(`A ${format.kind} stage has no bracket`);
  }
  return { format, entrants, matches };
}

/** Where all is drawn ahead, a withdrawal counts through the forfeits that are stored for it. */
export function withNobodyWithdrawn(stage: Stage): Stage {
  return { ...stage, entrants: stage.entrants.map((each) => ({ ...each, withdrawn: false })) };
}
