// Thirty years of evenings, each of 20 pairs and 5 rounds with 4 deals a match, and one under way.
import { settle } from '#club/caches';
import { closeClub, createClubFile, openClub } from '#club/club-file';
import { BulkWriter } from '#club/exchange/importing/bulk-writer';
import { closeSeason } from '#club/seasons/closing';
import { createSeason, proposedSeason } from '#club/seasons/settings';
import { createTournament } from '#club/tournaments/creating';
import { drawNext } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { choosePlan } from '#club/tournaments/plan';
import { transact } from '#club/transaction';
import { people } from '#db/schema/club';
import { matches, players, sides } from '#db/schema/matches';
import { deals, games } from '#db/schema/sheets';
import * as events from '#db/schema/tournaments';
import { tresetteRules } from '#engine/games/tresette/rules';
import { chunks, range, sum } from '#engine/lists';
import { seededRandom, shuffled } from '#engine/random';
import { defaultStandingsRules } from '#engine/tournament/defaults';

const YEARS = 30;
const PAIRS = 20;
const FORMAT = { kind: 'swiss', rounds: 5 } as const;
const GIVEN = ['Nicolò', 'Ada', 'Bruno', 'Carla', 'Dino', 'Elsa', 'Fausto', 'Gina', 'Ivo', 'Lia'];
const FAMILY = ['Rossi', 'Esposito', 'Gallo', 'Ferri', 'Conti', 'Neri', 'Villa', 'Riva', 'Sala'];

/** `scale` 1 is the usual club: 200 members and 300 tournaments. */
export function buildClub(file: string, scale: number) {
  createClubFile(file, { name: 'Circolo', scoring: 'thirty-four', kind: 'club' });
  const club = openClub(file);
  const random = seededRandom(scale);
  const writer = new BulkWriter(club);
  const command = (work) => transact(club, work, { confirmed: true, undoable: false });
  const names = range(200 * scale).map(nameOf);
  command(() =>
    writer.insert(
      people,
      names.map((name) => ({ name, status: 'member' })),
    ),
  );

  // A quarter of all the members ever enrolled play in any one year.
  const activeIn = (age) => {
    const first = Math.floor((0.75 * names.length * age) / (YEARS - 1));
    return range(names.length / 4).map((offset) => first + offset + 1);
  };
  const pairsOf = (age) => chunks(shuffled(activeIn(age), random).slice(0, 2 * PAIRS), 2);

  for (const age of range(YEARS)) {
    const year = new Date().getFullYear() - YEARS + 1 + age;
    command(() => {
      const dates = { firstDate: `${year}-01-01`, lastDate: `${year}-12-31` };
      const seasonId = createSeason(club, { ...proposedSeason(club), ...dates, name: `${year}` });
      for (const night of range(10 * scale)) {
        const day = new Date(Date.UTC(year, 0, 1 + Math.floor((36 * night) / scale)));
        writeEvening(writer, random, day.toISOString().slice(0, 10), pairsOf(age));
      }
      settle(club);
      if (age < YEARS - 1) closeSeason(club, { seasonId });
    });
  }

  const tournamentId = command(() => {
    const id = createTournament(club, { name: 'Tonight', rules: tresetteRules({ target: 101 }) });
    for (const personIds of pairsOf(YEARS - 1)) enter(club, { tournamentId: id, personIds });
    choosePlan(club, { tournamentId: id, plan: [{ format: FORMAT, qualifiers: null }] });
    drawNext(club, { tournamentId: id, roundsDrawn: 0 });
    return id;
  });
  closeClub(club);
  const [veterans, regulars] = [activeIn(YEARS / 2), activeIn(YEARS - 1)];
  return { tournamentId, seasonId: YEARS, veterans, regulars };
}

/** A club of one evening: a Swiss of this many pairs, played to its end. */
export function buildSwiss(file: string, entrants: number, rounds: number) {
  createClubFile(file, { name: 'Circolo', scoring: 'thirty-four', kind: 'club' });
  const club = openClub(file);
  const writer = new BulkWriter(club);
  const ids = range(2 * entrants).map((n) => n + 1);
  transact(
    club,
    () => {
      writer.insert(
        people,
        ids.map((n) => ({ name: nameOf(n), status: 'member' })),
      );
      writeEvening(writer, seededRandom(1), '2030-05-01', chunks(ids, 2), {
        kind: 'swiss',
        rounds,
      });
    },
    { confirmed: true, undoable: false },
  );
  closeClub(club);
  return { tournamentId: 1 };
}

function nameOf(n) {
  return `${GIVEN[n % 10]} ${FAMILY[n % 9]} ${n}`;
}

function writeEvening(writer, random, date, pairs, format = FORMAT) {
  const tournamentId = writer.insert(events.tournaments, [
    {
      name: `Torneo del venerdì ${date}`,
      date,
      kind: 'evening',
      origin: 'app',
      rules: tresetteRules(),
      length: { kind: 'one-game' },
      standingsRules: defaultStandingsRules(format),
      entrantSize: 2,
      drawSeed: 1,
      finished: true,
    },
  ]);
  const withIds = (table, rows) => {
    const first = writer.insert(table, rows);
    return rows.map((row, offset) => ({ ...row, id: first + offset }));
  };

  const stageId = writer.insert(events.stages, [{ tournamentId, number: 1, format }]);
  const entrants = withIds(
    events.entrants,
    pairs.map((_, at) => ({ tournamentId, seed: at + 1 })),
  );
  const peopleOf = (entrantId) =>
    pairs[entrantId - entrants[0].id].map((personId, position) => ({ personId, position }));
  writer.insert(
    events.stageEntrants,
    entrants.map(({ id, seed }) => ({ stageId, entrantId: id, seed })),
  );
  writer.insert(
    events.entrantPeople,
    entrants.flatMap(({ id }) => peopleOf(id).map((row) => ({ ...row, entrantId: id }))),
  );

  for (const number of range(format.rounds)) {
    const roundId = writer.insert(events.rounds, [{ stageId, number: number + 1 }]);
    const tables = withIds(
      matches,
      range(pairs.length / 2).map((position) => ({ tournamentId, roundId, position })),
    );
    const seated = shuffled(entrants, random).map(({ id }, at) => ({
      matchId: tables[at >> 1].id,
      position: at % 2,
      entrantId: id,
    }));
    writer.insert(
      players,
      withIds(sides, seated).flatMap(({ id, entrantId }) =>
        peopleOf(entrantId).map((row) => ({ ...row, sideId: id })),
      ),
    );
    const sheets = withIds(
      games,
      tables.map(({ id }) => ({ matchId: id, number: 1 })),
    );
    writer.insert(
      deals,
      sheets.flatMap(({ id }) => fourDeals(id, random)),
    );
  }
}

/** No side can reach 63 thirds in three deals of at most 20, and one must in four. */
function fourDeals(gameId, random) {
  const counts = range(4).map(() => 14 + random.below(7));
  if (sum(counts) === 68) return fourDeals(gameId, random);
  return counts.map((count, at) => ({
    gameId,
    number: at + 1,
    entry: { kind: 'tresette', declarations: [], taken: [count, 34 - count] },
  }));
}
