import type { RouteRecordRaw } from 'vue-router';

const meta = { bare: true, withoutClub: true };

export default [
  { path: '/welcome', component: () => import('./WelcomeScreen.vue'), meta },
  { path: '/new-club', component: () => import('./NewClubScreen.vue'), meta },
] satisfies RouteRecordRaw[];
