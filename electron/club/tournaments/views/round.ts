import type { Club } from '#club/club';
import { required, type Message } from '#engine/refusal';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import { isEntrant } from '#engine/tournament/bracket';
import type { MatchKind } from '#engine/tournament/vocabulary';
import type { MatchLength } from '#engine/vocabulary';
import { findRound, type RoundInPlace, type TournamentRef } from '../lookup';
import { currentRound, currentStage, entrantsOf, scheduleOf } from '../progress';
import { readTournament, type StoredMatch } from '../stored';
import { describeEntrantIn, headingOf, type EntrantName, type Heading } from './heading';
import { StageDescriber, type MatchView } from './match';

export interface RoundView {
  readonly tournament: Heading;
  readonly id: number;
  readonly number: number;
  readonly name: Message;
  readonly date: string | null;
  readonly length: MatchLength;
  readonly onPaper: TermsOnPaper;
  /** A bye then leads to the next round, and is no win. */
  readonly inBracket: boolean;
  /** Its contests, in the order drawn. */
  readonly matches: readonly MatchView[];
  /** Those who do not play in it. */
  readonly idle: readonly {
    readonly kind: Exclude<MatchKind, 'contest'>;
    readonly entrant: EntrantName;
  }[];
  /** The room as it is now, whatever the round: the matches at tables, by table. */
  readonly atTables: readonly MatchView[];
  /** The first of the matches that wait for a table, in their turn. */
  readonly queue: readonly MatchView[];
}

const QUEUE_SHOWN = 6;

/** The round being played, unless another is named. Null before the start. */
export function roundView(
  club: Club,
  input: TournamentRef & { roundId?: number | null },
): RoundView | null {
  if (input.roundId) return describeRound(findRound(club, input.roundId, readTournament));
  const tournament = readTournament(club, input.tournamentId);
  const stage = currentStage(tournament);
  return stage ? describeRound({ tournament, stage, round: required(currentRound(stage)) }) : null;
}

function describeRound({ tournament, stage, round }: RoundInPlace): RoundView {
  const describer = new StageDescriber(tournament, stage);
  const length = round.length ?? tournament.length;

  const rounds = new Map(stage.rounds.map((each) => [each.id, each]));
  const describe = (match: StoredMatch): MatchView =>
    describer.match(required(rounds.get(required(match.roundId))), match);

  const live = tournament.kind === 'league' ? [] : [...describer.playable];
  const seated = live.filter((match) => match.table !== null);
  const busy = new Set(seated.flatMap(entrantsOf));
  // In a round robin every later fixture waits, but only for want of a table is it in the queue.
  const waitsForTable = (match: StoredMatch): boolean => {
    const isFree = entrantsOf(match).every((id) => !busy.has(id));
    if (match.table === null) for (const id of entrantsOf(match)) busy.add(id);
    return match.table === null && (isFree || scheduleOf(stage) !== 'all-at-once');
  };

  return {
    tournament: headingOf(tournament),
    id: round.id,
    number: round.number,
    name: describer.roundName(round),
    date: round.date,
    length,
    onPaper: termsOnPaper(tournament.rules, length),
    inBracket: scheduleOf(stage) === 'bracket',
    matches: round.matches.filter((match) => match.kind === 'contest').map(describe),
    idle: [
      ...round.matches.flatMap((match) => {
        const { kind } = match;
        return kind === 'contest' ? [] : entrantsOf(match).map((id) => ({ kind, id }));
      }),
      ...describer
        .byes(round)
        .flatMap((slot) =>
          slot.sides.filter(isEntrant).map((id) => ({ kind: 'bye' as const, id })),
        ),
    ].map(({ kind, id }) => ({ kind, entrant: describeEntrantIn(tournament, id) })),
    atTables: seated.map(describe).sort((a, b) => Number(a.table) - Number(b.table)),
    queue: live.filter(waitsForTable).slice(0, QUEUE_SHOWN).map(describe),
  };
}
