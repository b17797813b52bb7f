import type { MatchView, SideView } from '#club/tournaments/views/match';
import type { FormatChoice } from '#club/tournaments/views/set-up';
import type { Plan } from '#engine/tournament/plan';
import type { Measure } from '#engine/vocabulary';
import { t } from '@/app/words';
import { formatScore } from '@/score/wording';

const LETTERS = 26;
const MINUTES_PER_HOUR = 60;

export function groupName(group: number): string {
  const letter = group <= LETTERS ? String.fromCharCode(64 + group) : group;
  return t('tournament.group', { letter });
}

export function choiceOf([first, second]: Plan): FormatChoice['name'] {
  const kind = first?.format.kind ?? 'round-robin';
  if (!second) return kind;
  return kind === 'round-robin' ? 'groups-knockout' : 'swiss-knockout';
}

export function choiceName(name: FormatChoice['name']): string {
  const isCombined = name === 'groups-knockout' || name === 'swiss-knockout';
  return t(isCombined ? `tournament.format.names.${name}` : `formats.kinds.${name}`);
}

/** "Swiss, 5 rounds, then knockout for 4" */
export function describePlan(plan: Plan): string {
  const words = plan.flatMap(({ format }, index) => {
    const name = t(`formats.kinds.${format.kind}`);
    const count = plan[index - 1]?.qualifiers;
    if (count && (format.kind === 'knockout' || format.kind === 'double-elimination')) {
      return t(`tournament.format.then.${format.kind}`, { count });
    }
    if ('rounds' in format) return [name, t('tournament.rounds', { count: format.rounds })];
    if (format.kind !== 'round-robin') return name;
    return [
      format.groups > 1 ? t('tournament.groups', { count: format.groups }) : name,
      ...(format.cycles > 1 ? [t('tournament.format.twice')] : []),
    ];
  });
  return words.join(', ');
}

export function describeMinutes(total: number): string {
  const hours = Math.floor(total / MINUTES_PER_HOUR);
  const minutes = total % MINUTES_PER_HOUR;
  const style = hours === 0 ? 'minutes' : minutes === 0 ? 'hours' : 'both';
  return t(`tournament.duration.${style}`, { hours, minutes });
}

/** There are words for players, pairs and teams. */
export function sizeInWords(entrantSize: number): 1 | 2 | 3 {
  return entrantSize === 1 || entrantSize === 2 ? entrantSize : 3;
}

export function countEntrants(count: number, entrantSize: number): string {
  return t(`tournament.entrantCount.${sizeInWords(entrantSize)}`, { count });
}

export function sideName(side: SideView): string {
  return side.name ?? t('tournament.undecided');
}

export function matchName(match: MatchView): string {
  return match.sides.map(sideName).join(' – ');
}

/** What stands beside a side's name: its score or, once several games are over, its games won. */
export function sideScore(match: MatchView, side: SideView, measure: Measure): string {
  if (match.status === 'forfeited') return side.forfeited ? t('tournament.forfeitMark') : '';
  const hasWonGames = match.inGames && match.sides.some(({ gamesWon }) => gamesWon > 0);
  if (hasWonGames && match.status === 'finished') return String(side.gamesWon);
  const isGameBegun = !hasWonGames || match.sides.some(({ runningScore }) => runningScore);
  return side.runningScore === null || !isGameBegun ? '' : formatScore(side.runningScore, measure);
}

/** "1 game won", while the match goes on. */
export function gamesSoFar(match: MatchView, { gamesWon: count }: SideView): string {
  return match.inGames && count > 0 && !isOver(match) ? t('tournament.gamesWon', { count }) : '';
}

export function isOver({ status }: MatchView): boolean {
  return status === 'finished' || status === 'forfeited';
}
