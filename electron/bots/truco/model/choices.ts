// The choices worth weighing at a spot. What can only lose is left out for every level.

import { ACCEPT, CALL, MANO, PASS, RAISE, type Spot } from './spots';
import { HIGHEST_COUNT } from './hands';
import type { HandInPlay } from './hand-in-play';

export const MOST_CHOICES = 5;

/** Below this count an envido is all but lost. */
const LOWEST_PAIR = 20;

/** Gives each choice a weight; those outside `sensible`, a bit for each choice, are ignored. */
export type Policy = (
  table: HandInPlay,
  spot: Spot,
  sensible: number,
  weights: Float64Array,
) => void;

/** A card is led by its place in the hand; one that follows is chosen to lose, to tie or to win. */
export function choiceCount(spot: Spot): number {
  return spot.kind === 'card' ? 3 : spot.options.length;
}

export function isAmong(choices: number, choice: number): boolean {
  return ((choices >> choice) & 1) === 1;
}

export function isForced(choices: number): boolean {
  return (choices & (choices - 1)) === 0;
}

export function lastOf(choices: number): number {
  return 31 - Math.clz32(choices);
}

export function trickChance(table: HandInPlay, spot: Spot): number {
  return table.chance(spot.actor, spot.envido === 'counted');
}

function decliningLosesMatch(table: HandInPlay, spot: Spot): boolean {
  return spot.answers && spot.options[PASS]!.points >= table.lacks[1 - spot.actor]!;
}

/** A bit for each choice. */
export function sensibleChoices(table: HandInPlay, spot: Spot): number {
  if (spot.kind === 'card') return sensibleCards(table, spot);

  const choices = (1 << spot.options.length) - 1;
  if (spot.kind === 'truco') return choices & sensibleTruco(table, spot);
  if (!spot.answers) return choices;
  const { count } = table.hands[spot.actor]!;
  const isSure = count === HIGHEST_COUNT && spot.actor === MANO;
  if (isSure || decliningLosesMatch(table, spot)) return choices & ~(1 << PASS);
  const acceptingCostsMore = table.points(spot.options[ACCEPT]!) > spot.options[PASS]!.points;
  return count < LOWEST_PAIR && acceptingCostsMore ? choices & ~(1 << ACCEPT) : choices;
}

function sensibleTruco(table: HandInPlay, spot: Spot): number {
  const { actor, answers, plays, options } = spot;
  const secured = answers ? spot.worth + 1 : spot.worth;
  const call = 1 << (answers ? RAISE : CALL);
  const mayGain = secured < table.lacks[actor]! && (!answers || options.length > RAISE);
  const risksNothing = secured >= table.lacks[1 - actor]!;
  const chance = trickChance(table, spot);
  if (!answers) {
    if (!mayGain) return 1 << PASS;
    const isLastWord = plays >= 3 && chance === 1;
    return isLastWord || (risksNothing && plays >= 2) ? call : call | (1 << PASS);
  }
  const mustGoOn = chance === 1 || decliningLosesMatch(table, spot);
  const mustRaise = mayGain && (chance === 1 || risksNothing);
  const mayAccept = !mustRaise && (mustGoOn || chance > 0);
  return (mustGoOn ? 0 : 1 << PASS) | (mayAccept ? 1 << ACCEPT : 0) | (mayGain ? call : 0);
}

function sensibleCards(table: HandInPlay, spot: Spot): number {
  const { actor, plays } = spot;
  const choices = cardChoices(
    table,
    spot,
    plays === 1 ? table.outclassed(spot.envido === 'counted') : 0,
  );
  // Once the first trick is lost or tied, there is nothing to keep a good card for.
  const mustPlayHigh = plays >= 2 && spot.trickWinners[0] !== actor;
  return mustPlayHigh ? 1 << lastOf(choices) : choices;
}

/** What can be done with the cards held, but for those at the places `leftOut`. */
export function cardChoices(table: HandInPlay, spot: Spot, leftOut = 0): number {
  let choices = 0;
  for (let place = 0; place < table.heldCount(spot.actor); place++) {
    if (!isAmong(leftOut, place)) choices |= 1 << choiceOf(table, spot, place);
  }
  return choices;
}

/** The place in the hand of the lowest card that does what was chosen. */
export function placeOf(table: HandInPlay, spot: Spot, choice: number): number {
  let place = 0;
  while (choiceOf(table, spot, place) !== choice) place++;
  return place;
}

/** The choice that playing the card at `place` amounts to. */
export function choiceOf(table: HandInPlay, spot: Spot, place: number): number {
  const rank = table.heldRank(spot.actor, place);
  if (spot.plays % 2 === 1) return Math.sign(rank - table.lastRank(1 - spot.actor)) + 1;
  let lowest = place;
  while (lowest > 0 && table.heldRank(spot.actor, lowest - 1) === rank) lowest--;
  return lowest;
}

export function chanceAfterCard(table: HandInPlay, spot: Spot, choice: number): number {
  const place = placeOf(table, spot, choice);
  table.play(spot, place);
  const chance = trickChance(table, spot);
  table.takeBack(spot.actor, place);
  return chance;
}

/** Turns weights into probabilities over the sensible choices, even ones if none has weight. */
function normalise(weights: Float64Array, sensible: number): void {
  let total = 0;
  let count = 0;
  for (let choice = 0; choice < MOST_CHOICES; choice++) {
    if (!isAmong(sensible, choice)) weights[choice] = 0;
    else count++;
    total += weights[choice]!;
  }
  for (let choice = 0; choice < MOST_CHOICES; choice++) {
    if (isAmong(sensible, choice)) {
      weights[choice] = total > 0 ? weights[choice]! / total : 1 / count;
    }
  }
}

export function fillProbabilities(
  policy: Policy,
  table: HandInPlay,
  spot: Spot,
  into: Float64Array,
): void {
  const sensible = sensibleChoices(table, spot);
  into.fill(0);
  if (!isForced(sensible)) policy(table, spot, sensible, into);
  normalise(into, sensible);
}

export function drawChoice(probabilities: Float64Array, fraction: number): number {
  let last = 0;
  let left = fraction;
  for (let choice = 0; choice < probabilities.length && left >= 0; choice++) {
    if (probabilities[choice] === 0) continue;
    left -= probabilities[choice]!;
    last = choice;
  }
  return last;
}
