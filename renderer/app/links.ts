export function seasonRoute(seasonId: number): string {
  return `/standings/season/${seasonId}`;
}

type Filter = 'person' | 'season' | 'partner' | 'rival';

/** The sheets behind a figure. */
export function sheetsRoute(query: Partial<Record<Filter, number>>): {
  path: string;
  query: typeof query;
} {
  return { path: '/archive', query };
}
