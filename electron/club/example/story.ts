// Three seasons of the example club, told backwards from today.
import { eq } from 'drizzle-orm';
import { today, type Club } from '#club/club';
import { chooseCurrency } from '#club/currency';
import { writeDetails, writeDues } from '#club/members/register';
import { saveFinalOrder } from '#club/past/final-orders';
import { closeSeason } from '#club/seasons/closing';
import { saveHonour } from '#club/seasons/honours';
import { createSeason, setWeight } from '#club/seasons/settings';
import type { Entry } from '#club/tournaments/entries';
import { people } from '#db/schema/club';
import { addDays } from '#engine/dates';
import type { GameId } from '#engine/games/rules';
import { tresetteRules } from '#engine/games/tresette/rules';
import { trucoRules } from '#engine/games/truco/rules';
import { FULL_WEIGHT } from '#engine/league/vocabulary';
import { chunks, range } from '#engine/lists';
import { shuffled, type Random } from '#engine/random';
import { required } from '#engine/refusal';
import type { Plan } from '#engine/tournament/plan';
import { singleStage } from '#engine/tournament/vocabulary';
import {
  CHAMPIONSHIP,
  COUPLES,
  LEAGUE,
  LEAGUE_TEAMS,
  OLD_WINNERS,
  TRESETTE_NIGHTS,
  TRUCO_NIGHTS,
} from './cast';
import { offerPrizes } from './cup';
import { openEvent, playIntoThirdRound, playLeagueUntil, playToTheEnd } from './events';
import type { ExampleEvent, Stagehand } from './events';
import { playBriscolaCup, playSquadCup } from './other-games';

/** What happened on one day, counted from today. It gets the club as of that day. */
export type Episode = readonly [day: number, happen: (club: Club) => unknown];

const WEEK = 7;
/** Whole weeks, so that the club always meets on today's day of the week. */
const YEAR = 52 * WEEK;
const BETWEEN_NIGHTS = 3 * WEEK;
const TONIGHT = TRESETTE_NIGHTS.length - 1;
const SEASON_START = -TONIGHT * BETWEEN_NIGHTS;
const SEASONS = 3;
const BEST_NIGHTS = 6;
const DUES_CENTS = 2500;
const LATE_PAYERS = 3;
const SCALE = [20, 16, 13, 11, 9, 7, 5, 4, 3, 2, 1];

const DRAWN_PARTNERS = TRESETTE_NIGHTS.indexOf('Baraonda dei Soci');
const MEMORIAL = TRESETTE_NIGHTS.indexOf('Memorial Gino Bassi');
const HAM_CUP = TRESETTE_NIGHTS.indexOf('Trofeo del Prosciutto');

const SWISS = singleStage({ kind: 'swiss', rounds: 3 });
const SWISS_THEN_FINALS: Plan = [
  { format: { kind: 'swiss', rounds: 3 }, qualifiers: 4 },
  ...singleStage({ kind: 'knockout', thirdPlace: true }),
];

export class Story {
  private readonly skills = new Map<number, number>();
  private couples: number[][] = [];

  constructor(private readonly random: Random) {}

  episodes(): Episode[] {
    const founding: Episode = [SEASON_START - (SEASONS - 1) * YEAR, (club) => this.found(club)];
    const seasons = range(SEASONS)
      .toReversed()
      .flatMap((yearsAgo) => this.tresetteSeason(yearsAgo));
    const others: Episode[] = [
      [-4 * WEEK, (club) => playBriscolaCup(this.stagehand(club), this.couples.slice(0, 8))],
      [-2 * WEEK, (club) => playSquadCup(this.stagehand(club), this.couples.flat())],
      [0, (club) => this.fillRegister(club)],
    ];
    return [founding, ...seasons, ...this.trucoSeason(), this.league(), ...others];
  }

  private found(club: Club): void {
    chooseCurrency(club, { currency: 'EUR' });
    const ids = new Map<string, number>();
    this.couples = COUPLES.map((couple) =>
      couple.map(({ skill, ...person }) => {
        const { id } = club.db
          .insert(people)
          .values({ ...person, status: 'member' })
          .returning()
          .get();
        this.skills.set(id, skill);
        ids.set(person.name, id);
        return id;
      }),
    );
    for (const id of required(this.couples.at(-2))) {
      club.db.update(people).set({ status: 'retired' }).where(eq(people.id, id)).run();
    }
    OLD_WINNERS.forEach((names, index) => {
      const year = yearOf(lastDayOfSeason(club)) - 1 - index;
      const winners = names.map((name) => ({ personId: ids.get(name) ?? null, name }));
      saveHonour(club, { honourId: null, year, title: `${CHAMPIONSHIP} ${year}`, winners });
      this.recallCup(club, year - 1);
    });
  }

  /** Of the years before the club's file, only the cup's podium is known. */
  private recallCup(club: Club, year: number): void {
    const sides = shuffled(this.couples.slice(0, -1), this.random)
      .slice(0, 3)
      .map((personIds, at) => ({ place: at + 1, teamName: null, personIds, points: null }));
    const name = `${TRESETTE_NIGHTS[HAM_CUP]} ${year}`;
    saveFinalOrder(club, {
      tournamentId: null,
      name,
      date: `${year}`,
      game: 'tresette',
      fieldSize: 12,
      sides,
    });
  }

  /** All paid last year, and a few have yet to pay for this one. */
  private fillRegister(club: Club): void {
    const year = yearOf(today(club));
    this.regulars(0)
      .flat()
      .forEach((personId, at, all) => {
        const isNew = required(this.couples.at(-1)).includes(personId);
        const memberSince = `${isNew ? year - 1 : year - 8 - this.random.below(25)}`;
        writeDetails(club, personId, { cardNumber: `${101 + at}`, memberSince });
        writeDues(club, personId, { year: year - 1, cents: DUES_CENTS });
        if (at < all.length - LATE_PAYERS) writeDues(club, personId, { year, cents: DUES_CENTS });
      });
  }

  private regulars(yearsAgo: number): number[][] {
    return this.couples.toSpliced(yearsAgo === 0 ? -2 : -1, 1);
  }

  private tresetteSeason(yearsAgo: number): Episode[] {
    const start = SEASON_START - yearsAgo * YEAR;
    let seasonId = 0;
    const nights = TRESETTE_NIGHTS.map((title, night): Episode => {
      const happen = (club: Club): void => {
        const isTonight = yearsAgo === 0 && night === TONIGHT;
        const name = yearsAgo === 0 ? title : `${title} ${today(club).slice(0, 4)}`;
        const event = { name, ...this.evening(night, yearsAgo, isTonight) };
        const tournamentId = openEvent(this.stagehand(club), event);
        if (night === MEMORIAL) {
          setWeight(club, { seasonId, tournamentId, weight: 2 * FULL_WEIGHT });
        }
        if (night === HAM_CUP) offerPrizes(club, tournamentId, title);
        (isTonight ? playIntoThirdRound : playToTheEnd)(this.stagehand(club), tournamentId);
      };
      return [start + night * BETWEEN_NIGHTS, happen];
    });
    const opening: Episode = [start, (club) => (seasonId = startSeason(club, 'tresette'))];
    const closing: Episode = [start + YEAR - 1, (club) => closeSeason(club, { seasonId })];
    return [opening, ...nights, ...(yearsAgo > 0 ? [closing] : [])];
  }

  private evening(night: number, yearsAgo: number, isTonight: boolean): Omit<ExampleEvent, 'name'> {
    const regulars = this.regulars(yearsAgo);
    const count = isTonight
      ? regulars.length
      : night === DRAWN_PARTNERS || yearsAgo > 0
        ? 8
        : 8 + this.random.below(3);
    const present = shuffled(regulars, this.random).slice(0, count);
    const settings = { rules: tresetteRules({ target: isTonight ? 31 : 21 }), minutesPerGame: 30 };

    if (night === DRAWN_PARTNERS) {
      const entries = present.flat().map((id) => ({ personIds: [id] }));
      return {
        ...settings,
        entrantSize: 1,
        entries,
        plan: singleStage({ kind: 'drawn-partners', rounds: 3 }),
      };
    }
    const fourRounds = singleStage({ kind: 'swiss', rounds: 4 });
    const plan = isTonight ? fourRounds : night === MEMORIAL ? SWISS_THEN_FINALS : SWISS;
    return { ...settings, plan, entries: this.withSomeNewPartners(present) };
  }

  private withSomeNewPartners(couples: readonly number[][]): Entry[] {
    const half = Math.floor(couples.length / 2);
    const mixed = chunks(shuffled(couples.slice(half).flat(), this.random), 2);
    return [...couples.slice(0, half), ...mixed].map((personIds) => ({ personIds }));
  }

  private trucoSeason(): Episode[] {
    const nights = TRUCO_NIGHTS.map((name, night): Episode => {
      const happen = (club: Club): void => {
        const present = shuffled(this.couples.slice(2, 8), this.random);
        // The last night is played in threes.
        const entrantSize = night === TRUCO_NIGHTS.length - 1 ? 3 : 2;
        const entries = chunks(present.flat(), entrantSize).map((personIds) => ({ personIds }));
        const event = {
          name,
          rules: trucoRules({ target: 15 }),
          plan: SWISS,
          entrantSize,
          entries,
        };
        playToTheEnd(this.stagehand(club), openEvent(this.stagehand(club), event));
      };
      return [SEASON_START + WEEK + night * 2 * BETWEEN_NIGHTS, happen];
    });
    return [[SEASON_START, (club) => startSeason(club, 'truco')], ...nights];
  }

  /** Its sixth round is in three days. */
  private league(): Episode {
    const start = 3 - 5 * 2 * WEEK;
    const happen = (club: Club): void => {
      const tournamentId = openEvent(this.stagehand(club), {
        name: LEAGUE,
        kind: 'league',
        rules: tresetteRules({ target: 31 }),
        calendar: { daysBetween: 2 * WEEK },
        plan: singleStage({ kind: 'round-robin', cycles: 2, groups: 1 }),
        entries: LEAGUE_TEAMS.map((name, at) => ({ name, personIds: required(this.couples[at]) })),
      });
      const now = addDays(today(club), -start);
      playLeagueUntil(this.stagehand(club), tournamentId, {
        today: now,
        postponedTo: addDays(now, 5),
      });
    };
    return [start, happen];
  }

  private stagehand(club: Club): Stagehand {
    return { club, random: this.random, skillOf: (id) => required(this.skills.get(id)) };
  }
}

function yearOf(date: string): number {
  return Number(date.slice(0, 4));
}

function lastDayOfSeason(club: Club): string {
  return addDays(today(club), YEAR - 1);
}

/** Named by both its years, since the roll of honour goes by the last. */
function startSeason(club: Club, game: GameId): number {
  const [firstDate, lastDate] = [today(club), lastDayOfSeason(club)];
  const first = yearOf(firstDate);
  const years = first === yearOf(lastDate) ? first : `${first}/${lastDate.slice(2, 4)}`;
  return createSeason(club, {
    name: `${game === 'truco' ? 'Truco' : CHAMPIONSHIP} ${years}`,
    game,
    firstDate,
    lastDate,
    gathers: true,
    scheme: { scale: SCALE, attendance: 2, bestNights: game === 'truco' ? null : BEST_NIGHTS },
  });
}
