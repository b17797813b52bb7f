import type { RouteRecordRaw } from 'vue-router';

export default [
  { path: '/members', component: () => import('./RosterScreen.vue'), meta: { place: 'members' } },
  {
    path: '/members/:personId(\\d+)',
    component: () => import('./page/MemberScreen.vue'),
    meta: { place: 'members' },
  },
] satisfies RouteRecordRaw[];
