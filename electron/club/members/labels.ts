import type { Club } from '../club';
import { personName } from '../names';

export interface PersonLabel {
  readonly personId: number;
  readonly name: string;
}

type Row = [id: number, name: string, nickname: string | null];

/** Names for a table. Two people of one name are told apart by their nicknames. */
export function personLabels(club: Club): (personId: number) => PersonLabel {
  const sqlite = club.db.$client;
  const rows = sqlite.prepare<[], Row>('SELECT id, name, nickname FROM people').raw().all();
  const byId = new Map(rows.map((row) => [row[0], row]));
  const namesakes = Map.groupBy(rows, ([, name]) => name.toLowerCase());

  return (personId) => {
    const [, name = '', nickname] = byId.get(personId) ?? [];
    const isShared = (namesakes.get(name.toLowerCase())?.length ?? 0) > 1;
    return {
      personId,
      name: nickname && isShared ? `${name} (${nickname})` : personName({ name }),
    };
  };
}
