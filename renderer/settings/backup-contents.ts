import type { FileSummary } from '#club/check';
import { dotted, formats, t } from '@/app/words';

export function contentsOf(file: Omit<FileSummary, 'mark'>): string {
  const counts = formats().list([
    t('members.count', { count: file.members }),
    t('backups.tournaments', { count: file.tournaments }),
    t('backups.matches', { count: file.matches }),
  ]);
  const name = file.latestTournament;
  return dotted([counts, name && t('backups.latest', { name })]);
}
