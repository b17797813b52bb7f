// All that may happen between one result and the next. Each does nothing where it cannot happen.
import assert from 'node:assert/strict';
import { mergePeople } from '#club/members/merge';
import { closeSeason } from '#club/seasons/closing';
import { setFinalScore } from '#club/sheets/endings';
import { clearSheet } from '#club/sheets/upkeep';
import { arrangeRound, openRounds } from '#club/tournaments/arranging';
import {
  checkIn,
  comeBack,
  startEvening,
  substitute,
  withdraw,
} from '#club/tournaments/comings-and-goings';
import { deleteRound, pairAgain } from '#club/tournaments/draw';
import { enter } from '#club/tournaments/entries';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { waitingIn } from '#club/tournaments/follow-bracket';
import { payAgain } from '#club/tournaments/late-entry';
import { markPaid } from '#club/tournaments/payments';
import { currentStage, entrantsOf, hasBothSides, isOpen } from '#club/tournaments/progress';
import { addPenalty, fixTable, setForfeit } from '#club/tournaments/rulings';
import { swapEntrants } from '#club/tournaments/swap';
import { addDays } from '#engine/dates';
import { pickOne, shuffled } from '#engine/random';
import type { Evening } from './evening';
import { isForfeited } from './model';
import { checkEnd, checkStandings, honoursOf, outcomeOf } from './properties';
import { anySlip } from './slips';
import { checkPlacesOverStages } from './stage-properties';

const CLOSED_TO_ENTRIES = /no-slot|entries-closed|mitchell-full/;

const any = (e: Evening, items) => (items.length > 0 ? pickOne(items, e.random) : undefined);
const anyEntrant = (e: Evening, holds = (_) => true) =>
  any(e, [...e.state.entrants.values()].filter(holds));
const contests = (e: Evening) => e.matches.filter((m) => m.kind === 'contest' && hasBothSides(m));
const slipOf = (e: Evening, match) => !isForfeited(match) && e.model.entered.get(match.id)?.slip;
const lastRound = (e: Evening) => currentStage(e.state)?.rounds.at(-1);
const isStaying = ({ withdrawn }) => !withdrawn;

/** A bracket's results that wait for an earlier match are left alone. */
function settled(e: Evening) {
  const stage = currentStage(e.state);
  const waiting = stage ? waitingIn(e.state, stage) : [];
  return contests(e).filter((match) => !waiting.includes(match));
}

function anyPlayed(e: Evening) {
  return any(
    e,
    settled(e).filter((match) => slipOf(e, match)),
  );
}

/** At a table or, in a league, anywhere in the calendar. A sheet that was cleared needs neither. */
export function inPlay(e: Evening) {
  return settled(e).filter(
    (match) =>
      isOpen(match) &&
      (match.table !== null ||
        e.state.kind === 'league' ||
        e.model.entered.has(match.id) ||
        entrantsOf(match).some((id) => e.model.gone.has(id))),
  );
}

function clear(e: Evening, match) {
  e.send(clearSheet, { matchId: match.id }, (m) =>
    m.note(match, { slip: undefined, begun: false }),
  );
}

/** Over the old slip, or by way of an empty sheet. */
function correct(e: Evening, match, slip) {
  if (e.random.below(2)) clear(e, match);
  e.enterSlips([[match, slip]]);
}

export const COMINGS_AND_GOINGS = {
  leaves(e: Evening) {
    const entrantId = anyEntrant(e, isStaying)?.id;
    const drawnMatch = any(e, ['forfeit', 'pair-again']);
    const told = (m) => m.gone.add(entrantId) && m.everLeft.add(entrantId);
    if (entrantId) e.send(withdraw, { entrantId, drawnMatch }, told);
  },
  comesBack(e: Evening) {
    const entrantId = any(e, [...e.model.gone]);
    if (entrantId)
      e.send(comeBack, { entrantId }, (m) => m.gone.delete(entrantId), CLOSED_TO_ENTRIES);
  },
  isTicked(e: Evening) {
    const { id, present } = anyEntrant(e, (each) => !each.present) ?? anyEntrant(e);
    e.send(checkIn, { entrantIds: [id], present: !present });
  },
  pays(e: Evening) {
    const entrantId = anyEntrant(e).id;
    e.send(markPaid, { entrantId, paid: true }, (m) => m.paid.add(entrantId));
  },
};

export const MISHAPS = {
  ...COMINGS_AND_GOINGS,
  entersLate(e: Evening) {
    const work = () => enter(e.club, { ...e.ref, personIds: e.newcomers(e.state.entrantSize) });
    e.do('enter late', work, undefined, CLOSED_TO_ENTRIES);
  },
  leavesAndComesBack(e: Evening) {
    MISHAPS.leaves(e);
    MISHAPS.comesBack(e);
  },
  /** A newcomer takes someone's place, who then takes a place in another team. */
  changesSides(e: Evening) {
    const [first, second] = shuffled([...e.state.entrants.values()], e.random);
    const outId = first.people[0]?.id ?? null;
    if (e.state.entrantSize === 1) return;
    const work = () => substitute(e.club, { entrantId: first.id, outId, inId: e.newcomers(1)[0] });
    e.do(`substitute in ${first.id}`, work);
    if (e.random.below(2)) MISHAPS.isTakenBack(e);
    const other = { entrantId: second.id, outId: second.people[0]?.id ?? null, inId: outId };
    if (outId) e.send(substitute, other);
  },
  forfeits(e: Evening) {
    const match = any(e, e.random.below(3) ? inPlay(e) : contests(e));
    if (!match) return;
    const absent = any(e, [[0], [1], [], match.sides.map(({ position }) => position)]);
    const told = (m) => m.note(match, { absent });
    e.send(setForfeit, { matchId: match.id, absent }, told, /forfeit-withdrawn/);
  },
  /** The first game of several comes in. */
  isBegun(e: Evening) {
    const match = any(e, inPlay(e));
    const { games } = match ? anySlip(e.state, match, e.random) : { games: [] };
    const told = (m) => m.note(match, { begun: true });
    if (games.length < 2) return;
    const score = { game: 1, scores: games[0].map(String), unit: 'points', stopped: false };
    e.send(setFinalScore, { matchId: match.id, ...score }, told);
  },
  isTakenBack(e: Evening) {
    const match = anyPlayed(e);
    if (match) clear(e, match);
  },
  isCorrected(e: Evening) {
    const match = anyPlayed(e);
    if (match) correct(e, match, anySlip(e.state, match, e.random));
  },
  isMistypedFirst(e: Evening) {
    const match = any(e, inPlay(e));
    if (!match) return;
    const [right, wrong] = [1, 2].map(() => anySlip(e.state, match, e.random));
    e.enterSlips([[match, right]]);
    const expected = outcomeOf(e);
    const hadLaterResults = e.questions.length > 0;
    e.undo();
    e.enterSlips([[match, wrong]]);
    if (hadLaterResults || e.questions.length > 0) return;
    correct(e, match, right);
    assert.deepEqual(outcomeOf(e), expected, 'corrections: a wrong result left a trace');
  },
  /** Long after, when other results have been built on it. */
  isTypedAgain(e: Evening) {
    const match = anyPlayed(e);
    if (!match) return;
    const [slip, expected] = [slipOf(e, match), outcomeOf(e)];
    correct(e, match, slip);
    assert.deepEqual(outcomeOf(e), expected, 'corrections: typing a result again changed others');
  },
  isFinishedAndReopened(e: Evening) {
    finish(e);
    const people = [...e.state.entrants.values()].flatMap((entrant) => entrant.people);
    const [personId, duplicateId] = shuffled(people, e.random).map(({ id }) => id);
    if (e.model.honours === '[]' && duplicateId) {
      if (e.random.below(3)) e.send(mergePeople, { personId, duplicateId }, undefined, /merge-met/);
      else {
        const told = (m) => (m.honours = honoursOf(e.club));
        e.send(closeSeason, { seasonId: e.seasonId }, told, /nothing-to-close/);
      }
    }
    e.send(reopenTournament, {});
  },
  paysAgain(e: Evening) {
    const entrantId = anyEntrant(e).id;
    if (lastRound(e).matches[0]?.slot)
      e.send(payAgain, { entrantId }, (m) => m.reentries++, /not-beaten|no-slot/);
  },
  changesTheRound(e: Evening) {
    const { id: roundId, drawSeed } = lastRound(e);
    const [first, second] = shuffled([...e.state.entrants.keys()], e.random);
    const isRoundRobin = currentStage(e.state).format.kind === 'round-robin';
    any(e, [
      () => e.send(pairAgain, { roundId, drawSeed }, undefined, /not-by-rounds/),
      () => e.send(swapEntrants, { roundId, first, second }, (m) => (m.wasSwapped = true), /swap-/),
      () => e.send(deleteRound, { roundId, whole: isRoundRobin }),
    ])();
  },
  isRuledOn(e: Evening) {
    const entrantId = anyEntrant(e).id;
    const penalty = { entrantId, stage: currentStage(e.state).number };
    const penalise = (m) => (m.penalties = [...m.penalties, penalty]);
    const date = addDays(e.state.evenings.at(-1)?.date ?? e.state.date, 7);
    any(e, [
      () => e.send(addPenalty, { entrantId, points: 1, note: 'Late' }, penalise, /no-table-points/),
      () => e.send(fixTable, { entrantId, table: 1 + e.random.below(2) }, undefined, /table/),
      () => e.send(startEvening, { date }, undefined, /no-evenings/),
    ])();
  },
  isUndone(e: Evening) {
    if (e.canUndo) e.undo();
  },
};

/** A round off, agreed or taken back. */
function isLetOff(e: Evening, kinds) {
  const entrantId = anyEntrant(e).id;
  const open = any(e, openRounds(e.club, { entrantId }));
  if (!open) return;
  const { stage, round, paired } = open;
  const kind = paired ? null : any(e, kinds);
  const told = (m) => m.arranged.set(`${stage} ${round} ${entrantId}`, kind);
  e.send(arrangeRound, { entrantId, stage, round, kind }, told, /never-plays/);
}

export const ARRANGEMENTS = {
  isExcused: (e: Evening) => isLetOff(e, ['excused']),
  hasAByeOrPlays: (e: Evening) => isLetOff(e, ['bye', 'bye', null]),
};

/** Early, if anything is left; and now and then with winners named by the organiser. */
export function finish(e: Evening) {
  const entered = e.state.stages[0].participants.map(({ entrantId }) => entrantId);
  const named = shuffled([...new Set(entered)], e.random).slice(0, 2);
  const jointWinners = e.random.below(8) === 0 ? named : undefined;
  e.send(finishTournament, { jointWinners }, (m) => (m.declaredWinners = jointWinners ?? []));
  checkStandings(e);
  checkEnd(e);
  checkPlacesOverStages(e);
}
