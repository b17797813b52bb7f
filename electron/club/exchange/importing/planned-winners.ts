import { directionOf, measureOf, sideCount } from '#engine/games/rules';
import { required } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import { overallPlaces } from '#engine/tournament/overall';
import type { MatchResult } from '#engine/tournament/results';
import type { Stage } from '#engine/tournament/stage';
import type { PlannedEdition, PlannedMatch } from './planned-edition';
import { nameOf, placesIn } from './result-row';

/** Who will be first once it is stored. Those whom only a lot can part are named together. */
export function winnersOf({
  entrants,
  entrantsOn,
  stages,
  rules,
  ranking,
}: PlannedEdition): string[] {
  const ids = new Map(entrants.map(({ key }, id) => [key, id]));
  const idOf = (key: string): number => required(ids.get(key));
  const resultOf = (match: PlannedMatch): MatchResult => {
    const places = match.kind === 'contest' ? placesIn(match) : [match.kind === 'bye' ? 1 : null];
    return {
      round: match.round,
      kind: match.kind === 'fixture' ? 'rest' : match.kind,
      slot: match.slot?.slot,
      sides: match.sides.map((side, position) => ({
        entrants: entrantsOn(side).map(idOf),
        place: places[position] ?? null,
        score: match.scores?.[position] ?? null,
        forfeited: match.isForfeit && position !== match.winner,
      })),
    };
  };

  const played = stages.map(({ format, seats, rounds }): Stage => ({
    format,
    rules: formatOf(format).restsInTurn ? ranking : { ...ranking, makesUpRests: false },
    measure: measureOf(rules),
    direction: directionOf(rules),
    sidesPerMatch: sideCount(rules),
    seed: 0,
    entrants: seats.map(({ key, seed, group }) => ({ id: idOf(key), seed, group })),
    matches: rounds.flatMap(([, matches]) => matches.map(resultOf)),
  }));
  return overallPlaces(played, { isOver: true, declared: new Set() })
    .filter(({ place, placed }) => placed && place === 1)
    .map(({ entrant }) => nameOf(required(entrants[entrant])));
}
