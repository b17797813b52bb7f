// What the merging of tournaments, friendlies and single sheets has in common.
import { statementOf } from '#db/prepared';
import { message, type Message } from '#engine/refusal';
import { betweenScores } from '#engine/text';
import { formatThirds } from '#engine/thirds';
import { isInThirds, type Measure } from '#engine/vocabulary';
import type { Merger } from './merger';
import type { Copy, Entries, Entry } from './parting';
import type { Thing } from './things';

export const PLAYED_MATCHES = 'SELECT match_id FROM played_games JOIN games ON games.id = game_id';

/** These name a tournament, and change nothing of it. */
export const ABOUT_IT = /^(seasons|pictures|hall)\./;

export const isNewPicture = ({ key }: Entry): boolean => key === 'pictures.log.added';

/** The card table makes friendlies and guests, and the log says nothing of it. */
export function hasCardPlay({ sqlite }: Copy): boolean {
  return sqlite.prepare(PLAYED_MATCHES).get() !== undefined;
}

export function changesOf(entries: Entries, { id }: Pick<Thing, 'id'>): Entry[] {
  return entries.about('tournament', id).filter(({ key }) => !ABOUT_IT.test(key));
}

/** Amounts stay in the money in which they were paid. */
export function keepCurrency({ here, there }: Merger, tournamentId: number): void {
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

export function scoreOf({ sqlite }: Copy, matchId: number): Message {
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
