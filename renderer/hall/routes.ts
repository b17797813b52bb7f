import type { RouteRecordRaw } from 'vue-router';

export default [
  {
    path: '/hall/:tournamentId/:show',
    component: () => import('./HallScreen.vue'),
    props: ({ params }) => ({ tournamentId: Number(params.tournamentId), show: params.show }),
    meta: { ownWindow: true },
  },
] satisfies RouteRecordRaw[];
