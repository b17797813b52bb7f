// Draws docs/images/deck.png from the card components, and the icon's PNGs from its SVG.
// Usage: node build/draw-pictures.js (needs rsvg-convert)
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import vue from '@vitejs/plugin-vue';
import { createServer } from 'vite';
import { createSSRApp, h } from 'vue';
import { createI18n } from 'vue-i18n';
import { renderToString } from 'vue/server-renderer';

const CARD = { width: 200, height: 320 };
const GAP = 16;
const COLUMNS = 10;
const BAIZE = '#24553d';

/** @returns {Promise<import('vue').VNode[]>} Both faces of the pack, then Truco's courts and a back. */
async function loadCards() {
  const vite = await createServer({
    configFile: false,
    plugins: [vue()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  try {
    const { default: face } = await vite.ssrLoadModule('/renderer/cards/PlayingCard.vue');
    const { default: back } = await vite.ssrLoadModule('/renderer/cards/CardBack.vue');
    const pack = [...Array(40).keys()];
    const trucoCourts = [7, 8, 9, 17, 18, 19, 27, 28, 29];
    return [
      ...pack.map((card) => h(face, { card, notation: 'tresette', ...CARD })),
      ...trucoCourts.map((card) => h(face, { card, notation: 'truco', ...CARD })),
      h(back, CARD),
      ...pack.map((card) => h(face, { card, notation: 'tresette', french: true, ...CARD })),
    ];
  } finally {
    await vite.close();
  }
}

/** @param {import('vue').VNode[]} cards */
async function layOut(cards) {
  const left = (/** @type {number} */ column) => GAP + column * (CARD.width + GAP);
  const top = (/** @type {number} */ row) => GAP + row * (CARD.height + GAP);
  const size = { width: left(COLUMNS), height: top(cards.length / COLUMNS) };
  const placed = cards.map((card, place) => {
    const transform = `translate(${left(place % COLUMNS)} ${top(Math.floor(place / COLUMNS))})`;
    return h('g', { transform }, card);
  });
  const table = h('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size }, placed);
  const words = JSON.parse(fs.readFileSync('renderer/locales/en/cards.json', 'utf8'));
  const i18n = createI18n({ legacy: false, locale: 'en', messages: { en: { cards: words } } });
  const html = await renderToString(createSSRApp(() => table).use(i18n));
  // Scoped styles leave attributes with no value, which XML does not allow.
  return html.replace(/ data-v-[\w-]+/g, '');
}

const deck = await layOut(await loadCards());
execFileSync('rsvg-convert', ['-w', '1300', '-b', BAIZE, '-o', 'docs/images/deck.png'], {
  input: deck,
});
// A window's own is small, since it is decoded at every launch.
for (const [name, width] of Object.entries({ icon: '512', window: '128' })) {
  execFileSync('rsvg-convert', [
    '-w',
    width,
    '-o',
    `build/icons/${name}.png`,
    'build/icons/icon.svg',
  ]);
}
