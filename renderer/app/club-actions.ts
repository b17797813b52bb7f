import { notify } from './notices';
import { send } from './send';
import { t } from './words';

export async function saveCopy(): Promise<void> {
  const saved = await send('club.saveCopy');
  if (saved.ok && saved.value) notify(t('club.copySaved', { file: saved.value }));
}
