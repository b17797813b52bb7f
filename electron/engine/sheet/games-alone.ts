// A match of which only the games that each side won are known.
import { range, sum } from '../lists';
import type { RefusalCode } from '../refusal';
import { gamesIn, mostGames, winsNeeded } from './length';
import { gameTerms, type MatchTerms } from './terms';

interface GamesWon {
  readonly won: readonly number[];
  readonly stopped?: boolean;
}

/** Why a match on these terms cannot have ended so; null if it can. */
export function faultOfGames({ won, stopped }: GamesWon, terms: MatchTerms): RefusalCode | null {
  const { length, mustDecide } = terms;
  const [games, needed] = [gamesIn(length), winsNeeded(length)];
  const [played, most] = [sum(won), Math.max(...won)];
  if (most > needed || played > mostGames(terms)) return 'sheet.too-many-games';

  // A game of so many deals can be drawn, and is then nobody's. All noughts is sooner a blank slip.
  const mayBeDrawn = range(games).filter((game) => gameTerms(terms, game + 1).deals !== null);
  const isPlayedOut = played > 0 && played + (mustDecide ? 0 : mayBeDrawn.length) >= games;
  if (most < needed && !isPlayedOut && !stopped) return 'sheet.too-few-games';
  const isLevel = won.indexOf(most) !== won.lastIndexOf(most);
  return mustDecide && isLevel ? 'sheet.level-in-knockout' : null;
}
