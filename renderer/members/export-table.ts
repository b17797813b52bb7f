import type { Person } from '#club/members/people';
import type { DataTable } from '#engine/exchange/vocabulary';
import { registerColumns, type RegisterEntry } from '#engine/register';
import { t } from '@/app/words';

export function rosterTable(
  people: readonly Person[],
  register: ReadonlyMap<number, RegisterEntry>,
): DataTable {
  const { headings, cellsOf } = registerColumns(register, {
    detail: (detail) => t(`members.register.${detail}`),
    dues: (year) => t('members.dues.column', { year }),
    paid: t('members.dues.yes'),
  });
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
      ...cellsOf(id),
    ]),
  };
}
