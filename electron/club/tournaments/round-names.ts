// What a round is called, wherever it is named: "Round 3", "Semi-finals", "Third place".
import { eq, max, sql } from 'drizzle-orm';
import type { Club } from '#club/club';
import { preparedOnce } from '#db/prepared';
import { matches } from '#db/schema/matches';
import { rounds, stageEntrants, stages } from '#db/schema/tournaments';
import { message, type Message } from '#engine/refusal';
import { isBracketFormat } from '#engine/tournament/formats';
import { isFinalTable } from '#engine/tournament/formats/table-knockout';
import { bracketSlots, type Slot } from '#engine/tournament/slots';
import type { StageFormat } from '#engine/tournament/vocabulary';
import { shownNumber } from './progress';
import type { StoredStage } from './stored';

/** The names of one stage's rounds. `seeds` is its highest seed. */
export class RoundNames {
  readonly slots: readonly Slot[];
  private readonly bySlot: ReadonlyMap<string | null, Slot>;

  constructor(
    private readonly format: StageFormat,
    seeds: number,
    private readonly roundsBefore = 0,
    /** Only a league's rounds have dates, and most languages have a word for those. */
    private readonly isDated = false,
    /** The round of the final table, once it is drawn. */
    private readonly finalTable?: number,
  ) {
    this.slots = isBracketFormat(format) ? bracketSlots(format, seeds) : [];
    this.bySlot = new Map(this.slots.map((slot) => [slot.slot, slot]));
  }

  static of({ format, participants, roundsBefore, rounds }: StoredStage): RoundNames {
    const seeds = Math.max(0, ...participants.map(({ seed }) => seed));
    const last = rounds.at(-1);
    const finalTable = last?.matches.some(isFinalTable) ? last.number : undefined;
    return new RoundNames(format, seeds, roundsBefore, Boolean(rounds[0]?.date), finalTable);
  }

  /** A round of a double elimination holds matches of both its sides, and goes by its number. */
  ofRound(number: number): Message {
    const { format, roundsBefore } = this;
    if (number === this.finalTable) return message('formats.rounds.finalTable');
    if (format.kind === 'play-offs') return message('formats.rounds.playOffs', { number });
    const slot = format.kind === 'knockout' && this.slots.find(({ round }) => round === number);
    if (slot) return slot.name;
    const shown = shownNumber({ format, roundsBefore }, number);
    const name = message('tournament.roundNumber', { number: shown });
    return this.isDated ? { ...name, wordedAs: 'tournament.leagueRound' } : name;
  }

  /** Its name differs from its round's, as that of the match for third place does. */
  hasOwnName(slot: string | null): boolean {
    const section = this.bySlot.get(slot)?.section;
    return section !== undefined && (section !== 'winners' || this.format.kind !== 'knockout');
  }

  ofMatch(round: number, slot: string | null): Message {
    return this.ofSlot(slot) ?? this.ofRound(round);
  }

  ofSlot(slot: string | null): Message | null {
    if (isFinalTable({ slot })) return message('formats.rounds.finalTable');
    return this.bySlot.get(slot)?.name ?? null;
  }
}

const placeOfMatch = preparedOnce((db) =>
  db
    .select({
      slot: matches.slot,
      round: rounds.number,
      date: rounds.date,
      format: stages.format,
      seeds: max(stageEntrants.seed),
      roundsBefore: sql<number>`(
        SELECT count(*) FROM stages AS earlier JOIN rounds AS its ON its.stage_id = earlier.id
        WHERE earlier.tournament_id = ${stages.tournamentId} AND earlier.number < ${stages.number})`,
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
  const names = new RoundNames(
    match.format,
    match.seeds ?? 0,
    match.roundsBefore,
    match.date !== null,
  );
  return { roundName: names.ofMatch(match.round, match.slot), slotName: names.ofSlot(match.slot) };
}
