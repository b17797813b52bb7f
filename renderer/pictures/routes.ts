import type { RouteRecordRaw } from 'vue-router';

export default [
  {
    path: '/pictures/:tournamentId(\\d+)',
    component: () => import('./PicturesScreen.vue'),
    meta: { place: 'home' },
  },
] satisfies RouteRecordRaw[];
