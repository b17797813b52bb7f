// Eight pairs, A to H, at four tables: three rounds of Mitchell and two of Danish, worked on paper.
// B, D, F and H are North–South. A margin of up to 100 gives 10–10, up to 300 11–9, and so on.

/** By round and table: who plays, their scores, and the victory points that these give. */
export const BURRACO_ROUNDS = [
  ['B 900 800 A: 10–10', 'D 695 800 C: 9–11', 'F 1000 300 E: 13–7', 'H -105 1800 G: 0–20'],
  // East–West move up one.
  ['B 1100 800 G: 11–9', 'D 300 1205 A: 5–15', 'F 400 900 C: 8–12', 'H 2000 100 E: 19–1'],
  // Half way round four tables, they skip one.
  ['B 1500 500 C: 15–5', 'D 750 750 E: 10–10', 'F 950 600 G: 12–8', 'H 450 1100 A: 7–13'],
  // Now A 38, G 37, B 36, F 33, C 28, H 26, D 24, E 18. D and E meet again.
  ['A 480 1000 G: 7–13', 'B 250 1400 F: 4–16', 'C 590 1000 H: 8–12', 'D 200 1600 E: 3–17'],
  // Now G 50, F 49, A 45, B 40, H 38, C 36, E 35, D 27.
  ['G 820 900 F: 10–10', 'A 1750 200 B: 18–2', 'H 350 1100 C: 6–14', 'E 780 800 D: 10–10'],
].map((tables) =>
  tables.map((line) => {
    const [first, own, other, second] = line.split(/:? /);
    return { names: [first, second], scores: [own, other] };
  }),
);

/** The sums of the victory points above. */
export const BURRACO_ORDER = ['A 63', 'G 60', 'F 59', 'C 50', 'E 45', 'H 44', 'B 42', 'D 37'];
