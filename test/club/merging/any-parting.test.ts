// Parts a club, lets two secretaries work on it at random, and merges each way.
// `PARTINGS=500` searches further, and `FIRST_PARTING` sets the first seed.
import { expect, it, onTestFailed } from 'vitest';
import { range } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { Refusal } from '#engine/refusal';
import { HEADINGS } from '#test/club/exchange/importing';
import { SEASON } from '#test/club/seasons/season-club';
import { forNamed } from '#test/support/prizes';
import { Secretary, SIX } from './copies';

const first = Number(process.env.FIRST_PARTING ?? 1);
const SEEDS = range(Number(process.env.PARTINGS ?? 6)).map((offset) => first + offset);

/** Makes up work that is told by names alone, so that another copy can repeat it. */
class Chores {
  readonly diary: string[] = [];
  private readonly random;
  private count = 0;
  /** Also delete, erase and close what the other copy may go on with. */
  isRash = false;

  constructor(seed: number) {
    this.random = seededRandom(seed);
    onTestFailed(() => console.error(this.diary.join('; ')));
  }

  /** `mayChange` picks the names of what this secretary may touch; what she makes begins `tag`. */
  async work(club: Secretary, tag: string, steps: number, mayChange = (_name: string) => true) {
    const done = [];
    while (done.length < steps) {
      const chores = this.choresOf(club, `${tag}${++this.count}`, mayChange);
      const [what, chore] = this.pick(Object.entries(chores).filter(([, each]) => each));
      const seed = this.random.below(2 ** 31);
      const repeat = async (copy) => {
        copy.chance = seededRandom(seed);
        await chore(copy);
      };
      try {
        await repeat(club);
        this.diary.push(`${tag}${this.count}: ${what}`);
        done.push(repeat);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return done;
  }

  private pick(list) {
    return list[this.random.below(list.length || 1)];
  }

  private choresOf(club: Secretary, tag: string, mayChange) {
    const n = this.count;
    const one = (query) => this.pick(club.values(query).filter(mayChange));
    const four = shuffled(
      club.names.filter(
        (name) => name && !/^A.* Ospite/.test(name) && (mayChange(name) || SIX.includes(name)),
      ),
      this.random,
    ).slice(0, 4);
    const person = one(`SELECT name FROM people WHERE name LIKE '% Socio%'`);
    const night = one(
      `SELECT name FROM tournaments WHERE origin = 'app' AND id IN (SELECT tournament_id FROM matches)`,
    );
    const imported = one(`SELECT name FROM tournaments WHERE origin = 'import'`);
    const title = one('SELECT title FROM honours WHERE season_id IS NULL');
    const season = one('SELECT name FROM seasons');
    const [score, year] = [this.random.below(20), 2020 + this.random.below(3)];
    const results = (name, score) =>
      `tournament;date;${HEADINGS}\n${name};2026-05-01;1;${four[0]} / ${four[1]};21;${score};${four[2]} / ${tag} Ospite`;
    const honourId = (copy) => copy.values('SELECT id FROM honours WHERE title = ?', title)[0];
    const pictureOf = (copy) =>
      copy.values(
        'SELECT id FROM pictures WHERE tournament_id = ? ORDER BY digest',
        copy.tournament(night).tournamentId,
      )[0];
    const hasPicture = night && pictureOf(club);
    const dates = { firstDate: `${1800 + n}-01-01`, lastDate: `${1800 + n}-12-31` };

    // Nothing settles it where one copy merges an entry that the other erases, or seats beside its double.
    const other = one(`SELECT name FROM people WHERE name LIKE 'B% Ospite'`);
    const double =
      tag.startsWith('A') && one(`SELECT name FROM people WHERE name LIKE 'A% Ospite'`);
    const friendly = this.pick(club.values('SELECT id FROM matches WHERE tournament_id IS NULL'));
    const rash = {
      [`erase ${other}`]: other && ((copy) => copy.erase(other)),
      [`delete ${person}`]:
        double && person && ((copy) => copy.do('members.delete', copy.person(person))),
      [`merge ${double} into ${person}`]:
        person &&
        double &&
        ((copy) =>
          copy.do('members.merge', {
            ...copy.person(person),
            duplicateId: copy.person(double).personId,
          })),
      [`delete ${night}`]:
        night && ((copy) => copy.do('tournaments.delete', copy.tournament(night))),
      [`delete ${imported}`]:
        imported && ((copy) => copy.do('tournaments.delete', copy.tournament(imported))),
      [`delete friendly ${friendly}`]:
        friendly && ((copy) => copy.do('friendlies.delete', { matchId: friendly })),
      [`deal in friendly ${friendly}`]: friendly && ((copy) => copy.deal(friendly, score)),
      [`delete ${title}`]:
        title && ((copy) => copy.do('seasons.deleteHonour', { honourId: honourId(copy) })),
      [`remove a picture of ${night}`]:
        hasPicture && ((copy) => copy.do('pictures.remove', { pictureId: pictureOf(copy) })),
      [`close ${season}`]: season && ((copy) => copy.do('seasons.close', copy.season(season))),
      [`delete ${season}`]: season && ((copy) => copy.do('seasons.delete', copy.season(season))),
      undo: (copy) => copy.do('history.undo'),
    };

    return {
      ...(this.isRash && rash),
      add: (copy) => copy.add(`${tag} Socio`),
      roster: (copy) => copy.import('members', `name\n${tag} Socio\n${tag} Socio Bis`),
      [`play ${four}`]: (copy) => copy.play(`${tag} Night`, four),
      [`draw ${four}`]: (copy) => copy.draw(`${tag} Night`, four, { feeCents: 500 }),
      [`import ${four}`]: (copy) => copy.import('results', results(`${tag} Past`, score)),
      'import two': (copy) =>
        copy.import(
          'results',
          `${results(`${tag} Past`, score)}\n${results(`${tag} Older`, 3).split('\n')[1]}`,
        ),
      [`friendly ${four}`]: (copy) => copy.deal(copy.friendly(four), score),
      [`cards ${four}`]: (copy) => copy.playCards(copy.sitDown(four[0], four[1]), 2),
      honour: (copy) => copy.honour(year, `${tag} Cup`, four[0]),
      season: (copy) => copy.do('seasons.create', { ...SEASON, ...dates, name: `${tag} Season` }),
      'add and undo': (copy) => copy.add(`${tag} Slip`).do('history.undo'),
      'play and delete': (copy) => copy.do('tournaments.delete', copy.play(`${tag} Slip`, four)),
      'friendly and delete': (copy) =>
        copy.do('friendlies.delete', { matchId: copy.friendly(four) }),
      [`rename ${person}`]:
        person && ((copy) => copy.rename(person, `${person.split(' ')[0]} Socio ${tag}`)),
      [`phone ${person}`]: person && ((copy) => copy.details(person, { phone: `${n}` })),
      [`dues ${person}`]: person && ((copy) => copy.pay(person, year, 100 * n)),
      [`retire ${person}`]:
        person &&
        ((copy) => copy.do('members.setStatus', { ...copy.person(person), status: 'retired' })),
      [`score ${night}`]: night && ((copy) => copy.score(copy.matches(night)[0], score)),
      [`deal ${night}`]: night && ((copy) => copy.deal(copy.matches(night)[0], score)),
      [`retitle ${night}`]:
        night &&
        ((copy) =>
          copy.do('tournaments.change', { ...copy.tournament(night), name: `${night} ${tag}` })),
      [`prize ${night}`]:
        night &&
        ((copy) =>
          copy.do('prizes.save', { ...copy.tournament(night), prize: forNamed(tag, 'A ham') })),
      [`picture ${night}`]: night && ((copy) => copy.picture(copy.tournament(night), n)),
      [`scan ${night}`]: night && ((copy) => copy.picture({ matchId: copy.matches(night)[0] }, n)),
      [`caption ${night}`]:
        hasPicture &&
        ((copy) => copy.do('pictures.change', { pictureId: pictureOf(copy), caption: tag })),
      [`import again ${imported}`]:
        imported && ((copy) => copy.import('results', results(imported, score))),
      [`correct ${title}`]:
        title &&
        ((copy) =>
          copy.honour(
            copy.values('SELECT year FROM honours WHERE title = ?', title)[0],
            title,
            four[0],
            honourId(copy),
          )),
      [`weigh ${night} in ${season}`]:
        night &&
        season &&
        ((copy) =>
          copy.do('seasons.setWeight', {
            ...copy.season(season),
            ...copy.tournament(night),
            weight: 10 * n,
          })),
    };
  }
}

async function foundedClub(chores: Chores) {
  const club = new Secretary().add(...SIX);
  for (const tag of 'ABAB') await chores.work(club, tag, 4, (name) => name.startsWith(tag));
  return club;
}

it.each(SEEDS)('gives both what one secretary would have had alone: seed %i', async (seed) => {
  const chores = new Chores(seed);
  const alone = await foundedClub(chores);
  const [anna, bruno] = [alone.copy(), alone.copy()];

  for (const meeting of range(2)) {
    for (const [copy, tag] of [
      [anna, 'A'],
      [bruno, 'B'],
    ]) {
      const done = await chores.work(
        copy,
        tag,
        8,
        (name) => name.startsWith(tag) && /^.\d/.test(name),
      );
      for (const repeat of done) await repeat(alone);
    }
    chores.diary.push('merge');
    // The first time they swap files; the second time one merges from the other's result.
    const annas = meeting === 0 ? anna.copy() : anna;
    anna.mergeFrom(bruno);
    bruno.mergeFrom(annas);
    expect(anna.history).toEqual(alone.history);
    expect(bruno.history).toEqual(alone.history);
    expect([...anna.listFrom(bruno), ...bruno.listFrom(anna)]).toEqual([]);
  }
});

it.each(SEEDS)('comes to one history where both change the same things: seed %i', async (seed) => {
  const chores = new Chores(seed);
  const anna = await foundedClub(chores);
  const bruno = anna.copy();

  for (const meeting of range(2)) {
    await chores.work(anna, 'A', 10);
    await chores.work(bruno, 'B', 10);
    chores.diary.push('merge');
    const annas = meeting === 0 ? anna.copy() : anna;
    anna.mergeFrom(bruno, 'here');
    bruno.mergeFrom(annas, 'there');
    expect(bruno.history).toEqual(anna.history);
    expect([...anna.listFrom(bruno), ...bruno.listFrom(anna)]).toEqual([]);
  }
});

it.each(SEEDS)('comes to one history after deletions and erasures too: seed %i', async (seed) => {
  const chores = new Chores(seed);
  const anna = await foundedClub(chores);
  const bruno = anna.copy();
  chores.isRash = true;

  for (const [one, other] of [
    [anna, bruno],
    [bruno, anna],
  ]) {
    await chores.work(anna, 'A', 12);
    await chores.work(bruno, 'B', 12);
    chores.diary.push('merge');
    one.mergeFrom(other, 'there', { revives: true });
    other.mergeFrom(one, 'there', { revives: true });
    expect(bruno.history).toEqual(anna.history);
    expect([...anna.listFrom(bruno), ...bruno.listFrom(anna)]).toEqual([]);
  }
});
