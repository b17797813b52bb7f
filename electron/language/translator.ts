// The renderer's own locale files, for menus, dialogs, exports and the command line.
import { createCoreContext, translate, type LocaleMessageDictionary } from '@intlify/core';
import type { Message, MessageParams, RefusalData } from '#engine/refusal';
import { formatsOf, messageOf, type Formats, type Language } from './vocabulary';

export interface Translator extends Formats {
  readonly language: Language;
  t(key: string, params?: MessageParams): string;
  say(message: Message): string;
  explain(refusal: RefusalData): string;
}

/** Kept as text, so that only the language in use is ever parsed. */
const FILES = import.meta.glob<string>('../../renderer/locales/*/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const translators = new Map<Language, Translator>();

export function translatorFor(language: Language): Translator {
  const translator = translators.get(language) ?? createTranslator(language);
  translators.set(language, translator);
  return translator;
}

function createTranslator(language: Language): Translator {
  const areas: LocaleMessageDictionary<Record<string, string>> = {};
  for (const [file, text] of Object.entries(FILES)) {
    const [, folder, area] = /(\w+)\/([\w-]+)\.json$/.exec(file) ?? [];
    if (folder === language && area) areas[area] = JSON.parse(text);
  }
  const context = createCoreContext({
    locale: language as string,
    messages: { [language]: areas },
    warnHtmlMessage: false,
  });

  const t = (key: string, params: MessageParams = {}): string =>
    String(translate(context, key, { ...params }));
  const say = ({ key, params }: Message): string => t(key, params);
  return { ...formatsOf(language), language, t, say, explain: (data) => say(messageOf(data)) };
}
