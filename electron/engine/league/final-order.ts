// The places of a tournament of which only the final order survives.

/** Of either sign. Burraco's run into the thousands. */
export const MAX_FINAL_POINTS = 1_000_000;

/** A team's whole roster. */
export const MAX_SIDE_PEOPLE = 12;

/**
 * The best first. Those with one place share it and take up the next ones too, so 1, 1, 2 becomes
 * 1, 1, 3. A gap stays, since places may be missing from the list.
 */
export function inFinalOrder<Side extends { readonly place: number }>(
  sides: readonly Side[],
): Side[] {
  const tiers = [...Map.groupBy(sides, ({ place }) => place)].sort(([a], [b]) => a - b);
  let next = 1;
  return tiers.flatMap(([written, level]) => {
    const place = Math.max(written, next);
    next = place + level.length;
    return level.map((side) => ({ ...side, place }));
  });
}
