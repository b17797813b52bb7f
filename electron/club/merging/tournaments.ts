import { statementOf } from '#db/prepared';
import { message } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { subjectNames } from '../history/subjects';
import { changesOf, isNewPicture, keepCurrency, PLAYED_MATCHES } from './events';
import { subjectOf } from './pairing';
import { sheetBySheet } from './sheet-by-sheet';
import type { Kind, Thing } from './things';

interface Tournament extends Thing {
  readonly isImported: boolean;
  /** Importing it again makes its entrants anew. */
  readonly firstEntrant: number | null;
}

interface TournamentRow extends Pick<Tournament, 'id' | 'name' | 'firstEntrant'> {
  readonly date: string | null;
  readonly origin: string;
  readonly seed: number;
  readonly fileName: string | null;
  readonly fileDate: string | null;
  readonly isPlayed: number;
  /** The people in first place, as JSON. */
  readonly winners: string;
}

const ALL_TOURNAMENTS = `
  SELECT tournaments.id, name, date, origin, draw_seed AS seed,
    imported_name AS fileName, imported_date AS fileDate,
    (SELECT min(id) FROM entrants WHERE tournament_id = tournaments.id) AS firstEntrant,
    (SELECT json_group_array(person_id) FROM cached_places JOIN entrant_people USING (entrant_id)
      WHERE cached_places.tournament_id = tournaments.id AND place = 1) AS winners,
    tournaments.id IN (
      SELECT tournament_id FROM matches WHERE id IN (${PLAYED_MATCHES})) AS isPlayed
  FROM tournaments LEFT JOIN corrections ON tournament_id = tournaments.id ORDER BY 1`;
const PROGRESS = `
  SELECT (SELECT count(*) FROM entrants WHERE tournament_id = :id) AS entrants,
    (SELECT count(*) FROM matches JOIN cached_matches ON match_id = id
      WHERE tournament_id = :id AND kind = 'contest' AND +state = 'finished') AS results,
    (SELECT entrant_id FROM cached_places WHERE tournament_id = :id AND place = 1
      AND (SELECT finished FROM tournaments WHERE id = :id)) AS winner`;

const CREATED = /^tournament\.log\.(created|copied)$/;

export const TOURNAMENTS: Kind<Tournament> = {
  table: 'tournaments',
  sort: 'tournaments',
  subject: 'tournament',
  madeBy: subjectOf(CREATED, 'tournament'),
  isReserved: true,
  mayHaveMade: () => true,
  list: (copy, resolve) =>
    copy.sqlite
      .prepare<[], TournamentRow>(ALL_TOURNAMENTS)
      .all()
      .map(({ origin, seed, fileName, fileDate, isPlayed, winners, ...row }) => {
        const isImported = origin === 'import';
        const isOwn = copy.since.about('tournament', row.id).some(({ key }) => CREATED.test(key));
        const key = `${nameKey(row.name)} ${row.date}`;
        const wonBy = (JSON.parse(winners) as number[]).map((id) => resolve('people', id)).sort();
        return {
          ...row,
          isImported,
          isPlayed: isPlayed === 1,
          birthmark: `${seed}`,
          isOwn,
          // Two evenings that were run in the app are two, even under one name on one day.
          keys: [
            `${seed} ${row.date}`,
            `${seed} ${nameKey(row.name)}`,
            isImported ? `${key} ${wonBy}` : null,
            isImported ? key : null,
            isImported ? (fileName ? `${nameKey(fileName)} ${fileDate}` : key) : null,
          ],
        };
      }),
  changes: changesOf,
  mayBeChangedBy: ({ key, params }, { id, isImported, firstEntrant }, twin) =>
    key === 'exchange.log.tournaments' &&
    isImported &&
    // Earlier formats did not note which were replaced.
    `${params.replaced ?? id}`.split(' ').includes(`${id}`) &&
    firstEntrant !== twin?.firstEntrant,
  isDeleted: (entries, { id }) =>
    entries.about('tournament', id).some(({ key }) => key === 'tournament.log.deleted'),
  describe({ club, sqlite }, { id }) {
    const progress = statementOf<[object], Record<'entrants' | 'results' | 'winner', number>>(
      sqlite,
      PROGRESS,
    );
    const { entrants = 0, results = 0, winner } = progress.get({ id }) ?? {};
    return [
      message('merging.about.entrants', { count: entrants }),
      ...(results > 0 ? [message('merging.about.results', { count: results })] : []),
      ...(winner ? [message('merging.about.winner', subjectNames(club, { entrant: winner }))] : []),
    ];
  },
  isInUse: ({ news }, { id }) => news.about('tournament', id).some(isNewPicture),
  split: sheetBySheet,
  beforeWriting: (merger, _thing, twin) => twin && merger.links.keep(twin.id),
  afterWriting: keepCurrency,
};
