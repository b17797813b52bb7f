// A match's whole result, written or corrected in one step.
import { eq } from 'drizzle-orm';
import { games } from '#db/schema/sheets';
import { message, required } from '#engine/refusal';
import { scoreMatch } from '#engine/sheet/match';
import { readSlip, type TypedSlip } from '#engine/sheet/slip';
import type { Club } from '../club';
import { askFirst, note } from '../history/notes';
import { queryScores, type MatchProgress } from './endings';
import { storedGameId, writableSheet, type MatchRef, type Sheet } from './sheet';

/** Whether the slip would finish the match. Nothing is stored. */
export function checkSlip(club: Club, slip: MatchRef & TypedSlip): MatchProgress {
  const sheet = writableSheet(club, slip.matchId);
  const { state } = scoreMatch(readOn(sheet, slip).games, sheet.terms);
  return { finished: state === 'finished' };
}

export function setSlip(club: Club, slip: MatchRef & TypedSlip): MatchProgress {
  const sheet = writableSheet(club, slip.matchId);
  const read = readOn(sheet, slip);
  const result = scoreMatch(read.games, sheet.terms);
  askAboutSurplus(club, sheet, slip, read.surplus);

  const lastUsed = read.games.findLastIndex(({ deals, ending }) => ending || deals.length > 0);
  for (const [index, { ending }] of read.games.entries()) {
    const stored = sheet.stored.games[index];
    if (ending === (stored?.ending ?? null)) continue;
    const scored = required(result.games[index]);
    queryScores(club, ending, scored.terms);
    const own = eq(
      games.id,
      storedGameId(club, { sheet, number: index + 1, result: scored, stored }),
    );
    const isLeftOver = index > lastUsed && index === sheet.stored.games.length - 1;
    if (isLeftOver) club.db.delete(games).where(own).run();
    else club.db.update(games).set({ ending }).where(own).run();
  }
  const hasScore = result.scores || read.games[0]?.ending?.kind === 'games';
  note(club, `sheet.log.${hasScore ? 'score' : 'winner'}`, { match: slip.matchId });
  return { finished: result.state === 'finished' };
}

function readOn(
  { stored, terms, isImported }: Sheet,
  slip: TypedSlip,
): ReturnType<typeof readSlip> {
  const written = slip.games.map((game) => ({ ...game, asWritten: isImported }));
  return readSlip({ ...slip, games: written }, stored.games, terms);
}

/** Deals that were already beyond the end stay there, and need no question. */
function askAboutSurplus(
  club: Club,
  sheet: Sheet,
  slip: TypedSlip,
  surplus: readonly number[],
): void {
  const lines = surplus
    .filter((index) => index < sheet.result.reached || sheet.stored.games[index]?.ending !== null)
    .map((index) => {
      const game = required(slip.games[index]);
      const number = index + 1;
      if (!('scores' in game)) return message('sheet.game', { number });
      return message('sheet.slip.game-line', { number, score: game.scores.join(' – ') });
    });
  if (lines.length > 0) askFirst(club, 'sheet.surplus-games', { count: lines.length }, lines);
}
