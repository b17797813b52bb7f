import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { deal } from '#club/play/dealing';
import { makeBotMove, makeMove, takeBack } from '#club/play/moves';
import { readTable } from '#club/play/table';
import { tableView } from '#club/play/view';
import { profileOf } from '#club/profiles/profile';
import { undo } from '#club/history/undo';
import { ownPuzzles } from '#club/study/own-puzzles';
import { tablePlayers } from '#club/study/players';
import { reportOf } from '#club/study/report';
import { reviewOwnDeals } from '#club/study/reviewing';
import { translatorFor } from '#language/translator';
import { importInto } from '#test/club/exchange/importing';
import { parted, Secretary } from '#test/club/merging/copies';
import { atTable, BOT, playUntil } from '#test/club/play/playing';
import { checkClub } from '#test/support/check-club';
import { contentsOf } from '#test/support/club';
import { tempFolder } from '#test/support/folders';

const NOBODY = { personId: null };
const PAIRS = { game: 'tresette', variant: 'mediatore', target: 1 };
const TRUCO = { game: 'truco', players: 4, target: 1 };
const isDealOver = ({ scene }) => Boolean(scene?.count);

/** Stands for the master: every choice costs a third, and every position is a puzzle. */
function sternStudy(onJudge = () => {}) {
  const mistake = { kind: 'wrong-lead', reason: {} };
  const judged = [];
  const bots = {
    async judge({ view }) {
      judged.push(view);
      onJudge();
      return { cost: 1, mistake };
    },
    weigh: async () => ({ moves: [{ mistake, cost: 2 }, { mistake: null }] }),
  };
  return { bots, judged, onProgress() {} };
}

async function review({ club }, player, study = sternStudy()) {
  await reviewOwnDeals(async () => club, study, player);
  return study.judged;
}

function play(secretary, seats, rules = PAIRS, isReached = undefined) {
  const matchId = secretary.do('play.sitDown', { rules, seats });
  playUntil(secretary.club, matchId, isReached);
  return matchId;
}

let playedFile;

/** Playing a game is slow, so most tests share one. */
function clubWithAGame() {
  if (!playedFile) {
    const secretary = new Secretary().add('Ada Neri', 'Bice Russo');
    play(secretary, [BOT, BOT, secretary.person('Ada Neri'), BOT]);
    playedFile = fs.readFileSync(secretary.file);
  }
  const file = path.join(tempFolder(), 'played.circolo');
  fs.writeFileSync(file, playedFile);
  return new Secretary(file);
}

async function adaHasPlayed(secretary = clubWithAGame()) {
  const ada = secretary.person('Ada Neri');
  const [matchId] = secretary.values('SELECT id FROM matches');
  const judged = await review(secretary, ada);
  const { club } = secretary;
  return { secretary, club, ada, matchId, judged, report: reportOf(club, ada) };
}

describe('a player’s record', () => {
  it('adds up the mistakes of their own seat, and reviews a deal once', async () => {
    const { secretary, club, ada, matchId, judged, report } = await adaHasPlayed();
    const { deal: deals, sheet } = tableView(club, { matchId });
    const [ours, theirs] = sheet.games[0].totals;
    expect(new Set(judged.map(({ seat }) => seat))).toEqual(new Set([2]));
    expect(report).toMatchObject([
      {
        kind: 'mediatore',
        levels: [{ level: 'beginner', played: 1, won: Number(ours > theirs) }],
        deals,
        lost: judged.length / deals,
        mistakes: [{ kind: 'wrong-lead', count: judged.length }],
      },
    ]);
    expect(await review(secretary, ada)).toEqual([]);
    expect(checkClub(club.path).name).toBeTruthy();
  });

  it('counts games by the strongest opponent, and keeps each variant apart', async () => {
    const secretary = new Secretary().add('Ada Neri', 'Bice Russo');
    const [ada, bice] = ['Ada Neri', 'Bice Russo'].map((name) => secretary.person(name));
    play(secretary, [ada, BOT, { bot: 'master' }, { bot: 'club' }], TRUCO);
    play(secretary, [ada, bice, BOT, {}], TRUCO);
    play(secretary, [ada, { bot: 'master' }, BOT, BOT]);
    play(secretary, [ada, BOT, BOT, BOT], { ...PAIRS, variant: 'partnership' });
    play(secretary, [ada, BOT], { game: 'truco' }, ({ deal }) => deal === 1);
    const levels = reportOf(secretary.club, ada).map(({ kind, levels }) => [
      kind,
      levels.map(({ level, played }) => `${level} ${played}`),
    ]);
    expect(levels).toEqual([
      ['partnership', ['beginner 1']],
      ['mediatore', ['master 1']],
      ['truco', ['club 1', 'null 1']],
    ]);
    // The unnamed seat beside two people is nobody's.
    expect(tablePlayers(secretary.club).map(({ name }) => name)).toEqual([
      'Ada Neri',
      'Bice Russo',
    ]);
  });

  it('charts long play in stretches of equal length, the oldest first', async () => {
    const secretary = new Secretary();
    const { club } = secretary;
    const matchId = secretary.do('play.sitDown', { rules: { game: 'truco' }, seats: [{}, BOT] });
    // Whoever leads folds, so the player has a choice in every other hand.
    for (let hand = 0; hand < 23; hand++) {
      atTable(club, deal, readTable(club, matchId));
      const table = readTable(club, matchId);
      if (table.due.seat === 0) atTable(club, makeMove, { ...table, move: 'mazo' });
      else atTable(club, makeBotMove, { ...table, move: { kind: 'mazo' } });
    }
    await review(secretary, NOBODY);
    const [{ overTime }] = reportOf(club, NOBODY);
    expect(overTime.map(({ deal }) => deal)).toEqual([1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23]);
    expect(overTime.slice(1).map(({ lost }) => lost)).toEqual(Array(11).fill(0.5));
  });

  it('makes no puzzle of a move that is only narrowly best', async () => {
    const secretary = clubWithAGame();
    const [study, ada] = [sternStudy(), secretary.person('Ada Neri')];
    study.bots.weigh = async () => ({ moves: [{ mistake: {}, cost: 0.4 }, { mistake: null }] });
    await review(secretary, ada, study);
    expect(reportOf(secretary.club, ada)[0].mistakes).toHaveLength(1);
    expect(ownPuzzles(secretary.club, ada)).toEqual([]);
  });

  it('touches nothing else in the club, nor its undo', async () => {
    const secretary = clubWithAGame().add('Ciro Calò');
    const { club } = secretary;
    const ada = secretary.person('Ada Neri');
    const seen = () => {
      const facts = { ...contentsOf(club), cached_reviews: [], cached_mistakes: [] };
      return [facts, profileOf(club, ada), club.history.done.length];
    };
    const before = seen();
    expect(await review(secretary, ada)).not.toEqual([]);
    expect(seen()).toEqual(before);
  });

  it('leaves out a deal under way, and a game between people until it ends', async () => {
    const secretary = new Secretary().add('Ada Neri');
    const ada = secretary.person('Ada Neri');
    play(secretary, [ada, BOT, BOT, BOT], PAIRS, ({ scene }) => scene?.tricksPlayed === 8);
    play(secretary, [ada, {}, BOT, BOT], { ...PAIRS, target: 31 }, isDealOver);
    expect(await review(secretary, ada)).toEqual([]);
    expect(reportOf(secretary.club, ada)).toEqual([]);
  });
});

describe('the record stays right', () => {
  it('after Take back, also while the master is at work', async () => {
    const secretary = new Secretary();
    const { club } = secretary;
    const matchId = play(secretary, [{}, BOT, BOT, BOT], { ...PAIRS, target: 31 }, isDealOver);
    const goBack = () => atTable(club, takeBack, tableView(club, { matchId }));
    await review(secretary, NOBODY);
    expect(reportOf(club, NOBODY)).toMatchObject([{ deals: 1 }]);

    goBack();
    expect([reportOf(club, NOBODY), ownPuzzles(club, NOBODY)]).toEqual([[], []]);

    for (let moves = 0; moves < 6; moves++) goBack();
    playUntil(club, matchId, isDealOver);
    let isFirst = true;
    await review(
      secretary,
      NOBODY,
      sternStudy(() => isFirst && (goBack(), (isFirst = false))),
    );
    expect([isFirst, reportOf(club, NOBODY)]).toEqual([false, []]);

    playUntil(club, matchId, isDealOver);
    const judged = await review(secretary, NOBODY);
    expect(reportOf(club, NOBODY)).toMatchObject([{ deals: 1, lost: judged.length }]);
  });

  it('after deleting a game, and undoing that', async () => {
    const { secretary, club, ada, matchId, report } = await adaHasPlayed();
    secretary.do('friendlies.delete', { matchId });
    expect([reportOf(club, ada), tablePlayers(club)]).toEqual([[], []]);
    undo(club);
    await review(secretary, ada);
    expect(reportOf(club, ada)).toEqual(report);
  });

  it('after merging members, and undoing that', async () => {
    const { secretary, club, ada, report } = await adaHasPlayed();
    const bice = secretary.person('Bice Russo');
    secretary.do('members.merge', { ...bice, duplicateId: ada.personId });
    expect([reportOf(club, ada), reportOf(club, bice)]).toEqual([[], report]);
    undo(club);
    expect([reportOf(club, ada), reportOf(club, bice)]).toEqual([report, []]);
  });

  it('after erasing a member, whose deals become nobody’s', async () => {
    const { secretary, club, ada } = await adaHasPlayed();
    expect(ownPuzzles(club, ada)).not.toEqual([]);
    secretary.do('members.makeAnonymous', ada);
    const left = [tablePlayers(club), reportOf(club, ada), reportOf(club, NOBODY)];
    expect([...left, ownPuzzles(club, ada)]).toEqual([[], [], [], []]);
  });

  it('after merging clubs', async () => {
    const [here, there] = parted();
    for (const copy of [here, there]) play(copy, [copy.person('Ada Neri'), BOT, BOT, BOT]);
    const ours = await adaHasPlayed(here);
    const theirs = await adaHasPlayed(there);
    here.mergeFrom(there);
    expect(await review(here, ours.ada)).toEqual(theirs.judged);
    const [{ levels, mistakes }] = reportOf(here.club, ours.ada);
    expect([levels[0].played, mistakes[0].count]).toEqual([
      2,
      ours.judged.length + theirs.judged.length,
    ]);
  });

  it('after a whole-club export, whose import brings no card play and so invents none', async () => {
    const { club, ada, matchId, report } = await adaHasPlayed();
    const [folder, copy] = [tempFolder(), new Secretary()];
    await exportClub(club, folder, translatorFor('en'));
    expect(fs.readdirSync(path.join(folder, 'records'))).toEqual([`match-${matchId}-game-1.json`]);
    await importInto(copy.club, 'members', fs.readFileSync(path.join(folder, 'members.csv')));
    expect([reportOf(club, ada), reportOf(copy.club, copy.person('Ada Neri'))]).toEqual([
      report,
      [],
    ]);
  });
});
