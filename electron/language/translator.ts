// The renderer's own locale files, for menus, dialogs, exports and the command line.
import { createCoreContext, translate } from '@intlify/core';
import type { Message, MessageParams, RefusalData } from '#engine/refusal';
import { messagesOf } from './messages';
import {
  formatsOf,
  messageOf,
  valuesOf,
  withDecimals,
  type Formats,
  type Language,
} from './vocabulary';

export interface Translator extends Formats {
  readonly language: Language;
  t(key: MessageKey, params?: MessageParams): string;
  say(message: Message): string;
  explain(refusal: RefusalData): string;
}

const translators = new Map<Language, Translator>();

export function translatorFor(language: Language): Translator {
  const translator = translators.get(language) ?? createTranslator(language);
  translators.set(language, translator);
  return translator;
}

function createTranslator(language: Language): Translator {
  const context = createCoreContext({
    locale: language as string,
    messages: { [language]: messagesOf(language) },
    warnHtmlMessage: false,
  });

  const formats = formatsOf(language);
  const t = (key: MessageKey, params: MessageParams = {}): string =>
    String(translate(context, key, { ...withDecimals(params, formats) }));
  const say = (message: Message): string =>
    t(message.wordedAs ?? message.key, valuesOf(message, say));
  return { ...formats, language, t, say, explain: (data) => say(messageOf(data)) };
}
