// The prize list and the cash sheet as rows, the same on the screen, on paper and in the hall.
import type { CashSheet, NamedAward, PrizesView } from '#club/tournaments/views/prizes';
import { awardParts } from '#engine/tournament/award-words';
import type { Award } from '#engine/tournament/prizes';
import { formats, say, t } from '@/app/words';

export interface PrizeRow {
  /** A place, or what a named prize is for. */
  readonly label: string;
  readonly entrantId?: number;
  readonly name: string | null;
  readonly prize: string;
  readonly named?: NamedAward;
}

export interface PrizeGroup {
  readonly title: string;
  readonly isOverall: boolean;
  readonly rows: readonly PrizeRow[];
}

export function prizeGroups({ lists, named, currency }: PrizesView): PrizeGroup[] {
  const worded = (award: Pick<Award, 'cents' | 'goods'>): string =>
    awardParts(award, currency).map(say).join(' + ');
  const groups = lists.map(({ category, awards }) => ({
    title: category ?? t('prizes.list.overall'),
    isOverall: category === null,
    rows: awards.map((award) => ({
      label: String(award.place),
      entrantId: award.entrant?.id,
      name: award.entrant?.name ?? null,
      prize: worded(award),
    })),
  }));
  const rows = named.map((award) => ({
    label: award.title,
    name: award.name,
    prize: worded(award),
    named: award,
  }));
  const special = { title: t('prizes.list.named'), isOverall: false, rows };
  return rows.length > 0 ? [...groups, special] : groups;
}

export interface CashLine {
  readonly label: string;
  readonly sum: string;
  readonly isTotal: boolean;
}

export function cashLines({ cash, currency }: PrizesView): CashLine[] {
  const { money, date } = formats();
  const line = (label: string, cents: number, isTotal = false): CashLine => ({
    label,
    sum: money(cents, currency).replace('-', '−'),
    isTotal,
  });
  const ifAny = (label: KeyUnder<'prizes.cash'>, cents: number): CashLine[] =>
    cents === 0 ? [] : [line(t(`prizes.cash.${label}`), cents)];
  return [
    line(t('prizes.cash.fees'), cash.paidCents),
    ...ifAny('reentries', cash.reentryCents),
    ...ifAny('owed', cash.owingCents),
    line(t('prizes.cash.takings'), cash.takingsCents, true),
    ...ifAny('added', cash.addedCents),
    ...ifAny('prizes', -cash.prizesCents),
    line(
      t(cash.leftCents < 0 ? 'prizes.cash.missing' : 'prizes.cash.left'),
      Math.abs(cash.leftCents),
      true,
    ),
    ...(cash.owingCents > 0
      ? [line(t('prizes.cash.inHand'), cash.leftCents - cash.owingCents)]
      : []),
    ...cash.evenings.map((evening) =>
      line(t('prizes.cash.takenOn', { date: date(evening.date) }), evening.cents),
    ),
  ];
}

const ACCOUNT_COLUMNS = ['paidCents', 'reentryCents', 'owingCents'] as const;

/** Those of the entries' accounts that have something in them. */
export function accountColumns(cash: CashSheet): (typeof ACCOUNT_COLUMNS)[number][] {
  return ACCOUNT_COLUMNS.filter((name) => name === 'paidCents' || cash[name] > 0);
}
