import type { RouteRecordRaw } from 'vue-router';

const meta = { withoutClub: true };

export default [
  { path: '/help/guide', redirect: '/help/guide/evening' },
  { path: '/help/guide/:chapter', component: () => import('./guide/GuideScreen.vue'), meta },
  { path: '/help/shortcuts', component: () => import('./ShortcutsScreen.vue'), meta },
  { path: '/help/about', component: () => import('./AboutScreen.vue'), meta },
] satisfies RouteRecordRaw[];
