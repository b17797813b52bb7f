import type { Announcement, Move } from '#engine/games/played';
import { formatThirds } from '#engine/thirds';
import { dotted, t } from '@/app/words';
import { scoringOf } from '@/score/wording';
import type { Company } from './company';
import { signalOf } from './offered-moves';

type Declared = Extract<Announcement, { kind: 'declared' }>;

export function declarationName(
  { declaration, size }: Declared,
  { rules, suitName }: Company,
): string {
  if (typeof declaration !== 'number') {
    return t('play.declarations.napoletana', { suit: suitName(declaration) });
  }
  const isNapoli = declaration === 3 && scoringOf(rules) === 'thirty-four';
  return t(
    `play.declarations.${size === 'four' ? 'four' : 'three'}-${isNapoli ? 'napoli' : declaration}`,
  );
}

export function announcementText(said: Announcement, company: Company): string {
  switch (said.kind) {
    case 'declared':
      return `${declarationName(said, company)} +${formatThirds(said.thirds)}`;
    case 'bid':
      return said.amount === null ? t('play.said.pass') : company.bid(said.amount);
    case 'called':
      return t('play.said.called', { card: company.cardName(said.card) });
    case 'drew':
      return t('play.said.drew');
    case 'said':
      return t(`play.sayings.${said.saying}`);
    case 'counted':
      return t('play.said.counted', { number: said.count });
    case 'passed':
      return t('play.said.pass');
    case 'son-buenas':
      return t('truco.said.son-buenas');
    case 'signed':
      return dotted(said.signs.map((sign) => t(`play.signs.${sign}`)));
    case 'shown':
      return t('truco.said.shown', { number: said.count });
    case 'scored':
      return t('truco.said.scored', { count: said.points });
  }
}

/** A move in a few words, as a list of moves gives it. */
export function moveText(move: Move, company: Company): string {
  switch (move.kind) {
    case 'play': {
      const signal = signalOf(move);
      return company.cardName(move.card) + (signal ? ` (${t(`play.signals.${signal}`)})` : '');
    }
    case 'call':
      return t('play.said.called', { card: company.cardName(move.card) });
    case 'bid':
      return company.bid(move.amount);
    case 'sign':
      return t(`play.signs.${move.sign}`);
    case 'claim':
      return t('house.claim');
    case 'declare':
    case 'silent':
    case 'pass':
      return t(`play.said.${move.kind}`);
    default:
      return t(`play.sayings.${move.kind}`);
  }
}
