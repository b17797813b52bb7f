import { danish, swiss } from './formats/by-standings';
import { doubleElimination, knockout, playOffs } from './formats/elimination';
import { drawnPartners, tables } from './formats/individuals';
import { mitchell } from './formats/mitchell';
import { roundRobin } from './formats/round-robin';
import { tableKnockout } from './formats/table-knockout';
import type { BracketFormat } from './slots';
import type { Format, FormatKind, FormatOf } from './stage';
import type { StageFormat } from './vocabulary';

export const FORMATS: { readonly [Kind in FormatKind]: Format<FormatOf<Kind>> } = {
  'round-robin': roundRobin,
  swiss,
  danish,
  knockout,
  'double-elimination': doubleElimination,
  'drawn-partners': drawnPartners,
  tables,
  mitchell,
  'play-offs': playOffs,
  'table-knockout': tableKnockout,
};

export function formatOf({ kind }: Pick<StageFormat, 'kind'>): Format {
  return FORMATS[kind];
}

export function isBracketFormat(format: StageFormat): format is BracketFormat {
  return formatOf(format).schedule === 'bracket';
}
