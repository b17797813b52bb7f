import type { RouteRecordRaw } from 'vue-router';

const meta = { bare: true };

export default [
  {
    path: '/paper/tournament/:tournamentId',
    component: () => import('./TournamentPapers.vue'),
    props: ({ params }) => ({ tournamentId: Number(params.tournamentId) }),
    meta,
  },
  {
    path: '/paper/sheet/:matchId',
    component: () => import('./FilledSheet.vue'),
    props: ({ params }) => ({ matchId: Number(params.matchId) }),
    meta,
  },
  {
    path: '/paper/season/:seasonId',
    component: () => import('./SeasonPaper.vue'),
    props: ({ params }) => ({ seasonId: Number(params.seasonId) }),
    meta,
  },
  { path: '/paper/blank', component: () => import('./BlankSheets.vue'), meta },
] satisfies RouteRecordRaw[];
