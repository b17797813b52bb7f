// A prize as its dialog holds it: every field keeps what was typed, whichever are on show.
import type { PrizeLine } from '#club/tournaments/views/prizes';
import type { Prize } from '#engine/tournament/prize-terms';
import { hundredths } from '@/ui/typed-number';

export interface PrizeDraft {
  /** A category; null for the overall places, and false for someone named. */
  list: string | null | false;
  title: string;
  from: number | null;
  to: number | null;
  shared: boolean;
  passesDown: boolean;
  worth: 'words' | 'amount' | 'share';
  words: string;
  cents: number;
  percent: number | null;
}

/** A new prize is for the first place of its list that has none yet. */
export function draftOf(
  prize: Prize | undefined,
  others: readonly PrizeLine[],
  list: PrizeDraft['list'] = null,
): PrizeDraft {
  const listed = others.flatMap(({ terms }) =>
    terms.for.kind === 'places' && terms.for.category === list ? terms.for : [],
  );
  const places = prize?.for.kind === 'places' ? prize.for : undefined;
  const money = prize?.money;
  return {
    list: prize ? (places ? places.category : false) : list,
    title: prize?.for.kind === 'named' ? prize.for.title : '',
    from: places?.from ?? Math.max(0, ...listed.map(({ to }) => to)) + 1,
    to: places && places.to > places.from ? places.to : null,
    shared: places?.shared ?? false,
    passesDown: (places ?? listed[0])?.passesDown ?? false,
    worth: money?.kind ?? 'words',
    words: prize?.words ?? '',
    cents: money?.kind === 'amount' ? money.cents : 0,
    percent: money?.kind === 'share' ? money.basisPoints / 100 : null,
  };
}

export function prizeOf({ list, title, shared, words, worth, ...draft }: PrizeDraft): Prize {
  const from = draft.from ?? NaN;
  const passesDown = !!list && draft.passesDown;
  return {
    for:
      list === false
        ? { kind: 'named', title }
        : { kind: 'places', from, to: draft.to ?? from, category: list, shared, passesDown },
    words,
    money: {
      words: null,
      amount: { kind: 'amount' as const, cents: draft.cents },
      share: { kind: 'share' as const, basisPoints: hundredths(draft.percent) },
    }[worth],
  };
}
