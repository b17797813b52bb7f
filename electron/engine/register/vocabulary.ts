export const DETAILS = ['cardNumber', 'phone', 'email', 'bornOn', 'memberSince'] as const;
export type Detail = (typeof DETAILS)[number];
export type Details = Readonly<Record<Detail, string | null>>;

export interface Dues {
  readonly year: number;
  /** Null where the amount was not noted. */
  readonly cents: number | null;
}

export interface RegisterEntry extends Details {
  /** The years that are paid, earliest first. */
  readonly dues: readonly Dues[];
}
