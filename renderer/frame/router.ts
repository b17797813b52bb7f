import { watch } from 'vue';
import { createRouter, createWebHashHistory, type Router, type RouteRecordRaw } from 'vue-router';
import { useAppStore } from '@/app/store';

export type Place = 'home' | 'members' | 'standings' | 'archive' | 'play';

declare module 'vue-router' {
  interface RouteMeta {
    /** The tab to mark in the top bar. */
    place?: Place;
    /** Shown without the top bar. */
    bare?: boolean;
    /** Can be shown while no club is open. */
    withoutClub?: boolean;
    /** Fills a window that only reads: it has no bar, notices or undo, and stays on its route. */
    ownWindow?: boolean;
  }
}

const routesByFolder = import.meta.glob<RouteRecordRaw[]>('../*/routes.ts', {
  import: 'default',
  eager: true,
});

export function createAppRouter(): Router {
  const app = useAppStore();
  const router = createRouter({
    history: createWebHashHistory(),
    routes: [...Object.values(routesByFolder).flat(), { path: '/:unknown(.*)', redirect: '/' }],
  });

  router.beforeEach(({ path, meta }) => {
    if (!app.club && !meta.withoutClub && !meta.ownWindow) return '/welcome';
    return app.club?.kind === 'practice' && path === '/' ? '/play' : true;
  });

  // Ids mean nothing in another club. A copy saved elsewhere is the same club, and stays put.
  watch(
    () => app.club?.uid,
    () => {
      if (router.currentRoute.value.meta.ownWindow) return;
      void router.replace(app.club ? '/' : '/welcome');
    },
    { flush: 'sync' },
  );
  return router;
}
