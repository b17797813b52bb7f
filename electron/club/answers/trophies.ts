// A trophy is not stored. It is the tournaments and the lines of the roll of honour that bear one
// name, whatever year or edition that goes with.
import { statementOf } from '#db/prepared';
import type { GameId } from '#engine/games/rules';
import { trophyKey, trophyNames, type Titled } from '#engine/records/trophy-name';
import { nameKey } from '#engine/text';
import type { Club } from '../club';
import { TOURNAMENT_GAME } from '../games/rules';
import { competitorLabels, withPeople } from '../seasons/competitor-labels';
import { rollOfHonour, type Honour, type WinningSide } from '../seasons/honours';
import { finishedEvents, placesUpTo } from './nights';
import { titleHolders, type Leaders, type TitleHolder } from './records';
import { anyWrite, remembered } from '../remembered';

export interface Trophy {
  readonly key: string;
  /** Empty for seasons that go by their year alone. */
  readonly name: string;
  readonly firstYear: number;
  readonly lastYear: number;
}

export interface Edition extends Pick<Honour, 'year' | 'title' | 'seasonId' | 'sides' | 'label'> {
  readonly tournamentId: number | null;
  /** Only where the trophy has been played for in several. */
  readonly game: GameId | null;
}

export interface TrophyView extends Trophy {
  /** The latest first. */
  readonly winners: readonly Edition[];
  readonly holders: Leaders<TitleHolder>;
}

const GAME = `SELECT ${TOURNAMENT_GAME} FROM tournaments WHERE id = ?`;

interface Series {
  readonly key: string;
  readonly name: string;
  /** Both have the latest first. */
  readonly events: readonly (Titled & { readonly tournamentId: number })[];
  readonly honours: readonly Honour[];
}

function pastEvents(club: Club): Series['events'] {
  return finishedEvents(club)
    .toReversed()
    .flatMap(({ tournamentId, name: title, date }) =>
      date ? { tournamentId, title, year: Number(date.slice(0, 4)) } : [],
    );
}

const seriesOf = remembered(anyWrite, (club: Club): Series[] => {
  const all = [...rollOfHonour(club), ...pastEvents(club)].sort((a, b) => b.year - a.year);
  const nameOf = trophyNames(all);
  const named = all.flatMap((edition) => {
    const name = nameOf(edition.title);
    return name === undefined ? [] : { name, edition };
  });
  return [...Map.groupBy(named, ({ name }) => trophyKey(name))]
    .map(([key, own]) => ({
      key,
      name: own[0]?.name ?? '',
      events: own.flatMap(({ edition }) => ('tournamentId' in edition ? edition : [])),
      honours: own.flatMap(({ edition }) => ('sides' in edition ? edition : [])),
    }))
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
  const gameOf = statementOf<[number], GameId>(club.db.$client, GAME).pluck();
  const games = series.events.map(({ tournamentId }) => gameOf.get(tournamentId));
  const hasSeveral = new Set(games).size > 1;
  const played = series.events.flatMap(({ tournamentId, title, year }, index): Edition[] => {
    const sides = placesUpTo(club, tournamentId, 1)
      .map(labelOf)
      .map((side): WinningSide => ({
        ...side,
        people: side.people.map((person) => ({ ...person, side: null, isTeam: false })),
      }));
    const label = sides.map(withPeople).join('; ');
    const game = (hasSeveral && games[index]) || null;
    return sides.length > 0
      ? [{ year, title, tournamentId, game, seasonId: null, sides, label }]
      : [];
  });

  // A year that was typed onto the roll may since have been imported too.
  const isPlayed = (line: Edition): boolean =>
    played.some((each) => each.year === line.year && namesIn(line).isSubsetOf(namesIn(each)));
  const typed = series.honours
    .map(({ year, title, seasonId, sides, label }) => ({
      year,
      title,
      seasonId,
      sides,
      label,
      tournamentId: null,
      game: null,
    }))
    .filter((line) => line.seasonId !== null || !isPlayed(line));
  const winners = [...typed, ...played].sort((a, b) => b.year - a.year);
  return { ...headingOf(series), winners, holders: titleHolders(winners) };
}

function headingOf({ key, name, events, honours }: Series): Trophy {
  const years = [...honours, ...events].map(({ year }) => year);
  return { key, name, firstYear: Math.min(...years), lastYear: Math.max(...years) };
}

/** A pair may have been typed as one name. */
function namesIn({ sides }: Edition): Set<string> {
  const names = sides.flatMap(({ name, people }) => [name, ...people.map((each) => each.name)]);
  return new Set(names.flatMap((name) => name.split('/')).map((name) => nameKey(name.trim())));
}
