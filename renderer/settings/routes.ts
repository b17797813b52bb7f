import type { RouteRecordRaw } from 'vue-router';

export default [
  {
    path: '/settings',
    component: () => import('./SettingsScreen.vue'),
    meta: { withoutClub: true },
  },
  { path: '/settings/backups', component: () => import('./BackupsScreen.vue') },
] satisfies RouteRecordRaw[];
