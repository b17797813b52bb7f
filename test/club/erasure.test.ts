import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { findTournaments } from '#club/archive/tournaments';
import { matchRows } from '#club/exchange/whole-club/sheet-rows';
import { readLog } from '#club/history/log';
import { redo, undo } from '#club/history/undo';
import { mergePeople } from '#club/members/merge';
import {
  addPerson,
  deletePerson,
  makeAnonymous,
  mentionsOf,
  renamePerson,
} from '#club/members/roster';
import { closeSeason } from '#club/seasons/closing';
import { rollOfHonour, saveHonour } from '#club/seasons/honours';
import { deleteSeason } from '#club/seasons/settings';
import { deleteTournament } from '#club/tournaments/creating';
import { addPenalty } from '#club/tournaments/rulings';
import { translatorFor } from '#language/translator';
import { HEADINGS, importInto } from '#test/club/exchange/importing';
import { drawNight, idOf, playNight, startSeason } from '#test/club/seasons/season-club';
import { contentsOf, reopened, run, testClub } from '#test/support/club';

const confirmed = { confirmed: true };
const add = (club, name) => run(club, addPerson, { name, status: 'member' }, confirmed);
const logOf = (club) =>
  readLog(club, { limit: 99 }).map(({ what }) => translatorFor('en').say(what));
const erase = (club, personId, mentions = []) =>
  run(club, makeAnonymous, { personId, mentions }, confirmed);
const inFile = (club, text) => fs.readFileSync(club.path).includes(text);

function typeHonour(club, name) {
  run(club, saveHonour, {
    honourId: null,
    year: 1987,
    title: 'Coppa',
    winners: [{ personId: null, name }],
  });
}

/** Nicolò De Rossi won a night under his own name, with a team named after him. */
function namedClub() {
  const club = testClub();
  const season = startSeason(club);
  playNight(club, 'AB CD', { name: 'Memorial Nicolò De Rossi' });
  const personId = idOf(club, 'A');
  run(club, renamePerson, { personId, name: 'Nicolò De Rossi', nickname: 'Baffo' });
  club.db.$client.exec(`UPDATE entrants SET name = iif(name = 'AB', 'Baffo & Bianchi', 'I Rossi')`);
  run(club, closeSeason, season);
  for (const name of ['DE ROSSI NICOLO', 'Ugo Rossi', 'Gino De Luca']) typeHonour(club, name);
  return { club, personId };
}

describe('making somebody anonymous', () => {
  it('offers each text that may be theirs, and is sure only of the whole name or their own team', () => {
    const { club, personId } = namedClub();
    const offered = () =>
      mentionsOf(club, { personId }).map(({ text, erased, isSure }) => [text, erased, isSure]);
    expect(offered()).toEqual([
      ['DE ROSSI NICOLO', '…', true],
      ['Ugo Rossi', 'Ugo …', false],
      ['Baffo & Bianchi', '… & Bianchi', true],
      ['Memorial Nicolò De Rossi', 'Memorial …', true],
    ]);
    add(club, 'Nicolò De Rossi');
    expect(offered().map(([, , isSure]) => isSure)).toEqual([false, false, true, false]);
  });

  it('offers their surname in the note of another team’s penalty', () => {
    const desk = drawNight(testClub(), 'AB CD');
    const personId = idOf(desk.club, 'A');
    run(desk.club, renamePerson, { personId, name: 'Ada Neri', nickname: null });
    desk.do(addPenalty, { entrantId: desk.id('CD'), points: 1, note: 'Rude to Neri' });
    expect(mentionsOf(desk.club, { personId })).toEqual([
      { kind: 'note', text: 'Rude to Neri', erased: 'Rude to …', isSure: false },
    ]);
  });

  it('erases those chosen and no other, as one step', () => {
    const { club, personId } = namedClub();
    const before = contentsOf(club);
    erase(
      club,
      personId,
      mentionsOf(club, { personId }).filter(({ isSure }) => isSure),
    );
    const winners = rollOfHonour(club).flatMap((line) => line.winners.map(({ name }) => name));
    expect(winners).toEqual(['…', 'B', 'Gino De Luca', 'Ugo Rossi', '…']);
    expect(['Nicol', 'NICOL', 'Baffo', 'I Rossi'].filter((text) => inFile(club, text))).toEqual([
      'I Rossi',
    ]);
    undo(club);
    expect(contentsOf(club)).toEqual(before);
    redo(club);
    expect(inFile(club, 'Nicol')).toBe(false);
  });

  it('leaves a pair a pair', async () => {
    const club = testClub();
    await importInto(club, 'results', `${HEADINGS}\n1;A / B;21;10;C / D`);
    erase(club, idOf(club, 'A'));
    expect(findTournaments(club, { offset: 0, limit: 1 }).rows[0].winners).toEqual(['… / B']);
    expect(matchRows(club, [1])[0]).toContain('… / B');
  });
});

describe('the log of changes', () => {
  it('names what has been deleted, merged or undone', () => {
    const club = testClub();
    const [personId, duplicateId] = [add(club, 'Mario Rossi'), add(club, 'Mario Rosi')];
    run(club, mergePeople, { personId, duplicateId });
    run(club, deletePerson, { personId: add(club, 'Ada') });
    run(club, deleteSeason, startSeason(club));
    playNight(club, 'AB CD', { name: 'Natale' }).do(deleteTournament, {}, true);
    add(club, 'Bice');
    undo(club);

    const log = logOf(reopened(club));
    const expected = [
      'Mario Rosi merged into Mario Rossi',
      'Ada deleted',
      'Season deleted: 2027',
      'Natale deleted',
      'Bice added',
    ];
    expect(log).toEqual(expect.arrayContaining(expected));
    expect(log.join()).toMatch(/AB – CD|CD – AB/);
    expect(log.join()).not.toContain('…');
  });

  it('forgets an erased person under every spelling that was merged into theirs', () => {
    const club = testClub();
    const [personId, second, third, other] = [
      'Mario Rossi',
      'Marjo Rosi',
      'Mairo Rozzi',
      'Ugo Verdi',
    ].map((name) => add(club, name));
    run(club, mergePeople, { personId: second, duplicateId: third });
    run(club, mergePeople, { personId, duplicateId: second });
    run(club, mergePeople, { personId, duplicateId: other });
    undo(club);
    run(club, deletePerson, { personId: other });
    erase(club, personId);

    expect(logOf(club)).toEqual(expect.arrayContaining(['… merged into …', 'Ugo Verdi deleted']));
    expect(['Rossi', 'Rosi', 'Rozzi'].filter((text) => inFile(club, text))).toEqual([]);
  });
});
