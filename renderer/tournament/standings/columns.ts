// Which columns a table of standings has, on the screen and on paper.
import type { StandingsLine, StandingsView } from '#club/tournaments/views/standings';
import type { Tiebreak } from '#engine/tournament/standings-rules';

const COUNTS = ['played', 'toPlay', 'won', 'drawn', 'lost'] as const;

export function countColumns(
  { tournament }: StandingsView,
  rows: readonly StandingsLine[],
): (typeof COUNTS)[number][] {
  return COUNTS.filter((name) => {
    if (name === 'toPlay') return tournament.kind === 'league';
    return name !== 'drawn' || rows.some((row) => row.drawn > 0);
  });
}

/** The tie-breaks in use whose values no other column shows. */
export function strengthColumns({
  tiebreaks,
}: StandingsView): Extract<Tiebreak, 'buchholz' | 'sonneborn-berger'>[] {
  return tiebreaks.filter((name) => name === 'buchholz' || name === 'sonneborn-berger');
}
