import { chunks, range } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { formatThirds } from '#engine/thirds';

/** A CSV file of evenings, as a club might have kept them. */
export function resultsFile(results: number, pairs: number, rounds: number) {
  const random = seededRandom(1);
  const members = range(Math.max(2000, 2 * pairs)).map((index) => `Nicolò Esposito ${index}`);
  const lines = ['Torneo;Data;Turno;Coppia A;Punti A;Punti B;Coppia B'];
  for (let night = 0; lines.length <= results; night++) {
    const date = new Date(Date.UTC(1990, 0, 1 + 7 * night)).toLocaleDateString('it', {
      timeZone: 'UTC',
    });
    const sides = chunks(shuffled(members, random).slice(0, 2 * pairs), 2).map((two) =>
      two.join(' / '),
    );
    for (const round of range(rounds)) {
      for (const [a, b] of chunks(shuffled(sides, random), 2)) {
        const scores = shuffled([63 + random.below(20), random.below(63)], random).map(
          formatThirds,
        );
        lines.push(['Torneo del venerdì', date, round + 1, a, ...scores, b].join(';'));
      }
    }
  }
  return Buffer.from(lines.join('\r\n'));
}
