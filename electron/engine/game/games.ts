import { tresette } from '../tresette/game';
import type { TresetteState } from '../tresette/state';
import type { TresetteMove, TresetteView } from '../tresette/types';
import { truco } from '../truco/game';
import type { TrucoState } from '../truco/state';
import type { TrucoMove, TrucoView } from '../truco/types';
import type { GameName, Rules } from '../vocabulary';
import type { Game } from './game';

export type GameState = TresetteState | TrucoState;
export type Move = TresetteMove | TrucoMove;
export type View = TresetteView | TrucoView;

/** Either game, for code that hands it only the states and moves that it made itself. */
export type AnyGame = Game<Rules, GameState, Move, View>;

const ENGINES: Record<GameName, AnyGame> = { tresette, truco };

export function gameOf(rules: { readonly game: GameName }): AnyGame {
  return ENGINES[rules.game];
}
