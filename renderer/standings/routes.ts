import type { RouteRecordRaw } from 'vue-router';

const meta = { place: 'standings' } as const;

export default [
  { path: '/standings', component: () => import('./StandingsScreen.vue'), meta },
  {
    path: '/standings/season/:seasonId(\\d+)',
    component: () => import('./season/SeasonScreen.vue'),
    meta,
  },
  { path: '/standings/ratings', component: () => import('./RatingsScreen.vue'), meta },
  { path: '/standings/honours', component: () => import('./honours/HonoursScreen.vue'), meta },
] satisfies RouteRecordRaw[];
