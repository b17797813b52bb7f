import type { RouteRecordRaw } from 'vue-router';

const meta = { place: 'play' } as const;
const ReplayScreen = (): Promise<unknown> => import('./ReplayScreen.vue');

export default [
  { path: '/play', component: () => import('./SetUpScreen.vue'), meta },
  { path: '/play/match/:matchId', component: () => import('./TableScreen.vue'), meta },
  { path: '/play/replay/:matchId/:game', component: ReplayScreen, meta },
  { path: '/play/record', component: ReplayScreen, meta },
  { path: '/play/try/:start', component: () => import('./advice/TryAgainScreen.vue'), meta },
] satisfies RouteRecordRaw[];
