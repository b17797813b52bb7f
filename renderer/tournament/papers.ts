import type { Overview } from '#club/tournaments/views/overview';

export type Paper =
  | 'calendar'
  | 'tables'
  | 'names'
  | 'slips'
  | 'standings'
  | 'crossTable'
  | 'bracket'
  | 'results'
  | 'entries'
  | 'prizes'
  | 'cash'
  | 'regulation'
  | 'blank';

export const ROUND_PAPERS: readonly Paper[] = ['tables', 'names', 'slips'];

/** What there is to print of a tournament as it stands. */
export function papersOf(overview: Overview): Paper[] {
  if (overview.isFinalOrder) return ['standings'];
  const papers: (Paper | false)[] = [
    ...(overview.rounds.length > 0 ? papersOfPlay(overview) : []),
    overview.origin === 'app' && 'entries',
    overview.hasPrizes && 'prizes',
    overview.hasMoney && 'cash',
    // A file of results does not say under which rules they were played.
    overview.origin === 'app' && 'regulation',
    'blank',
  ];
  return papers.filter((paper) => paper !== false);
}

function papersOfPlay({ kind, hasBracket, hasTable }: Overview): (Paper | false)[] {
  return [
    kind === 'league' && 'calendar',
    ...ROUND_PAPERS,
    'standings',
    hasTable && 'crossTable',
    hasBracket && 'bracket',
    kind !== 'league' && 'results',
  ];
}
