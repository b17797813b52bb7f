import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { messagesOf } from '#language/messages';
import { translatorFor } from '#language/translator';
import { formatsOf, languageFor, LANGUAGES } from '#language/vocabulary';

function flatten(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const english = new Map<string, string>(flatten(messagesOf('en')));
const parametersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

const source = fs
  .globSync('{electron,db,renderer}/**/*.{ts,vue}')
  .map((file) => fs.readFileSync(file, 'utf8'))
  .join('\n');

/** Everything in the source that is written like a key, a refusal's code or a pattern of them. */
const areas = Object.keys(messagesOf('en')).join('|');
const mentions = [
  ...source.matchAll(new RegExp(`(['\`])((?:${areas})\\.(?:[\\w.-]|\\$\\{[^}]+\\})+)\\1`, 'g')),
]
  .map(([, , mention]) => mention!.replace(/\$\{[^}]+\}/g, '*'))
  .filter((mention, index, all) => all.indexOf(mention) === index && !mention.endsWith('.json'));

function keysOf(mention) {
  const [area, ...rest] = mention.split('.');
  const tail = rest.join('\\.').replaceAll('*', '.+');
  const pattern = new RegExp(`^${area}\\.((errors|confirm)\\.)?${tail}$`);
  return [...english.keys()].filter((key) => pattern.test(key));
}

/** Their count is never 1, or the word after it does not change. */
const NO_SINGULAR = new Set(
  `answers.errors.too-many-pictures app.showAll exchange.cli.moreWarnings exchange.errors.namesakes
  exchange.import.more exchange.import.showMore exchange.log.tournaments exchange.notices.never-met
  exchange.questions.likewise exchange.questions.parts.text formats.clause.bestOfGroups
  formats.clause.goOn formats.clause.survivorsShare formats.own.downTo perdere.withLastTrick
  play.gives play.notes.stock reasons.fault.short-suit reasons.why.long-suit seasons.allNights
  tournament.entrants.away tournament.errors.hat-incomplete tournament.slips.manyOut`.split(/\s+/),
);

describe.each(LANGUAGES)('the words in %s', (language) => {
  const own = new Map<string, string>(flatten(messagesOf(language)));

  it('have the same keys and parameters as in English', () => {
    const shape = (messages) =>
      Object.fromEntries([...messages].map(([key, text]) => [key, parametersOf(text)]));
    expect(shape(own)).toEqual(shape(english));
  });

  it('have at least the plural forms that English has', () => {
    const forms = (text) => text.split('|').length;
    const lacking = [...own].filter(([key, text]) => forms(text) < forms(english.get(key) ?? ''));
    expect(lacking).toEqual([]);
  });

  it('have a singular wherever a count before a word can be 1', () => {
    const lacking = [...own].filter(
      ([key, text]) =>
        /\{count\} \p{L}/u.test(text) && !text.includes('|') && !NO_SINGULAR.has(key),
    );
    expect(lacking).toEqual([]);
  });

  it('can all be compiled, and lose no parameter', () => {
    for (const [key, text] of own) {
      const names = parametersOf(text).map((name) => name.slice(1, -1));
      const params = Object.fromEntries(
        names.map((name) => [
          name,
          name === 'count' ? 7 : name.endsWith('Date') ? '1987' : `<${name}>`,
        ]),
      );
      const said = translatorFor(language).t(key, params);
      expect(said, key).not.toMatch(/^$|[{}|]/);
      for (const value of Object.values(params)) expect(said, key).toContain(value);
    }
  });
});

describe('the source', () => {
  it('spells every code of a refusal the same way, since programs read them', () => {
    const codes = [...english.keys()].filter((key) => key.includes('.errors.'));
    expect(codes.filter((code) => !/^[a-z]+\.errors\.[a-z-]+$/.test(code))).toEqual([]);
  });

  it('leaves no key unused', () => {
    const used = new Set(mentions.flatMap(keysOf));
    expect([...english.keys()].filter((key) => !used.has(key))).toEqual([]);
  });
});

describe('a language', () => {
  it.each([
    [['it-CH'], 'it'],
    [['fr-FR', 'it_IT.UTF-8'], 'it'],
    [['de-AT', 'it'], 'de'],
    [['es-419'], 'es'],
    [['es_AR.UTF-8'], 'es'],
    [['fr-FR', 'C'], 'en'],
    [[], 'en'],
  ])('for a system that speaks %j is %s', (system, expected) => {
    expect(languageFor(system)).toBe(expected);
  });

  it('has its own dates, and orders names by letter rather than by code', () => {
    expect(formatsOf('it').date('2027-01-15', 'long')).toBe('venerdì 15 gennaio 2027');
    expect(formatsOf('en').date('2027-01-15')).toBe('15 Jan 2027');
    expect(formatsOf('de').date('2027-01-15', 'digits')).toBe('15.01.2027');
    expect(formatsOf('es').date('2027-01-15', 'long')).toBe('viernes, 15 de enero de 2027');
    const names = ['Zeno', 'Élia', 'de Luca', 'Verdi 10', 'Verdi 9'];
    expect(names.sort(formatsOf('it').compareNames)).toEqual([
      'de Luca',
      'Élia',
      'Verdi 9',
      'Verdi 10',
      'Zeno',
    ]);
  });

  it('writes a fraction inside a sentence with its own decimal sign, and leaves a year alone', () => {
    const { t } = translatorFor('de');
    expect(t('formats.why.points', { points: 4.5, next: 4 })).toBe('Mehr Punkte: 4,5 zu 4');
    expect(t('seasons.proposedName', { years: 2027 })).toBe('Saison 2027');
  });

  it.each([
    [1, '1 punto'],
    [0.5, '0,5 punti'],
    [13 / 3, '4,33 punti'],
  ])('takes only 1 for a singular, and no fraction (%f)', (count, points) => {
    expect(translatorFor('it').t('play.points', { count })).toBe(points);
  });

  it('puts Ñ after N in Spanish, and Ö among the Os in German', () => {
    const inOrder = (language, names) => names.sort(formatsOf(language).compareNames);
    expect(inOrder('es', ['Muñoz', 'Munt'])).toEqual(['Munt', 'Muñoz']);
    expect(inOrder('de', ['Otto', 'Zeller', 'Öhler'])).toEqual(['Öhler', 'Otto', 'Zeller']);
  });
});
