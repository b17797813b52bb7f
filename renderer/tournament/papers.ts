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
  | 'blank';

export const ROUND_PAPERS: readonly Paper[] = ['tables', 'names', 'slips'];

/** What there is to print of a tournament as it stands. */
export function papersOf({ kind, rounds, schedule }: Overview): Paper[] {
  if (rounds.length === 0) return ['blank'];
  const hasBracket = schedule === 'bracket';
  const hasTable = !hasBracket || rounds.some(({ stage }) => stage > 1);
  const papers: (Paper | false)[] = [
    kind === 'league' && 'calendar',
    ...ROUND_PAPERS,
    'standings',
    hasTable && 'crossTable',
    hasBracket && 'bracket',
    kind !== 'league' && 'results',
    'blank',
  ];
  return papers.filter((paper) => paper !== false);
}
