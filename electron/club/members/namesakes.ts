// How a file tells two people of one name apart: `Mario Rossi (Baffo)`, or else `Mario Rossi (2)`.
import { nameKey } from '#engine/text';
import type { Person } from './people';

/** Without a sign or a word that would join two people in a side. */
const PLAIN_NICKNAME = /^(?!.*\s[ey]\s)\p{L}[\p{L}\d '’.]*$/iu;

/**
 * By id, for those who share a name. Guests are numbered last, as the club's export lists them,
 * so the numbers hold in a club that is filled from it.
 */
export function namesakeLabels(people: readonly Person[]): Map<number, string> {
  const labels = new Map<number, string>();
  for (const namesakes of Map.groupBy(people, ({ name }) => nameKey(name)).values()) {
    if (namesakes.length < 2) continue;
    const byNickname = Map.groupBy(namesakes, ({ nickname }) => nameKey(nickname ?? ''));
    namesakes
      .sort((a, b) => Number(a.status === 'guest') - Number(b.status === 'guest') || a.id - b.id)
      .forEach(({ id, name, nickname }, index) => {
        const isOwn = byNickname.get(nameKey(nickname ?? ''))?.length === 1;
        const tells = nickname && isOwn && PLAIN_NICKNAME.test(nickname);
        labels.set(id, `${name} (${tells ? nickname : index + 1})`);
      });
  }
  return labels;
}
