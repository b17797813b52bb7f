// Round 5 of a Swiss beside tournament-pairings.
// That package is GPL and no dependency: it is installed in a temporary folder. `--alone` skips it.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { range, sum } from '#engine/lists';
import { seededRandom } from '#engine/random';
import { formatOf } from '#engine/tournament/formats';
import { opponentMeetings } from '#engine/tournament/meetings';
import { standings } from '#engine/tournament/standings';
import { playNextDraw, stageOf } from '#test/engine/tournament/events';

const RIVAL = 'tournament-pairings';
const RIVAL_VERSION = '2.0.1';
const RIVAL_LIMIT = 1000;
const SPEED_GOAL = 100;
const RUNS = 5;

function timed(work, runs) {
  const results = range(runs).map(() => {
    const started = process.cpuUsage();
    const result = work();
    const { user, system } = process.cpuUsage(started);
    return { result, ms: (user + system) / 1000 };
  });
  return results.sort((a, b) => a.ms - b.ms)[Math.floor(runs / 2)];
}

function afterRounds(format, size, rounds) {
  const random = seededRandom(size);
  return range(rounds).reduce((stage) => playNextDraw(stage, random), stageOf(format, size));
}

function verdict(isMet) {
  if (!isMet) process.exitCode = 1;
  return isMet ? '' : '  GOAL MISSED';
}

async function installRival(folder) {
  try {
    fs.writeFileSync(path.join(folder, 'package.json'), '{}');
    execSync(`npm install --silent --ignore-scripts ${RIVAL}@${RIVAL_VERSION}`, { cwd: folder });
  } catch {
    console.log(`${RIVAL} could not be installed, so there is no comparison.`);
    return null;
  }
  const entry = createRequire(path.join(folder, 'package.json')).resolve(RIVAL);
  return import(/* @vite-ignore */ pathToFileURL(entry).href);
}

function compareSwiss(size, rival) {
  const stage = afterRounds({ kind: 'swiss', rounds: 7 }, size, 4);
  const points = new Map(standings(stage).map((row) => [row.entrant, row.points]));
  const met = opponentMeetings(stage.matches);
  const gapOf = (pairs) => sum(pairs.map(([a, b]) => (points.get(a) - points.get(b)) ** 2));
  const line = (who, ms, pairs) =>
    `${String(size).padStart(5)} ${who.padEnd(20)} ${ms.toFixed(1).padStart(8)} ms  ` +
    `squared gaps ${gapOf(pairs)}, rematches ${pairs.filter(([a, b]) => met.between(a, b)).length}`;

  const own = timed(() => formatOf(stage.format).draw(stage), RUNS);
  const ownPairs = own.result.rounds[0].matches.map(({ sides }) => sides.map((s) => s.entrants[0]));
  console.log(line('Circolo', own.ms, ownPairs));
  if (!rival || size > RIVAL_LIMIT) return;

  const ids = [...points.keys()];
  const players = ids.map((id) => ({
    id,
    score: points.get(id),
    avoid: ids.filter((other) => met.between(id, other)),
  }));
  const theirs = timed(() => rival.Swiss(structuredClone(players), 5), size > 256 ? 1 : RUNS);
  const theirPairs = theirs.result.map((match) => [match.player1, match.player2]);
  const ratio = theirs.ms / own.ms;
  const isMet = gapOf(ownPairs) <= gapOf(theirPairs) && (size < RIVAL_LIMIT || ratio >= SPEED_GOAL);
  console.log(
    `${line(RIVAL, theirs.ms, theirPairs)}; ${ratio.toFixed(0)}× the time${verdict(isMet)}`,
  );
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
try {
  const rival = process.argv.includes('--alone') ? null : await installRival(folder);
  console.log('Swiss, round 5: CPU time');
  for (const size of [64, 256, 1000, 2000]) compareSwiss(size, rival);
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
