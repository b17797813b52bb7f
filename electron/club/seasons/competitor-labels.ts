import type { Club } from '#club/club';
import { personLabels, type PersonLabel } from '#club/members/labels';
import { NO_NAME } from '#club/names';
import type { Competitor } from './finishers';

export interface CompetitorLabel {
  /** The team's name, or else its people's. */
  readonly name: string;
  readonly teamName: string | null;
  readonly people: readonly PersonLabel[];
}

export function competitorLabels(club: Club): (competitor: Competitor) => CompetitorLabel {
  const labelOf = personLabels(club);
  return ({ teamName, personIds }) => {
    const people = personIds.map((personId) => labelOf(personId));
    return { name: teamName ?? (namesOf(people) || NO_NAME), teamName, people };
  };
}

type Named = { readonly name: string };

/** `Faro (Ada / Bice)`, as tables are exported and imported. */
export function withPeople(side: { teamName: string | null; people: readonly Named[] }): string {
  const names = namesOf(side.people);
  return side.teamName && names ? `${side.teamName} (${names})` : (side.teamName ?? names);
}

function namesOf(people: readonly Named[]): string {
  return people.map(({ name }) => name).join(' / ');
}
