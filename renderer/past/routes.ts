import type { RouteRecordRaw } from 'vue-router';

export default ['/past/new', '/past/:tournamentId(\\d+)'].map((path): RouteRecordRaw => ({
  path,
  component: () => import('./FinalOrderScreen.vue'),
  meta: { place: 'archive' },
}));
