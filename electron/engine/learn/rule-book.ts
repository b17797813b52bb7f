// The figures and the examples of the rules pages, gathered from the games that have pages.
import type { Card, Notation } from '../cards/card';
import { chiamataBook, type ChiamataBook } from '../games/chiamata/rule-book';
import { perdereBook, type PerdereBook } from '../games/perdere/rule-book';
import { tresetteBook, tresetteLadder, type TresetteBook } from '../games/tresette/rule-book';
import { tresetteRules } from '../games/tresette/rules';
import { trucoBook, trucoLadder, type TrucoBook } from '../games/truco/rule-book';
import { trucoRules } from '../games/truco/rules';

export interface RuleBook extends TresetteBook, TrucoBook {
  /** From high to low. The cards of one step are equal. */
  readonly ranks: Readonly<Record<Notation, readonly (readonly Card[])[]>>;
  readonly targets: Readonly<Record<Notation, number>>;
  readonly chiamata: ChiamataBook;
  readonly perdere: PerdereBook;
}

export function ruleBook(): RuleBook {
  return {
    ranks: { tresette: tresetteLadder(), truco: trucoLadder() },
    targets: { tresette: tresetteRules().target, truco: trucoRules().target },
    ...tresetteBook(),
    chiamata: chiamataBook(),
    perdere: perdereBook(),
    ...trucoBook(),
  };
}
