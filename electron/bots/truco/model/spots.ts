// The public course of a hand as a graph, built once. A turn is split into up to three small
// decisions: whether to open the envido, whether to call truco, and which card to play.

import { envidoAccepted, envidoDeclined, handWinner } from '#engine/games/truco/scoring';
import {
  ENVIDO_CALLS,
  TRUCO_CALLS,
  type EnvidoCall,
  type Saying,
} from '#engine/games/truco/vocabulary';

/** Seats are told by their part in the hand. The pie is the dealer. */
export const MANO = 0;
export const PIE = 1;

/** The first option of a betting decision says nothing, or declines a call; the second accepts it. */
export const PASS = 0;
export const ACCEPT = 1;
/** The lowest call, where none is open, and the lowest over one that is. */
export const CALL = 1;
export const RAISE = 2;

/** Stands for the points of a falta envido, which depend on the score. */
export const FALTA = -1;
/** Stands for the winner of an accepted envido, which depends on the cards. */
export const HIGHER_COUNT = -1;

interface Course {
  readonly plays: number;
  readonly trickWinners: readonly (number | null)[];
  readonly worth: number;
  readonly trucoCaller: number | null;
  readonly trucoOpen: boolean;
  /** For each truco call so far, how many cards had been played. */
  readonly calledAt: readonly number[];
  readonly envido: 'unopened' | 'open' | 'over' | 'counted';
  readonly chain: readonly EnvidoCall[];
  readonly envidoCaller: number;
  /** What the seat to act has already let pass in this turn. */
  readonly passed: 'nothing' | 'envido' | 'truco';
}

export interface Option {
  /** Null for a pass in silence, and for a card. */
  readonly saying: Saying | null;
  /** Null where the hand ends. */
  readonly next: Spot | null;
  readonly payee: number;
  readonly points: number;
}

export interface Spot extends Course {
  readonly id: number;
  readonly kind: 'envido' | 'truco' | 'card';
  readonly actor: number;
  readonly answers: boolean;
  /** A card that ends a trick has three: it loses, ties or wins. A card led has one. */
  readonly options: readonly Option[];
}

const spots: Spot[] = [];
const spotsByCourse = new Map<string, Spot>();

function spotAt(course: Course): Spot {
  const key = JSON.stringify(Object.keys(OPENING).map((field) => course[field as keyof Course]));
  let spot = spotsByCourse.get(key);
  if (!spot) {
    const fields = Object.entries({ ...course, ...decisionAt(course), id: spots.length });
    // Spreading gives objects of many shapes, which halves the speed of training.
    spot = Object.fromEntries(fields) as unknown as Spot;
    spots.push(spot);
    spotsByCourse.set(key, spot);
  }
  return spot;
}

type Decision = Pick<Spot, 'kind' | 'actor' | 'answers' | 'options'>;

function decision(
  kind: Spot['kind'],
  actor: number,
  answers: boolean,
  options: Option[],
): Decision {
  return { kind, actor, answers, options };
}

function option(saying: Saying | null, next: Course | null, payee = MANO, points = 0): Option {
  return { saying, next: next && spotAt(next), payee, points };
}

function decisionAt(course: Course): Decision {
  if (course.envido === 'open') return answerEnvido(course);

  const leader = course.trickWinners.at(-1) ?? MANO;
  const due = course.plays % 2 === 0 ? leader : 1 - leader;
  const actor = course.trucoOpen ? 1 - course.trucoCaller! : due;

  const mayOpen = course.envido === 'unopened' && course.worth === 1 && course.plays <= actor;
  if (mayOpen && course.passed === 'nothing') {
    const silence = option(null, { ...course, passed: 'envido' });
    return decision('envido', actor, false, [silence, ...envidoCalls(course, actor)]);
  }
  if (course.trucoOpen) return answerTruco(course, actor);

  const calls = course.trucoCaller === actor ? [] : trucoCalls(course, actor);
  if (calls.length > 0 && course.passed !== 'truco') {
    const silence = option(null, { ...course, passed: 'truco' });
    return decision('truco', actor, false, [silence, ...calls]);
  }
  return decision('card', actor, false, cardOptions(course, actor));
}

function envidoCalls(course: Course, actor: number): Option[] {
  const { chain } = course;
  const lowest = chain.length === 0 ? 0 : ENVIDO_CALLS.indexOf(chain.at(-1)!) + 1;
  const mayRepeat = chain.length === 1 && chain[0] === 'envido';
  return ENVIDO_CALLS.slice(mayRepeat ? 0 : lowest).map((call) =>
    option(call, { ...course, envido: 'open', chain: [...chain, call], envidoCaller: actor }),
  );
}

function answerEnvido(course: Course): Decision {
  const { chain, envidoCaller } = course;
  const actor = 1 - envidoCaller;
  const settled = { ...course, chain: [], envidoCaller: MANO };
  const stake = chain.includes('falta-envido') ? FALTA : envidoAccepted(chain, 0);
  return decision('envido', actor, true, [
    option('no-quiero', { ...settled, envido: 'over' }, envidoCaller, envidoDeclined(chain)),
    option('quiero', { ...settled, envido: 'counted' }, HIGHER_COUNT, stake),
    ...envidoCalls(course, actor),
  ]);
}

function trucoCalls(course: Course, actor: number): Option[] {
  const call = TRUCO_CALLS[course.worth - 1];
  if (!call) return [];
  const calledAt = [...course.calledAt, course.plays];
  return [
    option(call, { ...course, trucoCaller: actor, trucoOpen: true, calledAt, passed: 'nothing' }),
  ];
}

function answerTruco(course: Course, actor: number): Decision {
  const worth = course.worth + 1;
  const accepted: Course = {
    ...course,
    worth,
    trucoOpen: false,
    passed: 'nothing',
  };
  return decision('truco', actor, true, [
    option('no-quiero', null, 1 - actor, course.worth),
    option('quiero', accepted),
    ...trucoCalls(accepted, actor),
  ]);
}

function cardOptions(course: Course, actor: number): Option[] {
  const played: Course = {
    ...course,
    plays: course.plays + 1,
    passed: 'nothing',
  };
  if (course.plays % 2 === 0) return [option(null, played)];

  const envido = course.envido === 'counted' ? 'counted' : 'over';
  return [1 - actor, null, actor].map((trickWinner) => {
    const trickWinners = [...course.trickWinners, trickWinner];
    const winner = handWinner(trickWinners, MANO);
    if (winner !== null) return option(null, null, winner, course.worth);
    return option(null, { ...played, trickWinners, envido });
  });
}

const OPENING: Course = {
  plays: 0,
  trickWinners: [],
  worth: 1,
  trucoCaller: null,
  trucoOpen: false,
  calledAt: [],
  envido: 'unopened',
  chain: [],
  envidoCaller: MANO,
  passed: 'nothing',
};

export const FIRST_SPOT = spotAt(OPENING);
export const SPOTS: readonly Spot[] = spots;

/** A number that like spots of different lines share, and no two spots of one line. */
export function momentOf({ kind, plays, actor, answers, worth, chain }: Spot): number {
  const step = kind === 'card' ? 0 : kind === 'truco' ? worth : 4 + chain.length;
  return ((step * 6 + plays) * 2 + actor) * 2 + (answers ? 1 : 0);
}
