// The regulations that come with the app. Each is the club's defaults, with a few things changed.
import type { Rules } from '#engine/games/rules';
import type { Regulation } from '#engine/tournament/regulation';
import { singleStage, type TournamentKind } from '#engine/tournament/vocabulary';
import type { Club } from '../club';
import { usualRules } from '../games/rules';
import { draftTournament } from '../tournaments/creating';
import { regulationOf } from '../tournaments/regulation';

export const USUAL_REGULATIONS = [
  'evening',
  'drawn-partners',
  'istrian-cup',
  'truco-knockout',
  'burraco-evening',
  'league',
  'home-and-away',
] as const;
export type UsualRegulation = (typeof USUAL_REGULATIONS)[number];

interface Usual {
  readonly kind: TournamentKind;
  changes(plain: Regulation, rulesOf: (kind: string) => Rules): Partial<Regulation>;
}

const KNOCKOUT = singleStage({ kind: 'knockout', thirdPlace: false });

const USUAL: Record<UsualRegulation, Usual> = {
  evening: { kind: 'evening', changes: () => ({}) },
  'drawn-partners': { kind: 'evening', changes: () => ({ entrantSize: 1 }) },
  'istrian-cup': {
    kind: 'evening',
    changes({ rules }, rulesOf) {
      const tresette = { ...rules, target: 61, declarations: false };
      const later = [rulesOf('briscola'), tresette];
      return { rules: tresette, length: { kind: 'list', later }, minutesPerGame: 40 };
    },
  },
  'truco-knockout': {
    kind: 'evening',
    changes: (_, rulesOf) => ({ rules: { ...rulesOf('truco'), target: 30 }, plan: KNOCKOUT }),
  },
  'burraco-evening': {
    kind: 'evening',
    changes: ({ standingsRules }, rulesOf) => ({
      rules: rulesOf('burraco'),
      plan: [
        { format: { kind: 'mitchell', rounds: 3 }, qualifiers: null },
        { format: { kind: 'danish', rounds: 2 }, qualifiers: null, carried: true },
      ],
      standingsRules: {
        ...standingsRules,
        rankBy: 'victory-points',
        tiebreaks: ['difference', 'scored'],
      },
      ownTiebreaks: true,
      minutesPerGame: 45,
      minutesAvailable: 240,
    }),
  },
  league: { kind: 'league', changes: () => ({}) },
  'home-and-away': {
    kind: 'league',
    changes: () => ({
      length: { kind: 'best-of-three', deciderTarget: null },
      plan: singleStage({ kind: 'round-robin', cycles: 2, groups: 1 }),
    }),
  },
};

export function kindOfUsual(name: UsualRegulation): TournamentKind {
  return USUAL[name].kind;
}

export function usualRegulation(club: Club, name: UsualRegulation): Regulation {
  const usual = USUAL[name];
  const plain = regulationOf(club, draftTournament(club, usual.kind));
  return { ...plain, ...usual.changes(plain, (kind) => usualRules(club, { kind })) };
}
