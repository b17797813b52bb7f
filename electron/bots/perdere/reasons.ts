// Why a card is good, by a fact that the seat's view proves.
import { message, type Message } from '#engine/refusal';
import { counting, firstFinding, type Finding } from '../findings';
import { ACE, type Slot } from '../tresette/core/masks';
import { factsOf, type CardFacts } from './facts';
import type { Layout } from './layout';

/** `choices` are all the cards that may be played. */
type Test = (card: CardFacts, choices: readonly CardFacts[], layout: Layout) => Finding;
type Tests = Partial<Record<KeyUnder<'reasons.perdere.why'>, Test>>;

const opensDiscards: Test = (card) => card.opensDiscards;
const isAceAway: Test = (card) => card.isAceAway;
const keepsLower: Test = (card) => card.keepsLower;

const LEADS: Tests = {
  'lowest-left': ({ above, below }) => above > 0 && below === 0,
  'all-winners': (_, choices) => choices.every(({ above }) => above === 0),
  'empty-suit': opensDiscards,
  'draw-ace': ({ rank, isAceOut }) => isAceOut && rank < ACE,
  'keep-lower': keepsLower,
  'may-be-beaten': ({ above }) => above > 0 && counting(above),
  'take-early': ({ below }) => below > 0,
};

const DISCARDS: Tests = {
  'ace-away': isAceAway,
  'empty-suit': opensDiscards,
  'shed-high': ({ keepsHigher, below }) => !keepsHigher && below > 0,
  'points-away': ({ value }, _, layout) => value > 0 && !layout.isPartnerWinning(),
  'keep-lower': keepsLower,
  'shorten-suit': ({ above, below }) => above + below > 0,
  'dead-suit': ({ above, below }) => above + below === 0,
};

const UNDER: Tests = {
  'ace-away': isAceAway,
  'highest-loser': ({ rank }, choices) =>
    choices.every((each) => each.goesAhead || each.rank <= rank),
  duck: () => true,
};

const OVER: Tests = {
  'take-cheaply': ({ value }, _, layout) => layout.isLastToPlay() && layout.tableValue + value <= 1,
  'keep-lower': keepsLower,
  'cannot-duck': ({ above }, _, layout) => !layout.isLastToPlay() && above > 0 && counting(above),
  'keep-ace-out': ({ rank }, choices) => rank !== ACE && choices.some((each) => each.rank === ACE),
  'must-take': (_, _choices, layout) => layout.isLastToPlay(),
};

export function reasonFor(layout: Layout, slot: Slot): Message {
  const choices = layout.legalCards().map((each) => factsOf(layout, each));
  if (choices.length === 1) return message('reasons.why.only-card');
  const card = factsOf(layout, slot);
  const found = firstFinding(testsFor(layout, card), card, choices, layout);
  return found
    ? message(`reasons.perdere.why.${found.name}`, found.params)
    : message('reasons.why.best-on-average');
}

function testsFor(layout: Layout, { goesAhead }: CardFacts): Tests {
  if (layout.onTable === 0) return LEADS;
  if (!layout.mustFollow()) return DISCARDS;
  return goesAhead ? OVER : UNDER;
}
