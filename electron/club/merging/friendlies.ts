import { hash } from 'node:crypto';
import { subjectNames } from '../history/subjects';
import { ABOUT_IT, hasCardPlay, isNewPicture, scoreOf } from './events';
import { subjectOf } from './pairing';
import type { Kind } from './things';
import { contentOf, readTree } from './trees';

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
