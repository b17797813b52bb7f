// How long a refusal takes, and how much memory: each in a new process of the built command line.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { insertPerson } from '#club/members/people';
import { createTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import { transact } from '#club/transaction';
import { MEGABYTE } from '#engine/exchange/vocabulary';
import { range } from '#engine/lists';
import { packed, workbookParts, workbookRepeating } from '#test/support/workbooks';

const HEADINGS = 'round;side_a;score_a;score_b;side_b\n';
const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
const [clubFile, input] = ['club.circolo', 'input'].map((name) => path.join(folder, name));
const IMPORT = ['import', clubFile, input, '--as', 'results'];
const lines = (count, line) => range(count).map(line).join('\n');
const swiss = (entrants, more = {}) =>
  JSON.stringify({ entrants: range(entrants).map((n) => `P${n}`), rounds: 999, ...more });

const CASES = {
  'A file of 33 MB': [IMPORT, () => 'a'.repeat(33 * MEGABYTE)],
  '200,001 rows': [IMPORT, () => HEADINGS + lines(200_001, (n) => `1;A${n};21;3;B${n}`)],
  '5,002 entrants': [IMPORT, () => HEADINGS + lines(2501, (n) => `1;A${n};21;3;B${n}`)],
  '20,001 tournaments': [
    IMPORT,
    () => `tournament;${HEADINGS}${lines(20_001, (n) => `T${n};1;A;21;3;B`)}`,
  ],
  '4,000,000 columns': [IMPORT, () => HEADINGS + '1;'.repeat(4_000_000)],
  '16,000,000 cells': [IMPORT, () => HEADINGS + `${'1;'.repeat(100)}\n`.repeat(160_000)],
  'A workbook that unpacks to 101 MB': [
    IMPORT,
    () => packed(workbookParts(' '.repeat(101 * MEGABYTE))),
  ],
  'A workbook with a cell at XFD1000000': [
    IMPORT,
    () => packed(workbookParts('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>')),
  ],
  '100,000 cells sharing 32,700 characters': [
    IMPORT,
    () => workbookRepeating('a'.repeat(32_700), 100_000),
  ],
  '2,000,000 cells sharing 32,700 characters': [
    IMPORT,
    () => workbookRepeating('a'.repeat(32_700), 2_000_000),
  ],
  'A workbook listing 100,000 sheets': [IMPORT, () => workbookRepeating('a', 10, 100_000)],
  'pair, 500,000 entrants': [['pair', input], () => swiss(500_000)],
  'pair, 1,000,000 rounds': [
    ['pair', input],
    () => swiss(2, { played: Array(1_000_000).fill([]) }),
  ],
  'pair, 10,000,000 values': [
    ['pair', input],
    () => swiss(2, { played: Array(10_000_000).fill({}) }),
  ],
  'referee, a record of 5 MB': [['referee', input], () => ' '.repeat(5_000_000)],
};

function refusedCommand(args) {
  const started = performance.now();
  const env = { ...process.env, LC_ALL: 'en_GB.UTF-8', XDG_CONFIG_HOME: folder, APPDATA: folder };
  const command = ['--import', REPORT_USAGE, 'out/main/cli.js', ...args];
  const { status, stderr } = spawnSync(process.execPath, command, { env, encoding: 'utf8' });
  if (status !== 1 || !stderr.includes('limit')) throw new Error(`No limit: ${stderr}`);
  const usage = JSON.parse(stderr.trim().split('\n').at(-1));
  return {
    ms: Math.round(performance.now() - started),
    'CPU ms': Math.round((usage.userCPUTime + usage.systemCPUTime) / 1000),
    MB: Math.round(usage.maxRSS / 1024),
  };
}

/** The command line draws nothing, so this one runs here, before anything else has taken memory. */
function refusedRoundRobin() {
  const club = openClub(clubFile);
  const tournamentId = transact(club, () => {
    const id = createTournament(club, { name: 'Bench' });
    for (const n of range(1000)) {
      const personIds = ['A', 'B'].map((name) => insertPerson(club, name + n, 'member'));
      enter(club, { tournamentId: id, personIds });
    }
    const format = { kind: 'round-robin', cycles: 1, groups: 1 } as const;
    choosePlan(club, { tournamentId: id, plan: [{ format, qualifiers: null }] });
    return id;
  });
  const [started, cpu] = [performance.now(), process.cpuUsage()];
  try {
    transact(club, () => drawNext(club, { tournamentId, roundsDrawn: 0 }));
    throw new Error('It was drawn');
  } catch (error) {
    if (error.code !== 'formats.too-many-matches') throw error;
    const { user, system } = process.cpuUsage(cpu);
    return {
      ms: Math.round(performance.now() - started),
      'CPU ms': Math.round((user + system) / 1000),
      MB: Math.round(process.memoryUsage.rss() / MEGABYTE),
    };
  } finally {
    closeClub(club);
  }
}

try {
  createClubFile(clubFile, { name: 'Bench', scoring: 'thirty-four', kind: 'club' });
  console.log('A round robin of 1,000', refusedRoundRobin());
  for (const [name, [args, content]] of Object.entries(CASES)) {
    fs.writeFileSync(input, content());
    console.log(name, refusedCommand(args));
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
