export type MessageParams = Readonly<Record<string, string | number>>;

/** Words still to be put into the user's language: a key of the locale files, and its values. */
export interface Message {
  readonly key: MessageKey;
  /** Words that fit this case better. Programs read `key`, which therefore stays as released. */
  readonly wordedAs?: MessageKey;
  readonly params: MessageParams;
  /** Further values, which are themselves still to be worded. */
  readonly parts?: Readonly<Record<string, Message>>;
}

/** `area.cause`, worded under `errors.cause` in each language's `area.json`. */
export type RefusalCode = CodeOf<MessageKey>;
type CodeOf<Key> = Key extends `${infer Area}.errors.${infer Cause}` ? `${Area}.${Cause}` : never;

/** A refusal as plain data, which is how it crosses IPC. */
export interface RefusalData {
  readonly code: RefusalCode;
  readonly params: MessageParams;
  /** Further values, which are still to be worded. */
  readonly parts?: Message['parts'];
  /** The input that caused it, so that the message can stand beside that field. */
  readonly field?: string;
  /** Set on a question: what would be lost if the command were sent again, confirmed. */
  readonly consequences?: readonly Message[];
  /** The command was sound, but the club's file could not take it. Another file could. */
  readonly unsaved?: true;
}

/** The codes of the questions that the user has said yes to, or `true` for yes to any. */
export type Confirmed = boolean | readonly string[];

/** Input that cannot be accepted. Thrown inside a transaction, it leaves nothing stored. */
export class Refusal extends Error {
  constructor(readonly data: RefusalData) {
    super(data.code);
  }

  get code(): RefusalCode {
    return this.data.code;
  }
}

export function refuse(code: RefusalCode, params: MessageParams = {}, field?: string): never {
  throw new Refusal({ code, params, field });
}

const MAX_QUOTED_LENGTH = 40;

/** As much of a bad value as a refusal repeats. */
export function quoted(text: string): string {
  return text.slice(0, MAX_QUOTED_LENGTH);
}

/** For what the code itself guarantees to be there: its absence is a bug, not bad input. */
export function required<T>(value: T | null | undefined): T {
  if (value === undefined || value === null) throw new Error('A required value is missing');
  return value;
}

export function message(key: MessageKey, params: MessageParams = {}): Message {
  return { key, params };
}
