// `npm run fit:tresette` measures, on the shipped weights, the constants that are set by hand.
import { USUAL_EFFORT } from '#bots/bot';
import { Dice } from '#bots/dice';
import { handStrength } from '#bots/tresette/core/holdings';
import { layoutOf } from '#bots/tresette/core/layout';
import { toSlot } from '#bots/tresette/core/masks';
import { knowledgeOf } from '#bots/tresette/inference/knowledge';
import { LEVELS_BESIDE_A_BOT } from '#bots/tresette/players';
import { trainedPolicy } from '#bots/tresette/policy/trained';
import { playOut } from '#bots/tresette/search/playout';
import { tresettePlay } from '#engine/games/tresette/play';
import { tresetteRules } from '#engine/games/tresette/rules';
import { range, sum } from '#engine/lists';
import { shuffleDeal } from '#engine/table/deal';
import { SCORINGS } from '#engine/vocabulary';
import { randomDeal } from './deals';

const MASTERS_DEALS = 30;
const CHIAMATA_DEALS = 20_000;
const SHARPNESSES = [0.2, 0.3, 0.4, 0.5, 0.7, 1];
const WHIMS = [0.01, 0.03, 0.05, 0.1, 0.15, 0.25];

interface Choice {
  readonly chances: readonly number[];
  readonly chosen: number;
}

function mastersChoices(seed: number): Choice[] {
  const rules = tresetteRules({ declarations: false });
  const dice = new Dice(seed);
  const choices: Choice[] = [];
  let state = tresettePlay.begin(rules, shuffleDeal(rules, 0, dice));
  while (state.phase !== 'over') {
    const view = tresettePlay.view(state, state.turn);
    const move = LEVELS_BESIDE_A_BOT.master(view, dice, USUAL_EFFORT);
    state = tresettePlay.apply(state, move);
    if (move.kind !== 'play') continue;
    const { position } = knowledgeOf(view);
    const policy = trainedPolicy(position.layout);
    policy.weigh(position);
    const chances = [...policy.chances.subarray(0, policy.count)];
    choices.push({ chances, chosen: policy.indexOf(toSlot(move.card)) });
  }
  return choices;
}

function surprise({ chances, chosen }: Choice, sharpness: number, whim: number): number {
  const weights = chances.map((chance) => chance ** sharpness);
  return -Math.log(((1 - whim) * weights[chosen]!) / sum(weights) + whim / chances.length);
}

console.log("For evidence.ts, the surprise of a master's card by sharpness (rows) and whim:");
const choices = range(MASTERS_DEALS).flatMap(mastersChoices);
for (const sharpness of SHARPNESSES) {
  const cells = WHIMS.map((whim) => {
    const mean = sum(choices.map((each) => surprise(each, sharpness, whim))) / choices.length;
    return `${whim}: ${mean.toFixed(3)}`;
  });
  console.log(`${sharpness}\t${cells.join('  ')}`);
}

console.log("For holdings.ts, the median thirds of a Chiamata caller's side by its count:");
for (const scoring of SCORINGS) {
  const layout = layoutOf('chiamata', scoring);
  const policy = trainedPolicy(layout);
  const dice = new Dice(1);
  const thirds: number[][] = [];
  for (let n = 0; n < CHIAMATA_DEALS; n++) {
    const deal = randomDeal(layout, dice);
    const strength = handStrength(deal.hands, deal.caller);
    playOut(deal, policy.choose(deal), (each) => policy.choose(each));
    (thirds[strength] ??= []).push(deal.takenBy(0));
  }
  const medians = thirds.flatMap(
    (all, strength) => `${strength}: ${all.sort((a, b) => a - b)[all.length >> 1]}`,
  );
  console.log(`${scoring}\t${medians.join('  ')}`);
}
