// Why a card is good, by a fact that the seat's view proves.
import { message, type Message } from '#engine/refusal';
import { counting, firstFinding, type Finding } from '../findings';
import { ACE, type Slot } from '../tresette/core/masks';
import { factsOf, type CardFacts } from './facts';
import type { Position } from './position';

/** `choices` are all the cards that may be played. */
type Test = (card: CardFacts, choices: readonly CardFacts[], position: Position) => Finding;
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
  'points-away': ({ value }, _, position) => value > 0 && !position.isPartnerWinning(),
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
  'take-cheaply': ({ value }, _, position) =>
    position.isLastToPlay() && position.tableValue + value <= 1,
  'keep-lower': keepsLower,
  'cannot-duck': ({ above }, _, position) =>
    !position.isLastToPlay() && above > 0 && counting(above),
  'keep-ace-out': ({ rank }, choices) => rank !== ACE && choices.some((each) => each.rank === ACE),
  'must-take': (_, _choices, position) => position.isLastToPlay(),
};

export function reasonFor(position: Position, slot: Slot): Message {
  const choices = position.legalCards().map((each) => factsOf(position, each));
  if (choices.length === 1) return message('reasons.why.only-card');
  const card = factsOf(position, slot);
  const found = firstFinding(testsFor(position, card), card, choices, position);
  return found
    ? message(`reasons.perdere.why.${found.name}`, found.params)
    : message('reasons.why.best-on-average');
}

function testsFor(position: Position, { goesAhead }: CardFacts): Tests {
  if (position.onTable === 0) return LEADS;
  if (!position.mustFollow()) return DISCARDS;
  return goesAhead ? OVER : UNDER;
}
