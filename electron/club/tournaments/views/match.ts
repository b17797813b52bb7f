import { measureOf, type MatchLength } from '#engine/games/rules';
import { required, type Message } from '#engine/refusal';
import { gamesIn, rulesOfGame } from '#engine/sheet/length';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import type { ResolvedSlot } from '#engine/tournament/bracket';
import { formatOf } from '#engine/tournament/formats';
import type { MatchKind } from '#engine/tournament/vocabulary';
import type { Measure } from '#engine/vocabulary';
import { engineStage } from '../engine-input';
import { slotsOf, type Slots } from '../follow-bracket';
import { sidesGoingOn } from '../going-on';
import { Movement } from '../movement';
import { entrantName, linedUpOn } from '../names';
import { currentStage, hasBothSides, isOpen, scheduleOf } from '../progress';
import type {
  StoredMatch,
  StoredRound,
  StoredSide,
  StoredStage,
  StoredTournament,
} from '../stored';
import { rematchesIn } from '../rematches';
import { RoundNames } from '../round-names';
import { playable, readyIn } from '../seating';
import { describeEntrant, type EntrantName } from './heading';

/**
 * `undecided` waits for an earlier match, `absent` for someone to check in, and `queued` for a
 * table or for its sides' other matches. A league's fixture is `scheduled` until it is begun.
 */
export type MatchStatus =
  | 'undecided'
  | 'absent'
  | 'queued'
  | 'scheduled'
  | 'playing'
  | 'finished'
  | 'forfeited'
  | 'damaged';

export interface SideView {
  /** Two under drawn partners; none while undecided. */
  readonly entrants: readonly EntrantName[];
  /** Null while undecided. */
  readonly name: string | null;
  /** In the game being played, or else the last one. */
  readonly runningScore: number | null;
  /** Over its games that are in the unit of the first. */
  readonly score: number | null;
  readonly gamesWon: number;
  readonly outcome: 'won' | 'drawn' | 'lost' | null;
  readonly forfeited: boolean;
  /** In a Mitchell: whether they stay, or where they go next. */
  readonly move: Message | null;
  /** In a knockout by tables: has a seat in the next round, or is sure of one. */
  readonly goesOn: boolean;
}

export interface MatchView {
  readonly id: number;
  readonly roundId: number;
  readonly round: number;
  /** "Round 3", "Semi-finals". */
  readonly roundName: Message;
  /** That name differs from its round's, as the match for third place does. */
  readonly ownName: boolean;
  readonly kind: MatchKind;
  readonly status: MatchStatus;
  readonly table: number | null;
  readonly group: number | null;
  readonly date: string | null;
  readonly postponedFrom: string | null;
  /** It is made of several games, so games won say more than the score. */
  readonly inGames: boolean;
  /** The number of the game being played, or else the last one. */
  readonly currentGame: number;
  /** Of its sides' running scores: in a list of games, it changes with the game. */
  readonly runningMeasure: Measure;
  readonly onPaper: TermsOnPaper;
  readonly rematch: boolean;
  readonly sides: readonly SideView[];
}

/** Describes the matches of one stage, having worked out once what they all need. */
export class StageDescriber {
  readonly slots: Slots;
  /** Could be played now, in their turn. */
  readonly playable: readonly StoredMatch[];
  readonly movement: Movement | null;
  private readonly goingOn: ReadonlySet<StoredSide>;
  private readonly rematches: ReadonlySet<StoredMatch>;
  private readonly isLive: boolean;
  private readonly names: RoundNames;
  private readonly usualTerms = new Map<MatchLength, TermsOnPaper>();

  constructor(
    private readonly tournament: StoredTournament,
    private readonly stage: StoredStage,
  ) {
    const isBracket = scheduleOf(stage) === 'bracket' && stage.rounds.length > 0;
    this.isLive = stage === currentStage(tournament) && !tournament.finished;
    this.slots = isBracket ? slotsOf(engineStage(tournament, stage)) : new Map();
    this.goingOn = sidesGoingOn(tournament, stage);
    this.movement = Movement.of(tournament, stage);
    this.names = RoundNames.of(stage);
    this.playable = this.isLive ? playable(tournament, stage) : [];
    this.rematches = new Set(formatOf(stage.format).expectsRematches ? [] : rematchesIn(stage));
  }

  roundName(round: StoredRound): Message {
    return this.names.ofRound(round.number);
  }

  match(round: StoredRound, match: StoredMatch): MatchView {
    const { tournament } = this;
    const length = match.length ?? round.length ?? tournament.length;
    return {
      id: match.id,
      roundId: round.id,
      round: round.number,
      roundName: this.names.ofMatch(round.number, match.slot),
      ownName: this.names.hasOwnName(match.slot),
      kind: match.kind,
      status: this.statusOf(round, match),
      table: match.table,
      group: match.group,
      date: match.date ?? round.date ?? tournament.date,
      postponedFrom: match.postponedFrom,
      inGames: gamesIn(length) > 1,
      currentGame: match.currentGame,
      runningMeasure: measureOf(
        rulesOfGame({ rules: tournament.rules, length }, match.currentGame),
      ),
      onPaper: this.termsOf(match, length),
      rematch: this.rematches.has(match),
      sides: match.sides.map((side) => ({
        ...this.lineUp(round, match, side),
        runningScore: side.runningScore,
        score: side.score,
        gamesWon: side.gamesWon,
        outcome: outcomeOf(match, side.position),
        forfeited: side.forfeited,
        move: this.movement?.ofEntrant(round, side.entrantId) ?? null,
        goesOn: this.goingOn.has(side),
      })),
    };
  }

  matches(round: StoredRound): MatchView[] {
    return round.matches.map((match) => this.match(round, match));
  }

  /** The first-round slots of a bracket in which one entrant goes straight through. */
  byes(round: StoredRound): ResolvedSlot[] {
    return [...this.slots.values()].filter(
      (slot) => slot.round === round.number && slot.round === 1 && slot.state === 'bye',
    );
  }

  private lineUp(
    round: StoredRound,
    match: StoredMatch,
    side: StoredSide,
  ): Pick<SideView, 'entrants' | 'name'> {
    // A rest is over as soon as it is drawn, but belongs to the past only once its round does.
    const isAhead = match.kind !== 'contest' && round.matches.some(isOpen);
    const entrants = linedUpOn(this.tournament, isAhead ? { ...side, players: [] } : side);
    return {
      entrants: entrants.map(describeEntrant),
      name: entrants.map(entrantName).join(' / ') || null,
    };
  }

  private termsOf({ rules }: StoredMatch, length: MatchLength): TermsOnPaper {
    if (rules) return termsOnPaper(rules, length);
    const terms = this.usualTerms.get(length) ?? termsOnPaper(this.tournament.rules, length);
    this.usualTerms.set(length, terms);
    return terms;
  }

  statusOf(round: StoredRound, match: StoredMatch): MatchStatus {
    if (match.kind !== 'contest') return 'finished';
    if (match.sides.some((side) => side.forfeited)) return 'forfeited';
    if (match.state !== 'blank') return match.state;
    if (!hasBothSides(match)) return 'undecided';
    if (this.tournament.kind === 'league' || this.tournament.finished) return 'scheduled';
    if (match.table !== null) return 'playing';
    return this.isLive && readyIn(this.tournament, this.stage, round).has(match)
      ? 'queued'
      : 'absent';
  }
}

export function outcomeOf(match: StoredMatch, position: number): SideView['outcome'] {
  const { place, forfeited } = required(match.sides[position]);
  if (match.kind !== 'contest' || match.state !== 'finished') return null;
  if (forfeited || place !== 1) return 'lost';
  const first = match.sides.filter((side) => side.place === 1 && !side.forfeited);
  return first.length > 1 ? 'drawn' : 'won';
}
