import { z } from 'zod';
import { detailsOf, type ClubDetails } from '#club/club-file';
import { ownGameNames } from '#club/games/rules';
import { undoView, type UndoView } from '#club/history/undo';
import { choicesSchema, type Choices, type Preferences } from '#club/preferences';
import type { FileProblem } from '#club/session';
import type { RefusalData } from '#engine/refusal';
import type { Language } from '#language/vocabulary';
import { action, hostQuery } from './command';
import { faultReport, noteFault } from './fault-report';
import type { Host } from './host';
import { nothing, typed } from './inputs';

export interface AppState {
  readonly club: (ClubDetails & UndoView & { uid: string; path: string }) | null;
  /** Of the club's own games, by id. */
  readonly gameNames: Readonly<Record<string, string>>;
  readonly problem: FileProblem | null;
  /** Why the open club's file can take no more. The club is then shown from memory. */
  readonly loss: RefusalData | null;
  /** A file of an older format is being brought up to date, and will then be opened. */
  readonly isMigrating: boolean;
  readonly recentClubs: Preferences['recentClubs'];
  readonly choices: Choices;
  readonly language: Language;
}

function stateOf(host: Host): AppState {
  const { current: club, problem = null } = host.session;
  return {
    club: club ? { ...detailsOf(club), ...undoView(club), path: club.path } : null,
    gameNames: club ? ownGameNames(club) : {},
    problem,
    loss: host.session.file?.loss ?? null,
    isMigrating: host.session.isMigrating,
    recentClubs: host.preferences.current.recentClubs,
    choices: choicesSchema.parse(host.preferences.current),
    language: host.translator().language,
  };
}

export const appCommands = {
  'app.state': hostQuery(nothing, stateOf),
  'app.choose': action(choicesSchema.partial(), (host, choices) => {
    host.preferences.change(choices);
    host.applyPreferences();
    host.session.announce();
  }),
  /** An error in a window's own code. */
  'app.noteFault': hostQuery(z.object({ stack: typed }), (_host, error) =>
    noteFault(error, 'window'),
  ),
  'app.copyReport': action(nothing, (host) => host.copyText(faultReport())),
};
