import type { Club } from '#club/club';
import type { ImportChoices } from '#club/exchange/importing/plan';
import { parseDateOrYear } from '#club/exchange/reading/dates';
import { areSoundPoints } from '#club/exchange/importing/ranking-choices';
import { parseRound } from '#club/exchange/reading/rounds';
import { gameNamed } from '#club/games/own-games';
import { ownGameNames } from '#club/games/rules';
import { FILE_KINDS, type FileKind } from '#engine/exchange/vocabulary';
import { BUILT_IN_GAMES, type GameId } from '#engine/games/rules';
import { TIEBREAKS, type TablePoints, type Tiebreak } from '#engine/tournament/standings-rules';
import { UsageError, type Invocation } from './command';

const RANKED_BY = ['points', 'scored'] as const;

/** The options that each kind of file takes. */
const OPTIONS_OF: Record<FileKind, readonly string[]> = {
  members: [],
  results: ['tournament', 'date', 'game', 'points', 'rank-by', 'tiebreaks', 'knockout-from'],
  rankings: ['tournament', 'date', 'game'],
  season: ['season', 'game'],
  honours: [],
};
export const KIND_OPTIONS = [...new Set(Object.values(OPTIONS_OF).flat())];

export function importOptions(invocation: Invocation): { kind: FileKind; choices: ImportChoices } {
  const { t } = invocation.translator;
  const kinds = FILE_KINDS.join(' | ');
  const kind = parsedOption(invocation, 'as', oneOf(FILE_KINDS), kinds);
  if (!kind) throw new UsageError(t('exchange.cli.needsKind', { kinds }));
  const misplaced = KIND_OPTIONS.find(
    (name) => invocation.option(name) !== undefined && !OPTIONS_OF[kind].includes(name),
  );
  if (misplaced) {
    const taking = FILE_KINDS.filter((other) => OPTIONS_OF[other].includes(misplaced));
    throw new UsageError(
      t('exchange.cli.onlyFor', { option: `--${misplaced}`, kinds: taking.join(' | ') }),
    );
  }
  if (kind === 'season' && !invocation.option('season')?.trim()) {
    throw new UsageError(t('exchange.cli.needsSeason'));
  }

  const roundOf = (text: string): number | undefined => parseRound(text)?.round ?? undefined;
  const choices = {
    tournament: invocation.option('tournament'),
    season: invocation.option('season'),
    date: dateOption(invocation),
    points: parsedOption(invocation, 'points', parsePoints, t('exchange.cli.pointsForm')),
    rankBy: parsedOption(invocation, 'rank-by', oneOf(RANKED_BY), RANKED_BY.join(' | ')),
    tiebreaks: parsedOption(invocation, 'tiebreaks', parseTiebreaks, TIEBREAKS.join(',')),
    knockoutFrom: parsedOption(invocation, 'knockout-from', roundOf, t('exchange.cli.roundForm')),
  };
  return { kind, choices };
}

/** It may be one of the club's own, so it is read once the club is open. */
export function gameOption(invocation: Invocation, club: Club): GameId | undefined {
  const known = [...BUILT_IN_GAMES, ...Object.values(ownGameNames(club))].join(' | ');
  return parsedOption(invocation, 'game', (name) => gameNamed(club, name), known);
}

export function dateOption(invocation: Invocation): string | undefined {
  return parsedOption(invocation, 'date', parseDateOrYear, '2026-12-25');
}

function parsedOption<T>(
  { option, translator }: Invocation,
  name: string,
  parse: (text: string) => T | undefined,
  expected: string,
): T | undefined {
  const value = option(name);
  const parsed = value === undefined ? undefined : parse(value);
  if (value === undefined || parsed !== undefined) return parsed;
  throw new UsageError(
    translator.t('exchange.cli.badValue', { option: `--${name}`, value, expected }),
  );
}

function oneOf<T extends string>(allowed: readonly T[]): (text: string) => T | undefined {
  return (text) => allowed.find((value) => value === text.trim().toLowerCase());
}

function parsePoints(text: string): TablePoints | undefined {
  const numbers = text
    .split(',')
    .map((part) => (/^ *\d+(\.\d+)? *$/.test(part) ? Number(part) : NaN));
  const [win = NaN, draw = NaN, loss = NaN] = numbers;
  const points = { win, draw, loss };
  return numbers.length === 3 && areSoundPoints(points) ? points : undefined;
}

/** An empty list leaves ties unbroken. */
function parseTiebreaks(text: string): Tiebreak[] | undefined {
  if (['', 'none'].includes(text.trim())) return [];
  const names = text.split(',').map(oneOf(TIEBREAKS));
  return names.every((name) => name !== undefined) ? [...new Set(names)] : undefined;
}
