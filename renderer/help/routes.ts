import type { RouteRecordRaw } from 'vue-router';

const meta = { withoutClub: true };

export default [
  { path: '/help/shortcuts', component: () => import('./ShortcutsScreen.vue'), meta },
  { path: '/help/about', component: () => import('./AboutScreen.vue'), meta },
] satisfies RouteRecordRaw[];
