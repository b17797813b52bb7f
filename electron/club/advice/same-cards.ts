// A deal beside what the master made of the same seat, with the same hands and the same others.
import { areAlike } from '#bots/alike';
import { worthOf } from '#bots/worth';
import type { LaidCard } from '#engine/game/scene';
import type { Seat } from '#engine/game/seats';
import type { Totals } from '#engine/game/totals';
import {
  playOf,
  sceneOf,
  type Announcement,
  type GameState,
  type Move,
  type PlayedRules,
} from '#engine/games/played';
import { sideOfSeat } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import type { ReplayedDeal, Step } from '#engine/table/replay';
import { Course, type SeatInDeal } from './course';
import type { Study } from './study';

export interface LineTrick {
  /** From 1; in pica-pica it begins again with each hand. */
  readonly number: number;
  /** Bids, calls and declarations. */
  readonly said: { readonly seat: Seat; readonly move: Move; readonly shown?: Announcement }[];
  readonly plays: LaidCard[];
  readonly winner: Seat | null;
  /** How many of the deal's moves came before it. */
  readonly from: number;
}

export interface Line {
  /** By side. */
  readonly credit: Totals;
  /** What that is worth to the seat's side: see `worthOf`. */
  readonly worth: number;
  readonly tricks: readonly LineTrick[];
}

export interface Parting {
  /** How many of the deal's moves came before it. */
  readonly index: number;
  /** Its place among the tricks of both lines, from 0. */
  readonly trick: number;
  readonly made: Move;
  readonly masters: Move;
}

export interface SameCards {
  readonly played: Line;
  readonly masters: Line;
  /** The master's worth less the seat's own. Below zero, the seat did better. */
  readonly lost: number;
  /** Null where the master made every move as the seat did. */
  readonly parting: Parting | null;
}

export async function sameCards(study: Study, table: SeatInDeal): Promise<SameCards> {
  const { rules, deal, seat, levels } = table;
  if (playOf(rules).seatToAct(deal.state) !== null) refuse('coach.unfinished');

  // A person's seat stays a person's, so that its partner plays as it did beside them.
  const own = levels[seat] ? 'master' : null;
  const course = new Course({ ...table, levels: levels.with(seat, own) });
  const parted = await followUntilParting(study, course, table);
  await playOut(study, course, table);

  const played = lineOf(table, deal);
  const masters = lineOf(table, course.deal);
  const parting = parted && {
    ...parted,
    trick: played.tricks.findLastIndex(({ from }) => from <= parted.index),
  };
  return { played, masters, lost: masters.worth - played.worth, parting };
}

/** Bots make every move that is left. */
export async function playOut(study: Study, course: Course, table: SeatInDeal): Promise<void> {
  while (course.due !== null) {
    report(study, course, table);
    course.make(await course.reply(study.bots));
  }
}

export function creditIn(rules: PlayedRules, state: GameState): Totals {
  return required(playOf(rules).result(state).deals.at(-1));
}

async function followUntilParting(
  study: Study,
  course: Course,
  table: SeatInDeal,
): Promise<Omit<Parting, 'trick'> | null> {
  for (let step = course.recorded; step; step = course.recorded) {
    report(study, course, table);
    const { seat, move: made } = step;
    const masters = seat === table.seat ? await course.choice(study.bots, 'master') : made;
    if (!areAlike(playOf(table.rules).view(course.state, seat), made, masters)) {
      const index = course.deal.steps.length;
      course.make(masters, seat);
      return { index, made, masters };
    }
    course.make(made, seat);
  }
  return null;
}

/** The real deal's length is the best guess at this one's. */
function report({ onProgress }: Study, course: Course, { deal }: SeatInDeal): void {
  const done = course.deal.steps.length;
  onProgress(done, Math.max(deal.steps.length, done + 1));
}

function lineOf({ rules, seat }: SeatInDeal, deal: ReplayedDeal): Line {
  const credit = creditIn(rules, deal.state);
  const worth = worthOf(rules, credit, sideOfSeat(rules, seat));
  return { credit, worth, tricks: tricksOf(rules, deal) };
}

function tricksOf(rules: PlayedRules, { opening, steps }: ReplayedDeal): LineTrick[] {
  const finishedIn = (state: GameState): readonly { winner: Seat | null }[] =>
    playOf(rules).view(state, 0).tricks;
  const tricks: LineTrick[] = [];
  let open: LineTrick | undefined;
  for (const [index, step] of steps.entries()) {
    const { seat, move, state } = step;
    const before = finishedIn(steps[index - 1]?.state ?? opening).length;
    open ??= { number: before + 1, said: [], plays: [], winner: null, from: index };
    if (move.kind === 'play') open.plays.push({ seat, ...move });
    else if (move.kind !== 'sign') open.said.push({ seat, move, shown: shownBy(rules, step) });

    const after = finishedIn(state);
    if (after.length === before && index < steps.length - 1) continue;
    tricks.push({ ...open, winner: after[before]?.winner ?? null });
    open = undefined;
  }
  return tricks;
}

function shownBy(rules: PlayedRules, { seat, move, state }: Step): Announcement | undefined {
  if (move.kind !== 'declare') return undefined;
  const { announcements } = required(sceneOf(playOf(rules).view(state, seat)).seats[seat]);
  return announcements.findLast(({ kind }) => kind === 'declared');
}
