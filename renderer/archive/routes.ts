import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/archive', component: () => import('./ArchiveScreen.vue'), meta: { place: 'archive' } },
] satisfies RouteRecordRaw[];
