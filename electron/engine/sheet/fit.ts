// Which entries and endings belong on a match's sheet.
import { isChiamata } from '../rules';
import { declarationsOf } from './credit';
import type { DealEntry, GameEnding } from './facts';
import type { MatchTerms } from './terms';

type Table = Pick<MatchTerms, 'rules' | 'sides'>;

export function entryKinds({ rules, sides }: Table): DealEntry['kind'][] {
  if (rules.game === 'truco') return ['truco', 'stroke'];
  if (isChiamata(rules)) return ['chiamata', 'void'];
  return sides === 2 ? ['tresette', 'penalty'] : ['tresette'];
}

/** Whether an entry belongs to this game, and names only sides that are at the table. */
export function entryFits(entry: DealEntry, table: Table): boolean {
  return (
    entryKinds(table).includes(entry.kind) &&
    sidesNamed(entry).every((side) => side < table.sides) &&
    (entry.kind !== 'tresette' || (entry.taken?.length ?? table.sides) === table.sides)
  );
}

export function endingFits(ending: GameEnding, { sides }: Table): boolean {
  if ('scores' in ending) return ending.scores.length === sides;
  return !('side' in ending) || ending.side < sides;
}

function sidesNamed(entry: DealEntry): number[] {
  const declarers = declarationsOf(entry).map(({ side }) => side);
  if (entry.kind === 'penalty') return [entry.offender, ...declarers];
  if (entry.kind === 'truco') return [entry.envido?.side ?? 0, entry.truco?.side ?? 0];
  return entry.kind === 'stroke' ? [entry.side] : declarers;
}
