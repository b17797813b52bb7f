const DAY_FIRST = /^(?<day>\d\d?)[/. -](?<month>\d\d?)[/. -](?<year>\d{4}|\d\d)$/;
const YEAR_FIRST = /^(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)$/;

/** The `YYYY-MM-DD` of a day that exists. A year of two digits is of this century. */
export function parseDate(text: string): string | undefined {
  return parseIn('20', text);
}

/** The same, or a year alone. A year of two digits is the latest that has already come. */
export function parsePastDate(text: string, thisYear: number): string | undefined {
  if (/^\d{4}$/.test(text.trim())) return text.trim();
  const date = parseDate(text);
  return date && parseInt(date) > thisYear ? parseIn('19', text) : date;
}

function parseIn(century: string, text: string): string | undefined {
  const found = DAY_FIRST.exec(text.trim()) ?? YEAR_FIRST.exec(text.trim());
  const { day = '', month = '', year = '' } = found?.groups ?? {};
  const date = `${year.padStart(4, century)}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}
