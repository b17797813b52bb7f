// Reads the cells of each match of a results file.
import type { ColumnRole } from '#engine/exchange/vocabulary';
import { definitionOf, measureOf, sheetOf, type Rules } from '#engine/games/rules';
import { refuse, required } from '#engine/refusal';
import { isInThirds, MAX_SIDE_SIZE } from '#engine/vocabulary';
import type { Block } from '../reading/blocks';
import { refuseErrorCells } from '../reading/cell-errors';
import { cellOf, oncePerText, refuseCell, type Cell } from '../reading/grid';
import { columnOf } from '../reading/layout';
import { readName, readSide } from '../reading/names';
import {
  HIGHEST_SMALL_SCORE,
  readScore,
  readTableNumber,
  type ScoreForm,
} from '../reading/numbers';
import { formOfResults } from '../reading/shapes';
import { isWord, mentions, WORDS } from '../reading/words';
import { matchesOfCrossTable } from './cross-matches';
import { readNotes, type SideNotes } from './export-notes';
import { isPlaceholder } from './friendlies';
import { OccasionReader } from './occasions';
import {
  NO_SCORE,
  NOTHING,
  readOutcome,
  readResultWords,
  saysUnplayed,
  sideNamed,
  type Said,
} from './outcomes';
import type { ImportContext } from './plan';
import type { ResultGames } from './result-games';
import { winnerOf, type ResultRow, type WrittenSide } from './result-row';
import { resultOfGames } from './several-games';
import { matchesBySide } from './side-rows';
import { matchesByRow, refuseMissingColumns, type WrittenMatch } from './written-matches';

type Result = Pick<ResultRow, 'kind' | 'rules' | 'scores' | 'winner' | 'isForfeit'>;

const GATHERERS = {
  'row-a-match': matchesByRow,
  'row-a-side': matchesBySide,
  'cross-table': matchesOfCrossTable,
};
const LONGEST_BYE_WORD = 12;
const NO_CARDS = { rules: null, scores: null, winner: null, isForfeit: false };
const FIXTURE: Result = { ...NO_CARDS, kind: 'fixture' };

export function readResultRows(
  context: ImportContext,
  sheets: readonly Block[],
  games: ResultGames,
): ResultRow[] {
  const { findings, directory } = context;
  const others = sheets.filter((block) => block !== context.layout);
  if (others.some((layout) => refuseErrorCells(layout, findings))) return [];
  const gathered = sheets.map((layout) => {
    const form = formOfResults(layout.roles) ?? refuseMissingColumns(layout);
    return { layout, matches: GATHERERS[form](layout, findings) };
  });

  for (const { layout, matches } of gathered) {
    const column = columnOf(layout, 'tournament');
    const events = Map.groupBy(matches, ({ row }) => row.cells[column]?.split(' · ')[0]);
    for (const own of events.values()) {
      directory.weighSides(own.flatMap(({ sides }) => sides.map(({ text }) => text)));
    }
  }
  return gathered.flatMap(({ layout, matches }) => {
    const reader = new ResultReader(context, layout, games);
    return findings.readEach(matches, (match) => reader.read(match));
  });
}

class ResultReader {
  private readonly columns: Record<
    'table' | 'outcome' | 'played' | 'winners' | 'game' | 'settings',
    number
  >;
  private readonly occasions: OccasionReader;
  private readonly isWinnerFirst: boolean;
  /** They are not read, but a row in which they give another winner is reported. */
  private readonly gamesWonColumns: readonly number[];
  /** Long files repeat the same few texts, so each is worked out once. */
  private readonly side = oncePerText((cell) => this.readSide(cell));
  private readonly notes = oncePerText(readNotes);
  private readonly table = oncePerText(readTableNumber);
  private readonly outcome = oncePerText(readOutcome);
  private readonly words = oncePerText(readResultWords);
  private readonly isUnplayed = oncePerText(({ text }) => saysUnplayed(text));
  private readonly game = oncePerText(({ text }) => this.games.named(text));
  private readonly scoreReaders = new Map<Rules, (cell: Cell) => number>();

  constructor(
    private readonly context: ImportContext,
    private readonly layout: Block,
    private readonly games: ResultGames,
  ) {
    const of = (role: ColumnRole): number => columnOf(layout, role);
    this.columns = {
      table: of('table'),
      outcome: of('outcome'),
      played: of('played'),
      winners: of('winners'),
      game: of('game'),
      settings: of('settings'),
    };
    this.isWinnerFirst = of('side-a') < 0 && of('match') < 0;
    this.gamesWonColumns = (layout.headings?.cells ?? []).flatMap((heading, column) =>
      !layout.roles[column] && mentions(heading, WORDS.games) ? column : [],
    );
    this.occasions = new OccasionReader(layout, context.findings);
  }

  read(match: WrittenMatch): ResultRow {
    const { row } = match;
    const { columns } = this;
    const [first, second] = [required(match.sides[0]), required(match.sides[1])];
    const said = this.saidOf(match);
    const isAlone = isNobody(second) && match.sides.length === 2;
    const result = isAlone ? this.aloneResult(match, said) : this.contestResult(match, said);
    if (result !== FIXTURE && isNobody(first)) refuseCell('exchange.side-missing', first);

    if (match.sides.every(({ text }) => /^\d+$/.test(text))) this.notice('numbered-sides', match);
    const notes = this.notes(cellOf(row, columns.settings));
    const { tournament, isFriendly, date, round, group, isReturn } = this.occasions.read(
      match,
      notes?.round,
    );
    const seated = result === FIXTURE ? [] : isAlone ? [first] : match.sides;
    const read: ResultRow = {
      row: row.number,
      sheet: row.sheet,
      part: this.layout.title?.name,
      tournament,
      isFriendly,
      date,
      round,
      group,
      isReturn,
      table: this.table(cellOf(row, columns.table)),
      kind: result.kind,
      sides: seated.map((cell, at) =>
        isFriendly ? this.readSide(cell, isPlaceholder) : this.notedSide(cell, notes?.sides?.[at]),
      ),
      rules: result.rules,
      namesGame: this.game(cellOf(row, columns.game)) !== undefined,
      scores: result.scores,
      winner: result.winner,
      isForfeit: result.isForfeit,
      notes,
      others: notes?.others?.map((other) => this.notedSide(first, other)),
    };
    if (read.scores && this.gamesGiveOtherWinner(match, read))
      this.notice('other-games-won', match);
    if (read.winner === null || winnerOf(read) === read.winner) return read;
    // Beside a winner and a loser, `14-21` is in no order of sides.
    if (this.isWinnerFirst && this.layout.roles.includes('result') && read.scores) {
      return { ...read, scores: read.scores.toReversed() };
    }
    this.notice('other-winner', match);
    return read;
  }

  private gamesGiveOtherWinner({ row }: WrittenMatch, read: ResultRow): boolean {
    if (this.gamesWonColumns.length === 0) return false;
    const written = this.gamesWonColumns.map((column) => row.cells[column]).join('-');
    const [, a, b] = /^(\d+)\D+(\d+)$/.exec(written) ?? [];
    return a !== b && winnerOf(read) !== (Number(a) > Number(b) ? 0 : 1);
  }

  private saidOf({ row, words }: WrittenMatch): Partial<Said> {
    const outcome = this.outcome(cellOf(row, this.columns.outcome));
    const inWords = words && this.words(words);
    if (outcome && outcome !== 'played') return { ...inWords, outcome };
    if (this.isUnplayed(cellOf(row, this.columns.played))) return { outcome: 'unplayed' };
    return inWords ?? { outcome };
  }

  private aloneResult(match: WrittenMatch, { outcome }: Partial<Said>): Result {
    const second = required(match.sides[1]);
    const hasScores =
      match.scores.length > 0 && match.scores.every(({ text }) => !NOTHING.test(text));
    if (outcome === 'forfeit') refuseCell('exchange.forfeit-alone', second);
    if (outcome === 'unplayed' && !NOTHING.test(match.words?.text ?? 'x')) return FIXTURE;
    if (outcome === 'excused' || outcome === 'rest') return { ...NO_CARDS, kind: outcome };
    if (outcome !== 'bye' && this.layout.roles.includes('match') && !second.text) {
      refuseCell('exchange.not-a-match', required(match.sides[0]));
    }
    if (hasScores || !NOTHING.test(second.text)) this.notice('bye', match);
    return { ...NO_CARDS, kind: 'bye' };
  }

  private contestResult(match: WrittenMatch, said: Partial<Said>): Result {
    const { row, sides, scores, words } = match;
    const { outcome } = said;
    if (outcome === 'excused' || outcome === 'bye' || outcome === 'rest') {
      refuseCell('exchange.not-alone', required(sides[1]));
    }
    const winner = this.winnerNamed(match, said);
    const isBlank = scores.every(({ text }) => NO_SCORE.test(text));
    if (outcome === 'unplayed' && scores.every(({ text }) => /^[\p{Pd}0., ]*$/u.test(text))) {
      return FIXTURE;
    }
    if (isBlank && winner === null && !outcome) {
      const named = cellOf(row, this.columns.winners);
      return NOTHING.test(named.text) ? FIXTURE : refuseCell('exchange.not-a-winner', named);
    }
    if (outcome === 'unplayed') this.notice('played-after-all', match);
    const absent = sides.find(isNobody);
    if (absent && absent !== sides[0]) refuseCell('exchange.name-missing', absent);

    const named = cellOf(row, this.columns.game);
    if (named.text && !this.game(named)) this.notice('unknown-game', match);
    const rules = this.games.rulesFor(this.game(named), sides.length);
    const isForfeit = outcome === 'forfeit';
    if (isForfeit || (isBlank && (winner !== null || scores.length === 0))) {
      // In the place of the scores, the word does not say whose forfeit it was.
      const isUntold =
        winner === null && (!isForfeit || (words && !row.cells[this.columns.outcome]));
      if (isUntold) refuseCell('exchange.winner-missing', words ?? required(sides[0]));
      return { kind: 'contest', rules, scores: null, winner: winner ?? 0, isForfeit };
    }
    const read = this.scoreReader(rules);
    if (!match.laterGames?.length) {
      return { kind: 'contest', rules, scores: scores.map(read), winner, isForfeit };
    }
    this.notice('several-games', match);
    const games = [scores, ...match.laterGames].map((cells) => cells.map(read));
    const result = resultOfGames(games, rules, {
      row: row.number,
      findings: this.context.findings,
    });
    return {
      kind: 'contest',
      rules,
      scores: result.scores,
      winner: result.winner ?? winner,
      isForfeit,
    };
  }

  private winnerNamed(
    { row, sides, winner: marked }: WrittenMatch,
    { winner = marked, absent }: Partial<Said>,
  ): number | null {
    if (typeof winner === 'number') return winner;
    if (this.isWinnerFirst) return 0;
    const loser = absent && sides.length === 2 ? sideNamed(absent, sides) : undefined;
    if (loser !== undefined) return 1 - loser;
    const named = winner ?? row.cells[this.columns.winners];
    return (named ? sideNamed(named, sides) : undefined) ?? null;
  }

  private notice(key: KeyUnder<'exchange.notices'>, { row }: WrittenMatch): void {
    this.context.findings.noticeRow(`exchange.notices.${key}`, row.number, row.sheet);
  }

  private notedSide(cell: Cell, notes: SideNotes | undefined): WrittenSide {
    if (!notes) return this.side(cell);
    const team = notes.team && readName(cell, notes.team);
    const { places, people } = notes;
    if (!people) return { ...this.side(cell), team, places };
    // A squad that named no line-up is written by its own name.
    const players = cell.text === team ? [] : this.side(cell).people;
    const names = people.map((name) => readName(cell, name));
    const side = this.sideOf(names, cell);
    return { ...side, key: side.key || `team ${team}`, players, team, places };
  }

  private readSide(cell: Cell, isNoName?: (name: string) => boolean): WrittenSide {
    const { directory } = this.context;
    const names = readSide(cell, directory).filter((name) => !isNoName?.(name));
    if (names.length > MAX_SIDE_SIZE) {
      refuseCell('exchange.side-too-large', cell, { limit: MAX_SIDE_SIZE });
    }
    return this.sideOf(names, cell);
  }

  private sideOf(names: readonly string[], cell: Cell): WrittenSide {
    const people = names.map((name) => this.context.directory.identify(name, cell));
    const key = people.map(({ index }) => index).sort((a, b) => a - b);
    return { key: key.join(), people, column: cell.column, text: cell.text };
  }

  private scoreReader(rules: Rules): (cell: Cell) => number {
    const reader =
      this.scoreReaders.get(rules) ??
      oncePerText((cell) => readScore(cell, this.formOf(rules, cell.column)));
    this.scoreReaders.set(rules, reader);
    return reader;
  }

  private formOf(rules: Rules, column: number): ScoreForm {
    const { roles } = this.layout;
    const role = roles[column];
    const isHeadedThirds =
      role === 'score-more' ? roles.includes('thirds-a') : role?.startsWith('thirds');
    const hasThirds = isInThirds(measureOf(rules));
    if (isHeadedThirds && !hasThirds) refuse('exchange.thirds-in-truco');
    const mayBeNegative = sheetOf(rules).mayBeNegative?.(rules) ?? false;
    return {
      unit: isHeadedThirds ? 'thirds' : hasThirds ? 'points' : 'whole-points',
      mayBeNegative,
      isUnbounded: measureOf(rules) === 'points' || (mayBeNegative && !hasThirds),
      hasThousands: definitionOf(rules).maxTarget > HIGHEST_SMALL_SCORE,
    };
  }
}

function isNobody({ text }: Cell): boolean {
  return NOTHING.test(text) || (text.length <= LONGEST_BYE_WORD && isWord(text, WORDS.bye));
}
