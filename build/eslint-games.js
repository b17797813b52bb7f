// Only a game's own folders may ask which game it is. Everything else asks its definition.
import fs from 'node:fs';

const words = JSON.parse(fs.readFileSync('renderer/locales/en/rules.json', 'utf8'));

/** Every game and variant has a name in the locale. Two measures belong to one game each. */
const NAME = `(${[...Object.keys(words.games), 'truco-points', 'game-points'].join('|')})`;
const LITERAL = `Literal[value=/^${NAME}$/]`;
const IN_SQL = `/(=|<>|IN \\(|WHEN) *'${NAME}'/`;

const TESTS = [
  `BinaryExpression[operator=/^[!=]==$/] > ${LITERAL}`,
  `SwitchCase > ${LITERAL}`,
  `CallExpression[callee.property.name=/^(includes|has|startsWith)$/] > ${LITERAL}`,
  `MemberExpression[property.name=/^(includes|some)$/] > ArrayExpression > ${LITERAL}`,
  `TemplateElement[value.raw=${IN_SQL}]`,
  `Literal[value=${IN_SQL}]`,
].map((selector) => ({ selector, message: 'Ask the game’s definition, not which game it is.' }));

/** `no-restricted-syntax` would do, but a file has one list for it, and the engine's is taken. */
const rule = {
  /** @param {import('eslint').Rule.RuleContext} context */
  create: (context) =>
    Object.fromEntries(
      TESTS.map(({ selector, message }) => [
        selector,
        (/** @type {import('eslint').Rule.Node} */ node) => context.report({ node, message }),
      ]),
    ),
};

/** @type {import('eslint').Linter.Config} */
export const gameRules = {
  files: ['{electron,db,renderer}/**/*.{ts,vue}'],
  ignores: ['{electron/engine,renderer}/games/*/*', 'electron/{bots,club/example}/**'],
  plugins: { circolo: { rules: { 'ask-the-definition': rule } } },
  rules: {
    'circolo/ask-the-definition': 'error',
    'vue/no-restricted-syntax': ['error', ...TESTS],
  },
};
