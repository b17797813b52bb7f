import type { RouteRecordRaw } from 'vue-router';
import { LESSON_NAMES, RULES_PAGES } from '@/games/pages';

const meta = { place: 'play', withoutClub: true } as const;

export default [
  {
    path: '/learn',
    component: () => import('./LearnScreen.vue'),
    redirect: `/learn/${RULES_PAGES[0]?.path}`,
    meta,
    children: RULES_PAGES.map(({ path, component, props }) => ({ path, component, props })),
  },
  { path: '/lessons', component: () => import('./LessonsScreen.vue'), meta },
  {
    path: `/lesson/:name(${LESSON_NAMES.join('|')})`,
    component: () => import('./lesson/LessonScreen.vue'),
    props: true,
    meta,
  },
] satisfies RouteRecordRaw[];
