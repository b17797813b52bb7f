// A deal played over again, in memory. The others repeat what they did until somebody departs from
// it, and from there the bots take their seats.
import type { Bots } from '#bots/jobs';
import { requestAt } from '#bots/request';
import type { Seat } from '#engine/game/seats';
import {
  playOf,
  type AnyPlay,
  type GameState,
  type Move,
  type PlayedRules,
} from '#engine/games/played';
import { allSeats, seatCount } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { silencesBefore, type ReplayedDeal, type Step } from '#engine/table/replay';
import type { BotLevel } from '#engine/vocabulary';
import type { Replayable } from '../play/replay';

export interface SeatInDeal {
  readonly rules: PlayedRules;
  /** It may be unfinished, or have no move yet. */
  readonly deal: ReplayedDeal;
  readonly seat: Seat;
  /** By seat; null for a person, whose place the master takes. */
  readonly levels: readonly (BotLevel | null)[];
}

/** `deal` counts from 1. */
export function seatInDeal(
  { rules, sitters, replay }: Replayable,
  deal: number,
  seat: Seat,
): SeatInDeal {
  const played = replay.deals[deal - 1] ?? refuse('play.nothing-to-replay');
  if (seat >= seatCount(rules)) refuse('record.no-such-seat', { seat });
  return { rules, deal: played, seat, levels: sitters.map(({ bot }) => bot) };
}

export class Course {
  /** From the deal's opening, with the silences that a record leaves unwritten. */
  readonly steps: Step[];
  private readonly game: AnyPlay;
  /** What was done next in the real deal; nothing once this course has left it. */
  private ahead: Step[];

  /** It begins after so many of the deal's written moves. A `signer` gives its own signs, or none. */
  constructor(
    private readonly table: SeatInDeal,
    from = 0,
    private readonly signer?: Seat,
  ) {
    const { rules, deal } = table;
    this.game = playOf(rules);
    const spelled = deal.steps.map((step, index) =>
      withSilences(this.game, deal.steps[index - 1]?.state ?? deal.opening, step),
    );
    this.steps = spelled.slice(0, from).flat();
    this.ahead = spelled.slice(from).flat();
    this.settle();
  }

  get state(): GameState {
    return this.steps.at(-1)?.state ?? this.table.deal.opening;
  }

  /** The next step of the real deal, while this course keeps to it. */
  get recorded(): Step | undefined {
    return this.ahead[0];
  }

  /** Null once the deal is over. As at the table, the seat answers for its side before a partner. */
  get due(): Seat | null {
    const first = this.game.seatToAct(this.state);
    if (first === null) return null;
    const { seat } = this.table;
    if (this.game.teams?.seatsToAct(this.state).includes(seat)) return seat;
    return this.recorded?.seat ?? first;
  }

  /** As a record would give it, without the silences. */
  get deal(): ReplayedDeal {
    const steps = this.steps.filter(({ move }) => move.kind !== 'silent');
    return { ...this.table.deal, steps, state: this.state };
  }

  /** Refuses an illegal move. */
  make(move: Move, seat: Seat = this.due ?? refuse('move.deal-over')): void {
    this.take(seat, move);
    this.settle();
  }

  /** What the seat that is due did here, or else what its bot does. */
  async reply(bots: Bots): Promise<Move> {
    const seat = required(this.due);
    if (this.recorded?.seat === seat) return this.recorded.move;
    return this.choice(bots, this.table.levels[seat] ?? 'master');
  }

  /** What a bot of this level does in the seat that is due. */
  async choice(bots: Bots, level: BotLevel): Promise<Move> {
    const view = this.game.view(this.state, required(this.due));
    return bots.chooseMove(requestAt(view, level, this.table.levels));
  }

  private take(seat: Seat, move: Move): void {
    const { game, recorded } = this;
    this.steps.push({ seat, move, state: game.apply(this.state, move, seat) });
    const isAsRecorded =
      recorded?.seat === seat && game.formatMove(recorded.move) === game.formatMove(move);
    this.ahead = isAsRecorded ? this.ahead.slice(1) : [];
  }

  /** Makes the moves that are nobody's decision: signs, and silence with nothing to declare. */
  private settle(): void {
    for (let next = this.formalities(); next.length > 0; next = this.formalities()) {
      for (const { seat, move } of next) this.take(seat, move);
    }
  }

  private formalities(): Omit<Step, 'state'>[] {
    const { game, state, recorded, due, table } = this;
    if (recorded?.move.kind === 'sign') return [recorded];
    if (due === null) return [];
    const silence = game.unwrittenMove(state);
    if (silence && game.legalMoves(state).length === 1) return [{ seat: due, move: silence }];
    if (recorded) return [];

    const bots = allSeats(table.rules).filter((seat) => seat !== this.signer);
    return bots.flatMap((seat) =>
      (game.teams?.signsToGive(game.view(state, seat)) ?? []).map((move) => ({ seat, move })),
    );
  }
}

function withSilences(game: AnyPlay, before: GameState, step: Step): Step[] {
  const steps: Step[] = [];
  for (let left = silencesBefore(game, before, step); left > 0; left--) {
    const state = steps.at(-1)?.state ?? before;
    const move = required(game.unwrittenMove(state));
    steps.push({ seat: required(game.seatToAct(state)), move, state: game.apply(state, move) });
  }
  return [...steps, step];
}
