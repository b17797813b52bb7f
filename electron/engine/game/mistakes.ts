/** What a review can say went wrong. A player's record counts them, so none is ever renamed. */
export const MISTAKE_KINDS = [
  // Tresette
  'gave-points',
  'missed-points',
  'lost-guard',
  'wasted-winner',
  'ignored-partner',
  'last-trick',
  'wrong-lead',
  'wrong-discard',
  // Chiamata's auction
  'overbid',
  'underbid',
  'wrong-call',
  // A perdere
  'needless-trick',
  'kept-danger',
  // Truco
  'rash-bet',
  'hasty-bet',
  'missed-bet',
  'rash-accept',
  'timid-decline',
  // Any game
  'wrong-card',
] as const;

export type MistakeKind = (typeof MISTAKE_KINDS)[number];
