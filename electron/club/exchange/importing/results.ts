import { sql } from 'drizzle-orm';
import { refreshStaleMatches } from '#club/caches';
import type { Club } from '#club/club';
import { TOURNAMENT_GAME, usualRules } from '#club/games/rules';
import { forgoUndo, note } from '#club/history/notes';
import { tournaments } from '#db/schema/tournaments';
import { IMPORT_LIMITS } from '#engine/exchange/vocabulary';
import { sideCount, type Rules } from '#engine/games/rules';
import { refuse } from '#engine/refusal';
import { nameKey } from '#engine/text';
import { MAX_ENTRANTS, type TablePoints } from '#engine/tournament/vocabulary';
import { FIRST_GAMES, gameIdOf } from '#engine/vocabulary';
import type { Findings } from '../reading/findings';
import { refuseCell } from '../reading/grid';
import { BulkWriter } from './bulk-writer';
import type { Named } from './directory';
import { sortIntoEditions, type Edition } from './editions';
import type { ImportContext, ImportPlan } from './plan';
import { readResultRows, type ResultRow } from './result-rows';
import { MATCHES_PER_STEP, storeEdition, type CheckedEdition } from './store-edition';

type Stored = Pick<typeof tournaments.$inferSelect, 'id' | 'name' | 'date' | 'origin'> & {
  readonly game: string | null;
};

const SIDES_IN_A_ROW = 2;
const MOST_POINTS = 100;
const MOST_RESULTS_UNDONE = 20_000;

export function areSoundPoints({ win, draw, loss }: TablePoints): boolean {
  return loss >= 0 && draw >= loss && win >= draw && win > loss && win <= MOST_POINTS;
}

export function planResults(context: ImportContext): ImportPlan {
  const { club, choices, findings } = context;
  if (choices.points && !areSoundPoints(choices.points)) {
    refuse('exchange.points-out-of-order', { limit: MOST_POINTS }, 'points');
  }
  const rules = usualRules(club, { kind: choices.game ?? FIRST_GAMES[0], sides: SIDES_IN_A_ROW });
  if (sideCount(rules) !== SIDES_IN_A_ROW) {
    refuse('exchange.not-two-sides', { sides: sideCount(rules) }, 'game');
  }
  const rows = readResultRows(context, rules);
  const isSound = findings.problems.length === 0;
  const areAllByes = rows.length > 1 && rows.every(({ kind }) => kind === 'bye');
  if (isSound && rows.length === 0) refuse('exchange.no-rows');
  if (isSound && areAllByes) refuse('exchange.only-byes');
  const sorted = isSound ? sortIntoEditions(rows, context) : [];
  if (sorted.length > IMPORT_LIMITS.tournaments) {
    refuse('exchange.too-many-tournaments', { limit: IMPORT_LIMITS.tournaments });
  }
  const stored = storedTournaments(club);
  const editions = findings.readEach(sorted, (edition) =>
    checked(edition, stored.get(identityOf(edition)) ?? [], findings),
  );

  // Read as the default game, the same scores could have another unit or another winner.
  const isOfOtherGame = (edition: Edition): boolean =>
    stored.get(identityOf(edition))?.some(({ game }) => game && game !== gameIdOf(rules)) ?? false;
  const changed = choices.game ? undefined : editions.find(isOfOtherGame);
  if (changed) refuse('exchange.other-game', { name: changed.name }, 'game');

  const isBeyondUndo = rows.length > MOST_RESULTS_UNDONE;
  if (isBeyondUndo) findings.notice('exchange.notices.beyond-undo');

  return {
    count: rows.length,
    tournaments: editions.map(({ name, date, entrants, rows, replaced }) => ({
      name,
      date,
      entrants: entrants.length,
      matches: rows.length,
      replaces: replaced !== undefined,
    })),
    store(onProgress) {
      if (isBeyondUndo) forgoUndo(club);
      return store(editions, { ...context, rules }, (done) => onProgress(done, rows.length));
    },
  };
}

function store(
  editions: readonly CheckedEdition[],
  context: ImportContext & { readonly rules: Rules },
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
  if (reported < stored) report();

  if (ids.length === 1) note(club, 'exchange.log.tournament', { tournament: ids[0] });
  else note(club, 'exchange.log.tournaments', {}, { count: ids.length });
  return ids;
}

function storedTournaments(club: Club): Map<string, Stored[]> {
  const { id, name, date, origin } = tournaments;
  return Map.groupBy(
    club.db
      .select({ id, name, date, origin, game: sql<string | null>`${sql.raw(TOURNAMENT_GAME)}` })
      .from(tournaments)
      .all(),
    identityOf,
  );
}

function identityOf({ name, date }: Pick<Edition, 'name' | 'date'>): string {
  return `${date} ${nameKey(name)}`;
}

function checked(edition: Edition, same: readonly Stored[], findings: Findings): CheckedEdition {
  const { name, rows } = edition;
  if (same.some(({ origin }) => origin === 'app')) {
    refuse('exchange.run-in-the-app', { name }, 'tournament');
  }
  const bySide = Map.groupBy(
    rows.flatMap((row) => row.sides),
    (side) => side.key,
  );
  if (bySide.size > MAX_ENTRANTS) {
    refuse('exchange.too-many-entrants', { name, limit: MAX_ENTRANTS });
  }

  const rounds = [...Map.groupBy(rows, (row) => row.round)].sort(([a], [b]) => a - b);
  for (const [, played] of rounds) {
    const seatedIn = new Map<Named, number>();
    findings.readEach(played, (row) => seat(row, seatedIn));
  }
  const entrants = [...bySide.values()].flatMap((sides) => sides.slice(0, 1));
  return { ...edition, entrants, rounds, replaced: same[0]?.id };
}

/** Nobody sits twice in a round, whoever their partner is. */
function seat({ row, round, sides }: ResultRow, seatedIn: Map<Named, number>): void {
  for (const { people, column, text } of sides) {
    for (const named of people) {
      const earlier = seatedIn.get(named);
      if (earlier !== undefined) {
        const code = earlier === row ? 'exchange.twice-in-a-match' : 'exchange.twice-in-a-round';
        refuseCell(code, { row, column, text }, { name: named.name, round, earlier });
      }
      seatedIn.set(named, row);
    }
  }
}
