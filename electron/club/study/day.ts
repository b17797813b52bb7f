// The deal of the day. It follows from the date alone: no club, house rule or preference enters it.
import { playOf, playedRulesSchema } from '#engine/games/played';
import { allSeats, measureOf, seatCount } from '#engine/games/rules';
import { seededRandom } from '#engine/random';
import { refuse, required } from '#engine/refusal';
import { shuffleDeal } from '#engine/table/deal';
import { recordDeal } from '#engine/table/record';
import { replayRecord } from '#engine/table/replay';
import { courseOf, type Trial } from '../advice/trial';
import type { Replayable } from '../play/replay';
import { UNNAMED, type Sitter } from '../play/table';

const SEAT = 0;
const RULES = playedRulesSchema.parse({
  game: 'tresette',
  variant: 'partnership',
  scoring: 'thirty-four',
  declarations: true,
});

const SITTERS = allSeats(RULES).map((seat): Sitter =>
  seat === SEAT ? UNNAMED : { ...UNNAMED, bot: 'master' },
);

export const DAY_TABLE = { rules: RULES, measure: measureOf(RULES), sitters: SITTERS };

export function dealOfTheDay(date: string): Trial {
  const random = seededRandom(Number(date.replaceAll('-', '')));
  const cards = shuffleDeal(RULES, random.below(seatCount(RULES)), random);
  const { deals } = replayRecord({ rules: RULES, deals: [recordDeal(RULES, cards, [])] });
  const levels = SITTERS.map(({ bot }) => bot);
  return { rules: RULES, deal: required(deals[0]), seat: SEAT, levels, from: 0 };
}

/** It shows every hand, so it is refused until the deal is over. */
export function replayOfDay(date: string, moves: readonly string[]): Replayable {
  const { deal, due, state } = courseOf(dealOfTheDay(date), moves);
  if (due !== null) refuse('play.nothing-to-replay');
  return {
    rules: RULES,
    sitters: SITTERS,
    replay: { deals: [deal], state, result: playOf(RULES).result(state) },
  };
}
