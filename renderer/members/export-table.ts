import type { Person } from '#club/members/people';
import type { DataTable } from '#engine/exchange/vocabulary';
import { t } from '@/app/words';

export function rosterTable(people: readonly Person[]): DataTable {
  return {
    title: t('app.places.members'),
    headings: [
      ...(['name', 'nickname', 'status'] as const).map((key) => t(`exchange.columns.${key}`)),
      t('exchange.roles.joined'),
    ],
    rows: people.map(({ name, nickname, status, joinedOn }) => [
      name,
      nickname,
      status === 'anonymous' ? null : t(`exchange.statuses.${status}`),
      joinedOn,
    ]),
  };
}
