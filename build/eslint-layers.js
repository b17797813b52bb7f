// Data goes one way: screen → store → api → club → engine and db.

const LAYERS = [
  'api',
  'bots',
  'cli',
  'club',
  'db',
  'engine',
  'language',
  'shell',
  'worker',
  'renderer',
  'training',
  'test',
];

/** Notation and closed sets, which screens need in order to display; they hold no rule of play. */
const VOCABULARY = [
  'thirds',
  'cards/card',
  'text',
  'typed-names',
  'tournament/standings-rules',
  'tournament/award-words',
  '.*vocabulary',
];

/** @typedef {{ regex: string, message: string, allowTypeImports?: boolean }} Ban */

/** @type {Ban} */
const ELECTRON = { regex: '^electron($|/|-log)', message: 'Only the shell imports Electron.' };
/** @type {Ban} */
const NODE = { regex: '^node:|^better-sqlite3|^drizzle-orm', message: 'This layer does no I/O.' };

/**
 * @param {string[]} allowed
 * @returns {Ban}
 */
function layersOtherThan(allowed) {
  const banned = LAYERS.filter((layer) => !allowed.includes(layer));
  const alias = banned.includes('renderer') ? '|^@/' : '';
  return {
    regex: `^(#|(\\.\\./)+(electron/)?)(${banned.join('|')})/${alias}`,
    message: `This layer may import only: ${allowed.join(', ')}.`,
  };
}

/**
 * @param {string} folder
 * @param {Ban[]} patterns
 * @returns {import('eslint').Linter.Config}
 */
function layer(folder, patterns) {
  return {
    files: [`${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
}

/** @type {import('eslint').Linter.Config[]} */
export const layerRules = [
  layer('electron/engine', [layersOtherThan(['engine']), ELECTRON, NODE]),
  layer('electron/bots', [layersOtherThan(['bots', 'engine', 'worker']), ELECTRON]),
  layer('electron/worker', [layersOtherThan(['worker']), ELECTRON]),
  layer('db', [layersOtherThan(['db', 'engine']), ELECTRON]),
  layer('electron/language', [layersOtherThan(['language', 'engine', 'renderer']), ELECTRON]),
  layer('electron/club', [
    layersOtherThan(['club', 'engine', 'db', 'bots', 'language', 'worker']),
    ELECTRON,
  ]),
  layer('electron/api', [layersOtherThan(['api', 'club', 'engine', 'bots', 'language']), ELECTRON]),
  layer('electron/cli', [layersOtherThan(['cli', 'club', 'engine', 'bots', 'language']), ELECTRON]),
  layer('renderer', [
    ELECTRON,
    NODE,
    {
      regex: `^#(?!(engine|language)/(${VOCABULARY.join('|')})$)|/(electron|db)/`,
      message: 'The renderer takes only types and vocabulary from the main process.',
      allowTypeImports: true,
    },
  ]),
  {
    files: ['electron/engine/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "NewExpression[callee.name='Date'][arguments.length=0], " +
            "MemberExpression[object.name='Date'][property.name='now']",
          message: 'The engine has no clock.',
        },
      ],
    },
  },
];
