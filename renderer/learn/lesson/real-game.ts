import type { Router } from 'vue-router';
import type { LessonName } from '#engine/learn/vocabulary';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';

const BEGINNER = { bot: 'beginner' } as const;

/** The game just taught, against beginners. With no club open it goes in the practice file. */
export async function startRealGame(name: LessonName, router: Router): Promise<void> {
  const app = useAppStore();
  if (!app.club) await send('club.openPractice');
  if (!app.club) return;

  const begun = await send(
    'play.sitDown',
    name === 'truco'
      ? { rules: { game: 'truco' }, seats: [{}, BEGINNER] }
      : { rules: { game: 'tresette', variant: name }, seats: [{}, BEGINNER, BEGINNER, BEGINNER] },
  );
  if (begun.ok) await router.push(`/play/match/${begun.value}`);
}
