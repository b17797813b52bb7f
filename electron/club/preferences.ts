// What belongs to this computer rather than to a club.
import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { makeFolder, renameSync } from '#db/disk';
import { LANGUAGES } from '#language/vocabulary';
import { markSchema } from './backups/catalogue';

/** What the user chooses, and every window is told. */
export const choicesSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  theme: z.enum(['system', 'light', 'dark']),
  textSize: z.int().min(100).max(200),
  cardSpeed: z.enum(['slow', 'normal', 'fast', 'instant']),
  frenchFaces: z.boolean(),
  sounds: z.boolean(),
  playsForcedCards: z.boolean(),
  rosterOrder: z.enum(['name', 'surname']),
});

/** How this computer looks after one club. */
const keepingSchema = z.object({
  /** The folder of its second copies, and the club's own file when that was chosen or last used. */
  place: z.object({ folder: z.string(), home: z.string() }).optional(),
  /** The last copy that left this computer. */
  lastCopy: z.object({ file: z.string(), at: z.string(), mark: markSchema }).optional(),
  /** A copy found there with entries that the club lacks. */
  fullerCopy: z.object({ file: z.string(), mark: markSchema }).optional(),
  /** The warnings that the user has put away. */
  dismissed: z.array(z.string()).optional(),
});

export const SMALLEST_WINDOW = { width: 800, height: 560 };

const preferencesSchema = choicesSchema.extend({
  recentClubs: z.array(z.object({ path: z.string(), name: z.string() })),
  /** By the club's uid. */
  keeping: z.record(z.string(), keepingSchema),
  /** The club to open at the next launch. */
  lastClub: z.string().nullable(),
  /** Where the next file dialog opens. */
  lastFolder: z.string().nullable(),
  /** By their keys, the oldest first. */
  solvedPuzzles: z.array(z.string()),
  /** How far the latest deal of the day has been played. */
  dealOfTheDay: z.object({ date: z.string(), moves: z.array(z.string()) }).nullable(),
  window: z.object({
    width: z.int().min(SMALLEST_WINDOW.width),
    height: z.int().min(SMALLEST_WINDOW.height),
    maximized: z.boolean(),
  }),
});

export type Choices = z.infer<typeof choicesSchema>;
export type Keeping = z.infer<typeof keepingSchema>;
export type Preferences = z.infer<typeof preferencesSchema>;

const DEFAULTS: Preferences = {
  language: 'system',
  theme: 'system',
  textSize: 100,
  cardSpeed: 'normal',
  frenchFaces: false,
  sounds: true,
  playsForcedCards: false,
  rosterOrder: 'name',
  recentClubs: [],
  keeping: {},
  lastClub: null,
  lastFolder: null,
  solvedPuzzles: [],
  dealOfTheDay: null,
  window: { width: 1366, height: 768, maximized: false },
};

export class PreferenceStore {
  private values: Preferences;
  private saved: Preferences;
  private readonly file: string;

  constructor(
    folder: string,
    private readonly onSaveError: (error: unknown) => void,
  ) {
    this.file = path.join(folder, 'preferences.json');
    this.values = this.saved = read(this.file);
  }

  get current(): Preferences {
    return this.values;
  }

  keepingOf(uid: string): Keeping {
    const { keeping } = this.values;
    return (Object.hasOwn(keeping, uid) && keeping[uid]) || {};
  }

  changeKeeping(uid: string, changes: Keeping): void {
    const keeping = { ...this.values.keeping, [uid]: { ...this.keepingOf(uid), ...changes } };
    this.change({ keeping });
  }

  /** On a full disk the change still holds until the app is closed. */
  change(changes: Partial<Preferences>): void {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    this.values = { ...this.values, ...Object.fromEntries(given) };
    // Every launch names the club that it has opened, and need not wait for the disk over it.
    if (isDeepStrictEqual(this.values, this.saved)) return;
    try {
      makeFolder(path.dirname(this.file));
      fs.writeFileSync(`${this.file}.new`, JSON.stringify(this.values, null, 2), { flush: true });
      renameSync(`${this.file}.new`, this.file);
      this.saved = this.values;
    } catch (error) {
      this.onSaveError(error);
    }
  }
}

/** A value that cannot be read gives way to its default, and spoils no other. */
function read(file: string): Preferences {
  try {
    const stored: Record<string, unknown> = JSON.parse(fs.readFileSync(file, 'utf8'));
    const valid = Object.entries(preferencesSchema.shape)
      .filter(([key, schema]) => schema.safeParse(stored[key]).success)
      .map(([key]) => [key, stored[key]]);
    return { ...DEFAULTS, ...Object.fromEntries(valid) };
  } catch {
    return DEFAULTS;
  }
}
