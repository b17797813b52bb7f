// What stands in the cells of the paper sheet.
import type { GameView, RowView, SheetView } from '#club/sheets/view';
import { isInThirds } from '#engine/vocabulary';
import { say, t } from '@/app/words';
import { formatCredit, sideNames } from '@/score/wording';

export interface Cell {
  /** What the row adds to this side. */
  readonly credit: string;
  readonly notes: readonly string[];
}

export function cellOf({ measure }: GameView, row: RowView, side: number): Cell {
  const credit = row.credit[side] ?? 0;
  // Where every side scores in every deal, a 0 is written as on paper.
  const writesZero = isInThirds(measure) || measure === 'points';
  const isSilent = credit === 0 && (row.open || !row.counts || !writesZero);
  return {
    credit: isSilent ? '' : formatCredit(credit, measure),
    notes: (row.notes[side] ?? []).map(say),
  };
}

/** How the game ended, where its rows do not say. */
export function endingNote(sheet: SheetView, { ending, reached }: GameView): string | null {
  const names = sideNames(sheet);
  const absent = names.filter((_, side) => sheet.sides[side]?.forfeited);
  if (absent.length > 0) return t('sheet.endings.forfeit', { name: absent.join(', ') });
  if (!reached) return t('sheet.status.not-reached');
  if (!ending) return null;

  if (ending.kind === 'claim') {
    const name = names[ending.side] ?? '';
    return t(`sheet.endings.${ending.right ? 'right' : 'wrong'}-claim`, { name });
  }
  const note = t(`sheet.endings.${ending.kind}`);
  return 'stopped' in ending && ending.stopped ? `${note} · ${t('sheet.endings.clock')}` : note;
}
