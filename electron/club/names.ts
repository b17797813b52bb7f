import { refuse } from '#engine/refusal';
import { MAX_NAME_LENGTH, tidyName } from '#engine/text';

/** The name as it will be stored. An empty or overlong one is refused beside `field`. */
export function checkedName(text: string, field = 'name'): string {
  return optionalName(text, field) ?? refuse('app.name-empty', {}, field);
}

export function optionalName(text: string | null | undefined, field = 'name'): string | null {
  const name = tidyName(text ?? '');
  if (name.length > MAX_NAME_LENGTH) refuse('app.name-too-long', { limit: MAX_NAME_LENGTH }, field);
  return name || null;
}

/** A name made safe to be a file's, on every system. */
export function fileNameFor(name: string, extension: string): string {
  const stem = tidyName(name.replace(/[<>:"/\\|?*]/g, ' '))
    .slice(0, 60)
    .toWellFormed()
    .replace(/^[. ]+|[. ]+$/g, '');
  const reserved = /^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(stem);
  return `${reserved ? `Circolo ${stem}`.trim() : stem}.${extension}`;
}
