import type { RouteRecordRaw } from 'vue-router';
import HomeScreen from './HomeScreen.vue';

export default [
  { path: '/', component: HomeScreen, meta: { place: 'home' } },
] satisfies RouteRecordRaw[];
