import type { z } from 'zod';
import { adviceCommands } from './advice';
import { answerCommands } from './answers';
import { appCommands } from './app';
import { archiveCommands } from './archive';
import { backupCommands } from './backups';
import { clubCommands } from './club';
import { entrantCommands } from './entrants';
import { exportCommands } from './exports';
import { importCommands } from './imports';
import { gameCommands } from './games';
import { hallCommands } from './hall';
import { historyCommands } from './history';
import { learnCommands } from './learn';
import { memberCommands } from './members';
import { mergingCommands } from './merging';
import { pastCommands } from './past';
import { pictureCommands } from './pictures';
import { playCommands } from './play';
import { paperCommands } from './paper';
import { prizeCommands } from './prizes';
import { rankingCommands } from './ranking';
import { ratingCommands } from './ratings';
import { recordCommands } from './records';
import { qualifyingCommands } from './qualifying';
import { regulationCommands } from './regulations';
import { seasonCommands } from './seasons';
import { sheetCommands } from './sheets';
import { stageCommands } from './stages';
import { studyCommands } from './study';
import { tournamentCommands } from './tournaments';

/** Everything that a window can ask. Released names and inputs keep working for good. */
export const COMMANDS = {
  ...adviceCommands,
  ...answerCommands,
  ...appCommands,
  ...archiveCommands,
  ...backupCommands,
  ...clubCommands,
  ...entrantCommands,
  ...exportCommands,
  ...gameCommands,
  ...hallCommands,
  ...historyCommands,
  ...importCommands,
  ...learnCommands,
  ...memberCommands,
  ...mergingCommands,
  ...paperCommands,
  ...pastCommands,
  ...pictureCommands,
  ...playCommands,
  ...prizeCommands,
  ...rankingCommands,
  ...ratingCommands,
  ...recordCommands,
  ...regulationCommands,
  ...qualifyingCommands,
  ...seasonCommands,
  ...sheetCommands,
  ...stageCommands,
  ...studyCommands,
  ...tournamentCommands,
};

type Commands = typeof COMMANDS;

export type CommandName = keyof Commands;
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type OutputOf<Name extends CommandName> = Awaited<ReturnType<Commands[Name]['run']>>;

/** The input as arguments, so that a command that takes none is called with none. */
export type InputArguments<Name extends CommandName> =
  undefined extends InputOf<Name> ? [input?: InputOf<Name>] : [input: InputOf<Name>];
