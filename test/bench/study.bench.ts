// What reviewing a beginner's deals costs the worker, and what reading a long record costs the main process.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { JOBS } from '#bots/jobs';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { deal, sitDown } from '#club/play/dealing';
import { makeBotMove, makeMove } from '#club/play/moves';
import { readTable } from '#club/play/table';
import { ownPuzzles } from '#club/study/own-puzzles';
import { tablePlayers } from '#club/study/players';
import { reportOf } from '#club/study/report';
import { reviewOwnDeals } from '#club/study/reviewing';
import { stockPuzzle } from '#club/study/stock';
import { formatCard } from '#engine/cards/card';
import { playOf } from '#engine/games/played';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { studyInPlace } from '#test/bots/in-place';
import { atTable, BOT } from '#test/club/play/playing';
import STOCK from '../../electron/club/study/stock.json';

const DEALS = 20;
const LONG_RECORD = { games: 1000, dealsEach: 3 };
const PLAYER = { personId: null };
const PAIRS = { rules: tresetteRules(), seats: [{}, BOT, BOT, BOT] };

async function cpuOf(work) {
  const start = process.threadCpuUsage();
  await work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

/** The first deal of a new game, with a beginner choosing for every seat. */
function playDeal(club, newTable) {
  const matchId = atTable(club, sitDown, newTable);
  atTable(club, deal, readTable(club, matchId));
  for (let table; (table = readTable(club, matchId)).due.kind === 'move';) {
    const game = playOf(table.played.rules);
    const view = game.view(table.played.state, table.due.seat);
    const move = JOBS.chooseMove({ view, level: 'beginner', seed: matchId });
    if (view.seat === 0) atTable(club, makeMove, { ...table, move: game.formatMove(move) });
    else atTable(club, makeBotMove, { ...table, move });
  }
}

/** New games, each with copies of a deal that has been reviewed. */
function lengthenRecord(club) {
  const sqlite = club.db.$client;
  for (let game = 0; game < LONG_RECORD.games; game++) {
    sitDown(club, PAIRS);
    for (let number = 1; number <= LONG_RECORD.dealsEach; number++) {
      const copied = `(SELECT id FROM cached_reviews WHERE played_deal_id = ${1 + (game % DEALS)})`;
      sqlite.exec(`
        INSERT INTO played_deals (played_game_id, number, record)
        SELECT (SELECT max(id) FROM played_games), ${number}, record FROM cached_reviews WHERE id = ${copied};
        INSERT INTO cached_reviews (played_deal_id, seat, record, lost)
        SELECT last_insert_rowid(), seat, record, lost FROM cached_reviews WHERE id = ${copied};
        INSERT INTO cached_mistakes (review_id, move, kind, is_puzzle)
        SELECT (SELECT max(id) FROM cached_reviews), move, kind, is_puzzle
        FROM cached_mistakes WHERE review_id = ${copied}`);
    }
  }
}

function countAgreements() {
  const agreed = STOCK.filter((_, index) => {
    const { view } = stockPuzzle(index + 1);
    const { card } = JOBS.chooseMove({ view, level: 'master', seed: 1 });
    return STOCK[index].costs[formatCard(card, 'tresette')] === 0;
  });
  console.log(`The master solves ${agreed.length} of the stock's ${STOCK.length} puzzles`);
}

countAgreements();

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'circolo-study-'));
const file = path.join(folder, 'study.circolo');
createClubFile(file, { name: 'Study', scoring: 'thirty-four', kind: 'practice' });
let seed = 0;
const club = openClub(file, { newSeed: () => ++seed });

try {
  for (const newTable of [PAIRS, { rules: trucoRules(), seats: [{}, BOT] }]) {
    const { game } = newTable.rules;
    for (let played = 0; played < DEALS; played++) playDeal(club, newTable);
    const before = ownPuzzles(club, PLAYER).length;
    const ms = await cpuOf(() => reviewOwnDeals(async () => club, studyInPlace, PLAYER));
    const puzzles = ownPuzzles(club, PLAYER).length - before;
    console.log(
      `${game}: ${(ms / DEALS).toFixed(0)} ms a deal, ${puzzles} puzzles in ${DEALS} deals`,
    );
  }

  atTable(club, lengthenRecord, undefined);
  for (const read of [tablePlayers, reportOf, ownPuzzles]) {
    const times = [];
    for (let run = 0; run < 5; run++) times.push(await cpuOf(() => read(club, PLAYER)));
    console.log(`${read.name}: ${times.sort((a, b) => a - b)[2].toFixed(0)} ms`);
  }
} finally {
  closeClub(club);
  fs.rmSync(folder, { recursive: true });
}
