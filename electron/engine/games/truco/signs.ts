// What each sign means. Nothing obliges a player to make the true ones.
import { parseCards, type Card } from '../../cards/card';
import { envidoCount } from './scoring';
import { SIGNS, type Sign } from './vocabulary';

/** The least count that the sign for an envido promises. */
const SIGNED_ENVIDO = 27;

const WRITTEN: Partial<Record<Sign, string>> = {
  'ancho-de-espadas': '1e',
  'ancho-de-bastos': '1b',
  'siete-de-espadas': '7e',
  'siete-de-oros': '7o',
  tres: '3e 3b 3o 3c',
  dos: '2e 2b 2o 2c',
  'ancho-falso': '1o 1c',
};

const SIGN_OF_CARD = new Map<Card, Sign>(
  SIGNS.flatMap((sign) => {
    const written = WRITTEN[sign];
    return written ? parseCards(written, 'truco').map((card) => [card, sign] as const) : [];
  }),
);

/** One for each card that has a sign, so two 3s are signed twice; `nada` where none has. */
export function trueSigns(dealt: readonly Card[]): Sign[] {
  const ofCards = dealt.flatMap((card) => SIGN_OF_CARD.get(card) ?? []);
  const signs: Sign[] = ofCards.length > 0 ? ofCards : ['nada'];
  return envidoCount(dealt) >= SIGNED_ENVIDO ? [...signs, 'envido'] : signs;
}
