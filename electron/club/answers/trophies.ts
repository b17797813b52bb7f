// A trophy is not stored. It is the tournaments and the lines of the roll of honour that bear one
// name, whatever year or edition that goes with.
import { isNamedByDay, trophyKey, trophyName } from '#engine/records/trophy-name';
import type { Club } from '../club';
import { competitorLabels, withPeople } from '../seasons/competitor-labels';
import { keyOf, rollOfHonour, type Honour, type WinningSide } from '../seasons/honours';
import { finishedEvents, placesUpTo, type Event } from './nights';
import { titleHolders, type Leaders, type TitleHolder } from './records';
import { anyWrite, remembered } from './remembered';

export interface Trophy {
  readonly key: string;
  /** Empty for seasons that go by their year alone. */
  readonly name: string;
  readonly firstYear: number;
  readonly lastYear: number;
}

export interface Edition extends Pick<Honour, 'year' | 'title' | 'seasonId' | 'sides' | 'label'> {
  readonly tournamentId: number | null;
}

export interface TrophyView extends Trophy {
  /** The latest first. */
  readonly winners: readonly Edition[];
  readonly holders: Leaders<TitleHolder>;
}

interface Series {
  readonly key: string;
  readonly events: readonly (Event & { readonly year: number })[];
  readonly honours: readonly Honour[];
}

const seriesOf = remembered(anyWrite, (club: Club): Series[] => {
  const dated = finishedEvents(club).flatMap((event) =>
    event.date && !isNamedByDay(event.name)
      ? { ...event, year: Number(event.date.slice(0, 4)) }
      : [],
  );
  const events = Map.groupBy(dated.toReversed(), ({ name }) => trophyKey(name));
  const honours = Map.groupBy(rollOfHonour(club), ({ title }) => trophyKey(title));
  return [...new Set([...honours.keys(), ...events.keys()])]
    .map((key) => ({ key, events: events.get(key) ?? [], honours: honours.get(key) ?? [] }))
    .filter((each) => each.honours.length > 0 || each.events[0]?.year !== each.events.at(-1)?.year);
});

/** Whatever is on the roll of honour or was played in more than one year; the longest-lived first. */
export function listTrophies(club: Club): Trophy[] {
  const span = ({ firstYear, lastYear }: Trophy): number => lastYear - firstYear;
  return seriesOf(club)
    .map(headingOf)
    .sort((a, b) => span(b) - span(a) || b.lastYear - a.lastYear);
}

export function trophyView(club: Club, { key }: { key: string }): TrophyView | null {
  const series = seriesOf(club).find((each) => each.key === key);
  if (!series) return null;
  const labelOf = competitorLabels(club);
  const played = series.events.flatMap(({ tournamentId, name: title, year }): Edition[] => {
    const sides = placesUpTo(club, tournamentId, 1)
      .map(labelOf)
      .map((side): WinningSide => ({
        ...side,
        people: side.people.map((person) => ({ ...person, side: null, isTeam: false })),
      }));
    const label = sides.map(withPeople).join('; ');
    return sides.length > 0 ? [{ year, title, tournamentId, seasonId: null, sides, label }] : [];
  });

  // A year that was typed onto the roll may since have been imported too.
  const known = new Set(played.map(identityOf));
  const typed = series.honours
    .map(({ year, title, seasonId, sides, label }) => ({
      year,
      title,
      seasonId,
      sides,
      label,
      tournamentId: null,
    }))
    .filter((line) => line.seasonId !== null || !known.has(identityOf(line)));
  const winners = [...typed, ...played].sort((a, b) => b.year - a.year);
  return { ...headingOf(series), winners, holders: titleHolders(winners) };
}

function headingOf({ key, events, honours }: Series): Trophy {
  const all = [...honours, ...events.map(({ year, name }) => ({ year, title: name }))];
  all.sort((a, b) => b.year - a.year);
  const name = trophyName(all[0]?.title ?? '');
  return { key, name, firstYear: all.at(-1)?.year ?? 0, lastYear: all[0]?.year ?? 0 };
}

function identityOf({ year, sides }: Edition): string {
  const names = sides.flatMap(({ name, people }) =>
    people.length > 0 ? people.map((each) => each.name) : name,
  );
  return `${year} ${names
    .map((name) => keyOf({ personId: null, name }))
    .sort()
    .join()}`;
}
