import type { Person } from '#club/members/people';
import type { RegisterTable } from '#club/members/register-columns';
import type { DataTable } from '#engine/exchange/vocabulary';
import { t } from '@/app/words';

export function rosterTable(
  people: readonly Person[],
  { headings, rows }: RegisterTable,
): DataTable {
  const cells = new Map(rows);
  return {
    title: t('app.places.members'),
    headings: [
      ...(['name', 'nickname', 'status'] as const).map((key) => t(`exchange.columns.${key}`)),
      t('exchange.roles.joined'),
      ...headings,
    ],
    rows: people.map(({ id, name, nickname, status, joinedOn }) => [
      name,
      nickname,
      status === 'anonymous' ? null : t(`exchange.statuses.${status}`),
      joinedOn,
      ...(cells.get(id) ?? headings.map(() => null)),
    ]),
  };
}
