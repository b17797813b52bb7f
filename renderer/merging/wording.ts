import type { Difference } from '#club/merging/differences';
import type { Message } from '#engine/refusal';
import { dotted, formats, say } from '@/app/words';

export function titleOf({ name, date }: Difference): string {
  return dotted([name, date && formats().date(date)]);
}

export function aboutOf(messages: readonly Message[]): string {
  return dotted(messages.map(say));
}
