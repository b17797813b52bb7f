import type { OpenRound } from '#club/tournaments/arranging';
import type { FormatChoice } from '#club/tournaments/format-choices';
import type { MatchView, SideView } from '#club/tournaments/views/match';
import type { Idle } from '#club/tournaments/views/room';
import type { Plan } from '#engine/tournament/plan';
import { groupLetter, type StageFormat } from '#engine/tournament/vocabulary';
import { formatScore } from '#engine/vocabulary';
import { say, t } from '@/app/words';

const MINUTES_PER_HOUR = 60;

export function groupName(group: number): string {
  return t('tournament.group', { letter: groupLetter(group) });
}

/** The usual plan that it is, or `own` where it takes the stage editor to show it. */
export function choiceOf(plan: Plan): FormatChoice['name'] | 'own' {
  const [first, second] = plan;
  const isPlain = ({ format }: Plan[number]): boolean =>
    format.kind !== 'knockout' || !(format.layout || format.consolation || format.survivors);
  if (!first || plan.length > 2 || !plan.every(isPlain)) return 'own';
  if (!second) return first.format.kind;
  const kinds = `${first.format.kind} ${second.format.kind}`;
  if (first.qualifiers === null) {
    return kinds === 'mitchell danish' && second.carried ? 'mitchell-danish' : 'own';
  }
  if (kinds === 'round-robin knockout') return 'groups-knockout';
  return kinds === 'swiss knockout' ? 'swiss-knockout' : 'own';
}

export function choiceName(name: FormatChoice['name'] | 'own'): string {
  const isNamedHere = name === 'own' || name === 'mitchell-danish';
  if (isNamedHere) return t(`formats.own.names.${name}`);
  const isCombined = name === 'groups-knockout' || name === 'swiss-knockout';
  return t(isCombined ? `tournament.format.names.${name}` : `formats.kinds.${name}`);
}

/** "Swiss, 5 rounds, then knockout for 4" */
export function describePlan(plan: Plan): string {
  const words = plan.flatMap(({ format }, index) => {
    const [first, ...details] = describeFormat(format);
    if (index === 0) return [first, ...details];
    const count = plan[index - 1]?.qualifiers;
    const name =
      'groups' in format && format.groups > 1 ? first : t(`formats.own.kinds.${format.kind}`);
    return [
      count ? t('formats.own.thenFor', { name, count }) : t('formats.own.then', { name }),
      ...details,
    ];
  });
  return words.join(', ');
}

function describeFormat(format: StageFormat): [name: string, ...details: string[]] {
  const name = t(`formats.kinds.${format.kind}`);
  if ('rounds' in format) return [name, t('tournament.rounds', { count: format.rounds })];
  if ('size' in format) return [name, t('formats.own.inBracketsOf', { count: format.size })];
  if ('advance' in format) return [name, t('formats.own.fromEachTable', { count: format.advance })];
  if (format.kind === 'knockout') {
    const { survivors: count = 1, consolation } = format;
    const details = [
      count > 1 && t('formats.own.downTo', { count }),
      consolation && t('formats.own.withConsolation'),
    ];
    return [name, ...details.filter((detail) => typeof detail === 'string')];
  }
  if (format.kind !== 'round-robin') return [name];
  return [
    format.groups > 1 ? t('tournament.groups', { count: format.groups }) : name,
    ...(format.cycles > 1 ? [t('tournament.format.twice')] : []),
  ];
}

/** "Round 4" or, where the rounds before it cannot be counted yet, "Stage 2, round 1". */
export function openRoundName({ number, stage, round }: OpenRound): string {
  return number === null
    ? t('formats.stage.round', { stage, round })
    : t('tournament.roundNumber', { number });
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

/** In a Mitchell, with where they go next. */
export function idleName({ entrant, move }: Idle): string {
  return move ? `${entrant.name} (${say(move)})` : entrant.name;
}

export function matchName(match: MatchView): string {
  return match.sides.map(sideName).join(' – ');
}

/** What stands beside a side's name: its score or, once several games are over, its games won. */
export function sideScore(match: MatchView, side: SideView): string {
  if (match.status === 'forfeited') return side.forfeited ? t('tournament.forfeitMark') : '';
  const hasWonGames = match.inGames && match.sides.some(({ gamesWon }) => gamesWon > 0);
  if (hasWonGames && match.status === 'finished') return String(side.gamesWon);
  const isGameBegun = !hasWonGames || match.sides.some(({ runningScore }) => runningScore);
  return side.runningScore === null || !isGameBegun
    ? ''
    : formatScore(side.runningScore, match.runningMeasure);
}

/** "1 game won", while the match goes on. */
export function gamesSoFar(match: MatchView, { gamesWon: count }: SideView): string {
  return match.inGames && count > 0 && !isOver(match) ? t('tournament.gamesWon', { count }) : '';
}

export function isOver({ status }: MatchView): boolean {
  return status === 'finished' || status === 'forfeited';
}
