// A name is kept as it was typed, so where its surname begins can only be guessed.

/** These begin a surname, and are sorted with it. */
const PARTICLES =
  /^(d[aeio]|de[ilnr]|degli|dell[aeo]|dal|dall[ae]|dos|l[aeio]|las|los|san|st\.?|van|von|vom|zu|zur|ter)$/i;
const SUFFIXES = /^(jr\.?|sr\.?|junior|senior|i{2,3}|\d+|\(.*\))$/i;

/**
 * `Maria De Luca` gives `De Luca, Maria`. Where people have two surnames, as in Spanish, a name of
 * three words or more is taken to end with both. One with a comma is in that order already.
 */
export function surnameFirst(name: string, { twoSurnames = false } = {}): string {
  if (name.includes(',')) return name;
  const words = name.split(' ');
  const startOfLast = (end: number): number => {
    let start = end - 1;
    while (start > 1 && PARTICLES.test(words[start - 1] ?? '')) start--;
    return start;
  };
  const last = startOfLast(words.findLastIndex((word) => !SUFFIXES.test(word)) + 1);
  const first =
    twoSurnames && last > 1 ? startOfLast(words[last - 1] === 'y' ? last - 1 : last) : last;
  const isOnlySurname = first < 1 || PARTICLES.test(words[0] ?? '');
  return isOnlySurname
    ? name
    : `${words.slice(first).join(' ')}, ${words.slice(0, first).join(' ')}`;
}
