// Where the regulation says so, entrants of one home club do not meet in round 1.
import { nameKey } from '#engine/text';
import { hasClubMates, partClubMates, type Affiliations } from '#engine/tournament/club-mates';
import type { Draw, DrawnMatch } from '#engine/tournament/stage';
import type { Seeding } from './engine-input';
import { entryRulesOf } from './entry-rules';
import { entrantsOf } from './progress';
import { withEntrantsReplaced } from './schedule';
import type { StoredMatch, StoredTournament } from './stored';

/** The opening draw, with entrants changing places in all of it, so that it stays of its format. */
export function withClubMatesApart<Seat extends Seeding>(
  tournament: StoredTournament,
  draw: Draw,
  seats: readonly Seat[],
): { draw: Draw; seats: readonly Seat[] } {
  const [first] = draw.rounds;
  if (!first || !entryRulesOf(tournament).clubMatesApart) return { draw, seats };

  const idsOf = ({ sides }: DrawnMatch): number[] => sides.flatMap(({ entrants }) => entrants);
  const tables = first.matches.filter(({ kind }) => kind === 'contest').map(idsOf);
  const seated = new Set(tables.flat());
  // A bracket's byes are in no match of its first round, and whoever is excused stays so.
  const excused = new Set(first.matches.filter(({ kind }) => kind === 'excused').flatMap(idsOf));
  const drawn = new Set(draw.rounds.flatMap(({ matches }) => matches.flatMap(idsOf)));
  const idle = [...drawn].filter((id) => !seated.has(id) && !excused.has(id));

  const stage = seats.length > 0 ? seats : (tournament.stages[0]?.participants ?? []);
  const seeds = new Map(stage.map(({ entrantId, seed }) => [entrantId, seed]));
  const moved = partClubMates(
    { tables, idle },
    { clubOf: clubsIn(tournament), seedOf: (id) => seeds.get(id) ?? 0 },
  );
  const inPlaceOf = (id: number): number => moved.get(id) ?? id;
  return {
    draw: { ...draw, rounds: withEntrantsReplaced(draw, inPlaceOf) },
    seats: seats.map((seat) => ({ ...seat, entrantId: inPlaceOf(seat.entrantId) })),
  };
}

/** Those that are still to be begun: there were too many of one club, or they were put there. */
export function clubMatesMeeting(tournament: StoredTournament): StoredMatch[] {
  if (!entryRulesOf(tournament).clubMatesApart) return [];
  const clubOf = clubsIn(tournament);
  return (tournament.stages[0]?.rounds[0]?.matches ?? []).filter(
    (match) =>
      match.kind === 'contest' &&
      match.state === 'blank' &&
      hasClubMates(entrantsOf(match), clubOf),
  );
}

function clubsIn({ entrants }: StoredTournament): Affiliations['clubOf'] {
  const keys = new Map(
    [...entrants.values()].map(({ id, homeClub }) => [id, homeClub && nameKey(homeClub)]),
  );
  return (id) => keys.get(id) ?? null;
}
