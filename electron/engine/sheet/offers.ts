// What can be written on a game's sheet, so that the screen need hold no rule.
import { seatCount, sideCount } from '../game/seats';
import { isChiamata } from '../rules';
import { BID_RANGES, type BidRange } from '../tresette/chiamata-scoring';
import { thirdsInDeal, wholePile, type Pile } from '../tresette/scoring';
import { faltaPoints } from '../truco/scoring';
import type { Rules } from '../vocabulary';
import { declaredThirds, offeredDeclarations } from './declarations';
import type { DealEntry } from './facts';
import { entryKinds } from './fit';
import type { ScoredGame } from './game';
import type { GameTerms } from './terms';
import { ASIDE_VALUES } from './typed-count';
import type { DeclarationName } from './vocabulary';

export interface SheetOffers {
  /** The ordinary kind of deal comes first. */
  readonly entries: readonly DealEntry['kind'][];
  readonly declarations: readonly { readonly name: DeclarationName; readonly thirds: number }[];
  /** All that there is to take in a deal of Tresette. */
  readonly deal: { readonly thirds: number; readonly pile: Pile } | null;
  /** What the card aside can be worth, in thirds. */
  readonly asides: readonly (typeof ASIDE_VALUES)[number][];
  readonly bids: BidRange | null;
  /** What a falta envido is now worth. */
  readonly falta: number | null;
  readonly claim: boolean;
}

export interface TableShape {
  readonly sides: number;
  /** How many players a side can have. */
  readonly sideSizes: readonly number[];
}

/** With real cards Truco is also played in pairs and threes. */
export function tableShape(rules: Rules): TableShape {
  const sides = sideCount(rules);
  return { sides, sideSizes: rules.game === 'truco' ? [1, 2, 3] : [seatCount(rules) / sides] };
}

export function mayClaim({ rules, target }: GameTerms): boolean {
  return rules.game === 'tresette' && target !== null;
}

export function offersOf({ terms, totals }: ScoredGame): SheetOffers {
  const { rules, target } = terms;
  const tresette = rules.game === 'tresette' ? rules : null;
  return {
    entries: entryKinds(terms),
    declarations: offeredDeclarations(rules).map((name) => ({
      name,
      thirds: declaredThirds(name),
    })),
    deal: tresette && { thirds: thirdsInDeal(tresette), pile: wholePile(tresette) },
    asides: tresette?.variant === 'terziglio' ? ASIDE_VALUES : [],
    bids: tresette && isChiamata(tresette) ? BID_RANGES[tresette.scoring] : null,
    falta: !tresette && totals && target !== null ? faltaPoints(totals, target) : null,
    claim: mayClaim(terms),
  };
}
