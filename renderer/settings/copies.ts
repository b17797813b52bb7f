// The club's copies, wherever a screen makes or describes one.
import type { SafetyView } from '#club/backups/safety';
import type { FileSummary } from '#club/check';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { dotted, formats, t } from '@/app/words';

export async function choosePlace(): Promise<void> {
  const chosen = await send('backups.choosePlace');
  if (!chosen.ok || !chosen.value) return;
  notify(t(chosen.value.isOnOwnDisk ? 'backups.second.chosenHere' : 'backups.second.chosen'));
}

export async function copyNow(): Promise<void> {
  if ((await send('backups.copyNow')).ok) notify(t('backups.second.copied'));
}

export function lastCopyOf({ lastCopyAt }: SafetyView): string {
  if (!lastCopyAt) return t('backups.second.never');
  return t('backups.second.last', { when: formats().dateTime(lastCopyAt) });
}

export async function saveCopy(): Promise<void> {
  const saved = await send('club.saveCopy');
  if (saved.ok && saved.value) notify(t('club.copySaved', { file: saved.value }));
}

export function contentsOf(file: Omit<FileSummary, 'mark'>): string {
  const counts = formats().list([
    t('members.count', { count: file.members }),
    t('backups.tournaments', { count: file.tournaments }),
    t('backups.matches', { count: file.matches }),
  ]);
  const name = file.latestTournament;
  return dotted([counts, name && t('backups.latest', { name })]);
}
