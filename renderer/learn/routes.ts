import type { RouteRecordRaw } from 'vue-router';
import { LESSONS } from '#engine/learn/vocabulary';
import { VARIANTS } from '#engine/vocabulary';

const meta = { place: 'play', withoutClub: true } as const;
const VariantRules = (): Promise<unknown> => import('./rules/VariantRules.vue');
const LessonScreen = (): Promise<unknown> => import('./lesson/LessonScreen.vue');

export default [
  {
    path: '/learn',
    component: () => import('./LearnScreen.vue'),
    redirect: '/learn/tresette',
    meta,
    children: [
      { path: 'tresette', component: () => import('./rules/TresetteRules.vue') },
      ...VARIANTS.map((variant) => ({
        path: variant,
        component: VariantRules,
        props: { variant },
      })),
      { path: 'truco', component: () => import('./rules/TrucoRules.vue') },
    ],
  },
  { path: `/lesson/:name(${LESSONS.join('|')})`, component: LessonScreen, props: true, meta },
] satisfies RouteRecordRaw[];
