// In the built app `build/locales-plugin.js` stands in for this file.
import { required } from '#engine/refusal';
import { messagesIn, type LocaleFiles, type Messages } from '../../renderer/locales/messages';

const FILES = import.meta.glob<LocaleFiles>('../../renderer/locales/??.ts', {
  import: 'default',
  eager: true,
});

export function messagesOf(language: string): Messages {
  return messagesIn(required(FILES[`../../renderer/locales/${language}.ts`]));
}
