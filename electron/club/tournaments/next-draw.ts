// Works out the next draw without storing it, so that a draw from a hat can take its shape.
import { chunks } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { refuse, required } from '#engine/refusal';
import { formatOf, isBracketFormat } from '#engine/tournament/formats';
import { entrantsPerTable } from '#engine/tournament/formats/limits';
import { groupOfSeed } from '#engine/tournament/groups';
import { checkPlan } from '#engine/tournament/plan';
import { firstRounds, type BracketFormat } from '#engine/tournament/slots';
import type { Draw, Stage } from '#engine/tournament/stage';
import type { MatchKind, StageFormat } from '#engine/tournament/vocabulary';
import { arrangedIn, takesArrangements } from './arranged-rounds';
import { withClubMatesApart } from './club-mates';
import { engineStage, fieldOf, type Seeding } from './engine-input';
import { waitingForPartners } from './entries';
import { qualifiedFrom } from './going-on';
import { withFixedStaying } from './movement';
import { entrantName } from './names';
import { draftStage, planOf } from './plan';
import { currentStage, nextStep, openMatches, scheduleOf, stageAfter } from './progress';
import { withEntrantsReplaced } from './schedule';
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

  const next = required(stageAfter(tournament, stage));
  const { seeds } = qualifiedFrom(tournament, stage);
  const seats = [...seeds].map(([entrantId, seed]) => seatIn(next.format, entrantId, seed));
  return withFixedTables(tournament, withDraw(tournament, next, seats));
}

function seatIn(format: StageFormat, entrantId: number, seed: number): Seeding {
  const groups = 'groups' in format ? format.groups : 1;
  return { entrantId, seed, group: groups > 1 ? groupOfSeed(seed, groups) : null };
}

function withFixedTables(tournament: StoredTournament, next: NextDraw): NextDraw {
  if (!formatOf(next.stage.format).seatsBySeed) return next;
  return withDraw(tournament, next.stage, withFixedStaying(tournament, next.seats));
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
  const drawnFor = (id: number): number => order[places.indexOf(id)] ?? id;

  const isBySeed = formatOf(next.stage.format).seatsBySeed && next.seats.length > 0;
  if (isBySeed || scheduleOf(next.stage) !== 'round-by-round') {
    const seats = next.seats.map((seat) => ({ ...seat, entrantId: drawnFor(seat.entrantId) }));
    return withDraw(tournament, next.stage, seats);
  }

  return { ...next, draw: { rounds: withEntrantsReplaced(next.draw, drawnFor), rematches: [] } };
}

export function hatPlaces({ stage, seats, draw }: NextDraw): HatPlace[] {
  if (isBracketFormat(stage.format)) return bracketPlaces(stage.format, seats);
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

/**
 * A round is paired among those who are here, and not let off it. A whole schedule takes in
 * everyone, and so does a knockout, which nobody loses by being late.
 */
export function withThoseAway(
  tournament: StoredTournament,
  stage: StoredStage,
  round: number,
  seats: readonly Seeding[] = stage.participants,
): Stage {
  const input = engineStage(tournament, stage, seats);
  if (!takesArrangements(stage.format)) return input;
  const letOff = arrangedIn(tournament, stage, round);
  const entrants = input.entrants.map(({ id, withdrawn, ...entrant }) => ({
    ...entrant,
    id,
    withdrawn: withdrawn || letOff.has(id) || !tournament.entrants.get(id)?.present,
  }));
  return { ...input, entrants };
}

function firstDraw(tournament: StoredTournament): NextDraw {
  const [waiting] = waitingForPartners(tournament);
  if (waiting) refuse('tournament.no-partner', { name: entrantName(waiting) }, 'people');
  const plan = planOf(tournament);
  const staying = [...tournament.entrants.values()].filter((entrant) => !entrant.withdrawn);
  checkPlan(plan, { ...fieldOf(tournament), entrants: staying.length });

  const { format } = required(plan[0]);
  const order = tournament.seeded ? staying : shuffled(staying, seededRandom(tournament.drawSeed));
  const seats = order.map(({ id }, index) => seatIn(format, id, index + 1));
  const stage = tournament.stages[0] ?? draftStage(tournament.id, 1, { format, qualifiers: null });
  const { draw } = withDraw(tournament, stage, seats);
  return withFixedTables(tournament, { stage, ...withClubMatesApart(tournament, draw, seats) });
}

function withDraw(
  tournament: StoredTournament,
  stage: StoredStage,
  seats: readonly Seeding[],
): NextDraw {
  const taking = seats.length > 0 ? seats : stage.participants;
  const input = withThoseAway(tournament, stage, stage.rounds.length + 1, taking);
  const draw = formatOf(stage.format).draw(input);
  if (draw.rounds.length > 0) return { stage, seats, draw };
  // So many have left that a later stage has no match for those who remain.
  if (scheduleOf(stage) !== 'round-by-round') refuse('formats.nothing-to-play');
  return refuse('tournament.too-few-here', { needed: entrantsPerTable(fieldOf(tournament)) });
}

/** From the top of the bracket down. */
function bracketPlaces(format: BracketFormat, seats: readonly Seeding[]): HatPlace[] {
  const holders = new Map(seats.map(({ seed, entrantId }) => [seed, entrantId]));
  const pairs = firstRounds(format, Math.max(...holders.keys())).flatMap((order) =>
    chunks(order, 2),
  );
  let matches = 0;
  return pairs.flatMap((pair, at): HatPlace[] => {
    const ids = pair.flatMap((seed) => holders.get(seed) ?? []);
    if (ids.length === 2) matches++;
    const bye = 2 * at + pair.findIndex((seed) => holders.has(seed));
    const [kind, number] =
      ids.length === 2 ? (['contest', matches] as const) : (['bye', bye] as const);
    return ids.map((entrantId) => ({ kind, number, entrantId }));
  });
}
