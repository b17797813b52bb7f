// Who qualifies, when places of several rankings are taken and some stand in more than one.

export interface Contender {
  /** Shared where level. */
  readonly place: number;
  /** Among those who are level, the higher goes first. */
  readonly lot: number;
  /** Two contenders who share one of these, as they do a person, cannot both play. */
  readonly marks: readonly string[];
}

export interface Ranking<T extends Contender> {
  /** The same ranking may be drawn on twice, for different places. */
  readonly name: string;
  readonly contenders: readonly T[];
  readonly firstPlace: number;
  /** Null for all the rest. */
  readonly lastPlace: number | null;
  readonly takesLevel: boolean;
}

export interface Selected<T> {
  /** The best first. */
  readonly taken: readonly T[];
  /** They had qualified already, so the next in line has their place. */
  readonly passedOver: readonly T[];
  /** Level across either end of the places, so that the lot told them apart. */
  readonly level: readonly T[];
}

/** One for each ranking. Whoever qualifies twice keeps the place from the earlier one. */
export function select<T extends Contender>(
  rankings: readonly Ranking<T>[],
  { passesOn }: { passesOn: boolean },
): Selected<T>[] {
  const holders = new Map<string, string>();

  return rankings.map(({ name, contenders, firstPlace, lastPlace, takesLevel }) => {
    const order = contenders.toSorted((a, b) => a.place - b.place || b.lot - a.lot);
    const labelOf = ({ marks }: T): string => `${name} ${marks.join()}`;
    const isBlocked = (one: T): boolean =>
      passesOn && one.marks.some((mark) => (holders.get(mark) ?? labelOf(one)) !== labelOf(one));
    const isLevel = (a: T | undefined, b: T | undefined): boolean => !!a && a.place === b?.place;

    let start = firstPlace - 1;
    while (takesLevel && isLevel(order[start - 1], order[start])) start--;
    const count = (lastPlace ?? order.length) - start;
    const taken: T[] = [];
    const passedOver: T[] = [];
    let next: T | undefined;
    for (const one of order.slice(start)) {
      const isDue = taken.length < count || (takesLevel && isLevel(one, taken.at(-1)));
      if (isBlocked(one)) {
        if (isDue) passedOver.push(one);
      } else if (isDue) {
        taken.push(one);
        for (const mark of one.marks) holders.set(mark, labelOf(one));
      } else {
        next = one;
        break;
      }
    }

    const cuts = [
      isLevel(order[start - 1], taken[0]) && taken[0]?.place,
      isLevel(next, taken.at(-1)) && next?.place,
    ];
    const level = order.filter((one) => cuts.includes(one.place) && !isBlocked(one));
    return { taken, passedOver, level };
  });
}
