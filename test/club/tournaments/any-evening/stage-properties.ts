// What must hold of each format's own draw, and from one stage to the next.
import assert from 'node:assert/strict';
import { placesOf } from '#club/tournaments/places';
import {
  currentStage,
  drawnStages,
  entrantsOf,
  matchesOf,
  scheduleOf,
} from '#club/tournaments/progress';
import { overview } from '#club/tournaments/views/overview';
import { standingsView } from '#club/tournaments/views/standings';
import { chunks } from '#engine/lists';
import type { Evening } from './evening';
import { isForfeited } from './model';

const isContest = ({ kind }) => kind === 'contest';
const idsIn = (stage) => new Set(stage.participants.map(({ entrantId }) => entrantId));

/** Just after a draw, made from the tournament as it was `before`. */
export function checkStageDrawn(e: Evening, before) {
  const stage = currentStage(e.state);
  checkArranged(e, stage);
  if (stage.format.kind === 'mitchell') checkMitchell(e, stage);
  if (stage.format.kind === 'table-knockout' && stage.rounds.length > 1) checkGoingOn(e, stage);
  const from = currentStage(before);
  if (!from || from.id === stage.id) return;

  const isStale = stage.number === 2 && overview(e.club, e.ref).qualifiersChanged;
  assert(!isStale, 'corrections: a fresh draw is said to be out of date');
  if (scheduleOf(from) === 'bracket') return checkSurvivors(e, from, stage);
  const tables = standingsView(e.club, e.ref).tables.filter(({ stageId }) => stageId === from.id);
  const eligible = tables.map(({ rows }) =>
    rows.filter((row) => !row.withdrawn && !row.remark?.key.endsWith('passedOver')),
  );
  if (from.qualifiers !== null) checkCut(eligible, stage);
  if (stage.format.layout) checkLayout(eligible, stage);
}

function checkArranged({ state, model }: Evening, { number, rounds }) {
  for (const { id, withdrawn } of state.entrants.values()) {
    const agreed = model.arranged.get(`${number} ${rounds.length} ${id}`);
    const drawn = rounds.at(-1).matches.find((match) => entrantsOf(match).includes(id))?.kind;
    if (agreed && drawn && !withdrawn) assert.equal(drawn, agreed, `seats: ${id} was let off`);
    else assert.notEqual(drawn, 'excused', `seats: nobody excused ${id}`);
  }
}

/** Only those who stay meet those who move, and never twice. */
function checkMitchell({ model }: Evening, stage) {
  if (model.wasSwapped) return;
  const tables = matchesOf(stage).filter(isContest).map(entrantsOf);
  const staying = new Set(tables.map(([northSouth]) => northSouth));
  assert(!tables.some(([, eastWest]) => staying.has(eastWest)), 'seats: North–South has moved');
  assert.equal(new Set(tables.map(String)).size, tables.length, 'seats: a Mitchell repeats');
}

/** A table's best go on, and nobody does past someone who beat them and is still there. */
function checkGoingOn({ model }: Evening, { rounds, format }) {
  const [last, next] = rounds.slice(-2);
  const drawn = new Set(next.matches.flatMap(entrantsOf));
  const wereIn = new Set(last.matches.flatMap(entrantsOf));
  assert(
    [...drawn].every((id) => wereIn.has(id)),
    'seats: someone who was out is back',
  );
  for (const match of last.matches.filter((each) => isContest(each) && !isForfeited(each))) {
    const { behind } = model.entered.get(match.id).slip;
    const ids = entrantsOf(match);
    for (const [at, id] of ids.entries()) {
      if (drawn.has(id) || model.gone.has(id)) continue;
      const noWorse = behind.filter((other) => other <= behind[at]).length;
      assert(noWorse > format.advance, `seats: ${id} earned a seat, and has none`);
      const isPassed = ids.some((other, its) => drawn.has(other) && behind[its] > behind[at]);
      assert(!isPassed, `seats: ${id} is out, and someone they beat goes on`);
    }
  }
}

function checkSurvivors({ model }: Evening, bracket, next) {
  const main = matchesOf(bracket).filter(({ slot }) => slot.startsWith('W'));
  const beaten = main.flatMap(({ sides }) => sides.filter((s) => s.forfeited || s.place !== 1));
  const lives = Map.groupBy(bracket.participants, ({ entrantId }) => entrantId);
  const unbeaten = [...lives]
    .filter(([id, { length }]) => beaten.filter((side) => side.entrantId === id).length < length)
    .flatMap(([id]) => (model.gone.has(id) ? [] : id));
  assert.deepEqual(idsIn(next), new Set(unbeaten), 'seats: the survivors');
}

/** In each table, those who go on are the best of those who could. */
function checkCut(tables, next) {
  const through = idsIn(next);
  for (const rows of tables) {
    const worst = Math.max(...rows.flatMap((row) => (through.has(row.entrant) ? row.rank : [])));
    const isLeftOut = rows.some(({ entrant, rank }) => !through.has(entrant) && rank < worst);
    assert(!isLeftOut, 'seats: someone went on past a better side of their table');
  }
}

function checkLayout(tables, { format, rounds }) {
  const holderOf = (slot) => slot && tables[slot.group - 1][slot.place - 1]?.entrant;
  const due = chunks(format.layout.map(holderOf), 2).filter((pair) => pair.every(Boolean));
  const opening = rounds.flatMap(({ matches }) => matches).filter(({ slot }) => /^W1-/.test(slot));
  assert.deepEqual(opening.map(entrantsOf), due, 'seats: the bracket is not as laid out');
}

/** Once it is over: going further is better, and so is winning the last match of both. */
export function checkPlacesOverStages({ state, model }: Evening) {
  if (model.declaredWinners.length > 0) return;
  const places = new Map(placesOf(state).map(({ entrant, place }) => [entrant, place]));
  const stages = drawnStages(state).filter((stage) => stage.number === 1 || model.decides(stage));
  const played = new Set(
    stages
      .flatMap((stage) => model.credits(state, stage))
      .flatMap((c) => (c.tookPart ? c.entrant : [])),
  );
  const reachOf = (id) => stages.findLastIndex((stage) => idsIn(stage).has(id));
  for (const one of played) {
    const isBelow = (other) =>
      reachOf(other) < reachOf(one) && places.get(other) <= places.get(one);
    assert(![...played].some(isBelow), `places: ${one} went further than someone above them`);
  }

  const last = stages.at(-1);
  const { kind } = last.format;
  if (kind !== 'play-offs' && !last.format.consolation) return;
  const matches = matchesOf(last);
  const isClean = (match) => !isForfeited(match) && model.entered.get(match.id)?.slip;
  if (!matches.every(isClean) || idsIn(last).size < last.participants.length) return;
  const lastOf = (id) => matches.findLast((match) => entrantsOf(match).includes(id));
  for (const match of matches.filter((m) => entrantsOf(m).every((id) => lastOf(id) === m))) {
    const { behind } = model.entered.get(match.id).slip;
    const [winner, loser] = [0, 1].map((at) => places.get(entrantsOf(match)[behind.indexOf(at)]));
    assert(winner < loser, `places: the winner of match ${match.id} is not above its loser`);
  }
  const own = [...idsIn(last)].flatMap((id) => (played.has(id) ? places.get(id) : []));
  if (kind === 'play-offs') assert.equal(new Set(own).size, own.length, 'places: one is shared');
}
