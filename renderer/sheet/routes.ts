import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/sheet/:matchId(\\d+)', component: () => import('./SheetScreen.vue') },
  {
    path: '/friendly',
    component: () => import('./friendly/FriendlyScreen.vue'),
    meta: { place: 'home' },
  },
] satisfies RouteRecordRaw[];
