// Finds the bracket in which some matches would have been played.
import { required, type MessageParams, type RefusalCode } from '#engine/refusal';
import { resolveBracket } from '#engine/tournament/bracket';
import type { MatchResult } from '#engine/tournament/results';
import { bracketSize, seedOrder, type BracketFormat, type Slot } from '#engine/tournament/slots';
import { BRACKET } from '../reading/rounds';
import { nameOf, winnerOf, type NumberedRow, type WrittenSide } from './result-row';

export interface Bracket {
  readonly format: BracketFormat;
  readonly seeds: ReadonlyMap<string, number>;
  /** Each in the bracket's own round, with its sides in the slot's order. */
  readonly matches: readonly (NumberedRow & { readonly slot: Slot })[];
  readonly hasFinal: boolean;
}

/** The first match that no bracket could hold, and why. */
export interface Misfit {
  readonly code: RefusalCode;
  readonly row: NumberedRow;
  readonly side?: WrittenSide;
  readonly params?: MessageParams;
}

type Places = (string | null)[];

/** A ladder of challengers would fit a bracket of byes, doubling with each round. */
const MOST_PLACES_AN_ENTRANT = 16;

export function fitBracket(rows: readonly NumberedRow[]): Bracket | Misfit {
  const contests = rows.filter(({ kind }) => kind === 'contest').sort((a, b) => a.round - b.round);
  const drawn = contests.find((row) => winnerOf(row) === null);
  if (drawn) return { code: 'exchange.knockout-draw', row: drawn };

  const lostIn = new Map<string, NumberedRow>();
  const unbeaten = contests.filter((row) => {
    if (row.sides.some(({ key }) => lostIn.has(key))) return false;
    lostIn.set(required(row.sides[1 - required(winnerOf(row))]).key, row);
    return true;
  });
  const tree = treeOf(unbeaten);
  if ('code' in tree) return tree;

  const order = seedOrder(tree.places.length);
  const seeds = new Map(
    tree.places.flatMap((key, at) => (key === null ? [] : [[key, required(order[at])]])),
  );
  const hasLosers = contests.some(
    ({ round }) => round >= BRACKET.winnersFinal && round <= BRACKET.losersFinal,
  );
  const filled = (hasLosers ? DOUBLE : SINGLE).map((format) => ({
    format,
    ...fill(format, seeds, contests),
  }));
  const fitting = filled.find(({ left }) => left.length === 0);
  if (fitting) {
    const hasFinal =
      tree.hasFinal && (!hasLosers || contests.some(({ round }) => round === BRACKET.final));
    return { format: fitting.format, seeds, matches: fitting.matches, hasFinal };
  }

  const row = required(filled.at(-1)?.left[0]);
  const side = row.sides.find(({ key }) => lostIn.get(key) && lostIn.get(key) !== row);
  if (!side || hasLosers) return { code: 'exchange.not-in-bracket', row };
  const params = { name: nameOf(side), earlier: required(lostIn.get(side.key)).row };
  return { code: 'exchange.knocked-out', row, side, params };
}

const SINGLE = [false, true].map((thirdPlace): BracketFormat => ({ kind: 'knockout', thirdPlace }));
const DOUBLE = [false, true].map((secondFinal): BracketFormat => ({
  kind: 'double-elimination',
  secondFinal,
}));

/** From the first round up, each match joins the parts of the bracket that its sides came through. */
function treeOf(matches: readonly NumberedRow[]): { places: Places; hasFinal: boolean } | Misfit {
  const rounds = [...Map.groupBy(matches, (row) => row.round).values()];
  const last = required(matches.at(-1));
  const isNamedEarly = last.round > BRACKET.numbered * 2 && last.round < BRACKET.winnersFinal;
  const toCome = isNamedEarly ? BRACKET.winnersFinal - last.round : 0;
  if (2 ** rounds.length > MOST_PLACES_AN_ENTRANT * (matches.length + 1)) {
    return { code: 'exchange.not-in-bracket', row: last };
  }

  const alive = new Map<string, { places: Places; row: NumberedRow }>();
  for (const [level, rows] of rounds.entries()) {
    for (const row of rows) {
      const places = row.sides.flatMap(({ key }) =>
        padded(alive.get(key)?.places ?? [key], 2 ** level),
      );
      if (places.length > 2 ** (level + 1)) return { code: 'exchange.not-in-bracket', row };
      for (const { key } of row.sides) alive.delete(key);
      alive.set(required(row.sides[required(winnerOf(row))]).key, { places, row });
    }
  }

  const hasFinal = rounds.at(-1)?.length === 1 && toCome === 0;
  const vanished = hasFinal && [...alive].find(([, { row }]) => row !== last);
  if (vanished) {
    const [key, { row }] = vanished;
    const side = required(row.sides.find((one) => one.key === key));
    return { code: 'exchange.knockout-gap', row, side, params: { name: nameOf(side) } };
  }
  const size = 2 ** rounds.length;
  if (size * alive.size > MOST_PLACES_AN_ENTRANT * 2 * (matches.length + 1)) {
    return { code: 'exchange.not-in-bracket', row: last };
  }
  const places = [...alive.values()].flatMap((part) => padded(part.places, size));
  return { places: padded(places, bracketSize(places.length)), hasFinal };
}

function padded(places: Places, size: number): Places {
  return [...places, ...Array<null>(Math.max(0, size - places.length)).fill(null)];
}

/** Plays the bracket through, giving each slot the earliest match between its two sides. */
function fill(
  format: BracketFormat,
  seeds: ReadonlyMap<string, number>,
  contests: readonly NumberedRow[],
): Pick<Bracket, 'matches'> & { left: NumberedRow[] } {
  const entrants = [...seeds.values()].map((seed) => ({ id: seed, seed }));
  const seedsOf = ({ sides }: NumberedRow): number[] => sides.map(({ key }) => seeds.get(key) ?? 0);
  const waiting = Map.groupBy(contests, (row) => String(seedsOf(row).sort()));
  const matches: Bracket['matches'][number][] = [];
  const results: MatchResult[] = [];

  for (let placed = -1; placed < matches.length;) {
    placed = matches.length;
    for (const slot of resolveBracket({ format, entrants, matches: results })) {
      const found = slot.state === 'ready' && waiting.get(String(slot.sides.toSorted()))?.shift();
      if (!found) continue;
      const row = seedsOf(found)[0] === slot.sides[0] ? found : turned(found);
      // Level scores would leave the match undecided.
      const isLevel = new Set(row.scores).size === 1;
      matches.push({
        ...row,
        scores: isLevel ? null : row.scores,
        round: slot.round,
        group: null,
        slot,
      });
      const sides = seedsOf(row).map((id, side) => ({
        entrants: [id],
        place: side === winnerOf(row) ? 1 : 2,
        score: null,
      }));
      results.push({ round: slot.round, kind: 'contest', slot: slot.slot, sides });
    }
  }
  return { matches, left: [...waiting.values()].flat().sort((a, b) => a.round - b.round) };
}

function turned(row: NumberedRow): NumberedRow {
  const { sides, scores, winner } = row;
  return {
    ...row,
    sides: sides.toReversed(),
    scores: scores?.toReversed() ?? null,
    winner: winner === null ? null : 1 - winner,
  };
}
