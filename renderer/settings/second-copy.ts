import type { SafetyView } from '#club/backups/safety';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { formats, t } from '@/app/words';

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
