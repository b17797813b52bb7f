// How sides, scores and rules are put into words, wherever a sheet is shown.
import type { SheetView } from '#club/sheets/view';
import type { GameId, GameKind, Rules } from '#engine/games/rules';
import type { GameOnPaper, TermsOnPaper } from '#engine/sheet/terms';
import { botName } from '#engine/table/vocabulary';
import { betweenScores } from '#engine/text';
import { formatThirds, type ScoreUnit } from '#engine/thirds';
import { formatScore, isOwnGame, kindOf, type Measure, type Scoring } from '#engine/vocabulary';
import { useAppStore } from '@/app/store';
import { dotted, formats, say, t } from '@/app/words';
import type { Option } from '@/ui/vocabulary';

export function nameOfGame(game: GameKind | GameId): string {
  return isOwnGame(game) ? (useAppStore().gameNames[game] ?? '') : t(`rules.games.${game}`);
}

export function aboutGame(kind: GameKind): string {
  return t(`rules.about.${isOwnGame(kind) ? 'own' : kind}`);
}

/** Of a game whose rules have one. */
export function scoringOf(rules: Rules): Scoring | null {
  return 'scoring' in rules ? rules.scoring : null;
}

export function formatCredit(credit: number, measure: Measure): string {
  return `${credit > 0 ? '+' : ''}${formatScore(credit, measure)}`;
}

export function formatScores(scores: readonly number[], measure: Measure): string {
  const written = scores.map((score) => formatScore(score, measure));
  return written.join(scores.length > 2 ? ', ' : betweenScores(written));
}

export function bidUnit(rules: Rules): ScoreUnit {
  return scoringOf(rules) === 'classic' ? 'points' : 'thirds';
}

export function withUnit(thirds: number, unit: ScoreUnit): string {
  return unit === 'thirds'
    ? t('sheet.thirds', { count: thirds })
    : t('sheet.points', { score: formatThirds(thirds), count: thirds / 3 });
}

/** What stands beside a field: its number in the other unit, or failing that its own unit. */
export function otherSpelling(thirds: number | undefined, unit: ScoreUnit): string {
  if (thirds === undefined) return t(`sheet.in-units.${unit}`);
  return `= ${withUnit(thirds, unit === 'points' ? 'thirds' : 'points')}`;
}

export function unnamedSide(side: number, sides: number): string {
  if (sides > 2) return t('sheet.player', { number: side + 1 });
  return t(side === 0 ? 'sheet.us' : 'sheet.them');
}

type LineUp = Pick<SheetView, 'sides' | 'tournament'> & {
  /** The bots' level is given elsewhere, and need not follow each name. */
  readonly isLevelGiven?: boolean;
};
type Player = SheetView['sides'][number]['players'][number];

export function playerAt({ sides }: LineUp, seat: number): Player | undefined {
  return sides[seat % sides.length]?.players[Math.floor(seat / sides.length)];
}

function playerName(sheet: LineUp, seat: number): string | null {
  const player = playerAt(sheet, seat);
  if (player?.bot) {
    const sitters = sheet.sides
      .flatMap(({ players }) => players)
      .map((_, at) => playerAt(sheet, at));
    const name = botName(player.bot, seat, sitters);
    return sheet.isLevelGiven
      ? name
      : t('play.bot', { name, level: t(`play.ranks.${player.bot}`) });
  }
  if (player?.name) return player.name;

  // Beside the computer, someone unnamed is still someone.
  const everyone = sheet.sides.flatMap((side) => side.players);
  const people = everyone.filter(({ bot }) => !bot).length;
  if (people === everyone.length) return null;
  return people === 1 ? t('play.you') : t('sheet.player', { number: seat + 1 });
}

export function playerNames(sheet: LineUp, side: number): string[] {
  const players = sheet.sides[side]?.players ?? [];
  return players.flatMap((_, place) => playerName(sheet, place * sheet.sides.length + side) ?? []);
}

export function verdictOf(sheet: SheetView, winner: number | null): string {
  const name = winner === null ? undefined : sideNames(sheet)[winner];
  return name === undefined ? t('sheet.status.drawn') : t('sheet.status.won', { name });
}

/** "Won by Anna / Bruno, against Carla / Dino · 31–10, 32–17". The winner's score comes first. */
export function describeResult(sheet: SheetView): string {
  const names = sideNames(sheet);
  const placeOf = (side: number): number => sheet.places?.[side] ?? 0;
  const order = [...names.keys()].sort((a, b) => placeOf(a) - placeOf(b));
  const inOrder = (values: readonly number[]): number[] => order.map((side) => values[side] ?? 0);
  const alone = gamesAlone(sheet);
  const score = alone
    ? t('sheet.status.games-won', { games: inOrder(alone).join('–') })
    : sheet.games
        .flatMap(({ reached, state, totals, measure }) =>
          reached && state === 'finished' && totals ? formatScores(inOrder(totals), measure) : [],
        )
        .join(names.length > 2 ? '; ' : ', ');
  const [name = '', ...rest] = order.map((side) => names[side] ?? '');
  const kind = !sheet.places ? 'so-far' : sheet.winner === null ? 'drawn' : 'won';
  const said = t(`sheet.slip.saved.${kind}`, { name, others: formats().list(rest) });
  return dotted([said, score]);
}

export function sideNames(sheet: LineUp): string[] {
  return sheet.sides.map(({ name, entrantId }, side) => {
    if (sheet.tournament && entrantId === null) return t('sheet.undecided');
    return name ?? (playerNames(sheet, side).join(' / ') || unnamedSide(side, sheet.sides.length));
  });
}

export function sideOptions(sheet: LineUp): Option<number>[] {
  return sideNames(sheet).map((label, value) => ({ value, label }));
}

export function seatName(sheet: SheetView, seat: number): string {
  const { length: sides } = sheet.sides;
  const side = sideNames(sheet)[seat % sides] ?? '';
  const playsAlone = sheet.games[0]?.terms.seats === sides;
  const number = Math.floor(seat / sides) + 1;
  return playerName(sheet, seat) ?? (playsAlone ? side : t('sheet.seat-of', { side, number }));
}

/** "Game 2", "Bella"; in a list of games, "Game 2: Briscola". */
export function gameTitle({ name, kind }: GameOnPaper): string {
  return kind ? t('sheet.game-of', { name: say(name), game: nameOfGame(kind) }) : say(name);
}

export function gameName({ slip }: SheetView, number: number): string {
  const line = slip[number - 1];
  return line ? say(line.name) : t('sheet.game', { number });
}

export function hasSeveralGames({ onPaper }: SheetView): boolean {
  return onPaper.games.length > 1;
}

/** The whole match's result, where it was given in games alone. */
export function gamesAlone({ games }: SheetView): readonly number[] | null {
  return games[0]?.ending?.kind === 'games' ? games[0].ending.won : null;
}

/** "to 61, no declarations" */
export function gameTermsOf({ goal, unusual }: GameOnPaper): string {
  return [goal, ...unusual].map(say).join(', ');
}

/** "Tresette in pairs · Classic · to 31 · Best of three". A list of games names them all. */
export function describeRules(rules: Rules, { words, games }: TermsOnPaper): string {
  const [first, ...later] = games;
  return dotted([
    nameOfGame(kindOf(rules)),
    ...[...words, ...(first?.unusual ?? [])].map(say),
    ...later.map((game) => game.kind && gameTitle(game)),
  ]);
}
