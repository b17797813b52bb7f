// Tournaments that are ready to be drawn, and results for them.
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { usualRules } from '#club/games/rules';
import { insertPerson } from '#club/members/people';
import { setFinalScore } from '#club/sheets/endings';
import { createTournament } from '#club/tournaments/creating';
import { enter } from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import { hasBothSides, openMatches } from '#club/tournaments/progress';
import { readTournament } from '#club/tournaments/stored';
import { transact } from '#club/transaction';
import { range } from '#engine/lists';
import { shuffled } from '#engine/random';

export const PAIRS = { kind: 'scopone', size: 2, target: 21 };

export const stage = (format, qualifiers = null, carried = false) => ({
  format,
  qualifiers,
  carried,
});
export const groups = (count, cycles = 1) => ({ kind: 'round-robin', cycles, groups: count });

export function emptyClub(file: string) {
  createClubFile(file, { name: 'Bench', scoring: 'thirty-four', kind: 'club' });
  return file;
}

/** One command, from outside the app. */
export function writeTo(file: string, work) {
  const club = openClub(file);
  try {
    return transact(club, () => work(club), { confirmed: true, undoable: false });
  } finally {
    closeClub(club);
  }
}

export function enterField(club, { entrants, plan, game = PAIRS, kind = 'evening' }) {
  const rules = usualRules(club, { kind: game.kind, sides: game.sides });
  const settings = { name: `Field of ${entrants}`, kind, rules, entrantSize: game.size };
  const tournamentId = createTournament(club, settings);
  for (const entrant of range(entrants)) {
    const names = range(game.size).map((at) => `Player ${tournamentId}.${entrant}.${at}`);
    enter(club, { tournamentId, personIds: names.map((n) => insertPerson(club, n, 'member')) });
  }
  choosePlan(club, { tournamentId, plan });
  return tournamentId;
}

/** Gives a result to the first `share` of the matches that can be played, and says to how many. */
export function play(club, tournamentId, random, { game = PAIRS, share = 1 } = {}) {
  const open = openMatches(readTournament(club, tournamentId)).filter(hasBothSides);
  const played = open.slice(0, share * open.length);
  for (const { id, sides } of played) {
    const scores = sides.map((_, at) => String(at === 0 ? game.target : 4 * at + random.below(4)));
    const slip = { game: 1, unit: 'points', stopped: false, scores: shuffled(scores, random) };
    setFinalScore(club, { matchId: id, ...slip });
  }
  return played.length;
}
