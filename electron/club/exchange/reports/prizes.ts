import type { Club } from '#club/club';
import { prizesView } from '#club/tournaments/views/prizes';
import { awardParts } from '#engine/tournament/award-words';
import type { Translator } from '#language/translator';
import type { Section } from './report';

/** The prize list, once there are winners on it. */
export function prizeSections(club: Club, tournamentId: number, { t, say }: Translator): Section[] {
  const { decided, lists, named, currency } = prizesView(club, { tournamentId });
  const placed = lists.flatMap(({ category, awards }) =>
    awards.map(({ place, entrant, ...award }) => {
      const places = t('prizes.said.place', { from: place });
      const title = category === null ? places : t('prizes.said.inCategory', { category, places });
      return { ...award, title, name: entrant?.name ?? null };
    }),
  );
  const rows = [...placed, ...named].flatMap(({ title, name, ...award }) =>
    name === null ? [] : [[title, name, awardParts(award, currency).map(say).join(' + ')] as const],
  );
  if (!decided || rows.length === 0) return [];
  return [
    {
      title: t('prizes.title'),
      nameColumn: 1,
      headings: [t('prizes.list.for'), t('prizes.list.winner'), t('prizes.list.prize')],
      rows,
      lines: rows.map(([title, name, prize]) => `${title}: ${name} – ${prize}`),
    },
  ];
}
