import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/merge', component: () => import('./MergeScreen.vue') },
] satisfies RouteRecordRaw[];
