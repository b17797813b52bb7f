// What the screens' lists look like as tables for export.
import type { Person } from '#club/members/people';
import type { Table } from '#engine/exchange/vocabulary';
import { t } from '@/app/words';

export function rosterTable(people: readonly Person[]): Table {
  return {
    title: t('app.places.members'),
    headings: headings('name', 'nickname', 'status'),
    rows: people.map(({ name, nickname, status }) => [
      name,
      nickname,
      t(`exchange.statuses.${status}`),
    ]),
  };
}

function headings(...keys: string[]): string[] {
  return keys.map((key) => t(`exchange.columns.${key}`));
}
