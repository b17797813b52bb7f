import type { QualifierLine, Taken } from '#club/qualifying/taking';
import { notify } from '@/app/notices';
import { say, t } from '@/app/words';

/** "Ada / Bruno (Place 2 in Heat 1); …" */
export function listQualifiers(lines: readonly QualifierLine[]): string {
  return lines
    .map(({ name, origin }) => t('entrants.qualifier', { name, origin: say(origin) }))
    .join('; ');
}

export function tellOfLeftOut({ leftOut }: Taken): void {
  if (leftOut.length > 0)
    notify(t('entrants.take.leftOut', { names: leftOut.join('; ') }), 'error');
}
