const CURRENCIES: Record<string, string> = {
  AR: 'ARS',
  AT: 'EUR',
  CH: 'CHF',
  DE: 'EUR',
  ES: 'EUR',
  IT: 'EUR',
  UY: 'UYU',
};
/** Spanish and English do not tell the country. */
const HOME_OF: Record<string, string> = { de: 'DE', it: 'IT' };

/** A new club's money, by the country of the computer's languages. Where that does not tell, it is asked later. */
export function localCurrency(language: string, systemTags: readonly string[]): string | undefined {
  const country = systemTags
    .map((tag) => tag.split('-'))
    .find(([spoken, region = '']) => spoken === language && /^[A-Z]{2}$/.test(region))?.[1];
  return CURRENCIES[country ?? HOME_OF[language] ?? ''];
}
