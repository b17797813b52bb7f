import { range, tiersBy } from '../../lists';
import { bracketPlaces, isEntrant, resolveBracket, type BracketStage } from '../bracket';
import type { BracketFormat } from '../slots';
import {
  hasTwoSides,
  type Draw,
  type DrawnMatch,
  type Field,
  type Format,
  type FormatOf,
} from '../stage';
import { tooFew } from './limits';

const shared = {
  schedule: 'bracket',
  defaultTiebreaks: ['head-to-head', 'difference', 'scored'],
  fits: hasTwoSides,
  check: (_: BracketFormat, field: Field) => tooFew(field),
  roundSizes,
  draw,
  places: bracketPlaces,
} as const;

export const knockout: Format<FormatOf<'knockout'>> = {
  ...shared,
  suggest: () => ({ kind: 'knockout', thirdPlace: false }),
};

export const doubleElimination: Format<FormatOf<'double-elimination'>> = {
  ...shared,
  suggest: () => ({ kind: 'double-elimination', secondFinal: false }),
};

function roundSizes(format: BracketFormat, field: Field): number[] {
  const entrants = range(field.entrants).map((id) => ({ id, seed: id + 1 }));
  return draw({ format, entrants, matches: [] }).rounds.map((round) => round.matches.length);
}

/** A bye is no match, so nobody is ever left waiting to play one. */
function draw(stage: BracketStage): Draw {
  const stored = new Set(stage.matches.map((match) => match.slot));
  const missing = resolveBracket(stage).filter(
    ({ slot, state }) => state !== 'bye' && !stored.has(slot),
  );
  const rounds = tiersBy(missing, (slot) => -slot.round).map((slots) => ({
    number: slots[0]?.round ?? 1,
    matches: slots.map(({ slot, sides, sources }): DrawnMatch => ({
      kind: 'contest',
      sides: sides.map((side, index) => ({
        entrants: isEntrant(side) ? [side] : [],
        source: sources[index] ?? null,
      })),
      group: null,
      slot,
      mustDecide: true,
    })),
  }));
  return { rounds, rematches: [] };
}
