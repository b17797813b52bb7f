import { setImmediate as breathe } from 'node:timers/promises';
import { eq, isNull } from 'drizzle-orm';
import type { Club } from '#club/club';
import { detailsOf } from '#club/club-file';
import { listOwnGames, ownGameNames } from '#club/games/rules';
import { listPeople } from '#club/members/people';
import { exportedRegister } from '#club/members/register-columns';
import { recordsOf } from '#club/play/records';
import { matches } from '#db/schema/matches';
import { playedGames } from '#db/schema/play';
import { games } from '#db/schema/sheets';
import { tournaments } from '#db/schema/tournaments';
import { datedName } from '#engine/dates';
import { chunks } from '#engine/lists';
import { Refusal } from '#engine/refusal';
import { formatRecord } from '#engine/table/record';
import { BYTE_ORDER_MARK, nameKey } from '#engine/text';
import type { Translator } from '#language/translator';
import type { Progress } from '../importing/plan';
import { SEMICOLONS } from '../writing/csv';
import { ExportFolder, type ExportStep } from './export-folder';
import { pastSteps } from './past-files';
import { pictureSteps } from './picture-files';
import { DEAL_HEADINGS, dealRows, MATCH_HEADINGS, matchRows } from './sheet-rows';
import { tournamentExporter } from './tournament-files';

export interface ClubExport {
  readonly files: number;
  /** In words, each thing that would not import again to the same standings, and why. */
  readonly caveats: readonly string[];
}

const MATCHES_PER_STEP = 500;
const OWN_GAME_HEADINGS = [
  'game',
  'sides',
  'side_size',
  'share',
  'negative',
  'wins',
  'ends',
  'goal',
  'retired',
];

export async function exportClub(
  club: Club,
  root: string,
  words: Translator,
  onProgress?: Progress,
  form = SEMICOLONS,
): Promise<ClubExport> {
  const folder = new ExportFolder(root, form);
  exportPeople(club, folder);
  const steps = [
    ...tournamentSteps(club, folder, words),
    ...ownGameSteps(club, folder),
    ...pastSteps(club, folder, words),
    ...sheetSteps(club, folder),
    ...recordSteps(club, folder),
    ...pictureSteps(club, folder, words),
  ];

  const caveats: string[] = [];
  for (const [index, step] of steps.entries()) {
    const causes = attempt(step, words);
    if (causes.length > 0) caveats.push(`${step.title}: ${causes.join('; ')}`);
    onProgress?.(index + 1, steps.length);
    await breathe();
  }
  const count = await club.db.$count(matches, isNull(matches.tournamentId));
  if (count > 0) caveats.push(words.t('exchange.losses.friendlies', { count }));

  folder.write('README.txt', readMe(club, folder, caveats, words));
  return { files: folder.fileCount, caveats };
}

/** One damaged row must not keep the rest of the club from being saved. */
function attempt(step: ExportStep, { explain }: Translator): readonly string[] {
  try {
    return step.run();
  } catch (error) {
    const isAboutTheClub = error instanceof Refusal && !error.code.startsWith('exchange.');
    if (!isAboutTheClub) throw error;
    return [explain(error.data)];
  }
}

function exportPeople(club: Club, folder: ExportFolder): void {
  const everyone = listPeople(club);
  const byName = Map.groupBy(everyone, ({ name }) => nameKey(name));
  const { members = [], guests = [] } = Object.groupBy(everyone, ({ status }) =>
    status === 'guest' ? 'guests' : 'members',
  );
  const register = exportedRegister(club);
  const headings = ['name', 'nickname', 'status', 'joined', 'namesakes', ...register.headings];
  for (const [file, people] of Object.entries({ members, guests })) {
    const rows = people.map(({ id, name, nickname, status, joinedOn }) => {
      const namesakes = byName.get(nameKey(name))?.length ?? 1;
      return [
        name,
        nickname,
        status,
        joinedOn,
        namesakes > 1 ? namesakes : null,
        ...register.cellsOf(id),
      ];
    });
    folder.writeTable(`${file}.csv`, { headings, rows });
  }
}

function tournamentSteps(club: Club, folder: ExportFolder, { t }: Translator): ExportStep[] {
  const exportTournament = tournamentExporter(club, folder);
  const { id, name, date } = tournaments;
  const all = club.db.select({ id, name, date }).from(tournaments).orderBy(date, id).all();
  return all.map((each) => ({
    title: datedName(each),
    run: () => exportTournament(each.id).map((loss) => t(`exchange.losses.${loss}`)),
  }));
}

/** What the form asks, so that each can be defined again before its results are imported. */
function ownGameSteps(club: Club, folder: ExportFolder): ExportStep[] {
  if (Object.keys(ownGameNames(club)).length === 0) return [];
  const run = (): string[] => {
    const rows = listOwnGames(club).map(({ name, retired, shape }) => [
      ...[name, shape.sides, shape.sideSize, shape.share, Number(shape.negative)],
      ...[shape.wins, shape.ends, shape[shape.ends], Number(retired)],
    ]);
    folder.writeTable('games.csv', { headings: OWN_GAME_HEADINGS, rows });
    return [];
  };
  return [{ title: 'games.csv', run }];
}

function sheetSteps(club: Club, folder: ExportFolder): ExportStep[] {
  const addMatches = folder.beginTable('matches.csv', MATCH_HEADINGS);
  const addDeals = folder.beginTable('deals.csv', DEAL_HEADINGS);
  const all = club.db.select({ id: matches.id }).from(matches).orderBy(matches.id).all();
  return chunks(all, MATCHES_PER_STEP).map((chunk) => ({
    title: 'matches.csv',
    run() {
      const ids = chunk.map(({ id }) => id);
      addMatches(matchRows(club, ids));
      addDeals(dealRows(club, ids));
      return [];
    },
  }));
}

function recordSteps(club: Club, folder: ExportFolder): ExportStep[] {
  const played = club.db
    .selectDistinct({ matchId: games.matchId })
    .from(playedGames)
    .innerJoin(games, eq(games.id, playedGames.gameId))
    .all();
  return played.map(({ matchId }) => ({
    title: `records/match-${matchId}`,
    run() {
      for (const { number, record } of recordsOf(club, matchId)) {
        folder.write(`records/match-${matchId}-game-${number}.json`, formatRecord(record));
      }
      return [];
    },
  }));
}

function readMe(
  club: Club,
  folder: ExportFolder,
  caveats: readonly string[],
  { t }: Translator,
): string {
  const lines = [
    detailsOf(club).name,
    '',
    ...(
      ['people', 'tournaments', 'results', 'standings', 'seasons', 'matches', 'records'] as const
    ).map((part) => t(`exchange.readMe.${part}`)),
    ...(folder.has('rankings.csv') ? [t('past.export.readMe')] : []),
    ...(folder.has('pictures.csv') ? [t('pictures.readMe')] : []),
    '',
    t(caveats.length > 0 ? 'exchange.club.caveats' : 'exchange.club.exact'),
    ...caveats.map((caveat) => `- ${caveat}`),
  ];
  return `${BYTE_ORDER_MARK}${lines.join('\r\n')}\r\n`;
}
