// What has been typed of a slip, and the sending of it. The form has the cursor.
import { computed, ref, watch, type ComputedRef, type Ref } from 'vue';
import type { SheetView } from '#club/sheets/view';
import type { ScoreUnit } from '#engine/thirds';
import { splitScores } from '@/score/score-line';
import { gamesAlone } from '@/score/wording';
import type { Form } from '@/ui/form';
import {
  hasScore,
  holdsGamesAlone,
  slipGame,
  swapped,
  writtenRows,
  type SlipRow,
} from './slip-rows';

type Scores = Pick<SlipRow, 'scores'>;

export interface SlipDraft {
  readonly isCorrection: boolean;
  readonly unit: Ref<ScoreUnit>;
  readonly rows: Ref<SlipRow[]>;
  /** The games won. Once anything is typed in it, it is the whole result. */
  readonly alone: Ref<Scores>;
  readonly isAlone: ComputedRef<boolean>;
  typeScore(row: SlipRow, side: number, text: string): void;
  setWinner(game: number, won: SlipRow['won']): void;
  /** Gives whether the row's first field held the whole game. */
  spread(row: Scores, game: number): boolean;
  spreadAll(): void;
  /** With `mayGoOn` the form stays for a further game, and a correction waits until it is whole. */
  save(options?: { mayGoOn: boolean }): void;
  swapSides(): void;
}

export function useSlipDraft(sheet: () => SheetView, form: Form, onSaved: () => void): SlipDraft {
  const noScores = (): string[] => sheet().sides.map(() => '');

  const isCorrection = sheet().state === 'finished';
  const unit = ref<ScoreUnit>('points');
  const rows = ref(writtenRows(sheet(), unit.value));
  const alone = ref({ scores: gamesAlone(sheet())?.map(String) ?? noScores() });
  const isAlone = computed(() => hasScore(alone.value));
  let sending = Promise.resolve();

  // What was already written must mean the same in the new unit.
  watch(unit, (now, before) => {
    const [was, is] = [writtenRows(sheet(), before), writtenRows(sheet(), now)];
    for (const [index, row] of rows.value.entries()) {
      if (row.scores.join() === was[index]?.scores.join()) row.scores = is[index]?.scores ?? [];
    }
  });

  function typeScore(row: SlipRow, side: number, text: string): void {
    row.scores[side] = text;
    alone.value.scores = noScores();
  }

  function setWinner(game: number, won: SlipRow['won']): void {
    alone.value.scores = noScores();
    rows.value[game] = { scores: noScores(), stopped: false, won };
  }

  function spread(row: Scores, game: number): boolean {
    const scale = sheet().slip[game] ?? { mayBeNegative: false, likelyMost: 0 };
    const scores = splitScores(row.scores[0] ?? '', row.scores.length, scale);
    if (scores) row.scores = scores;
    return scores !== null;
  }

  function spreadAll(): void {
    [...rows.value, alone.value].forEach(spread);
    const [first] = rows.value;
    if (!first || !holdsGamesAlone(rows.value, sheet())) return;
    alone.value.scores = first.scores;
    first.scores = noScores();
  }

  function save({ mayGoOn } = { mayGoOn: false }): void {
    spreadAll();
    const games = rows.value.map(slipGame);
    const stopped = rows.value[0]?.stopped ?? false;
    if (isAlone.value) games[0] = { gamesWon: [...alone.value.scores], stopped };
    const slip = { matchId: sheet().matchId, unit: unit.value, games };
    sending = sending.then(async () => {
      if (mayGoOn && isCorrection) {
        const checked = await form.send('sheets.checkSlip', slip);
        if (!checked.ok || !checked.value.finished) return;
      }
      const outcome = await form.send('sheets.setSlip', slip);
      if (outcome.ok && (outcome.value.finished || !mayGoOn)) onSaved();
    });
  }

  function swapSides(): void {
    spreadAll();
    const before = [rows.value, alone.value] as const;
    rows.value = rows.value.map(swapped);
    alone.value = { scores: alone.value.scores.toReversed() };
    save();
    // The form is still open only if it was not saved.
    void sending.then(() => ([rows.value, alone.value] = before));
  }

  return {
    isCorrection,
    unit,
    rows,
    alone,
    isAlone,
    typeScore,
    setWinner,
    spread,
    spreadAll,
    save,
    swapSides,
  };
}
