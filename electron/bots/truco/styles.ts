// Players by rule of thumb: the two lower levels, and the master's sparring partners.

import { LARGE_STAKE, POOR_CHANCE } from './bets';
import {
  chanceAfterCard,
  choiceCount,
  isAmong,
  lastOf,
  trickChance,
  type Policy,
} from './model/choices';
import { ACCEPT, CALL, FALTA, PASS, RAISE, type Spot } from './model/spots';
import type { HandInPlay } from './model/hand-in-play';

export interface Style {
  /** The lowest counts with which it opens, accepts and raises an envido. */
  readonly envido: Thresholds;
  /** The lowest chances of taking the tricks with which it calls, accepts and raises a truco. */
  readonly truco: Thresholds;
  /** How often it calls with a poor hand. */
  readonly bluffs: number;
  /** Whether it plans its cards and draws conclusions from a stated count. */
  readonly thinksAhead: boolean;
}

interface Thresholds {
  readonly call: number;
  readonly accept: number;
  readonly raise: number;
}

export const BEGINNER_STYLE: Style = {
  envido: { call: 27, accept: 26, raise: 32 },
  truco: { call: 0.75, accept: 0.5, raise: 0.97 },
  bluffs: 0,
  thinksAhead: false,
};

export const CLUB_STYLE: Style = {
  envido: { call: 25, accept: 25, raise: 30 },
  truco: { call: 0.68, accept: 0.45, raise: 0.9 },
  bluffs: 0.2,
  thinksAhead: true,
};

const COUNT_FOR_A_LARGE_STAKE = 31;
/** Each raise that has been made asks for this much more. */
const COUNT_PER_RAISE = 2;
const CHANCE_PER_RAISE = 0.1;

export function playInStyle(style: Style): Policy {
  return (table, spot, sensible, weights) => {
    if (spot.kind === 'card') {
      weights[style.thinksAhead ? bestCard(table, spot, sensible) : plainCard(sensible)] = 1;
    } else if (spot.answers) {
      const wish =
        spot.kind === 'envido' ? answerEnvido(style, table, spot) : answerTruco(style, table, spot);
      const second = isAmong(sensible, ACCEPT) ? ACCEPT : PASS;
      weights[isAmong(sensible, wish) ? wish : second] = 1;
    } else {
      const calls = callFrequency(style, table, spot);
      weights[PASS] = 1 - calls;
      weights[CALL] = calls;
    }
  };
}

function chanceSeen(style: Style, table: HandInPlay, spot: Spot): number {
  return style.thinksAhead ? trickChance(table, spot) : table.chance(spot.actor, false);
}

function callFrequency(style: Style, table: HandInPlay, spot: Spot): number {
  if (spot.kind === 'envido') {
    return table.hands[spot.actor]!.count >= style.envido.call ? 1 : style.bluffs;
  }
  const nothingToLose = spot.worth >= table.lacks[1 - spot.actor]!;
  if (nothingToLose && style.thinksAhead) return 1;
  const chance = chanceSeen(style, table, spot);
  if (spot.worth > 1) return chance >= style.truco.raise ? 1 : 0;
  if (chance >= style.truco.call) return 1;
  return chance < POOR_CHANCE && spot.plays >= 2 ? style.bluffs : 0;
}

function answerEnvido({ envido }: Style, table: HandInPlay, spot: Spot): number {
  const { count } = table.hands[spot.actor]!;
  const accepted = spot.options[ACCEPT]!;
  const stake = table.points(accepted);
  if (stake <= spot.options[PASS]!.points) return ACCEPT;
  if (stake >= LARGE_STAKE) return count >= COUNT_FOR_A_LARGE_STAKE ? ACCEPT : PASS;
  const isFirstCall = spot.chain.length === 1 && accepted.points !== FALTA;
  if (isFirstCall && stake === 2 && count >= envido.raise) return RAISE;
  return count >= envido.accept + (stake > 2 ? COUNT_PER_RAISE : 0) ? ACCEPT : PASS;
}

function answerTruco(style: Style, table: HandInPlay, spot: Spot): number {
  const chance = chanceSeen(style, table, spot);
  if (chance >= style.truco.raise) return RAISE;
  return chance >= style.truco.accept + (spot.worth - 1) * CHANCE_PER_RAISE ? ACCEPT : PASS;
}

/** Leads its highest card, and takes a trick whenever it can. */
function plainCard(sensible: number): number {
  return lastOf(sensible);
}

function bestCard(table: HandInPlay, spot: Spot, sensible: number): number {
  let best = 0;
  let bestChance = -1;
  for (let choice = 0; choice < choiceCount(spot); choice++) {
    if (!isAmong(sensible, choice)) continue;
    const chance = chanceAfterCard(table, spot, choice);
    // With the first trick won, the low card goes first and keeps the opponent guessing.
    if (chance > bestChance || (chance === bestChance && spot.plays < 2)) {
      best = choice;
      bestChance = chance;
    }
  }
  return best;
}
