// What was wrong with a card: a fact that is true of it and not of the better one.
import type { MistakeKind } from '#engine/game/mistakes';
import { message } from '#engine/refusal';
import type { Mistake } from '../bot';
import { counting, firstFinding, type Finding } from '../findings';
import { ACE, type Slot } from '../tresette/core/masks';
import { factsOf, type CardFacts } from './facts';
import type { Position } from './position';

type Fault = KeyUnder<'reasons.perdere.fault'>;
type Test = (made: CardFacts, best: CardFacts, position: Position) => Finding;

const TESTS: Record<Fault, Test> = {
  'ace-kept': (made, best) => best.isAceAway && made.rank !== ACE,
  'could-duck': (made, best) => made.goesAhead && !best.goesAhead,
  'own-ace': (made, best) => made.rank === ACE && made.goesAhead && best.rank !== ACE,
  'sure-to-take': (made, best, { onTable }) => onTable === 0 && made.above === 0 && best.above > 0,
  'danger-kept': (made, best) => made.suit === best.suit && made.rank < best.rank,
  'too-high': (made, best, position) =>
    made.suit === best.suit && made.goesAhead && !position.isLastToPlay() && made.rank > best.rank,
  'void-missed': (made, best) => best.opensDiscards && !made.opensDiscards,
  'exit-spent': (made, best) =>
    made.above > 0 && made.below === 0 && !made.keepsLower && best.below > 0,
  'risky-lead': (made, best, { onTable }) =>
    onTable === 0 && made.below > best.below && counting(made.below),
  'safer-thrown': (made, best) =>
    !made.goesAhead && made.below < best.below && counting(best.below),
  'points-kept': (made, best, position) =>
    !made.goesAhead && !position.mustFollow() && made.value < best.value,
  'cover-spent': (made, best, { onTable }) =>
    onTable === 0 && made.keepsHigher && !made.keepsLower && made.suit !== best.suit,
};

const KINDS: Record<Fault, MistakeKind> = {
  'ace-kept': 'kept-danger',
  'could-duck': 'needless-trick',
  'own-ace': 'needless-trick',
  'sure-to-take': 'needless-trick',
  'danger-kept': 'kept-danger',
  'too-high': 'needless-trick',
  'void-missed': 'kept-danger',
  'exit-spent': 'kept-danger',
  'risky-lead': 'wrong-lead',
  'safer-thrown': 'wrong-discard',
  'points-kept': 'wrong-discard',
  'cover-spent': 'wrong-lead',
};

export function mistakeOf(position: Position, made: Slot, best: Slot): Mistake {
  const found = firstFinding(TESTS, factsOf(position, made), factsOf(position, best), position);
  if (!found)
    return {
      kind: position.onTable === 0 ? 'wrong-lead' : 'wrong-card',
      reason: message('reasons.fault.fares-worse'),
    };
  return {
    kind: KINDS[found.name],
    reason: message(`reasons.perdere.fault.${found.name}`, found.params),
  };
}
