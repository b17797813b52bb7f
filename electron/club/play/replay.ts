// A game move by move, with every hand face up.
import type { Card } from '#engine/cards/card';
import { ONLOOKER, type Seat } from '#engine/game/seats';
import type { Totals } from '#engine/game/totals';
import {
  playOf,
  sceneOf,
  type Move,
  type PlayedRules,
  type Scene,
  type View,
} from '#engine/games/played';
import { allSeats, measureOf } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { termsOnPaper, type TermsOnPaper } from '#engine/sheet/terms';
import type { MatchRecord } from '#engine/table/record';
import { replayRecord, stateBefore, type Replay } from '#engine/table/replay';
import type { Measure } from '#engine/vocabulary';
import type { Club } from '../club';
import type { GameRef } from '../sheets/sheet';
import { recordOf } from './records';
import { UNNAMED, type Sitter } from './table';

export interface Replayable {
  readonly rules: PlayedRules;
  readonly sitters: readonly Sitter[];
  readonly replay: Replay;
}

export interface Frame {
  /** The move that led here; null as the cards were dealt. */
  readonly made: { readonly seat: Seat; readonly move: Move } | null;
  readonly scene: Scene;
  readonly hands: readonly (readonly Card[])[];
}

export interface ReplayView {
  readonly rules: PlayedRules;
  readonly sitters: readonly Sitter[];
  readonly measure: Measure;
  readonly onPaper: TermsOnPaper;
  /** What each side was credited in each deal. */
  readonly credits: readonly Totals[];
  readonly total: Totals;
  readonly winner: number | null;
  /** The deal shown, from 1. Its frame `n` comes after its move `n`. */
  readonly deal: number;
  readonly frames: readonly Frame[];
  /** Its undealt cards, top first. */
  readonly stock: readonly Card[];
}

export function storedReplay(club: Club, ref: GameRef): Replayable {
  const { record, sitters } = recordOf(club, ref);
  return { rules: record.rules, sitters, replay: replayRecord(record) };
}

export function replayOfFile(record: MatchRecord<unknown>): Replayable {
  const { rules, players } = record;
  const replay = replayRecord(record);
  if (!replay.state) refuse('play.nothing-to-replay');
  const sitters = allSeats(rules).map((seat) => ({ ...UNNAMED, name: players?.[seat] || null }));
  return { rules, sitters, replay };
}

export function replayView({ rules, sitters, replay }: Replayable, deal: number): ReplayView {
  const game = playOf(rules);
  const {
    opening,
    steps,
    deal: dealt,
  } = replay.deals[deal - 1] ?? refuse('play.nothing-to-replay');
  const frames = [null, ...steps].map((step, index): Frame => {
    const reached = step?.state ?? opening;
    const next = steps[index];
    const state = next ? stateBefore(game, reached, next) : reached;
    const views = allSeats(rules).map((seat) => game.view(state, seat));
    return {
      made: step && { seat: step.seat, move: step.move },
      scene: withEverySign(sceneOf(game.view(state, ONLOOKER)), views),
      hands: views.map(({ hand }) => hand),
    };
  });
  const { deals: credits, total, winner } = replay.result;
  const onPaper = termsOnPaper(rules, { kind: 'one-game' });
  return {
    rules,
    sitters,
    measure: measureOf(rules),
    onPaper,
    credits,
    total,
    winner,
    deal,
    frames,
    stock: dealt.stock,
  };
}

/** Each seat's own view holds the signs that it gave. */
function withEverySign(scene: Scene, views: readonly View[]): Scene {
  const seats = scene.seats.map((seen, seat) => {
    const own = required(sceneOf(required(views[seat])).seats[seat]).announcements;
    const signs = own.filter(({ kind }) => kind === 'signed');
    return { ...seen, announcements: [...seen.announcements, ...signs] };
  });
  return { ...scene, seats };
}
