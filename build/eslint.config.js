import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { gameRules } from './eslint-games.js';
import { layerRules } from './eslint-layers.js';

export default defineConfig(
  { ignores: ['out', 'dist'] },
  js.configs.recommended,
  typescript.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { parserOptions: { parser: typescript.parser } },
    rules: {
      // The type checker knows the globals of each side.
      'no-undef': 'off',
      eqeqeq: 'error',
      'max-lines': ['error', { max: 400, skipBlankLines: true }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded Random.' },
      ],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      'vue/no-undef-components': ['error', { ignorePatterns: ['Router(Link|View)', 'i18n-t'] }],
      'vue/no-bare-strings-in-template': [
        'error',
        { allowlist: [...'()[],.:;&+-−–—=*/#%!?·•×→←↑↓…⅓⅔0123456789'] },
      ],
    },
  },
  {
    files: ['{electron,db,renderer,build/training}/**/*.{ts,vue}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Drizzle infers each column's type from its builder.
    files: ['db/schema/columns.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    // The bots' search reads typed arrays at indices that are in range by construction.
    files: ['test/**', 'electron/bots/**', 'build/training/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  layerRules,
  gameRules,
);
