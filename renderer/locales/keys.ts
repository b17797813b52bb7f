import type { English } from './english';

type Paths<Words> = {
  [Name in keyof Words & string]: Words[Name] extends string
    ? Name
    : `${Name}.${Paths<Words[Name]>}`;
}[keyof Words & string];

// Global, so that every layer can name its words without importing the renderer.
declare global {
  /** A key that the English locale has. The locale test holds the other languages to it. */
  type MessageKey = Paths<English>;

  /** What can follow a prefix and its dot: `KeyUnder<'app.places'>` is `'home' | 'members' | …`. */
  type KeyUnder<Prefix extends string, Key = MessageKey> = Key extends `${Prefix}.${infer Rest}`
    ? Rest
    : never;
}
