// A deal played at the card table, as it is written on the score sheet.

import type { View } from '../game/games';
import { sideOfSeat } from '../game/seats';
import type { Award, DealEntry, SheetDeclaration } from '../sheet/facts';
import type { Declared, TresetteView } from '../tresette/types';
import { tresetteScene } from './tresette-scene';

/** Nothing for a deal of Chiamata that is still being played. */
export function sheetEntryOf(view: View): DealEntry | null {
  if (view.game === 'tresette') return tresetteEntry(view);
  return { kind: 'truco', envido: awardOf(view.envido?.outcome), truco: awardOf(view.outcome) };
}

function awardOf(outcome?: { winner: number; points: number } | null): Award | null {
  return outcome ? { side: outcome.winner, points: outcome.points } : null;
}

function tresetteEntry(view: TresetteView): DealEntry | null {
  const { count } = tresetteScene(view);
  if (count?.kind === 'void') return { kind: 'void' };
  if (count?.kind === 'chiamata') {
    const { caller, partner, bid, taken } = count.deal;
    return { kind: 'chiamata', caller, partner: partner === caller ? null : partner, bid, taken };
  }
  if (view.rules.variant === 'chiamata') return null;
  return {
    kind: 'tresette',
    declarations: view.declarations.map((declared) => ({
      side: sideOfSeat(view.rules, declared.seat),
      name: nameOf(declared),
    })),
    taken: count?.kind === 'piles' ? count.sides.map((side) => side.taken) : null,
  };
}

function nameOf({ declaration, kind }: Declared): SheetDeclaration['name'] {
  if (typeof declaration !== 'number') return `napoletana-${declaration}`;
  return kind === 'four' ? `four-${declaration}` : `three-${declaration}`;
}
