import { directionOf, measureOf, sideCount } from '#engine/games/rules';
import { message, required } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import { overallPlaces } from '#engine/tournament/overall';
import type { MatchResult } from '#engine/tournament/results';
import type { Stage } from '#engine/tournament/stage';
import type { Findings } from '../reading/findings';
import { subjectOf } from './editions';
import type { PlannedEdition, PlannedMatch } from './planned-edition';
import { nameOf, placesIn } from './result-row';

/** Who will be first once it is stored. Those whom only a lot can part are named together. */
export function winnersOf(edition: PlannedEdition): string[] {
  const isKept = edition.entrants.some(({ place }) => place);
  const places = isKept ? edition.entrants.map(({ place }) => place) : placesByResults(edition);
  return edition.entrants.filter((_, at) => places[at] === 1).map(nameOf);
}

/** An export's own places stay only where its results give others, and the user wants them. */
export function withPlacesSettled(edition: PlannedEdition, findings: Findings): PlannedEdition {
  const { entrants } = edition;
  if (!entrants.some(({ place }) => place)) return edition;
  const workedOut = placesByResults(edition);
  const differ = entrants.some(({ place = null }, at) => place !== (workedOut[at] ?? null));
  const { subject, title } = subjectOf(edition);
  const answer =
    differ &&
    findings.ask({
      topic: 'places',
      subject,
      text: { ...message('exchange.questions.places.text'), parts: { name: title } },
      options: [
        { value: 'exported', label: message('exchange.questions.places.exported') },
        { value: 'results', label: message('exchange.questions.places.results') },
      ],
      answer: 'exported',
    });
  if (answer === 'exported') return edition;
  return { ...edition, entrants: entrants.map((entrant) => ({ ...entrant, place: null })) };
}

/** In the order of the entrants. */
function placesByResults({
  entrants,
  entrantsOn,
  stages,
  rules,
  ranking,
}: PlannedEdition): (number | undefined)[] {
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
  const all = overallPlaces(played, { isOver: true, declared: new Set() });
  const places = new Map(
    all.flatMap(({ entrant, place, placed }) => (placed ? [[entrant, place]] : [])),
  );
  return entrants.map((_, id) => places.get(id));
}
