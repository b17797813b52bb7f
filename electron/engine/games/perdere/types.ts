import type { Seat } from '../../game/seats';
import type { RulesOf } from '../../scored/scored-game';
import type { Dealt, TresetteState } from '../tresette/state';
import type { TricksView } from '../tresette/types';

export type PerdereRules = RulesOf<'perdere'>;

type Phase = 'playing' | 'over';

export type PerdereState = TresetteState<Dealt<PerdereRules>, Phase>;

/** All that one seat may know of the game. */
export interface PerdereView extends TricksView<Phase> {
  readonly game: 'perdere';
  readonly rules: PerdereRules;
  readonly seat: Seat;
}
