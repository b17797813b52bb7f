// What stands in the cells of the paper sheet.
import type { GameView, RowView, SheetView } from '#club/sheets/view';
import { isInThirds } from '#engine/vocabulary';
import { t } from '@/app/words';
import { bidUnit, formatCredit, inUnit, sideNames } from '../wording';

export interface Cell {
  /** What the row adds to this side. */
  readonly credit: string;
  readonly notes: readonly string[];
}

export function cellOf(sheet: SheetView, row: RowView, side: number): Cell {
  const credit = row.credit[side] ?? 0;
  const isSilent = credit === 0 && (row.open || !row.counts || !isInThirds(sheet.measure));
  return {
    credit: isSilent ? '' : formatCredit(credit, sheet.measure),
    notes: notesOf(sheet, row, side).filter((note) => note !== false),
  };
}

function notesOf({ rules }: SheetView, { entry }: RowView, side: number): (string | false)[] {
  if (entry.kind === 'void') return [side === 0 && t('sheet.paper.void')];
  if (entry.kind === 'stroke') return [];
  if (entry.kind === 'truco') {
    return (['envido', 'truco'] as const).map((part) => {
      const award = entry[part];
      return award?.side === side && t(`sheet.paper.${part}`, { points: award.points });
    });
  }
  if (entry.kind === 'chiamata') {
    const taken = inUnit(entry.taken, bidUnit(rules));
    return [
      side === entry.caller && t('sheet.paper.bid', { bid: entry.bid }),
      side === entry.caller && t('sheet.paper.took', { taken }),
      side === entry.caller && entry.partner === null && t('sheet.paper.alone'),
      side === entry.partner && t('sheet.paper.partner'),
    ];
  }

  const declared = entry.declarations
    .filter((declaration) => declaration.side === side)
    .map(({ name }) => t(`sheet.declared.${name}`));
  if (entry.kind === 'penalty')
    return [side === entry.offender && t('sheet.paper.penalty'), ...declared];
  const count = entry.taken?.[side];
  return [count !== undefined && !entry.rounded && t('sheet.thirds', { count }), ...declared];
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
  return ending.kind === 'score' && ending.stopped ? `${note} · ${t('sheet.endings.clock')}` : note;
}
