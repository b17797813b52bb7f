import type { RouteRecordRaw } from 'vue-router';

const meta = { place: 'play' } as const;
const PuzzleScreen = (): Promise<unknown> => import('./puzzles/PuzzleScreen.vue');

export default [
  { path: '/play/day', component: () => import('./day/DayScreen.vue'), meta },
  { path: '/play/puzzles', component: () => import('./puzzles/PuzzlesScreen.vue'), meta },
  { path: '/play/puzzles/:number', component: PuzzleScreen, meta },
  { path: '/play/puzzles/:who/:key', component: PuzzleScreen, meta },
  { path: '/play/your-record', component: () => import('./report/ReportScreen.vue'), meta },
] satisfies RouteRecordRaw[];
