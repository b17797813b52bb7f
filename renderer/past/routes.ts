import type { RouteRecordRaw } from 'vue-router';

const component = () => import('./FinalOrderScreen.vue');
const meta = { place: 'archive' } as const;

export default [
  { path: '/past/new', component, meta },
  { path: '/past/:tournamentId(\\d+)', component, meta },
] satisfies RouteRecordRaw[];
