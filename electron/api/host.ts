import type { Bots } from '#bots/jobs';
import type { BackupReason } from '#club/backups/catalogue';
import type { Inspection } from '#club/check';
import type { Club } from '#club/club';
import type { PreferenceStore } from '#club/preferences';
import type { Ratings } from '#club/ratings/rater';
import type { Session } from '#club/session';
import type { Translator } from '#language/translator';
import type { AppEvent } from './events';
import type { LongRunner } from './long-jobs';

export interface FileKind {
  /** In the user's language. */
  readonly name: string;
  readonly extensions: readonly string[];
}

/** What commands need of the program around them. A path only ever comes from here. */
export interface Host {
  readonly session: Session;
  readonly preferences: PreferenceStore;
  /** For the moves at a table. */
  readonly bots: Bots;
  /** The same bots in a thread of their own, so that no analysis holds up a game. */
  analysts(signal: AbortSignal): Bots;
  readonly ratings: Ratings;
  /** In another process. */
  readonly runLong: LongRunner;
  /** The open club; refuses when there is none. */
  club(): Club;
  /** In the user's language. */
  translator(): Translator;
  /** Resolves once a checked copy of the open club is on disk. */
  backUp(reason: BackupReason): Promise<void>;
  /** Checks the open club's file, without holding up the windows. */
  inspect(): Promise<Inspection>;
  /** Tells every window. */
  announce(event: AppEvent): void;

  /** Each of these gives nothing if the user cancels. */
  pickFile(kinds: readonly FileKind[]): Promise<string | undefined>;
  pickSavePath(suggestedName: string, kinds: readonly FileKind[]): Promise<string | undefined>;
  pickFolder(): Promise<string | undefined>;

  /** Prints what the main window shows. False if the user cancels. */
  printPage(): Promise<boolean>;
  pageAsPdf(): Promise<Uint8Array>;
  /** Of a page that needs no other file, and sets its own paper. */
  htmlAsPdf(html: string): Promise<Uint8Array>;
  /** No longer than `side` pixels. Nothing for a JPEG that cannot be decoded. */
  readonly shrinkJpeg: (jpeg: Buffer, side: number) => Uint8Array | undefined;
  /** Opens the hall window on a route, or takes it there. */
  showHall(route: string): void;
  closeHall(): void;

  /** The user's documents, or their home where a cloud service synchronises those. */
  documentsFolder(): string;
  /** Shows a file in the system's file manager. */
  reveal(path: string): void;
  copyText(text: string): void;
  /** Puts the language, theme and text size into effect. */
  applyPreferences(): void;
  logError(error: unknown): void;
}
