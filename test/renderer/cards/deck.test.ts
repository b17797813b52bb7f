import { expect, test } from 'vitest';
import { createSSRApp } from 'vue';
import { createI18n } from 'vue-i18n';
import { renderToString } from 'vue/server-renderer';
import { useCardNames } from '@/cards/card-names';
import { pipTransforms } from '@/cards/pip-layouts';
import en from '@/locales/en/cards.json';
import it from '@/locales/it/cards.json';
import { parseCard, SUITS } from '#engine/cards/card';

test.each([
  ['en', '9c', 'tresette', false, 'Knight of cups'],
  ['en', '11c', 'truco', false, '11 of cups'],
  ['en', '1e', 'truco', false, 'Ace of swords'],
  ['en', '11c', 'truco', true, 'Queen of hearts'],
  ['it', '8d', 'tresette', false, 'Fante di denari'],
  ['it', '3b', 'tresette', true, '3 di fiori'],
] as const)(
  'in %s, %s of %s (French: %s) is "%s"',
  async (locale, text, notation, french, name) => {
    const app = createSSRApp({
      setup() {
        const { cardName } = useCardNames();
        return () => cardName(parseCard(text, notation)!, notation, french);
      },
    });
    app.use(
      createI18n({ legacy: false, locale, messages: { en: { cards: en }, it: { cards: it } } }),
    );
    expect(await renderToString(app)).toBe(name);
  },
);

test.each(SUITS)('a card of %s shows as many signs as its number, on both faces', (suit) => {
  for (const count of [2, 3, 4, 5, 6, 7]) {
    expect(new Set(pipTransforms(suit, count, false)).size).toBe(count);
    expect(new Set(pipTransforms(suit, count, true)).size).toBe(count);
  }
});
