// Works out the next draw without storing it, so that a draw from a hat can take its shape.
import { seededRandom, shuffled } from '#engine/random';
import { refuse, required } from '#engine/refusal';
import { formatOf } from '#engine/tournament/formats';
import { entrantsPerTable } from '#engine/tournament/formats/limits';
import { groupOfSeed } from '#engine/tournament/groups';
import { checkPlan } from '#engine/tournament/plan';
import { qualifiers, type Qualifiers } from '#engine/tournament/qualifiers';
import { bracketSize, seedOrder } from '#engine/tournament/slots';
import type { Draw, Stage } from '#engine/tournament/stage';
import type { MatchKind } from '#engine/tournament/vocabulary';
import { engineStage, fieldOf, type Seeding } from './engine-input';
import { waitingForPartners } from './entries';
import { entrantName } from './names';
import { planOf } from './plan';
import { currentStage, nextStep, openMatches, scheduleOf } from './progress';
import type { StoredStage, StoredTournament } from './stored';

export interface NextDraw {
  /** Before the start it may be the proposal's, which is not stored yet. */
  readonly stage: StoredStage;
  /** Those who take part, where the draw opens a stage. */
  readonly seats: readonly Seeding[];
  readonly draw: Draw;
}

/** One place to be filled from the hat. */
export interface HatPlace {
  readonly kind: Exclude<MatchKind, 'excused'> | 'group';
  /** Of the match or the group. */
  readonly number: number;
  /** Whom the computer would have put there. */
  readonly entrantId: number;
}

export function nextDraw(tournament: StoredTournament): NextDraw {
  const step = nextStep(tournament);
  if (step.kind === 'start') return firstDraw(tournament);
  if (step.kind !== 'pair' && step.kind !== 'qualify') refuse('tournament.all-drawn');

  const open = openMatches(tournament);
  if (open.length > 0) refuse('tournament.still-playing', { count: open.length });
  const stage = required(currentStage(tournament));
  if (step.kind === 'pair') return withDraw(tournament, stage, []);

  const { seeded } = qualifiedFrom(tournament, stage, step.qualifiers);
  const seats = seeded.map((entrantId, index) => ({ entrantId, seed: index + 1, group: null }));
  return withDraw(tournament, required(tournament.stages[stage.number]), seats);
}

/** The same draw, with its places filled in the order in which the names came out of the hat. */
export function drawnFromHat(
  tournament: StoredTournament,
  next: NextDraw,
  order: readonly number[],
): NextDraw {
  const places = hatPlaces(next).map((place) => place.entrantId);
  const isWhole = order.length === places.length && places.every((id) => order.includes(id));
  if (!isWhole) refuse('tournament.hat-incomplete', { count: places.length }, 'hat');
  const drawnFor = (id: number): number => required(order[places.indexOf(id)]);

  if (scheduleOf(next.stage) !== 'round-by-round') {
    const seats = next.seats.map((seat) => ({ ...seat, entrantId: drawnFor(seat.entrantId) }));
    return withDraw(tournament, next.stage, seats);
  }
  const rounds = next.draw.rounds.map((round) => ({
    ...round,
    matches: round.matches.map((match) => ({
      ...match,
      sides: match.sides.map((side) => ({ ...side, entrants: side.entrants.map(drawnFor) })),
    })),
  }));
  return { ...next, draw: { rounds, rematches: [] } };
}

export function hatPlaces({ stage, seats, draw }: NextDraw): HatPlace[] {
  if (scheduleOf(stage) === 'bracket') return bracketPlaces(seats);
  if (seats.some(({ group }) => group !== null)) {
    return seats
      .map(({ entrantId, group }) => ({ kind: 'group' as const, number: group ?? 1, entrantId }))
      .sort((a, b) => a.number - b.number);
  }
  return required(draw.rounds[0]).matches.flatMap(({ kind, sides }, index) =>
    kind === 'excused'
      ? []
      : sides.flatMap((side) =>
          side.entrants.map((entrantId) => ({ kind, number: index + 1, entrantId })),
        ),
  );
}

/** Those who are level on everything else are separated by the lots that they drew on entry. */
export function qualifiedFrom(
  tournament: StoredTournament,
  stage: StoredStage,
  count: number,
): Qualifiers {
  return qualifiers(engineStage(tournament, stage), count);
}

/** The same for a bracket that has been drawn. A qualifier who has left since was there then. */
export function qualifiedAgain(
  tournament: StoredTournament,
  stage: StoredStage,
  drawn: ReadonlySet<number>,
): Qualifiers {
  const input = engineStage(tournament, stage);
  const entrants = input.entrants.map((entrant) => ({
    ...entrant,
    withdrawn: entrant.withdrawn && !drawn.has(entrant.id),
  }));
  return qualifiers({ ...input, entrants }, drawn.size);
}

/** A round is paired among those who are here; a whole schedule takes in everyone. */
export function withThoseAway(tournament: StoredTournament, stage: Stage): Stage {
  if (scheduleOf(stage) !== 'round-by-round') return stage;
  const entrants = stage.entrants.map((entrant) => ({
    ...entrant,
    withdrawn: entrant.withdrawn || !tournament.entrants.get(entrant.id)?.present,
  }));
  return { ...stage, entrants };
}

function firstDraw(tournament: StoredTournament): NextDraw {
  const [waiting] = waitingForPartners(tournament);
  if (waiting) refuse('tournament.no-partner', { name: entrantName(waiting) }, 'people');
  const plan = planOf(tournament);
  const staying = [...tournament.entrants.values()].filter((entrant) => !entrant.withdrawn);
  checkPlan(plan, { ...fieldOf(tournament), entrants: staying.length });

  const { format } = required(plan[0]);
  const groups = 'groups' in format ? format.groups : 1;
  const order = tournament.seeded ? staying : shuffled(staying, seededRandom(tournament.drawSeed));
  const seats = order.map(({ id }, index) => ({
    entrantId: id,
    seed: index + 1,
    group: groups > 1 ? groupOfSeed(index + 1, groups) : null,
  }));
  const stage = tournament.stages[0] ?? {
    id: 0,
    tournamentId: tournament.id,
    number: 1,
    format,
    qualifiers: null,
    participants: [],
    rounds: [],
    penalties: [],
  };
  return withDraw(tournament, stage, seats);
}

function withDraw(
  tournament: StoredTournament,
  stage: StoredStage,
  seats: readonly Seeding[],
): NextDraw {
  const input = engineStage(tournament, stage, seats.length > 0 ? seats : stage.participants);
  const draw = formatOf(stage.format).draw(withThoseAway(tournament, input));
  if (draw.rounds.length === 0) {
    refuse('tournament.too-few-here', { needed: entrantsPerTable(fieldOf(tournament)) });
  }
  return { stage, seats, draw };
}

/** From the top of the bracket down. */
function bracketPlaces(seats: readonly Seeding[]): HatPlace[] {
  const order = seedOrder(bracketSize(seats.length));
  let matches = 0;
  return order.flatMap((seed, index): HatPlace[] => {
    const seat = seats[seed - 1];
    const hasOpponent = required(order[index ^ 1]) <= seats.length;
    if (!seat) return [];
    if (!hasOpponent) return [{ kind: 'bye', number: index, entrantId: seat.entrantId }];
    if (index % 2 === 0) matches++;
    return [{ kind: 'contest', number: matches, entrantId: seat.entrantId }];
  });
}
