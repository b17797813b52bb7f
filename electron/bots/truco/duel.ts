// Where the trained model of the game for two can be used.

import { faltaNow } from '#engine/games/truco/scoring';
import { opposingSide, sideOf, SIDES } from '#engine/games/truco/sides';
import { openEnvido } from '#engine/games/truco/state';
import type { TrucoView } from '#engine/games/truco/types';

/** The model knows these rules to the letter, so its counts and values are exact. */
export function isPlainDuel({ rules }: TrucoView): boolean {
  return rules.players === SIDES && !rules.flor && !rules.sonBuenas && rules.falta === 'leader';
}

/** The falta that the model was trained with. */
export function hasUsualFalta(view: TrucoView): boolean {
  return faltaNow(view) === view.rules.target - Math.max(...view.totals);
}

/** The hand as one between seats 0 and 1, or null once it has left what the model knows. */
export function asDuel(view: TrucoView): TrucoView | null {
  const { seats, flor, envido, picaPica } = view;
  if (seats.length !== SIDES || flor || view.legalMoves[0]?.kind === 'flor') return null;
  const said = envido?.outcome?.said ?? [];
  if (said.some(({ count }) => count === null)) return null;
  if (openEnvido(view)?.chain.includes('falta-envido') && !hasUsualFalta(view)) return null;
  if (!picaPica) return view;

  const counts = said.toSorted((a, b) => sideOf(a.seat) - sideOf(b.seat)).map(({ count }) => count);
  return {
    ...view,
    seat: sideOf(view.seat),
    mano: sideOf(view.mano),
    dealer: opposingSide(view.mano),
    envido: envido && { ...envido, outcome: envido.outcome && { ...envido.outcome, counts } },
    history: view.history
      .slice(picaPica.firstMove)
      .map(({ seat, move }) => ({ seat: sideOf(seat), move })),
  };
}
