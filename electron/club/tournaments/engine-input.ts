// A tournament's record, as the plain facts that the engine works on.
import { hasPartners, sideCount } from '#engine/game/seats';
import { sum } from '#engine/lists';
import { measureOf } from '#engine/rules';
import type { BracketStage } from '#engine/tournament/bracket';
import { isBracketFormat } from '#engine/tournament/formats';
import type { MatchResult } from '#engine/tournament/results';
import type { Field, FormatKind, Stage } from '#engine/tournament/stage';
import type { EntrantRecord, Participant, StageRecord, TournamentRecord } from './record';

/** An entrant's place in a stage. */
export type Seat = Pick<Participant, 'entrantId' | 'seed' | 'group'>;
type Entered = Pick<TournamentRecord, 'rules' | 'entrantSize' | 'entrants' | 'stages'>;

/** A team name is enough; otherwise an entrant needs all its people. */
export function isComplete(entrant: EntrantRecord, entrantSize: number): boolean {
  return entrant.name !== null || entrant.people.length >= entrantSize;
}

export function fieldOf(
  { rules, entrantSize, entrants, stages }: Entered,
  kind: FormatKind | undefined = stages[0]?.format.kind,
): Field {
  const all = [...entrants.values()];
  const waiting = all.filter((entrant) => !isComplete(entrant, entrantSize));
  const toBeFormed = Math.floor(sum(waiting.map(({ people }) => people.length)) / entrantSize);
  // Truco is played both singly and in pairs, so there the format decides.
  const inPairs = rules.game === 'truco' ? kind === 'drawn-partners' : hasPartners(rules);
  return {
    entrants: all.length - waiting.length + toBeFormed,
    sidesPerMatch: sideCount(rules),
    entrantsPerSide: inPairs && entrantSize === 1 ? 2 : 1,
  };
}

export function resultsOf(stage: StageRecord): MatchResult[] {
  return stage.rounds.flatMap((round) =>
    round.matches.map(({ kind, slot, sides }) => ({
      round: round.number,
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
}

/** A stage that lists no participants, as an imported one may, is open to every entrant. */
export function engineStage(
  tournament: TournamentRecord,
  stage: StageRecord,
  seats: readonly Seat[] = stage.participants,
): Stage {
  const everyone = (): Seat[] =>
    [...tournament.entrants.keys()].map((entrantId, index) => ({
      entrantId,
      seed: index + 1,
      group: null,
    }));
  const penalties = Map.groupBy(stage.penalties, (penalty) => penalty.entrantId);

  return {
    format: stage.format,
    rules: tournament.standingsRules,
    measure: measureOf(tournament.rules),
    sidesPerMatch: sideCount(tournament.rules),
    seed: tournament.drawSeed,
    matches: resultsOf(stage),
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
