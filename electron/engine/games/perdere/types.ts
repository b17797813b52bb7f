import type { Seat } from '../../game/seats';
import type { RulesOf } from '../../scored/scored-game';
import type { Dealt, TresetteState } from '../tresette/state';
import type { TresetteView } from '../tresette/types';

export type PerdereRules = RulesOf<'perdere'>;

type Phase = 'playing' | 'over';

export type PerdereState = TresetteState<Dealt<PerdereRules>, Phase>;

type OfTricks =
  | 'dealer'
  | 'phase'
  | 'toAct'
  | 'legalMoves'
  | 'hand'
  | 'handSizes'
  | 'tricks'
  | 'trick'
  | 'totals';

/** All that one seat may know of the game. */
export interface PerdereView extends Pick<TresetteView<Phase>, OfTricks> {
  readonly game: 'perdere';
  readonly rules: PerdereRules;
  readonly seat: Seat;
}
