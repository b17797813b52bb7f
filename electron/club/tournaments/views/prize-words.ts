// The fee and the prizes in words, for the set-up page and the printed regulation.
import type { Club } from '#club/club';
import { currencyOf } from '#club/currency';
import { message, type Message } from '#engine/refusal';
import type { Prize } from '#engine/tournament/prize-terms';
import type { Clause } from '#engine/tournament/regulation';
import { readPrizes } from '../prizes';
import type { StoredTournament } from '../stored';

export function moneyClauses(club: Club, tournament: StoredTournament): Clause[] {
  const { feeCents, feePerHead, addedCents } = tournament;
  const currency = currencyOf(club, tournament);
  const prizes = readPrizes(club, tournament);
  const sum = (key: MessageKey, sumCents: number): Clause[] =>
    sumCents > 0 ? [message(key, { sumCents, currency: currency ?? '' })] : [];
  const items = prizes.map((prize) => describePrize(prize, currency));
  const isSplit = prizes.some((prize) => prize.money && prize.for.kind === 'places');
  return [
    ...sum(feePerHead ? 'prizes.clauses.feePerHead' : 'prizes.clauses.fee', feeCents),
    ...(items.length > 0 ? [{ ...message('prizes.clauses.prizes'), items }] : []),
    ...sum('prizes.clauses.added', items.length > 0 ? addedCents : 0),
    ...(isSplit ? [message('prizes.clauses.level')] : []),
  ];
}

/** "Places 1 to 4: 100% of the takings, shared among them" */
export function describePrize(prize: Prize, currency: string | null): Message {
  const parts = { winners: winnersOf(prize), worth: worthOf(prize, currency) };
  const { for: winners } = prize;
  if (winners.kind === 'named' || winners.from === winners.to) {
    return { ...message('prizes.said.one'), parts };
  }
  return { ...message(winners.shared ? 'prizes.said.shared' : 'prizes.said.each'), parts };
}

function winnersOf({ for: winners }: Prize): Message {
  if (winners.kind === 'named') return message('prizes.said.text', { text: winners.title });
  const { from, to, category, passesDown } = winners;
  const places = message(from === to ? 'prizes.said.place' : 'prizes.said.places', { from, to });
  if (category === null) return places;
  const key = passesDown ? 'prizes.said.inCategoryPassed' : 'prizes.said.inCategory';
  return { ...message(key, { category }), parts: { places } };
}

function worthOf({ words, money }: Prize, currency: string | null): Message {
  if (!money) return message('prizes.said.text', { text: words });
  const sum =
    money.kind === 'share'
      ? message('prizes.said.share', { percent: money.basisPoints / 100 })
      : message('prizes.said.amount', { sumCents: money.cents, currency: currency ?? '' });
  return words ? { ...message('prizes.said.both', { words }), parts: { sum } } : sum;
}
