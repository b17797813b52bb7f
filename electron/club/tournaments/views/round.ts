import { today, type Club } from '#club/club';
import { required, type Message } from '#engine/refusal';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import { isEntrant } from '#engine/tournament/bracket';
import { formatOf } from '#engine/tournament/formats';
import type { MatchLength } from '#engine/vocabulary';
import { findRound, type RoundInPlace, type TournamentRef } from '../lookup';
import { currentStage, dueRound, finalOf, scheduleOf } from '../progress';
import { nextInTurn } from '../seating';
import { readTournament, type StoredMatch } from '../stored';
import { describeEntrantIn, headingOf, type Heading } from './heading';
import { StageDescriber, type MatchView } from './match';
import { roomOf, type Idle, type Room } from './room';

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
  /** In a Mitchell: who stays, and who moves once it is over. */
  readonly movement: Message | null;
  /** Its contests, in the order drawn. */
  readonly matches: readonly MatchView[];
  /** Those who do not play in it. */
  readonly idle: readonly Idle[];
  /** The room as it is now, whatever the round: the matches at tables, by table. */
  readonly atTables: readonly MatchView[];
  /** The first of the matches that wait for a table, in their turn. */
  readonly queue: readonly MatchView[];
  readonly room: Room;
}

const QUEUE_SHOWN = 6;

/** The round that is due, unless another is named. Null before the start. */
export function roundView(
  club: Club,
  input: TournamentRef & { roundId?: number | null },
): RoundView | null {
  const now = today(club);
  if (input.roundId) return describeRound(findRound(club, input.roundId, readTournament), now);
  const tournament = readTournament(club, input.tournamentId);
  const stage = currentStage(tournament);
  const round = dueRound(tournament, now);
  return stage && round ? describeRound({ tournament, stage, round }, now) : null;
}

function describeRound({ tournament, stage, round }: RoundInPlace, now: string): RoundView {
  const describer = new StageDescriber(tournament, stage);
  const length = finalOf(round)?.length ?? round.length ?? tournament.length;

  const rounds = new Map(stage.rounds.map((each) => [each.id, each]));
  const describe = (match: StoredMatch): MatchView =>
    describer.match(required(rounds.get(required(match.roundId))), match);

  const live = tournament.kind === 'league' ? [] : describer.playable;
  const seated = live.filter((match) => match.table !== null);
  // In a round robin every later fixture waits, but only for want of a table is it in the queue.
  const waiting =
    scheduleOf(stage) === 'all-at-once'
      ? nextInTurn(tournament, live, seated)
      : live.filter((match) => match.table === null);

  const atTables = seated.map(describe).sort((a, b) => Number(a.table) - Number(b.table));
  const queue = waiting.map(describe);

  const { movement } = describer;
  const moveOf = ({ id }: { id: number }): Pick<Idle, 'move'> =>
    movement ? { move: movement.ofEntrant(round, id) } : {};
  const all = describer.matches(round);
  const drawn = {
    id: round.id,
    name: describer.roundName(round),
    matches: all.filter(({ kind }) => kind === 'contest'),
    idle: [
      ...all.flatMap(({ kind, sides }) =>
        kind === 'contest' || sides[0]?.forfeited
          ? []
          : sides
              .flatMap((side) => side.entrants)
              .map((entrant) => ({ kind, entrant, ...moveOf(entrant) })),
      ),
      ...describer
        .byes(round)
        .flatMap((slot) => slot.sides.filter(isEntrant))
        .map((id) => ({ kind: 'bye' as const, entrant: describeEntrantIn(tournament, id) })),
    ],
  };
  const isDue = round === dueRound(tournament, now);
  const inRoom = [...atTables, ...queue].filter(({ roundId }) => isDue || roundId === round.id);

  return {
    ...drawn,
    tournament: headingOf(tournament),
    number: round.number,
    date: round.date,
    length,
    onPaper: termsOnPaper(tournament.rules, length),
    inBracket: formatOf(stage.format).eliminates === true,
    movement: movement?.ofRound(round) ?? null,
    atTables,
    queue: queue.slice(0, QUEUE_SHOWN),
    room: roomOf(drawn, inRoom),
  };
}
