import { computed, reactive, watch } from 'vue';
import { useRoute, useRouter, type LocationQuery } from 'vue-router';
import type { InputOf } from '#api/commands';
import type { GameId } from '#engine/games/rules';
import { matchesSearch } from '#engine/text';
import { liveQuery, SKIP } from '@/app/live-query';
import { defineScreenStore } from '@/app/screen-store';
import { useAppStore } from '@/app/store';
import { useGames } from '@/rules/choices';
import { useSeasons } from '@/standings/store';

export const LISTS = ['tournaments', 'matches'] as const;
export type Shown = (typeof LISTS)[number];
export type Search = InputOf<'archive.matches'>;

const PAGE_SIZE = 25;
const NO_FILTER = {
  text: '',
  person: '',
  partner: '',
  rival: '',
  season: '',
  game: '',
  from: '',
  to: '',
};
type Filter = typeof NO_FILTER;

/** The search lives in the address, so that the way back from a sheet finds it as it was. */
export const useArchive = defineScreenStore('archive', () => {
  const route = useRoute();
  const router = useRouter();
  const isPractice = useAppStore().club?.kind === 'practice';

  const filter = reactive(filterIn(route.query));
  const usual = isPractice || filter.person !== '' ? 'matches' : 'tournaments';
  const view = reactive<{ shown: Shown; page: number }>({
    shown: LISTS.find((list) => list === route.query.shown) ?? usual,
    page: Number(route.query.page) || 0,
  });

  watch([filter, () => view.shown], () => (view.page = 0), { flush: 'sync' });
  watch([filter, view], () => {
    const given = Object.entries(filter).filter(([, value]) => value !== '');
    void router.replace({ query: { ...Object.fromEntries(given), ...view } });
  });

  const choices = useGames();
  const games = computed(() => {
    const known = choices.all.filter(({ isUsual, isRetired }) => isUsual || isRetired);
    return [...new Set(known.map(({ game }) => game))];
  });

  const search = computed(() => searchOf(filter, view.page, games.value));
  const asked = (shown: Shown) => (): Search | typeof SKIP =>
    view.shown === shown ? search.value : SKIP;
  const { data: tournaments } = liveQuery('archive.tournaments', asked('tournaments'));
  const { data: matches } = liveQuery('archive.matches', asked('matches'));

  // An imported season has no tournaments, so the search finds the season itself.
  const known = useSeasons();
  const seasons = computed(() =>
    (known.all ?? []).filter(({ id, name, firstDate, lastDate }) => {
      if (filter.season) return String(id) === filter.season;
      const text = `${name} ${firstDate.slice(0, 4)} ${lastDate.slice(0, 4)}`;
      return filter.text.trim() !== '' && matchesSearch(text, filter.text);
    }),
  );

  return {
    seasons,
    filter,
    view,
    search,
    games,
    isPractice,
    tournaments,
    matches,
    found: computed(() => (view.shown === 'matches' ? matches.value : tournaments.value)),
    isFiltered: computed(() => Object.values(filter).some(Boolean)),
    clear: (): void => void Object.assign(filter, NO_FILTER),
  };
});

function filterIn(query: LocationQuery): Filter {
  const values = Object.keys(NO_FILTER).map((name) => [name, String(query[name] ?? '')]);
  return Object.fromEntries(values);
}

function searchOf(filter: Filter, page: number, games: readonly GameId[]): Search {
  const id = (text: string): number | undefined => Number(text) || undefined;
  return {
    text: filter.text,
    personId: id(filter.person),
    partnerId: id(filter.partner),
    rivalId: id(filter.rival),
    seasonId: id(filter.season),
    game: games.find((game) => game === filter.game),
    from: filter.from || undefined,
    to: filter.to || undefined,
    offset: page * PAGE_SIZE,
    limit: PAGE_SIZE,
  };
}
