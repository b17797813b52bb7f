// What a round is called, wherever it is named: "Round 3", "Semi-finals", "Third place".
import { eq, max, sql } from 'drizzle-orm';
import type { Club } from '#club/club';
import { preparedOnce } from '#db/prepared';
import { matches } from '#db/schema/matches';
import { rounds, stageEntrants, stages } from '#db/schema/tournaments';
import { message, type Message } from '#engine/refusal';
import { isBracketFormat } from '#engine/tournament/formats';
import { bracketSlots, type Slot } from '#engine/tournament/slots';
import type { StageFormat } from '#engine/tournament/vocabulary';
import type { StoredStage } from './stored';

/** The names of one stage's rounds. `seeds` is its highest seed. */
export class RoundNames {
  readonly slots: readonly Slot[];

  constructor(
    private readonly format: StageFormat,
    seeds: number,
  ) {
    this.slots = isBracketFormat(format) ? bracketSlots(format, seeds) : [];
  }

  static of({ format, participants }: StoredStage): RoundNames {
    return new RoundNames(format, Math.max(0, ...participants.map(({ seed }) => seed)));
  }

  /** A round of a double elimination holds matches of both its sides, and goes by its number. */
  ofRound(number: number): Message {
    const isKnockout = this.format.kind === 'knockout';
    const slot = this.slots.find(({ round, section }) => round === number && section === 'winners');
    return isKnockout && slot ? slot.name : message('tournament.roundNumber', { number });
  }

  ofMatch(round: number, slot: string | null): Message {
    return this.ofSlot(slot) ?? this.ofRound(round);
  }

  ofSlot(slot: string | null): Message | null {
    return this.slots.find((each) => each.slot === slot)?.name ?? null;
  }
}

const placeOfMatch = preparedOnce((db) =>
  db
    .select({
      slot: matches.slot,
      round: rounds.number,
      format: stages.format,
      seeds: max(stageEntrants.seed),
    })
    .from(matches)
    .innerJoin(rounds, eq(rounds.id, matches.roundId))
    .innerJoin(stages, eq(stages.id, rounds.stageId))
    .leftJoin(stageEntrants, eq(stageEntrants.stageId, stages.id))
    .where(eq(matches.id, sql.placeholder('matchId')))
    .groupBy(matches.id)
    .prepare(),
);

export interface NamesOfMatch {
  /** Null in a friendly. */
  readonly roundName: Message | null;
  /** The same, but null outside a bracket. */
  readonly slotName: Message | null;
}

/** Without reading the match's whole tournament. */
export function readRoundName(club: Club, matchId: number): NamesOfMatch {
  const match = placeOfMatch(club.db).get({ matchId });
  if (!match) return { roundName: null, slotName: null };
  const names = new RoundNames(match.format, match.seeds ?? 0);
  return { roundName: names.ofMatch(match.round, match.slot), slotName: names.ofSlot(match.slot) };
}
