import { refuse } from '#engine/refusal';
import { MAX_NAME_LENGTH, tidyName } from '#engine/text';

/** Stands for someone made anonymous, and for whatever has been deleted. */
export const NO_NAME = '…';

export function personName(person: { readonly name: string }): string {
  return person.name || NO_NAME;
}

/** The name as it will be stored. An empty or overlong one is refused beside `field`. */
export function checkedName(text: string, field = 'name'): string {
  return optionalName(text, field) ?? refuse('app.name-empty', {}, field);
}

export function optionalName(text: string | null | undefined, field = 'name'): string | null {
  const name = tidyName(text ?? '');
  if (name.length > MAX_NAME_LENGTH) refuse('app.name-too-long', { limit: MAX_NAME_LENGTH }, field);
  return name || null;
}
