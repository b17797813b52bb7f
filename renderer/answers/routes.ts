import type { RouteRecordRaw } from 'vue-router';

const meta = { place: 'standings' } as const;

export default [
  { path: '/standings/records', component: () => import('./RecordsScreen.vue'), meta },
  { path: '/standings/trophies', component: () => import('./TrophiesScreen.vue'), meta },
  { path: '/paper/honours', component: () => import('./HonoursPaper.vue'), meta: { bare: true } },
] satisfies RouteRecordRaw[];
