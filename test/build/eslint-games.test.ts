import { Linter } from 'eslint';
import { expect, it } from 'vitest';
import vueParser from 'vue-eslint-parser';
import vue from 'eslint-plugin-vue';
import { gameRules } from '../../build/eslint-games.js';

const config = [
  { files: ['**/*.{ts,vue}'], plugins: { vue }, languageOptions: { parser: vueParser } },
  gameRules,
];
const faults = (file, code) => new Linter().verify(code, config, file).map(({ ruleId }) => ruleId);

it.each([
  `rules.game === 'truco'`,
  `'chiamata' !== rules.variant`,
  `switch (game) { case 'briscola': }`,
  `['scopa', 'x'].includes(game)`,
  "query(`measure = 'truco-points'`)",
])('lets only a game’s own folders say %s', (code) => {
  for (const file of [
    'electron/club/x.ts',
    'electron/engine/games/rules.ts',
    'renderer/games/looks.ts',
  ]) {
    expect(faults(file, code)).toEqual(['circolo/ask-the-definition']);
  }
  for (const file of [
    'electron/engine/games/truco/x.ts',
    'renderer/games/truco/x.ts',
    'electron/bots/x.ts',
  ]) {
    expect(faults(file, code)).toEqual([]);
  }
});

it('reads templates too', () => {
  const template = `<template><p v-if="rules.game === 'truco'" /></template>`;
  expect(faults('renderer/sheet/X.vue', template)).toEqual(['vue/no-restricted-syntax']);
});
