import type { RouteRecordRaw } from 'vue-router';

const meta = { place: 'home' } as const;

export default [
  // Once it is stored, the tournament's id joins the query, so the page is not made anew.
  { path: '/tournament/new', component: () => import('./set-up/SetUpScreen.vue'), meta },
  {
    path: '/tournament/:tournamentId(\\d+)',
    component: () => import('./TournamentScreen.vue'),
    meta,
    children: [
      { path: '', component: () => import('./PlayPage.vue') },
      { path: 'standings', component: () => import('./standings/StandingsPage.vue') },
      { path: 'bracket', component: () => import('./standings/BracketPage.vue') },
      { path: 'cross-table', component: () => import('./standings/CrossTablePage.vue') },
      { path: 'entrants', component: () => import('./entrants/EntrantsPage.vue') },
      { path: 'prizes', component: () => import('./prizes/PrizesPage.vue') },
      { path: 'settings', component: () => import('./set-up/SettingsPage.vue') },
      { path: 'log', component: () => import('./LogPage.vue') },
    ],
  },
] satisfies RouteRecordRaw[];
