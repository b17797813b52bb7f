// Which of a tournament's rounds are a knockout.
import { message, required } from '#engine/refusal';
import { LAST_ROUND } from '../reading/numbers';
import { BRACKET } from '../reading/rounds';
import { subjectOf, type Edition } from './editions';
import { fitBracket, type Bracket } from './knockout';
import type { ImportContext } from './plan';
import { refuseRow, type NumberedRow } from './result-row';
import { cyclesOf, keysIn, roundsOf } from './rounds-played';

export interface Parted {
  /** What comes before the bracket. It may be nothing. */
  readonly early: readonly NumberedRow[];
  readonly bracket?: Bracket;
}

const MOST_KNOCKOUT_ROUNDS = 13;

/** `isTold`: an export has said how the tournament was run, so nothing is left to guess. */
export function partKnockout(
  edition: Edition,
  rows: readonly NumberedRow[],
  context: ImportContext,
  isTold: boolean,
): Parted {
  const isNamed = rows.some(({ round }) => round > LAST_ROUND);
  const chosen = context.choices.knockoutFrom;
  if (chosen !== undefined && rows.some(({ round }) => round >= chosen)) {
    return partAt(Math.min(chosen, BRACKET.numbered), rows, context);
  }
  if (!isNamed) return (!isTold && askedKnockout(edition, rows, context)) || { early: rows };

  // `Round 1` before the quarter-finals may be the knockout's own first round.
  const whole = isTold || rows.some(({ group }) => group) ? undefined : completeBracket(rows);
  return whole ? { early: [], bracket: whole } : partAt(BRACKET.numbered, rows, context);
}

function partAt(from: number, rows: readonly NumberedRow[], { findings }: ImportContext): Parted {
  const early = rows.filter(({ round }) => round < from);
  const later = rows.filter(({ round, kind }) => round >= from && kind === 'contest');

  // A bracket has no match for fifth place, nor one for third without semi-finals.
  const isStraightToFinals =
    early.length > 0 && later.every(({ round }) => round >= BRACKET.lowerPlace);
  const isOutside = ({ round }: NumberedRow): boolean =>
    round === BRACKET.lowerPlace || (round === BRACKET.third && isStraightToFinals);
  const late = later.filter((row) => !isOutside(row));
  const last = roundsOf(early).at(-1)?.[0];
  for (const row of later.filter(isOutside)) {
    findings.noticeRow(
      `exchange.notices.${last ? 'for-a-place' : 'lower-place'}`,
      row.row,
      row.sheet,
    );
    if (last) early.push({ ...row, round: last + 1, group: null });
  }
  if (late.length === 0) return { early };
  const fit = fitBracket(late);
  if ('code' in fit) refuseRow(fit.code, fit.row, fit.params, fit.side);
  return { early, bracket: fit };
}

function completeBracket(rows: readonly NumberedRow[]): Bracket | undefined {
  const fit = rows.some(({ kind }) => kind === 'contest') ? fitBracket(rows) : undefined;
  return fit && 'hasFinal' in fit && fit.hasFinal ? fit : undefined;
}

/** Where the field shrinks, or everyone has met, and from there on every loser is out. */
function askedKnockout(
  { name, date, fixtures, rows: written }: Edition,
  rows: readonly NumberedRow[],
  { findings }: ImportContext,
): Parted | undefined {
  const rounds = roundsOf(rows.filter(({ kind }) => kind === 'contest'));
  const [lastRound, lastRows = []] = rounds.at(-1) ?? [];
  if (rounds.length < 2 || lastRows.length > 2 || fixtures.length > 0) return undefined;
  if (keysIn(rows).size < 3 || cyclesOf(rows)) return undefined;
  const isWorkedOut = written.some(({ round }) => round === null);

  for (const [index, [from]] of [...rounds.entries()].slice(-MOST_KNOCKOUT_ROUNDS)) {
    const late = rounds.slice(index).flatMap(([, own]) => own);
    if (late.length > keysIn(late).size) continue;
    const early = rows.filter(({ round }) => round < from);
    const shrinks = !isWorkedOut && keysIn(rounds[index - 1]?.[1] ?? []).size > keysIn(late).size;
    // Where nobody ever drops out, these are ordinary rounds.
    const isWhole = index === 0 && keysIn(lastRows).size < keysIn(late).size;
    const haveAllMet = keysIn(early).size === keysIn(rows).size && cyclesOf(early);
    const bracket = (isWhole || shrinks || haveAllMet) && completeBracket(late);
    if (!bracket) continue;

    const looks = from === lastRound ? 'final' : 'knockout';
    const { subject, title } = subjectOf({ name, date });
    const params = { round: from, row: required(late[0]).row };
    const answer = findings.ask({
      topic: 'knockout',
      subject,
      text: { key: `exchange.questions.knockout.${looks}`, params, parts: { name: title } },
      options: [
        { value: 'knockout', label: message('exchange.questions.knockout.yes') },
        { value: 'rounds', label: message('exchange.questions.knockout.no') },
      ],
      answer: 'rounds',
      isPressing: true,
      advice: message('exchange.questions.knockout.advice', { round: from }),
    });
    return answer === 'knockout' ? { early, bracket } : undefined;
  }
  return undefined;
}
