// Merges copies of the usual club and of the large one. `npm run bench -- merge 1` times one scale.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { addPerson } from '#club/members/roster';
import { mergeClub, previewMerge } from '#club/merging/merge';
import { createTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { transact } from '#club/transaction';
import { chunks } from '#engine/lists';
import { buildClub } from './scale/history';

const scales = process.argv[2] ? [Number(process.argv[2])] : [1, 10];

function addNight(club, name: string, people: number[]) {
  const command = (work) => transact(club, work, { confirmed: true });
  command(() => addPerson(club, { name: `Newcomer of ${name}`, status: 'member' }));
  const tournamentId = command(() => createTournament(club, { name }));
  for (const personIds of chunks(people.slice(0, 40), 2)) {
    command(() => enter(club, { tournamentId, personIds }));
  }
  command(() => drawNext(club, { tournamentId, roundsDrawn: 0 }));
}

function timedMerge(club, { path: file }) {
  const timed = (work) => {
    const started = performance.now();
    return [work(), Math.round(performance.now() - started)];
  };
  const [, listing] = timed(() => previewMerge(club, { file }));
  const [{ taken }, merging] = timed(() =>
    transact(club, () => mergeClub(club, { file }), { confirmed: true }),
  );
  return { 'brought in': taken.length, 'list, ms': listing, 'merge, ms': merging };
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-bench-'));
try {
  for (const scale of scales) {
    const files = ['here', 'there', 'empty'].map((name) => path.join(folder, `${name}${scale}`));
    const { regulars } = buildClub(files[0], scale);
    fs.copyFileSync(files[0], files[1]);
    createClubFile(files[2], { name: 'Empty', scoring: 'thirty-four', kind: 'club' });
    const [here, there, empty] = files.map((file) => openClub(file));
    addNight(here, 'Friday', regulars);
    addNight(there, 'Saturday', regulars);
    console.log(`${300 * scale} tournaments`);
    console.table({
      'a night': timedMerge(here, there),
      'the same again': timedMerge(here, there),
      'the other way': timedMerge(there, here),
      'all, into an empty club': timedMerge(empty, there),
      'that again': timedMerge(empty, there),
    });
    [here, there, empty].forEach(closeClub);
  }
} finally {
  fs.rmSync(folder, { recursive: true, force: true });
}
