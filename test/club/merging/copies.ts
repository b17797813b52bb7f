import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COMMANDS } from '#api/commands';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { mergeClub, previewMerge } from '#club/merging/merge';
import { usualAnswer } from '#club/merging/differences';
import { makeAnonymous, mentionsOf } from '#club/members/roster';
import { seededRandom } from '#engine/random';
import { translatorFor } from '#language/translator';
import { importInto } from '#test/club/exchange/importing';
import { SEASON } from '#test/club/seasons/season-club';
import { checkClub } from '#test/support/check-club';
import { addFakes } from '#test/support/pictures';
import { run } from '#test/support/club';
import { tempFolder } from '#test/support/folders';

const english = translatorFor('en');
const seeds = seededRandom(1);
let ticks = 0;

/** One copy of a club, worked through the window's commands. Its clock runs, as real ones do. */
export class Secretary {
  readonly club;
  /** Two copies that are given equal ones make equal draws. */
  chance = seeds;

  constructor(readonly file = newClubFile()) {
    const now = () => new Date(Date.UTC(2027, 0, 15, 12) + ++ticks);
    this.club = openClub(file, { now, newSeed: () => this.chance.below(2 ** 31) });
    this.club.db.$client.pragma('synchronous = OFF');
    onTestFinished(() => closeClub(this.club));
  }

  do(name: string, input?: unknown) {
    const host = { club: () => this.club, translator: () => english };
    return COMMANDS[name].run(host, COMMANDS[name].input.parse(input), { confirmed: true });
  }

  copy() {
    const file = path.join(tempFolder(), 'copy.circolo');
    fs.copyFileSync(this.file, file);
    return new Secretary(file);
  }

  values(query: string, ...params: unknown[]) {
    return this.club.db.$client
      .prepare(query)
      .pluck()
      .all(...params);
  }

  get names() {
    return this.values('SELECT name FROM people ORDER BY name');
  }

  get tournaments() {
    return this.values('SELECT name FROM tournaments ORDER BY name');
  }

  add(...names: string[]) {
    for (const name of names) this.do('members.add', { name });
    return this;
  }

  person(name: string) {
    return { personId: this.values('SELECT id FROM people WHERE name = ?', name)[0] };
  }

  tournament(name: string) {
    return { tournamentId: this.values('SELECT id FROM tournaments WHERE name = ?', name)[0] };
  }

  season(name = SEASON.name) {
    return { seasonId: this.values('SELECT id FROM seasons WHERE name = ?', name)[0] };
  }

  matches(name: string) {
    const query = `SELECT id FROM matches WHERE tournament_id = ? AND kind = 'contest' ORDER BY id`;
    return this.values(query, this.tournament(name).tournamentId);
  }

  /** Drawn, and not yet played. Each two of the people are a pair. */
  draw(name: string, people: string[], settings = {}) {
    const tournamentId = this.do('tournaments.create', { name, ...settings });
    for (let at = 0; at < people.length; at += 2) {
      const personIds = people.slice(at, at + 2).map((one) => this.person(one).personId);
      this.do('tournaments.enter', { tournamentId, personIds });
    }
    const format = { kind: 'round-robin', cycles: 1, groups: 1 };
    this.do('tournaments.choosePlan', { tournamentId, plan: [{ format, qualifiers: null }] });
    this.do('tournaments.draw', { tournamentId, roundsDrawn: 0 });
    return { tournamentId };
  }

  score(matchId: number, against: number) {
    this.do('sheets.setFinalScore', { matchId, game: 1, scores: ['21', `${against}`] });
  }

  deal(matchId: number, thirds: number) {
    const row = this.do('sheets.view', { matchId }).games[0].nextRow ?? 0;
    const deal = { kind: 'tresette', unit: 'thirds', counts: [`${thirds}`, ''] };
    this.do('sheets.addDeal', { matchId, game: 1, row, deal });
  }

  /** Plays the first cards on offer, at a table that `sitDown` gave. */
  playCards(matchId: number, count: number) {
    let table = this.do('play.open', { matchId });
    const next = (name, more = {}) =>
      (table = this.do(name, { matchId, step: table.step, ...more }));
    for (let played = 0; played < count; played++) {
      if (table.due.kind === 'deal') next('play.deal');
      if (table.looking !== table.due.seat) next('play.look');
      next('play.move', { move: table.scene.offers[0].text });
    }
  }

  sitDown(...people: string[]) {
    const rules = { game: 'tresette', variant: 'two-player', declarations: false };
    return this.do('play.sitDown', { rules, seats: people.map((one) => this.person(one)) });
  }

  picture(owner, seed: number) {
    return addFakes(this.club, owner, [seed], 200)[0];
  }

  rename(from: string, name: string) {
    this.do('members.rename', { ...this.person(from), name, nickname: null });
  }

  details(name: string, details) {
    this.do('members.setDetails', { ...this.person(name), ...details });
  }

  pay(name: string, year: number, cents?: number) {
    this.do('members.setDues', { ...this.person(name), year, isPaid: true, cents });
  }

  erase(name: string) {
    const ref = this.person(name);
    const mentions = mentionsOf(this.club, ref).filter(({ isSure }) => isSure);
    run(this.club, makeAnonymous, { ...ref, mentions }, { confirmed: true });
  }

  holds(text: string) {
    return fs.readFileSync(this.file).includes(text);
  }

  play(name: string, people: string[], settings = {}) {
    const ref = this.draw(name, people, settings);
    for (const matchId of this.matches(name)) this.score(matchId, 10);
    this.do('tournaments.finish', ref);
    return ref;
  }

  friendly(people: string[]) {
    const sides = [people.slice(0, 2), people.slice(2, 4)].map((side) => ({
      players: side.map((one) => this.person(one)),
    }));
    return this.do('friendlies.create', {
      rules: { game: 'tresette' },
      length: { kind: 'one-game' },
      sides,
    });
  }

  honour(year: number, title: string, winner: string, honourId = null) {
    this.do('seasons.saveHonour', { honourId, year, title, winners: [this.person(winner)] });
  }

  import(kind, content: string, choices = {}) {
    return importInto(this.club, kind, content, choices);
  }

  /** `changed tournaments Friday` for each line of the list. */
  listFrom(other: Secretary) {
    const { differences } = previewMerge(this.club, other);
    return differences.map(({ outcome, sort, name }) => `${outcome} ${sort} ${name}`);
  }

  /** Every question gets the one answer. The other file must stay as it is, and this one sound. */
  mergeFrom({ file }: { file: string }, answer?: 'here' | 'there', { revives = false } = {}) {
    const bytes = fs.readFileSync(file);
    const { differences, version } = previewMerge(this.club, { file });
    // Every line can be worded.
    for (const { here, there } of differences)
      expect([...here, ...there].map(english.say).join()).not.toMatch(/[{}]|merging\./);
    const questions = differences.filter((each) => !usualAnswer(each));
    if (!answer)
      expect(questions.map(({ outcome, id, name }) => `${outcome} ${id} ${name}`)).toEqual([]);
    const answers = Object.fromEntries(questions.map(({ id }) => [id, answer]));
    for (const { id, outcome } of differences) {
      if (revives && outcome.startsWith('deleted')) answers[id] = 'there';
    }
    const report = run(this.club, mergeClub, { file, answers, version }, { confirmed: true });
    expect(fs.readFileSync(file).equals(bytes)).toBe(true);
    checkClub(this.file);
    return report;
  }

  get history() {
    return historyOf(this.club.db.$client);
  }
}

function newClubFile() {
  const file = path.join(tempFolder(), 'club.circolo');
  createClubFile(file, { name: 'Circolo Test', scoring: 'thirty-four', kind: 'club' });
  return file;
}

const namesIn = (table: string, condition: string) => `(
  SELECT group_concat(name, '/' ORDER BY name) FROM ${table} JOIN people ON people.id = person_id
  WHERE ${condition})`;

/** What a club knows, as lines with no id in them. It shares no code with the merge. */
const HISTORY = {
  people: `SELECT name, nickname, status, card_number, phone, email, born_on, member_since
    FROM people LEFT JOIN member_details ON person_id = people.id`,
  dues: 'SELECT name, year, cents FROM dues JOIN people ON people.id = person_id',
  tournaments: 'SELECT name, date, finished, fee_cents FROM tournaments',
  places: `SELECT tournaments.name, place, ${namesIn('entrant_people', 'entrant_id = cached_places.entrant_id')}
    FROM cached_places JOIN tournaments ON tournaments.id = tournament_id`,
  sheets: `SELECT tournaments.name, matches.kind,
      (SELECT group_concat(${namesIn('players', 'side_id = sides.id')} || ' ' || coalesce(score, '-'), ' v ' ORDER BY position)
        FROM sides JOIN cached_sides ON side_id = sides.id WHERE match_id = matches.id),
      (SELECT group_concat(entry, '' ORDER BY deals.number) FROM deals JOIN games ON games.id = game_id
        WHERE match_id = matches.id),
      (SELECT group_concat(record) FROM played_deals JOIN played_games ON played_games.id = played_game_id
        JOIN games ON games.id = game_id WHERE match_id = matches.id)
    FROM matches LEFT JOIN tournaments ON tournaments.id = tournament_id`,
  payments: `SELECT tournaments.name, cents, ${namesIn('entrant_people', 'entrant_id = entrants.id')}
    FROM payments JOIN entrants ON entrants.id = payments.entrant_id
    JOIN tournaments ON tournaments.id = tournament_id`,
  prizes: `SELECT tournaments.name, terms, people.name FROM prizes
    JOIN tournaments ON tournaments.id = tournament_id LEFT JOIN people ON people.id = person_id`,
  games: 'SELECT name, shape, retired FROM own_games',
  seasons: 'SELECT name, closed_on, scheme FROM seasons',
  weights: `SELECT tournaments.name, seasons.name, weight FROM season_weights
    JOIN seasons ON seasons.id = season_id JOIN tournaments ON tournaments.id = tournament_id`,
  tables: `SELECT seasons.name, people.name, rank, hundredths FROM frozen_rows
    JOIN seasons ON seasons.id = season_id JOIN people ON people.id = person_id`,
  honours: `SELECT title, year, ${namesIn('honour_winners', 'honour_id = honours.id').replace(/\bname\b/g, 'people.name')} FROM honours`,
  pictures: `SELECT name, digest, caption, length(bytes), match_id IS NULL FROM pictures
    JOIN picture_files USING (digest) LEFT JOIN tournaments ON tournaments.id = tournament_id
    WHERE coalesce(tournament_id, match_id) IS NOT NULL`,
};

function historyOf(sqlite) {
  return Object.entries(HISTORY).flatMap(([what, query]) =>
    sqlite
      .prepare(query)
      .raw()
      .all()
      .map((row) => `${what}: ${row.join('|')}`)
      .sort(),
  );
}

export const FOUR = ['Ada Neri', 'Bice Russo', 'Ciro Calò', 'Dino Re'];
export const SIX = [...FOUR, 'Elsa Bo', 'Ugo Verdi'];

/** Two copies of a club of six, made once `before` is done. */
export function parted(before: (club: Secretary) => unknown = () => undefined) {
  const here = new Secretary().add(...SIX);
  before(here);
  return [here, here.copy()];
}
