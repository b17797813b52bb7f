// Every sort of thing that a club holds, but for its people, in the order in which they are written.
import { statementOf } from '#db/prepared';
import { message, type Message } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { NO_NAME } from '../names';
import { nightsOf } from '../seasons/nights';
import { changesOf } from './events';
import { FRIENDLIES } from './friendlies';
import { subjectOf } from './pairing';
import type { Copy, Entry } from './parting';
import { PICTURES } from './pictures';
import type { Kind, Thing } from './things';
import { TOURNAMENTS } from './tournaments';

function rowsOf<Row>({ sqlite }: Copy, query: string, ...params: unknown[]): Row[] {
  return statementOf<unknown[], Row>(sqlite, query).all(...params);
}

const hasKey = (entries: readonly Entry[], key: string): boolean =>
  entries.some((entry) => entry.key === key);

const OWN_GAMES: Kind = {
  table: 'own_games',
  sort: 'games',
  subject: 'game',
  madeBy: subjectOf(/^games\.log\.created$/, 'game'),
  mayHaveMade: ({ since }) => since.has(/^merging\./),
  list: (copy) =>
    rowsOf<Thing>(copy, 'SELECT id, name FROM own_games ORDER BY id').map((game) => ({
      ...game,
      keys: [nameKey(game.name)],
    })),
  changes: (entries, { id }) => entries.about('game', id),
  isDeleted: (entries, { id }) => hasKey(entries.about('game', id), 'games.log.deleted'),
  isInUse: (copy, { id }) =>
    rowsOf(
      copy,
      `SELECT 1 FROM tournaments WHERE rules ->> 'id' = :game
      UNION ALL SELECT 1 FROM cached_matches WHERE game = :game
      UNION ALL SELECT 1 FROM seasons WHERE game = :game LIMIT 1`,
      { game: `own-${id}` },
    ).length > 0,
};

/** Earlier formats noted only the year of a line of the roll of honour. */
const isOfHonour = ({ key, params }: Entry, id: number | null, year: number | null): boolean =>
  key.startsWith('seasons.log.honour-') &&
  (params.line ? params.line === id : year === null || params.year === `${year}`);

function winnersOf(copy: Copy, honourId: number | null): Message[] {
  const names = rowsOf<{ name: string | null }>(
    copy,
    `SELECT coalesce(people.name, honour_winners.name) AS name FROM honour_winners
    LEFT JOIN people ON people.id = person_id WHERE honour_id = ? ORDER BY honour_winners.id`,
    honourId,
  ).map(({ name }) => name || NO_NAME);
  return names.length > 0 ? [message('merging.about.winner', { entrant: names.join(' / ') })] : [];
}

interface Season extends Thing {
  readonly closedOn: string | null;
  readonly honourId: number | null;
  readonly year: number | null;
  readonly frozenNights: number | null;
  /** Its tournaments, while it is open. */
  nights(): number[];
}

const SEASONS: Kind<Season> = {
  table: 'seasons',
  sort: 'seasons',
  subject: 'season',
  madeBy: subjectOf(/^seasons\.log\.created$/, 'season'),
  isReserved: true,
  mayHaveMade: ({ since }) => since.has(/^(exchange|past|merging)\./),
  list: (copy) =>
    rowsOf<Season>(
      copy,
      `SELECT seasons.id, name, closed_on AS closedOn, honours.id AS honourId, year,
        iif(json_valid(frozen_nights), json_array_length(frozen_nights), NULL) AS frozenNights
      FROM seasons LEFT JOIN honours ON season_id = seasons.id ORDER BY 1`,
    ).map((season) => ({
      ...season,
      keys: [nameKey(season.name)],
      nights: () => nightsOf(copy.club, { seasonId: season.id }).map((night) => night.tournamentId),
    })),
  changes: (entries, { id }) =>
    entries.about('season', id).filter(({ subjects }) => !subjects.tournament),
  mayBeChangedBy: (entry, { closedOn, honourId, year }) =>
    closedOn !== null && isOfHonour(entry, honourId, year),
  // One copy has closed it, and the other has played on.
  mayHaveChanged: (entries, season, twin) =>
    !season.closedOn &&
    !!twin?.closedOn &&
    (hasKey(entries.unnamed, 'exchange.log.tournaments') ||
      season.nights().some((id) => changesOf(entries, { id }).length > 0)),
  isDeleted: (entries, { id }) => hasKey(entries.about('season', id), 'seasons.log.deleted'),
  describe: (copy, { closedOn, honourId, frozenNights, nights }) => [
    message(closedOn ? 'merging.about.closed' : 'merging.about.open'),
    message('merging.about.nights', { count: (closedOn ? frozenNights : nights().length) ?? 0 }),
    ...(closedOn ? winnersOf(copy, honourId) : []),
  ],
};

interface Honour extends Thing {
  readonly year: number;
  readonly winners: string;
}

const HONOURS: Kind<Honour> = {
  table: 'honours',
  sort: 'honours',
  madeBy: ({ key, params }) =>
    key === 'seasons.log.honour-written' && params.isNew ? Number(params.line) : undefined,
  mayHaveMade: ({ since }) =>
    since.has(/^(seasons\.log\.honour-written|(exchange|past|merging)\.)/),
  list: (copy, resolve) =>
    rowsOf<Honour>(
      copy,
      'SELECT id, title AS name, year FROM honours WHERE season_id IS NULL ORDER BY id',
    ).map((line) => {
      const winners = rowsOf<{ personId: number | null; name: string | null }>(
        copy,
        'SELECT person_id AS personId, name FROM honour_winners WHERE honour_id = ?',
        line.id,
      )
        .map(({ personId, name }) => (personId ? resolve('people', personId) : nameKey(name ?? '')))
        .sort()
        .join();
      const key = `${line.year} ${nameKey(line.name)}`;
      return { ...line, winners, date: `${line.year}`, keys: [`${key} ${winners}`, key] };
    }),
  changes: () => [],
  mayBeChangedBy: (entry, { id, year }) =>
    isOfHonour(entry, id, year) || entry.key === 'past.log.honours',
  areAlike: (one, other) => one.year === other.year && one.winners === other.winners,
  isDeleted: ({ unnamed }, { id, year }) =>
    hasKey(
      unnamed.filter((entry) => isOfHonour(entry, id, year)),
      'seasons.log.honour-deleted',
    ),
  describe: (copy, { id }) => winnersOf(copy, id),
};

interface Weight extends Thing {
  readonly season: number;
  readonly tournament: number;
  readonly weight: number;
}

const WEIGHTS: Kind<Weight> = {
  table: 'season_weights',
  sort: 'seasons',
  isImplied: true,
  isOnlyByKey: true,
  mayHaveMade: () => true,
  list: (copy, resolve) =>
    rowsOf<Weight>(
      copy,
      `SELECT season_weights.id, season_id AS season, tournament_id AS tournament, weight, date,
        seasons.name || ': ' || tournaments.name AS name
      FROM season_weights JOIN seasons ON seasons.id = season_id
      JOIN tournaments ON tournaments.id = tournament_id ORDER BY 1`,
    ).map((row) => ({
      ...row,
      owners: [
        ['seasons', row.season],
        ['tournaments', row.tournament],
      ],
      keys: [`${resolve('seasons', row.season)} ${resolve('tournaments', row.tournament)}`],
    })),
  changes: (entries, { season, tournament }) =>
    entries.about('season', season).filter(({ subjects }) => subjects.tournament === tournament),
  isDeleted: () => false,
  describe: (_copy, { weight }) => [message('merging.about.weight', { weight })],
};

const REGULATIONS: Kind = {
  table: 'regulations',
  sort: 'regulations',
  subject: 'regulation',
  mayHaveMade: ({ since }) => since.has(/^(regulations\.log\.saved|merging\.)/),
  list: (copy) =>
    rowsOf<Thing & { kind: string }>(
      copy,
      'SELECT id, name, kind FROM regulations ORDER BY id',
    ).map((row) => ({ ...row, keys: [`${row.kind} ${nameKey(row.name)}`] })),
  changes: (entries, { id }) => entries.about('regulation', id),
  isDeleted: (entries, { id }) =>
    hasKey(entries.about('regulation', id), 'regulations.log.deleted'),
};

export const KINDS: readonly Kind[] = [
  OWN_GAMES,
  TOURNAMENTS,
  FRIENDLIES,
  SEASONS,
  HONOURS,
  WEIGHTS,
  PICTURES,
  REGULATIONS,
];
