import { closeClub, createClubFile, openClub } from '#club/club-file';
import { transact } from '#club/transaction';
import { SEED_LIMIT, seededRandom } from '#engine/random';
import { Story } from './story';

const SEED = 1934;

/** Writes the example club to a new file: always the same results, dated back from `now`. */
export function createExample(file: string, name: string, now: Date): void {
  const random = seededRandom(SEED);
  createClubFile(file, { name, scoring: 'thirty-four', kind: 'example' });
  const club = openClub(file, { newSeed: () => random.below(SEED_LIMIT) });

  try {
    // Nothing is lost if this is cut short: the example is made afresh each time.
    club.db.$client.pragma('synchronous = OFF');
    club.db.$client.pragma('journal_mode = MEMORY');
    for (const [day, happen] of new Story(random).episodes()) {
      const then = new Date(now.getFullYear(), now.getMonth(), now.getDate() + day, 12);
      const thatDay = { ...club, now: () => then };
      transact(thatDay, () => happen(thatDay), { confirmed: true, undoable: false });
    }
  } finally {
    closeClub(club);
  }
}
