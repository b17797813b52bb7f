// Builds stages from a short notation, and plays them out.
import { range } from '#engine/lists';
import type { Random } from '#engine/random';
import { defaultStandingsRules } from '#engine/tournament/defaults';
import { formatOf } from '#engine/tournament/formats';
import { groupOfSeed } from '#engine/tournament/groups';
import type { MatchResult } from '#engine/tournament/results';
import type { Draw, Stage } from '#engine/tournament/stage';
import type { StageFormat } from '#engine/tournament/vocabulary';

/** Entrants are numbered from 1, in the order of their seeds. */
export function stageOf<F extends StageFormat>(format: F, size: number, more = {}): Stage<F> {
  const groups = format.kind === 'round-robin' && format.groups > 1 ? format.groups : null;
  const { sidesPerMatch = 2 }: { sidesPerMatch?: number } = more;
  return {
    format,
    entrants: range(size).map((index) => ({
      id: index + 1,
      seed: index + 1,
      group: groups && groupOfSeed(index + 1, groups),
    })),
    matches: [],
    rules: defaultStandingsRules(format, sidesPerMatch),
    measure: 'truco-points',
    direction: 'higher',
    sidesPerMatch,
    seed: 1,
    ...more,
  };
}

/** A string a round: `1-2 21:14` is a score, `1>2` a win alone, `1!2` 2's forfeit, `1-2` unplayed. */
export function rounds(...written: string[]): MatchResult[] {
  return written.flatMap((text, index) => text.split(', ').map((one) => matchOf(one, index + 1)));
}

function matchOf(text: string, round: number): MatchResult {
  const [who, what] = text.split(' ');
  if (what === 'bye' || what === 'rest' || what === 'excused') {
    return { round, kind: what, sides: [{ entrants: [Number(who)], place: null, score: null }] };
  }
  const scores = what?.split(':').map(Number);
  const sides = who.split(/[->!]/).map((side, index) => ({
    entrants: side.split('+').map(Number),
    score: scores?.[index] ?? null,
    place: scores
      ? 1 + scores.filter((score) => score > scores[index]).length
      : who.includes('>')
        ? index + 1
        : null,
    forfeited: who.includes('!') && index === 1,
  }));
  return { round, kind: 'contest', sides };
}

export function withResult(match: MatchResult, random: Random, draws = true): MatchResult {
  if (match.kind !== 'contest') return match;
  const scores = match.sides.map((_, index) => random.below(6) * 5 + (draws ? 0 : index));
  const sides = match.sides.map((side, index) => ({
    ...side,
    score: scores[index],
    place: 1 + scores.filter((score) => score > scores[index]).length,
  }));
  return { ...match, sides };
}

export function playNextDraw<S extends Stage>(stage: S, random: Random): S {
  const drawn = unplayedMatches(formatOf(stage.format).draw(stage));
  return { ...stage, matches: [...stage.matches, ...drawn.map((m) => withResult(m, random))] };
}

export function playOut<S extends Stage>(stage: S, random: Random): S {
  const next = playNextDraw(stage, random);
  return next.matches.length === stage.matches.length ? stage : playOut(next, random);
}

export function withdraw<S extends Stage>(stage: S, ...ids: number[]): S {
  const entrants = stage.entrants.map((e) => (ids.includes(e.id) ? { ...e, withdrawn: true } : e));
  return { ...stage, entrants };
}

export function seatedIn(matches: readonly MatchResult[], round: number): number[] {
  return matches
    .filter((match) => match.round === round)
    .flatMap((match) => match.sides.flatMap((side) => side.entrants))
    .sort((a, b) => a - b);
}

/** The matches of a draw, as they stand before anything is played. */
function unplayedMatches({ rounds }: Draw): MatchResult[] {
  return rounds.flatMap(({ number, matches }) =>
    matches.map(({ kind, slot, sides }) => ({
      round: number,
      kind,
      slot,
      sides: sides.map(({ entrants }) => ({ entrants, place: null, score: null })),
    })),
  );
}
