// Each record as the lines of its card, and where each line leads.
import type { RouteLocationRaw } from 'vue-router';
import type { ClubRecords, Holder, Leaders, TitleHolder } from '#club/answers/records';
import { finalScore } from '#engine/records/vocabulary';
import { seasonRoute } from '@/app/links';
import { dotted, formats, t } from '@/app/words';

export interface RecordLine {
  readonly rank: number;
  readonly name: string;
  readonly figure: string;
  readonly detail?: string;
  readonly to?: RouteLocationRaw;
  /** In place of the detail: the years of a title. */
  readonly links?: readonly { text: string; title: string; to: string }[];
}

export interface RecordCard {
  readonly title: string;
  readonly lines: readonly RecordLine[];
  readonly more: number;
}

const DAY_LENGTH = 'YYYY-MM-DD'.length;

const archive = (query: Record<string, string | number | undefined>): RouteLocationRaw => ({
  path: '/archive',
  query,
});

export function cardsOf(records: ClubRecords): RecordCard[] {
  const { date, number } = formats();
  const counted = ({ name, count }: Holder): Omit<RecordLine, 'rank'> => ({
    name,
    figure: number(count),
  });
  const nightsOf = (row: Holder): Omit<RecordLine, 'rank'> => ({
    ...counted(row),
    to: archive({ person: row.personId, shown: 'tournaments' }),
  });
  return [
    titlesCard(records.titles),
    recordCard('nightsWon', records.nightsWon, nightsOf),
    recordCard('nights', records.nights, nightsOf),
    recordCard('matchesWon', records.matchesWon, (row) => ({
      ...counted(row),
      detail: t('answers.records.ofPlayed', { count: row.played }),
      to: archive({ person: row.personId }),
    })),
    recordCard('runs', records.runs, ({ from, to, ...row }) => ({
      ...counted(row),
      detail: [...new Set([from, to])].flatMap((day) => (day ? date(day) : [])).join(' – '),
      to:
        from?.length === DAY_LENGTH && to
          ? archive({ person: row.personId, from, to })
          : `/tournament/${row.tournamentId}`,
    })),
    recordCard('partnerships', records.partnerships, ({ people, nightsWon, won, played }) => ({
      name: people.map(({ name }) => name).join(' / '),
      figure: number(records.partnerships.leaders[0]?.nightsWon ? nightsWon : won),
      detail: dotted([
        nightsWon && t('answers.records.nightsTogether', { count: nightsWon }),
        played && t('answers.records.wonOf', { count: won, played }),
      ]),
      to: archive(
        played > 0
          ? { person: people[0]?.personId, partner: people[1]?.personId }
          : { person: people[0]?.personId, shown: 'tournaments' },
      ),
    })),
    recordCard('finals', records.finals, (final) => ({
      name: final.sides.map(({ name }) => name).join(' – '),
      figure: finalScore(final),
      detail: dotted([final.name, final.date && date(final.date)]),
      to: `/sheet/${final.matchId}`,
    })),
  ].filter(({ lines }) => lines.length > 0);
}

function titlesCard(holders: Leaders<TitleHolder>): RecordCard {
  return recordCard('titles', holders, ({ name, count, titles }) => ({
    name,
    figure: formats().number(count),
    links: titles.map(({ year, title, seasonId }) => ({
      text: String(year),
      title,
      to: seasonId === null ? '/standings/honours' : seasonRoute(seasonId),
    })),
  }));
}

export function recordCard<Row>(
  key: KeyUnder<'answers.records.titles'>,
  { leaders, more }: Leaders<Row>,
  lineOf: (row: Row) => Omit<RecordLine, 'rank'>,
): RecordCard {
  const lines = leaders.map((row) => ({ ...lineOf(row), rank: row.rank }));
  return { title: t(`answers.records.titles.${key}`), lines, more };
}
