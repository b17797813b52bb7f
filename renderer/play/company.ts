// Who is at the table and what they play, for every part of it to put into words.
import { inject, provide, type InjectionKey } from 'vue';
import type { Sitter } from '#club/play/table';
import type { Card, Suit } from '#engine/cards/card';
import type { Seat } from '#engine/game/seats';
import type { Scene } from '#engine/games/played';
import type { Rules } from '#engine/games/rules';
import { botName } from '#engine/table/vocabulary';
import { formatScore, type Measure } from '#engine/vocabulary';
import { useAppStore } from '@/app/store';
import { t } from '@/app/words';
import { useCardNames } from '@/cards/card-names';
import { alternatingColours } from '@/cards/suit-order';
import type { CardTableLook } from '@/games/look';
import { cardTableOf } from '@/games/looks';
import { bidUnit } from '@/score/wording';

export interface Gathering {
  readonly rules: Rules;
  readonly sitters: readonly Sitter[];
  readonly measure: Measure;
  /** By side; null where it goes by its players. */
  readonly teamNames: readonly (string | null)[];
  readonly lastLooking?: Seat;
  /** One learner among named players, with the Italian suits that the coach speaks of. */
  readonly isLesson?: boolean;
}

export interface Company {
  readonly rules: Rules;
  readonly look: CardTableLook;
  readonly sitters: readonly Sitter[];
  readonly measure: Measure;
  readonly french: boolean;
  /** Several people take turns at the laptop. */
  readonly isShared: boolean;
  /** The seat drawn at the foot of the table: the table turns to whoever looks. */
  readonly nearSeat: Seat;
  seatName(seat: Seat): string;
  sideName(side: number): string;
  cardName(card: Card): string;
  suitName(suit: Suit): string;
  /** A hand as it is laid out. */
  inOrder(cards: readonly Card[]): readonly Card[];
  /** In the game's own unit: `14⅔`, `−2`, `17`. */
  score(value: number): string;
  /** `19 thirds`, or under classic scoring `7 points`. */
  bid(amount: number): string;
  /** What there is to say of a finished deal, beside its figures. */
  countLines(scene: Scene): readonly string[];
}

const COMPANY: InjectionKey<Company> = Symbol('company');

export function provideCompany(gathering: () => Gathering): Company {
  const app = useAppStore();
  const { cardName, suitName } = useCardNames();
  const company: Company = {
    get rules() {
      return gathering().rules;
    },
    get look() {
      return cardTableOf(gathering().rules);
    },
    get sitters() {
      return gathering().sitters;
    },
    get french() {
      return !gathering().isLesson && (app.choices?.frenchFaces ?? false);
    },
    get nearSeat() {
      const firstPerson = company.sitters.findIndex(({ bot }) => !bot);
      return gathering().lastLooking ?? Math.max(0, firstPerson);
    },
    get measure() {
      return gathering().measure;
    },
    get isShared() {
      return !gathering().isLesson && company.sitters.filter(({ bot }) => !bot).length > 1;
    },
    seatName(seat) {
      const { name, bot } = company.sitters[seat] ?? {};
      if (bot) return botName(bot, seat, company.sitters);
      return name || (company.isShared ? t('sheet.player', { number: seat + 1 }) : t('play.you'));
    },
    sideName(side) {
      const { teamNames, sitters } = gathering();
      const seats = [...sitters.keys()].filter((seat) => seat % teamNames.length === side);
      return teamNames[side] ?? seats.map(company.seatName).join(' / ');
    },
    cardName: (card) => cardName(card, company.look.game, company.french),
    suitName: (suit) => suitName(suit, company.french),
    inOrder: (cards) => (company.french ? alternatingColours(cards) : cards),
    score: (value) => formatScore(value, company.measure),
    bid: (count) =>
      t(bidUnit(company.rules) === 'points' ? 'play.points' : 'play.thirds', { count }),
    countLines: (scene) =>
      scene.count
        ? company.look.countLines(scene.count, scene, company.seatName, company.sideName)
        : [],
  };
  provide(COMPANY, company);
  return company;
}

export function useCompany(): Company {
  const company = inject(COMPANY);
  if (!company) throw new Error('This belongs inside a card table');
  return company;
}
