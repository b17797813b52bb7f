import type { RouteRecordRaw } from 'vue-router';
import { IMPORT_KINDS } from '#engine/exchange/vocabulary';

export default [
  // A kind says only what is expected. Entries go into the tournament of `?tournamentId=N`.
  {
    path: `/import/:kind(${IMPORT_KINDS.join('|')})?`,
    component: () => import('./ImportScreen.vue'),
  },
] satisfies RouteRecordRaw[];
