import { refreshStaleMatches } from '#club/caches';
import { forgoUndo, note } from '#club/history/notes';
import { IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { message, refuse, required } from '#engine/refusal';
import { hasLetter } from '#engine/text';
import { gameIdOf } from '#engine/vocabulary';
import { firstFew, type Findings } from '../reading/findings';
import { onSheet, type Row } from '../reading/grid';
import { splitScores } from '../reading/joined-cells';
import type { Layout } from '../reading/layout';
import { eachOnce, remarkOnLaterStarts, remarkOnRepeats } from './listed-twice';
import { BulkWriter } from './bulk-writer';
import { EarlierImports, noteImported } from './earlier-imports';
import { sortIntoEditions, type Edition } from './editions';
import { newFriendlies, storeFriendlies } from './friendlies';
import { MOST_ROWS_UNDONE, type ImportContext, type ImportPlan } from './plan';
import { planEdition } from './planned-edition';
import { winnersOf, withPlacesSettled } from './planned-places';
import { ResultGames, SIDES_IN_A_ROW } from './result-games';
import { refuseRow, type ResultRow } from './result-row';
import { readResultRows } from './result-rows';
import { areSoundPoints, MOST_POINTS } from './ranking-choices';
import { blocksOfResults } from './sheets-read';
import { MATCHES_PER_STEP, storeEdition, type CheckedEdition } from './store-edition';

export function planResults(context: ImportContext): ImportPlan {
  const { club, choices, findings } = context;
  if (choices.points && !areSoundPoints(choices.points)) {
    refuse('exchange.points-out-of-order', { limit: MOST_POINTS }, 'points');
  }
  remarkOnExports(context.layout, findings);
  for (const { number } of context.layout.titles.filter(looksLikeMatch)) {
    findings.noticeRow('exchange.notices.above-headings', number);
  }
  const games = new ResultGames(club, choices.game);
  const sheets = blocksOfResults(context);
  const read = withFixturesTold(
    eachOnce(readResultRows(context, sheets, games), findings),
    findings,
  );
  const rows = findings.problems.length === 0 ? checkedRows(read) : [];

  remarkOnRepeats(rows, findings);

  const friendlies = newFriendlies(
    rows.filter((row) => row.isFriendly && row.rules),
    context,
  );
  const ofTournaments = rows.filter(({ isFriendly }) => !isFriendly);
  const sorted = ofTournaments.length > 0 ? sortIntoEditions(ofTournaments, context) : [];
  if (sorted.length > IMPORT_LIMITS.tournaments) {
    refuse('exchange.too-many-tournaments', { limit: IMPORT_LIMITS.tournaments });
  }
  const { knockoutFrom = 0 } = choices;
  if (
    knockoutFrom &&
    rows.length > 0 &&
    rows.every(({ round }) => round !== null && round < knockoutFrom)
  ) {
    refuse('exchange.no-such-round', {}, 'knockoutFrom');
  }
  const earlier = new EarlierImports(club);
  const editions = findings.readEach(sorted, (edition) =>
    checked(edition, { games, earlier }, context),
  );

  remarkOnLaterStarts(sorted, context);

  const count = editions.reduce((all, { matchCount }) => all + matchCount, friendlies.length);
  const isBeyondUndo = count > MOST_ROWS_UNDONE;
  if (isBeyondUndo) findings.notice('exchange.notices.beyond-undo');
  return {
    count: findings.problems.length > 0 ? read.length : count,
    tournaments: editions.map((edition, index) => ({
      name: edition.name,
      date: edition.date,
      entrants: edition.entrants.length,
      matches: edition.matchCount,
      replaces: edition.replaced !== undefined,
      formats: edition.stages.map(({ format }) => format.kind),
      ...(index < context.listed && { winners: winnersOf(edition) }),
    })),
    sheets: [...new Set(sheets.map(({ sheet }) => sheet))],
    ranking: editions[0]?.ranking,
    understood:
      friendlies.length > 0
        ? [message('exchange.import.friendlies', { count: friendlies.length })]
        : [],
    losses: editions.flatMap((edition) => earlier.lossesOf(edition)),
    store(onProgress) {
      if (isBeyondUndo) forgoUndo(club);
      return store(editions, friendlies, context, (done) =>
        onProgress(Math.min(done, count), count),
      );
    },
  };
}

function looksLikeMatch({ cells }: Row): boolean {
  const scores = cells.flatMap((text) => splitScores(text) ?? (/^\d{1,3}$/.test(text) ? text : []));
  return scores.length > 1 && cells.some(hasLetter) && cells.filter(Boolean).length > 2;
}

/** Circolo's own lists of matches say less than its files of results do. */
function remarkOnExports({ roles, headings }: Layout, findings: Findings): void {
  if (['measure', 'games_won'].every((heading) => headings?.cells.includes(heading))) {
    refuse('exchange.list-of-sides');
  }
  const isList = roles.includes('match') && roles.includes('game') && !roles.includes('round');
  if (isList) findings.notice('exchange.notices.list-of-matches');
}

/** Many a schedule has 0–0 for what is still to be played. */
function withFixturesTold(read: readonly ResultRow[], findings: Findings): readonly ResultRow[] {
  const nilNil = new Set(read.filter(({ scores }) => scores?.every((score) => score === 0)));
  const rows = firstFew([...nilNil].map(({ row, sheet }) => onSheet(row, sheet)));
  const answer =
    nilNil.size > 1 &&
    findings.ask({
      topic: 'nil-nil',
      subject: '',
      text: message('exchange.questions.nilNil.text', { rows }),
      options: [
        { value: 'draws', label: message('exchange.questions.nilNil.draws') },
        { value: 'fixtures', label: message('exchange.questions.nilNil.fixtures') },
      ],
      answer: 'draws',
      advice: message('exchange.questions.nilNil.advice'),
    });

  return read.map((row) => {
    const isFixture = row.kind === 'fixture' || (answer === 'fixtures' && nilNil.has(row));
    if (!isFixture) return row;
    findings.noticeRow('exchange.notices.fixtures', row.row, row.sheet);
    return { ...row, kind: 'fixture', sides: [], rules: null, scores: null };
  });
}

function checkedRows(rows: readonly ResultRow[]): readonly ResultRow[] {
  const areAll = (...kinds: ResultRow['kind'][]): boolean =>
    rows.every(({ kind }) => kinds.includes(kind));
  if (rows.length === 0) refuse('exchange.no-rows');
  if (rows.length > 1 && areAll('bye')) refuse('exchange.only-byes');
  if (!areAll('bye') && areAll('fixture', 'bye', 'rest')) refuse('exchange.only-fixtures');
  return rows;
}

function checked(
  edition: Edition,
  { games, earlier }: { games: ResultGames; earlier: EarlierImports },
  context: ImportContext,
): CheckedEdition {
  const first = edition.rows.find((row) => row.rules);
  const rules = first?.rules ?? games.rulesFor(undefined, SIDES_IN_A_ROW);
  const other = edition.rows.find((row) => row.rules && row.rules !== rules);
  if (other) {
    const isOtherSize = other.sides.length !== first?.sides.length;
    refuseRow(`exchange.mixed-${isOtherSize ? 'tables' : 'games'}`, other, {
      earlier: required(first).row,
    });
  }

  const replaced = earlier.replacedBy(edition);
  // Read as the default game, the same scores could have another unit or another winner.
  const isGameSaid = context.choices.game !== undefined || first?.namesGame;
  if (!isGameSaid && replaced?.game && replaced.game !== gameIdOf(rules)) {
    refuse('exchange.other-game', { name: edition.name }, 'game');
  }
  const planned = planEdition(edition, rules, context);
  return { ...withPlacesSettled(planned, context.findings), replaced: replaced?.id };
}

function store(
  editions: readonly CheckedEdition[],
  friendlies: readonly ResultRow[],
  context: ImportContext,
  onProgress: (done: number) => void,
): number[] {
  const { club, directory } = context;
  const writer = new BulkWriter(club);
  directory.addNewcomers(writer, 'member');

  let stored = 0;
  let reported = 0;
  const report = (): void => {
    // Scoring the matches is much of the work, and belongs in the progress that is shown.
    refreshStaleMatches(club);
    onProgress((reported = stored));
  };
  const onStored = (count: number): void => {
    stored += count;
    if (stored - reported >= MATCHES_PER_STEP) report();
  };
  const ids = editions.map((each) => storeEdition(each, { ...context, writer, onStored }));
  storeFriendlies(friendlies, context, writer);
  stored += friendlies.length;
  if (reported < stored) report();

  const replaced = editions.flatMap((each) => each.replaced ?? []);
  if (ids.length > 0) noteImported(club, ids, replaced);
  else note(club, 'exchange.log.friendlies', {}, { count: friendlies.length });
  return ids;
}
