import { useI18n } from 'vue-i18n';
import {
  faceOf,
  printedNumber,
  suitOf,
  type Card,
  type Face,
  type Notation,
  type Suit,
} from '#engine/cards/card';

export interface CardNames {
  /** "Knight of cups"; in Truco, where courts go by their number, "11 of cups". */
  cardName(card: Card, notation: Notation, french?: boolean): string;
  /** "cups", as it stands inside a sentence. */
  suitName(suit: Suit, french?: boolean): string;
}

const NAMED_FACES: Partial<Record<Face, string>> = { 1: 'ace', 8: 'jack', 9: 'knight', 10: 'king' };

export function useCardNames(): CardNames {
  const { t } = useI18n();

  function suitName(suit: Suit, french = false): string {
    return t(`cards.${french ? 'frenchSuits' : 'suits'}.${suit}`);
  }

  function faceName(card: Card, notation: Notation, french: boolean): string {
    const name = NAMED_FACES[faceOf(card)];
    if (french && name === 'knight') return t('cards.faces.queen');
    const number = printedNumber(card, notation);
    // A pack that skips numbers before its courts calls them by those numbers.
    const goesByNumber = !french && number !== faceOf(card);
    return name && !goesByNumber ? t(`cards.faces.${name}`) : `${number}`;
  }

  function cardName(card: Card, notation: Notation, french = false): string {
    const face = faceName(card, notation, french);
    return t('cards.name', { face, suit: suitName(suitOf(card), french) });
  }

  return { cardName, suitName };
}
