// What each closed section of the settings holds, so that it need not be opened to see.
import type { SetUpView } from '#club/tournaments/views/set-up';
import { leadingCriterion } from '#engine/tournament/standings-rules';
import { dotted, formats, say, t } from '@/app/words';

type States = Record<'match' | 'ranking' | 'entries' | 'money', string>;

export function sectionStates({ settings, currency, prizes }: SetUpView): States {
  const { length, standingsRules, entryRules, feeCents } = settings;
  return {
    match:
      length.kind === 'best-of'
        ? t('rules.best-of', { games: length.games })
        : t(`rules.lengths.${length.kind}`),
    ranking: t(`ranking.criteria.${leadingCriterion(standingsRules)}`),
    entries: dotted(entryRules?.categories ?? []),
    money: dotted([
      feeCents && formats().money(feeCents, currency),
      prizes && t('regulations.sections.prizes', { count: prizes }),
    ]),
  };
}

/** Those that an ordinary evening does not have. */
export function unusualStates(view: SetUpView): string {
  const { match, ranking, entries, money } = sectionStates(view);
  const { length, standingsRules } = view.settings;
  return dotted([
    ...view.houseRules.map(say),
    length.kind !== 'one-game' && match,
    leadingCriterion(standingsRules) !== 'points' && ranking,
    entries,
    money,
  ]);
}
