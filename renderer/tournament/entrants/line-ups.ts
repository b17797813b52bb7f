import type { SideView } from '#club/tournaments/views/match';
import { useTournament } from '../store';

/** Who plays for a side. It is empty in a tournament without squads, and until they are named. */
export function useLineUps(): (side: SideView) => string {
  const desk = useTournament();
  return (side) => (desk.overview?.squadSize ? lineUpOf(side) : '');
}

export function lineUpOf({ entrants }: SideView): string {
  const named = entrants.filter(({ teamName }) => teamName !== null);
  return named.flatMap(({ people }) => people.map(({ name }) => name)).join(' / ');
}
