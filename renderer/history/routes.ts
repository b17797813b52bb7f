import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/log', component: () => import('./LogScreen.vue') },
] satisfies RouteRecordRaw[];
