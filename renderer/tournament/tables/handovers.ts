import { watch } from 'vue';
import type { MatchView } from '#club/tournaments/views/match';
import type { RoundView } from '#club/tournaments/views/round';
import { send } from '@/app/send';
import { useTournament } from '../store';
import { isOver } from '../wording';

/** No match is played in less, so a slip that comes sooner may well be the last one again. */
const JUST_SEATED_MS = 3 * 60_000;

/**
 * A free table fills by itself. Given the match that sits there now, this finds the one whose
 * result made room for it a moment ago.
 */
export function useHandovers(
  round: () => RoundView,
): (match: MatchView) => Promise<MatchView | undefined> {
  const desk = useTournament();
  const tables = new Map<number | null, { match: MatchView; before?: MatchView; since: number }>();

  watch(
    [() => round().atTables, () => desk.overview?.roundsDrawn],
    ([seated, drawn], [, drawnBefore]) => {
      // The organiser knows of a round that they have just paired.
      if (drawn !== drawnBefore) tables.clear();
      for (const match of seated) {
        const last = tables.get(match.table)?.match;
        if (last?.id === match.id) continue;
        const isDrawnSince =
          !desk.overview ||
          (desk.overview.schedule === 'round-by-round' && last?.roundId !== match.roundId);
        tables.set(match.table, {
          match,
          before: isDrawnSince ? undefined : last,
          since: Date.now(),
        });
      }
    },
    { immediate: true },
  );

  return async (match) => {
    const { match: seated, before, since = 0 } = tables.get(match.table) ?? {};
    if (!before || seated?.id !== match.id || isOver(match) || Date.now() - since > JUST_SEATED_MS)
      return undefined;
    const its = await send('tournaments.round', {
      tournamentId: desk.tournamentId,
      roundId: before.roundId,
    });
    return its.ok
      ? its.value?.matches.find((each) => each.id === before.id && isOver(each))
      : undefined;
  };
}
