/** "Serie A 2027" is followed by "Serie A 2028", and "2026/27" by "2027/28". */
export function nextName(name: string, date: string): string {
  const after = (year: string): string =>
    String(Number(year) + 1)
      .padStart(year.length, '0')
      .slice(-year.length);
  const next = name.replace(/\b(?:19|20)\d\d(?:[-–/]\d\d(?:\d\d)?)?\b/g, (years) =>
    years.replace(/\d+/g, after),
  );
  return next === name ? `${name} ${date.slice(0, 4)}` : next;
}
