// Words and formats in the user's language. Whatever calls these is redrawn when it changes.
import { shallowRef } from 'vue';
import { createI18n } from 'vue-i18n';
import type { Message, MessageParams, RefusalData } from '#engine/refusal';
import {
  formatsOf,
  messageOf,
  valuesOf,
  withDecimals,
  type Formats,
  type Language,
} from '#language/vocabulary';
import { messagesIn, type LocaleFiles, type Messages } from '@/locales/messages';

export const i18n = createI18n<[Messages], string, false>({
  legacy: false,
  fallbackLocale: false,
  warnHtmlMessage: false,
  missing: (language, key) => console.error(`No ${language} message for ${key}`),
});

const currentFormats = shallowRef(formatsOf('en'));

/** Only the language in use is ever fetched. */
const LOCALES = import.meta.glob<LocaleFiles>('../locales/??.ts', { import: 'default' });
let wanted: Language | undefined;

export async function speak(language: Language): Promise<void> {
  wanted = language;
  const files = await LOCALES[`../locales/${language}.ts`]?.();
  if (!files || wanted !== language) return;
  i18n.global.setLocaleMessage(language, messagesIn(files));
  i18n.global.locale.value = language;
  currentFormats.value = formatsOf(language);
  document.documentElement.lang = language;
}

/** A parameter called `count` picks the plural. */
export function t(key: MessageKey, params: MessageParams = {}): string {
  return i18n.global.t(key, { ...withDecimals(params, formats()) });
}

export function hasWords(key: string): key is MessageKey {
  return i18n.global.te(key);
}

export function say(message: Message): string {
  return t(message.wordedAs ?? message.key, valuesOf(message, say));
}

export function explain(refusal: RefusalData): string {
  return say(messageOf(refusal));
}

/** `formats().date(…)`, `formats().compareNames` and the rest. */
export function formats(): Formats {
  return currentFormats.value;
}

/** "15 Jan 2027 · Round 3 · Table 4". Whatever is empty, false or 0 is left out. */
export function dotted(parts: readonly (string | false | 0 | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}
