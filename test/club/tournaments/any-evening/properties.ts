// What must hold on any evening. Each message begins with the name of its property.
import assert from 'node:assert/strict';
import { rollOfHonour } from '#club/seasons/honours';
import { seasonView } from '#club/seasons/view';
import { qualifiedFrom } from '#club/tournaments/going-on';
import { matchLine } from '#club/tournaments/names';
import { paymentsOf } from '#club/tournaments/payments';
import { placesOf } from '#club/tournaments/places';
import {
  currentStage,
  drawnStages,
  entrantsOf,
  matchesOf,
  scheduleOf,
} from '#club/tournaments/progress';
import { bracketView } from '#club/tournaments/views/bracket';
import { overview } from '#club/tournaments/views/overview';
import { roundView } from '#club/tournaments/views/round';
import { standingsView } from '#club/tournaments/views/standings';
import { sum } from '#engine/lists';
import type { Evening } from './evening';
import { entrantsOn, isForfeited, sidesOf } from './model';

const BY_NAME = { compareNames: (a, b) => (a < b ? -1 : 1) };

const sorted = (ids) => [...ids].sort((a, b) => a - b);
const peopleIn = (match) => match.sides.flatMap((side) => side.players.map(({ id }) => id));
const placeById = (state) => new Map(placesOf(state).map((each) => [each.entrant, each.place]));

function noRepeat(items: unknown[], message: string) {
  assert.equal(new Set(items).size, items.length, message);
}

export function checkSeats({ state, matches }: Evening) {
  for (const match of matches.filter(({ kind }) => kind === 'contest')) {
    noRepeat(peopleIn(match), `seats: someone is on two sides of match ${match.id}`);
  }
  const entered = [...state.entrants.values()].flatMap(({ people }) => people.map(({ id }) => id));
  if (!state.finished) noRepeat(entered, 'seats: someone is entered twice');
  for (const stage of state.stages.filter((each) => scheduleOf(each) !== 'bracket')) {
    for (const round of stage.rounds) {
      noRepeat(round.matches.flatMap(entrantsOf), 'seats: someone is drawn twice in a round');
    }
  }
}

/** The desk and the hall draw `atTables` and `queue`, and the lists and slips draw `room`. */
export function checkRoom({ club, ref, state, model }: Evening) {
  const round = roundView(club, ref);
  if (!round) return;
  const { atTables, queue, room } = round;
  const entrantsAt = (list) =>
    list.flatMap((match) => match.sides.flatMap((side) => side.entrants));
  const idsOf = (list) => list.map(({ id }) => id);

  const playing = entrantsAt(atTables);
  noRepeat(idsOf(playing.flatMap(({ people }) => people)), 'seats: someone is at two tables');
  assert(!playing.some(({ id }) => model.gone.has(id)), 'seats: a table waits for someone gone');
  const placed = [...entrantsAt(room.tables), ...room.idle.map(({ entrant }) => entrant)];
  noRepeat(idsOf(placed), 'seats: the paper has someone in two places');
  const tables = room.tables.map(({ table }) => table);
  noRepeat(tables, 'seats: two matches share a table');
  assert(Math.max(0, ...tables) <= (state.tableCount ?? Infinity), 'seats: no such table');
  const onPaper = room.tables.filter(({ status }) => status === 'playing');
  if (!state.finished)
    assert.deepEqual(idsOf(onPaper), idsOf(atTables), 'seats: paper and desk differ');
  assert.deepEqual(idsOf(room.waiting.slice(0, queue.length)), idsOf(queue), 'seats: two queues');
}

/** Whatever the model still has and the club has not, a question must have named. */
export function checkNothingLost(evening: Evening, before) {
  const { club, state, model, questions } = evening;
  const named = questions.flatMap(({ consequences }) => consequences.map(({ params }) => params));
  const now = new Map(evening.matches.map((match) => [match.id, match]));

  for (const match of before.state.stages.flatMap(matchesOf)) {
    const entered = model.entered.get(match.id);
    if (!entered) continue;
    const kept = now.get(match.id);
    const isThere = kept && sidesOf(kept) === entered.sides;
    const wasWritten = entered.slip || entered.begun || entered.absent?.length;
    const isWiped = !isThere || (wasWritten && kept.state === 'blank');
    const isSetAside = isThere && isForfeited(kept) && !isForfeited(match);
    const hadCards = entered.slip || entered.begun;
    if (
      (isWiped && wasWritten) ||
      (isSetAside && hadCards && !(entered.begun && entered.absent?.length))
    ) {
      const { round, sides } = matchLine(before.state, match).params;
      const wasNamed = named.some((line) => line.round === round && line.sides === sides);
      assert(wasNamed, `losses: the result of match ${match.id} went without a question`);
    }
    if (isWiped) model.entered.delete(match.id);
  }

  const takings = sum(paymentsOf(club, state.id).map(({ cents }) => cents));
  assert.equal(takings, (model.paid.size + model.reentries) * state.feeCents, 'losses: takings');

  const dropped = model.declaredWinners.filter((id) => !state.entrants.get(id).jointWinner);
  if (dropped.length > 0) {
    assert(named.length >= dropped.length, 'losses: a declared winner went without a question');
    model.declaredWinners = [];
  }
}

/** Each sheet says what was entered, and only the organiser or a withdrawal makes a forfeit. */
export function checkEntries({ matches, model }: Evening) {
  for (const match of matches.filter(({ kind }) => kind === 'contest')) {
    const { slip, begun, absent = [] } = model.entered.get(match.id) ?? {};
    for (const side of match.sides) {
      const hasLeft = entrantsOn(side).some((id) => model.everLeft.has(id));
      const isAbsent = absent.includes(side.position);
      const isRight = side.forfeited ? isAbsent || (hasLeft && !slip) : !isAbsent;
      assert(isRight, `points: match ${match.id} has a forfeit that nobody gave, or lacks one`);
    }
    if (isForfeited(match)) continue;
    const state = slip ? 'finished' : begun ? 'playing' : 'blank';
    assert.equal(match.state, state, `points: the state of match ${match.id}`);
    const places = match.sides.map(({ place }) => place);
    const behind = places.map((own) => places.filter((other) => other < own).length);
    if (slip) assert.deepEqual(behind, slip.behind, `points: the places in match ${match.id}`);
  }
}

export function checkStandings(evening: Evening) {
  const view = standingsView(evening.club, evening.ref);
  checkPoints(evening, view);
  checkPlaces(evening, view);
  checkLots(evening, view);
}

function checkPoints({ state, model }: Evening, view) {
  // With no tables listed, the rows are the one table that counts, or else a knockout's totals.
  const stages = drawnStages(state);
  const [first] = stages;
  if (!first) return;
  const isCarriedOn = (stage) => stage.number === 1 || stage.carried;
  const counted = (stage) => stage.number === 1 || !state.finished || model.decides(stage);
  const last = stages.filter(counted).findLast(isCarriedOn);
  const tables = view.tables.length > 0 ? view.tables : [{ stageId: last.id, rows: view.rows }];

  for (const { stageId, rows } of tables) {
    const own = stages.find(({ id }) => id === stageId);
    const from = stages.findLast(({ number, carried }) => number <= own.number && !carried).number;
    const chain = stages.slice(from - 1, own.number);
    const rounds = chain.flatMap((stage) => stage.rounds);
    const expected = model.tablePoints(state, { ...own, rounds });
    const penalties = model.penalties.filter(({ stage }) => stage >= from && stage <= own.number);
    for (const { entrant, points } of rows) {
      const lost = penalties.filter(({ entrantId }) => entrantId === entrant).length;
      const due = (expected.get(entrant) ?? 0) - lost;
      assert(Math.abs(points - due) < 1e-6, `points: entrant ${entrant} has ${points}, not ${due}`);
    }
  }
}

function checkPlaces(evening: Evening, { rows }) {
  const { club, ref, state, model } = evening;
  if (!state.finished) return;
  const credits = drawnStages(state).flatMap((stage) => model.credits(state, stage));
  const those = (flag) =>
    new Set([...model.declaredWinners, ...credits.filter((c) => c[flag]).map((c) => c.entrant)]);
  const [tookPart, gained] = [those('tookPart'), those('gained')];

  const lastWhoPlayed = Math.max(...rows.flatMap((r) => (tookPart.has(r.entrant) ? r.rank : [])));
  for (const { entrant, rank } of rows) {
    assert(tookPart.has(entrant) || rank > lastWhoPlayed, `places: ${entrant} never played`);
    const mayBeFirst = (model.penalties.length > 0 ? tookPart : gained).has(entrant);
    assert(rank > 1 || mayBeFirst, `places: ${entrant} is first, and won nothing`);
  }
  const first = rows.filter(({ rank }) => rank === 1).map(({ name }) => name);
  assert.deepEqual(overview(club, ref).winners, first, 'places: the winners');
  if (model.honours !== '[]') return;

  const rankOf = new Map();
  for (const { entrant, rank, people } of rows.toReversed()) {
    if (tookPart.has(entrant)) for (const { id } of people) rankOf.set(id, rank);
  }
  const everPlayed = new Set(evening.matches.flatMap(peopleIn));
  for (const { personId, cells } of seasonView(club, evening, BY_NAME).rows) {
    const isDue =
      rankOf.has(personId) ||
      (everPlayed.has(personId) && !rows.some((r) => r.people.some(({ id }) => id === personId)));
    assert(isDue && cells.length === 1, `places: the season's points of person ${personId}`);
  }
}

/** The same tournament, had every lot fallen the other way. */
function withOtherLots(state) {
  const entrants = [...state.entrants].map(([id, each]) => [id, { ...each, lot: -each.lot }]);
  return { ...state, entrants: new Map(entrants) };
}

function checkLots({ state }: Evening, view) {
  const lines = [...view.rows, ...view.tables.flatMap((table) => table.rows)];
  const speaksOfLots = lines.some(({ reason, remark }) =>
    /lot/i.test(`${reason?.key} ${remark?.key}`),
  );
  if (speaksOfLots || state.standingsRules.tiebreaks.includes('lot')) return;
  assert.deepEqual(placeById(withOtherLots(state)), placeById(state), 'lots: an unexplained place');
}

/** Just after the bracket was drawn from the tournament as it was `before`. */
export function checkLotsOfDraw({ club, ref, state, questions }: Evening, before) {
  const { participants, format } = currentStage(state);
  const drawn = participants.map(({ entrantId }) => entrantId);
  const { seeded } = qualifiedFrom(withOtherLots(before), currentStage(before));
  // Outside a bracket the seeds only spread the entrants, and earn nothing.
  const inOrder = scheduleOf({ format }) === 'bracket' ? (ids) => ids : sorted;
  if (inOrder(seeded).join() === inOrder(drawn).join()) return;
  const wasAsked = questions.some(({ code }) => code === 'tournament.tie-at-cut');
  const isListed = state.standingsRules.tiebreaks.includes('lot');
  const isSameField = sorted(seeded).join() === sorted(drawn).join();
  assert(isSameField || wasAsked || isListed, 'lots: a qualifier was drawn unasked');
  const lines = standingsView(club, ref).tables.flatMap((table) => table.rows);
  const said = lines.map(({ reason, remark }) => `${reason?.key} ${remark?.key}`);
  assert.match(said.join(), /lot/i, 'lots: the standings do not explain the draw');
}

export function honoursOf(club) {
  return JSON.stringify(rollOfHonour(club).map(({ winners }) => winners.length));
}

/** All that a correction must leave as if the right result had been entered. */
export function outcomeOf(evening: Evening) {
  const { club, ref } = evening;
  const slots = bracketView(club, ref)?.sections.flatMap(({ columns }) =>
    columns.flatMap((column) => column.slots),
  );
  return {
    standings: standingsView(club, ref),
    bracket: slots?.map(({ slot, match, through }) => [
      slot,
      through?.id,
      match?.sides.map(({ entrants, score, outcome }) => [entrants[0]?.id, score, outcome]),
    ]),
    season: seasonView(club, evening, BY_NAME).rows,
  };
}

/** A draw takes in everyone who is there for it. */
export function checkDraw({ state, model }: Evening) {
  const stage = currentStage(state);
  const isKnockout = stage.format.kind === 'table-knockout';
  if (isKnockout && stage.rounds.length > 1) return;
  const byRounds = scheduleOf(stage) === 'round-by-round' && !isKnockout;
  const rounds = byRounds ? stage.rounds.slice(-1) : stage.rounds;
  const isLetOff = (id) => model.arranged.get(`${stage.number} ${stage.rounds.length} ${id}`);
  const there = [...state.entrants.values()]
    .filter((e) => !e.withdrawn && (e.present || !byRounds || isLetOff(e.id)))
    .map(({ id }) => id);
  const qualified = stage.participants.map((p) => p.entrantId);
  const due = stage.number > 1 ? qualified.filter((id) => there.includes(id)) : there;
  const drawn = new Set(matchesOf({ ...stage, rounds }).flatMap(entrantsOf));
  // A bye can take a side through a whole bracket of play-offs, or one that stops short.
  const mayIdle = stage.format.kind === 'play-offs' || stage.format.survivors > 1;
  const seen = mayIdle ? new Set([...drawn, ...qualified]) : drawn;
  assert.deepEqual(sorted(seen), sorted(due), 'seats: who is drawn');
}

/** What holds once it is over, whatever happened. */
export function checkEnd({ club, state, model }: Evening) {
  assert.equal(honoursOf(club), model.honours, 'losses: the roll of honour');
  const cached = club.db.$client.prepare('SELECT entrant_id, place FROM cached_places').raw().all();
  assert.deepEqual(new Map(cached), placeById(state), 'places: the cache');

  const [stage] = state.stages;
  if (stage.format.kind !== 'round-robin') return;
  const contests = matchesOf(stage).filter(({ kind }) => kind === 'contest');
  const meetings = [...Map.groupBy(contests, (match) => sorted(entrantsOf(match)).join()).values()];
  const groups = [...Map.groupBy(stage.participants, ({ group }) => group).values()];
  const pairs = sum(groups.map(({ length }) => (length * (length - 1)) / 2));
  assert.deepEqual(
    meetings.map(({ length }) => length),
    Array(pairs).fill(stage.format.cycles),
    'seats: all in a group meet once a cycle',
  );
}
