import { JOBS } from '#bots/jobs';
import { requestAt } from '#bots/request';
import { Course } from '#club/advice/course';
import { playOf, playedRulesSchema } from '#engine/games/played';
import { allSeats } from '#engine/games/rules';
import { pickOne, seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';
import { recordDeal } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';

/** Every game that the card table plays. */
export const GAMES = Object.fromEntries(
  Object.entries({
    partnership: { game: 'tresette', variant: 'partnership' },
    classic: { game: 'tresette', variant: 'partnership', scoring: 'classic' },
    mediatore: { game: 'tresette', variant: 'mediatore' },
    'two-player': { game: 'tresette', variant: 'two-player' },
    terziglio: { game: 'tresette', variant: 'terziglio' },
    chiamata: { game: 'tresette', variant: 'chiamata' },
    perdere: { game: 'perdere' },
    truco: { game: 'truco' },
    'truco for four': { game: 'truco', players: 4 },
    'truco for six': { game: 'truco', players: 6, flor: true },
  }).map(([name, rules]) => [name, playedRulesSchema.parse(rules)]),
);

/** Like any bot, its move follows from its view, level and seed; but it takes no time. */
export function quickMove({ view, level, seed }) {
  const moves = view.legalMoves.filter(({ kind }) => kind !== 'claim');
  return pickOne(moves, seededRandom(seed, level.length));
}

export const quickStudy = {
  bots: { chooseMove: async (request) => quickMove(request) },
  onProgress: () => {},
};

/** Seat 0 is a person who plays like a bot of `own` level, among bots of the `others`. */
export function playedDeal(rules, seed, { own, others }, choose = JOBS.chooseMove) {
  const game = playOf(rules);
  const cards = shuffleDeal(rules, seed % allSeats(rules).length, seededRandom(seed));
  const read = (moves) =>
    replayRecord({ rules, deals: [{ ...recordDeal(rules, cards, []), moves }] }).deals[0];
  const levels = allSeats(rules).map((seat) => (seat === 0 ? null : others));
  const course = new Course({ rules, deal: read([]), seat: 0, levels });
  while (course.due !== null) {
    const view = game.view(course.state, course.due);
    course.make(choose(requestAt(view, levels[course.due] ?? own, levels)));
  }
  const written = course.deal.steps.map(({ seat, move }) => `${seat} ${game.formatMove(move)}`);
  return { rules, deal: read(written), seat: 0, levels };
}
