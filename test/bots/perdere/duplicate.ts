import { perdereBot } from '#bots/perdere/bot';
import { perdere } from '#engine/games/perdere/definition';
import { seatCount } from '#engine/games/rules';
import { range, sum } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { shuffleDeal } from '#engine/table/deal';

export const level = (name, effort) => (view, seed) =>
  perdereBot.choose({ view, level: name, seed, effort });

export const rulesFor = (sides) => perdere.rules.parse({ game: 'perdere', sides });

/** The states of one deal, from the first card to the count. */
export function playDeal(rules, seed, playerAt) {
  const { play } = perdere;
  const deal = shuffleDeal(rules, seed % seatCount(rules), seededRandom(seed));
  const states = [play.begin(rules, deal)];
  for (let state = states[0]; state.phase !== 'over'; states.push(state)) {
    const move = playerAt(state.turn)(play.view(state, state.turn), seed * 64 + states.length);
    state = play.apply(state, move);
  }
  return states;
}

/** Each deal is played once with `one` as each side. Points a deal fewer than the others' mean. */
export function marginOver(one, others, { sides, deals, firstSeed }) {
  const margins = range(deals).map((index) => {
    const bySide = range(sides).map((side) => {
      const playerAt = (seat) => (seat % sides === side ? one : others);
      const { total } = playDeal(rulesFor(sides), firstSeed + index, playerAt).at(-1).score;
      return ((sum(total) - total[side]) / (sides - 1) - total[side]) / 3;
    });
    return sum(bySide) / sides;
  });
  const mean = sum(margins) / deals;
  const variance = sum(margins.map((margin) => (margin - mean) ** 2)) / (deals - 1);
  return { mean, error: Math.sqrt(variance / deals) };
}
