import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/members', component: () => import('./RosterScreen.vue'), meta: { place: 'members' } },
] satisfies RouteRecordRaw[];
