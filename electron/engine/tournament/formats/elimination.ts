import { range, tiersBy } from '../../lists';
import { bracketPlaces, isEntrant, resolveBracket, type BracketStage } from '../bracket';
import { bracketSize, seedOrder, type BracketFormat } from '../slots';
import {
  hasTwoSides,
  type Draw,
  type DrawnMatch,
  type Field,
  type Format,
  type FormatOf,
  type FormatProblem,
} from '../stage';
import { tooFew } from './limits';

const shared = {
  schedule: 'bracket',
  eliminates: true,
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
  check(format, field) {
    const { survivors = 1 } = format;
    const most = Math.max(1, field.entrants - 1);
    if (survivors >= 1 && survivors <= most) return tooFew(field) ?? unconsoled(format, field);
    return (
      tooFew(field) ?? {
        code: 'formats.too-many-survivors',
        params: { survivors, entrants: field.entrants, most },
        field: 'survivors',
        // Two cannot be brought down to several, so only more entrants would help.
        nearest: most > 1 ? { ...format, survivors: most } : null,
      }
    );
  },
};

/** Where nearly all have byes, round 1 has one loser, and nobody for them to play. */
function unconsoled(format: FormatOf<'knockout'>, { entrants }: Field): FormatProblem | null {
  const beaten = entrants - bracketSize(entrants, format.survivors) / 2;
  if (!format.consolation || beaten > 1) return null;
  return {
    code: 'formats.no-consolation',
    params: { entrants },
    field: 'format',
    nearest: { ...format, consolation: false },
  };
}

const USUAL_PLAY_OFF = 4;
const LARGEST_PLAY_OFF = 64;

export const playOffs: Format<FormatOf<'play-offs'>> = {
  ...shared,
  suggest: () => ({ kind: 'play-offs', size: USUAL_PLAY_OFF }),
  check(format, field) {
    const size = Math.min(LARGEST_PLAY_OFF, bracketSize(format.size));
    if (size === format.size) return tooFew(field);
    return {
      code: 'formats.play-off-size',
      params: { most: LARGEST_PLAY_OFF },
      field: 'size',
      nearest: { ...format, size },
    };
  },
};

export const doubleElimination: Format<FormatOf<'double-elimination'>> = {
  ...shared,
  suggest: () => ({ kind: 'double-elimination', secondFinal: false }),
};

function roundSizes(format: BracketFormat, field: Field): number[] {
  const layout = 'layout' in format ? format.layout : undefined;
  const seeds = layout
    ? seedOrder(layout.length).filter((_, at) => layout[at])
    : range(field.entrants).map((index) => index + 1);
  const entrants = seeds.map((seed) => ({ id: seed, seed }));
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
