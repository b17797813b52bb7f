// Tournaments and friendlies. Two secretaries may well enter different fixtures of one league, so a
// tournament that both have changed is merged sheet by sheet, as long as its draw is the same.
import { hash } from 'node:crypto';
import { statementOf } from '#db/prepared';
import { message, type Message } from '#engine/refusal';
import { betweenScores, nameKey } from '#engine/text';
import { formatThirds } from '#engine/thirds';
import { isInThirds, type Measure } from '#engine/vocabulary';
import { subjectNames } from '../history/subjects';
import type { Step } from './differences';
import { addressesIn, LINKED_TABLES } from './links';
import type { Merger } from './merger';
import { prevailing, subjectOf, type Pair, type Touch } from './pairing';
import type { Copy, Entries, Entry } from './parting';
import { isSweeping, latest, withCardPlay, type Kind, type Thing } from './things';
import { contentOf, partsOf, readTree, rowsIn, type Resolver, type Tree } from './trees';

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

const PLAYED_MATCHES = 'SELECT match_id FROM played_games JOIN games ON games.id = game_id';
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
/** These name a tournament, and change nothing of it. */
const ABOUT_IT = /^(seasons|pictures|hall)\./;

export const isNewPicture = ({ key }: Entry): boolean => key === 'pictures.log.added';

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

const ALL_FRIENDLIES = `
  SELECT id, date, (
    SELECT record -> 'hands' FROM games JOIN played_games ON game_id = games.id
    JOIN played_deals ON played_game_id = played_games.id
    WHERE match_id = matches.id AND json_valid(record) ORDER BY played_deals.id LIMIT 1) AS birthmark
  FROM matches WHERE tournament_id IS NULL ORDER BY id`;

export const FRIENDLIES: Kind = {
  table: 'matches',
  sort: 'friendlies',
  subject: 'match',
  madeBy: subjectOf(/^sheet\.log\.friendly-started$/, 'match'),
  mayHaveMade: (copy) =>
    copy.since.has(/^(sheet\.log\.friendly-started|exchange\.|merging\.)/) || hasCardPlay(copy),
  list: ({ club, sqlite }, resolve) =>
    sqlite
      .prepare<[], { id: number; date: string | null; birthmark: string | null }>(ALL_FRIENDLIES)
      .all()
      .map((row) => ({
        ...row,
        name: subjectNames(club, { match: row.id }).match ?? '',
        isPlayed: row.birthmark !== null,
        keys: [hash('sha256', contentOf(readTree(sqlite, 'matches', row.id), resolve))],
      })),
  changes: (entries, { id }) => entries.about('match', id).filter(({ key }) => !ABOUT_IT.test(key)),
  mayBeChangedBy: ({ key }, _thing, twin) => !twin && /friendly-started|^exchange\./.test(key),
  // Earlier formats did not note which was deleted.
  isDeleted: (entries, { id }) =>
    [...entries.about('match', id), ...entries.unnamed].some(
      ({ key }) => key === 'sheet.log.friendly-deleted',
    ),
  isInUse: ({ news }, { id }) => news.about('match', id).some(isNewPicture),
  describe: (copy, { id }) => [scoreOf(copy, id)],
};

/** The card table makes friendlies and guests, and the log says nothing of it. */
export function hasCardPlay({ sqlite }: Copy): boolean {
  return sqlite.prepare(PLAYED_MATCHES).get() !== undefined;
}

export function changesOf(entries: Entries, { id }: Pick<Thing, 'id'>): Entry[] {
  return entries.about('tournament', id).filter(({ key }) => !ABOUT_IT.test(key));
}

/** Amounts stay in the money in which they were paid. */
function keepCurrency({ here, there }: Merger, tournamentId: number): void {
  const theirs = there.sqlite.prepare('SELECT currency FROM club').pluck().get();
  const update = `UPDATE tournaments SET currency = :theirs
    WHERE id = :tournamentId AND currency IS NULL AND :theirs IS NOT (SELECT currency FROM club)`;
  here.sqlite.prepare(update).run({ theirs, tournamentId });
}

const SCORES = `
  SELECT measure, state, coalesce(score, running_score) AS score, place FROM sides
  JOIN cached_sides ON side_id = sides.id JOIN cached_matches USING (match_id)
  WHERE match_id = ? ORDER BY position`;

interface SideScore {
  readonly measure: Measure;
  readonly state: string;
  readonly score: number | null;
  readonly place: number | null;
}

function scoreOf({ sqlite }: Copy, matchId: number): Message {
  const sides = statementOf<[number], SideScore>(sqlite, SCORES).all(matchId);
  if (sides.every(({ state }) => state === 'blank')) return message('merging.about.blank');
  const scores = sides.map(({ measure, score, place }) =>
    score === null
      ? `${Number(place === 1)}`
      : isInThirds(measure)
        ? formatThirds(score)
        : `${score}`,
  );
  return message('merging.about.text', { text: scores.join(betweenScores(scores)) });
}

/** The rows of a tournament that its sheets refer to. */
const SKELETON = ['tournaments', 'stages', 'rounds', 'entrants'];

function sheetBySheet(
  merger: Merger,
  pair: Pair<Tournament>,
  trees: Pair<Tree>,
): Step[] | undefined {
  const { here, there } = merger;
  const drawOf = (side: 'here' | 'there'): string => {
    const copy = merger[side];
    const addresses = addressesIn(copy.sqlite, pair[side].id, merger.comparing(copy));
    const sizes = SKELETON.map((table) => rowsIn(trees[side], table).length);
    return JSON.stringify([sizes, LINKED_TABLES.map((table) => [...addresses[table].values()])]);
  };
  if (pair.here.isImported || pair.there.isImported || drawOf('here') !== drawOf('there'))
    return undefined;

  const alongside = (table: string): [number, number][] =>
    rowsIn(trees.there, table).map(({ id }, at) => [id, rowsIn(trees.here, table)[at]?.id ?? 0]);
  const inner = new Map(SKELETON.map((table) => [table, new Map(alongside(table))]));
  const through =
    (outer: Resolver): Resolver =>
    (table, id) =>
      inner.get(table)?.get(id) ?? outer(table, id);
  const areEqual = (both: Pair<Tree>): boolean =>
    contentOf(both.here, merger.comparing(here)) ===
    contentOf(both.there, through(merger.comparing(there)));
  const { name: title, date } = pair.here;
  const resolve = through(merger.resolve);

  const steps: Step[] = [];
  const following: (() => void)[] = [];
  for (const [otherId, ownId] of alongside('matches')) {
    const sheets = {
      here: readTree(here.sqlite, 'matches', ownId),
      there: readTree(there.sqlite, 'matches', otherId),
    };
    if (areEqual(sheets)) continue;
    const changes = {
      here: here.news.about('match', ownId),
      there: there.news.about('match', otherId),
    };
    const touchOf = (side: 'here' | 'there'): Touch => {
      if (changes[side].some(({ key }) => !ABOUT_IT.test(key))) return 'yes';
      const isWritten = rowsIn(sheets[side], 'games').length > 0;
      return isWritten && (pair.isByKey || merger[side].news.unnamed.some(isSweeping))
        ? 'maybe'
        : 'no';
    };
    const touches = withCardPlay(
      merger,
      { here: touchOf('here'), there: touchOf('there') },
      sheets,
    );
    const take = (): void => merger.replace(sheets, { kept: ['matches'], title, resolve });
    const winner = prevailing(touches.here, touches.there);
    if (touches.here === 'no' && touches.there === 'no') following.push(take);
    if (winner === 'here') continue;
    steps.push({
      id: `sheet ${otherId}`,
      sort: 'tournaments',
      outcome: winner ? 'changed' : 'conflict',
      name: `${title}: ${subjectNames(here.club, { match: ownId }).match}`,
      date,
      here: [scoreOf(here, ownId), ...latest(here, changes.here)],
      there: [scoreOf(there, otherId), ...latest(there, changes.there)],
      take,
    });
  }

  // All else is one thing, with the sheets that it has changed, as a withdrawal does.
  const withoutSheets = (tree: Tree): Tree =>
    new Map([...tree].filter(([table]) => !partsOf('matches').has(table)));
  const frames = { here: withoutSheets(trees.here), there: withoutSheets(trees.there) };
  const changesTo = (side: 'here' | 'there'): Entry[] =>
    changesOf(merger[side].news, pair[side]).filter(({ subjects }) => !subjects.match);
  const touchOf = (side: 'here' | 'there'): Touch =>
    changesTo(side).length > 0 || pair.isByKey || merger[side].news.unnamed.some(isSweeping)
      ? 'maybe'
      : 'no';
  const winner = prevailing(touchOf('here'), touchOf('there'));
  if (winner === 'here' || (areEqual(frames) && (!winner || following.length === 0))) return steps;
  const frame: Step = {
    id: `frame ${pair.there.id}`,
    sort: 'tournaments',
    outcome: winner ? 'changed' : 'conflict',
    name: title,
    date,
    here: [message('merging.about.frame'), ...latest(here, changesTo('here'))],
    there: [message('merging.about.frame'), ...latest(there, changesTo('there'))],
    take() {
      merger.replace(frames, { kept: SKELETON, title });
      keepCurrency(merger, pair.here.id);
      for (const take of following) take();
    },
  };
  return [frame, ...steps];
}
