import type { Router } from 'vue-router';
import type { LessonName } from '#engine/learn/lesson';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { LESSONS } from '@/games/pages';

/** The game just taught, against beginners. With no club open it goes in the practice file. */
export async function startRealGame(name: LessonName, router: Router): Promise<void> {
  const app = useAppStore();
  if (!app.club) await send('club.openPractice');
  if (!app.club) return;

  const begun = await send('play.sitDown', LESSONS[name].game);
  if (begun.ok) await router.push(`/play/match/${begun.value}`);
}
