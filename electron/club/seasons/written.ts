// A closed season that came from a spreadsheet: a table, with no tournaments behind it.
import type { Club } from '#club/club';
import { note } from '#club/history/notes';
import { seasons } from '#db/schema/seasons';
import { refuse } from '#engine/refusal';
import { freeze, thaw, type FrozenRow } from './frozen';
import { seasonById, updateSeason, type Season, type SeasonRef } from './lookup';
import { adoptHonour, keepingCorrections } from './season-honour';
import { checkedSeasonName } from './settings';

export interface WrittenSeason extends Omit<Season, 'id' | 'gathers' | 'closedOn' | 'asWritten'> {
  readonly rows: readonly FrozenRow[];
}

/** It takes the place of the season `replaced`, and `honourId` becomes its line on the roll. */
export function storeWrittenSeason(
  club: Club,
  { rows, ...heading }: WrittenSeason,
  { replaced, honourId }: { replaced?: number; honourId?: number },
): number {
  const values = { ...heading, gathers: false, closedOn: heading.lastDate, asWritten: true };
  return keepingCorrections(club, replaced, () => {
    const id = replaced ?? club.db.insert(seasons).values(values).returning().get().id;
    updateSeason(club, id, values);
    thaw(club, id);
    freeze(club, { id, ranks: heading.ranks }, rows);
    if (honourId !== undefined) adoptHonour(club, seasonById(club, id), honourId);
    return id;
  });
}

export function retitleSeason(
  club: Club,
  input: SeasonRef & Pick<Season, 'name' | 'firstDate' | 'lastDate'>,
): void {
  const { seasonId, firstDate, lastDate } = input;
  const season = seasonById(club, seasonId);
  if (!season.asWritten) refuse('seasons.not-written', { name: season.name });
  const name = checkedSeasonName(club, input.name, seasonId);
  if (lastDate < firstDate) refuse('seasons.ends-first', {}, 'lastDate');

  keepingCorrections(club, seasonId, () => {
    const values = { name, firstDate, lastDate, closedOn: lastDate };
    updateSeason(club, seasonId, values);
    return seasonId;
  });
  note(club, 'seasons.log.changed', { season: seasonId });
}
