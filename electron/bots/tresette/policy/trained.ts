import { Network, type PackedWeights } from '#bots/network/network';
import type { Scoring } from '#engine/vocabulary';
import type { Family, Layout } from '../core/layout';
import { POLICY_ROWS } from './features';
import { Policy } from './policy';
import chiamataClassic from './weights/chiamata-classic.json';
import chiamataThirtyFour from './weights/chiamata-thirty-four.json';
import partnershipClassic from './weights/partnership-classic.json';
import partnershipThirtyFour from './weights/partnership-thirty-four.json';
import terziglioClassic from './weights/terziglio-classic.json';
import terziglioThirtyFour from './weights/terziglio-thirty-four.json';
import twoPlayerClassic from './weights/two-player-classic.json';
import twoPlayerThirtyFour from './weights/two-player-thirty-four.json';

const WEIGHTS: Record<Family, Record<Scoring, PackedWeights>> = {
  partnership: { 'thirty-four': partnershipThirtyFour, classic: partnershipClassic },
  'two-player': { 'thirty-four': twoPlayerThirtyFour, classic: twoPlayerClassic },
  terziglio: { 'thirty-four': terziglioThirtyFour, classic: terziglioClassic },
  chiamata: { 'thirty-four': chiamataThirtyFour, classic: chiamataClassic },
};

const unpacked = new Map<PackedWeights, Policy>();

export function trainedPolicy({ family, scoring }: Layout): Policy {
  const weights = WEIGHTS[family][scoring];
  if (!unpacked.has(weights)) {
    unpacked.set(weights, new Policy(new Network(POLICY_ROWS).unpack(weights)));
  }
  return unpacked.get(weights)!;
}
