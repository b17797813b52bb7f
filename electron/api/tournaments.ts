import { z } from 'zod';
import { checkIn, startEvening } from '#club/tournaments/check-in';
import { comeBack, substitute, withdraw } from '#club/tournaments/comings-and-goings';
import { createTournament, deleteTournament } from '#club/tournaments/creating';
import { deleteRound, drawNext, pairAgain, setRoundLength } from '#club/tournaments/draw';
import {
  drawPartners,
  enter,
  nameEntrant,
  pickPerson,
  removeEntrant,
  seedEntrants,
} from '#club/tournaments/entries';
import { finishTournament, reopenTournament } from '#club/tournaments/finish';
import { fixturesDue, moveRound, postponeFixture } from '#club/tournaments/fixtures';
import { payAgain } from '#club/tournaments/late-entry';
import { DRAWN_MATCH_CHOICES } from '#club/tournaments/leaving';
import { markPaid } from '#club/tournaments/payments';
import { choosePlan } from '#club/tournaments/plan';
import { addPenalty, fixTable, liftPenalty, setForfeit } from '#club/tournaments/rulings';
import { changeSettings, copyLastSettings } from '#club/tournaments/settings';
import { swapEntrants } from '#club/tournaments/swap';
import { damagedUnderWay } from '#club/tournaments/under-way';
import { bracketView } from '#club/tournaments/views/bracket';
import { entrantsView, hatView } from '#club/tournaments/views/entrants';
import { overview, tournamentsUnderWay } from '#club/tournaments/views/overview';
import { crossTableView, resultsView } from '#club/tournaments/views/results';
import { roundView } from '#club/tournaments/views/round';
import { setUpView } from '#club/tournaments/views/set-up';
import { standingsView } from '#club/tournaments/views/standings';
import { matchLengthSchema } from '#engine/games/rules';
import { change, query } from './command';
import { isoDate, matchRef, nothing, rowId, tournamentRef, typed } from './inputs';
import { plan, settings, tableNumber, tablePoints, tournamentKind } from './tournament-inputs';

const entrant = z.object({ entrantId: rowId });
const round = z.object({ roundId: rowId });
const ids = z.array(rowId).max(10_000);

const views = {
  'tournaments.underWay': query(nothing, tournamentsUnderWay),
  'tournaments.damaged': query(nothing, damagedUnderWay),
  'tournaments.fixturesDue': query(nothing, fixturesDue),
  'tournaments.setUp': query(
    z.object({ tournamentId: rowId.nullable(), kind: tournamentKind.optional() }),
    setUpView,
  ),
  'tournaments.overview': query(tournamentRef, overview),
  'tournaments.entrants': query(tournamentRef, entrantsView),
  'tournaments.round': query(tournamentRef.extend({ roundId: rowId.nullish() }), roundView),
  'tournaments.standings': query(tournamentRef, standingsView),
  'tournaments.bracket': query(tournamentRef, bracketView),
  'tournaments.crossTable': query(tournamentRef, crossTableView),
  'tournaments.results': query(tournamentRef.extend({ entrantId: rowId.optional() }), resultsView),
  'tournaments.hat': query(tournamentRef, hatView),
};

const settingUp = {
  'tournaments.create': change(
    settings.extend({ name: typed, kind: tournamentKind.optional() }),
    createTournament,
  ),
  'tournaments.change': change(settings.extend(tournamentRef.shape), changeSettings),
  'tournaments.copyLast': change(tournamentRef, copyLastSettings),
  'tournaments.choosePlan': change(tournamentRef.extend({ plan: plan.nullable() }), choosePlan),
  'tournaments.delete': change(tournamentRef, deleteTournament),
  'tournaments.enter': change(
    tournamentRef.extend({ name: typed.nullish(), personIds: ids }),
    enter,
  ),
  'tournaments.pick': change(
    tournamentRef.extend({ personId: rowId, alone: z.boolean() }),
    pickPerson,
  ),
  'tournaments.drawPartners': change(tournamentRef, drawPartners),
  'tournaments.seed': change(tournamentRef.extend({ order: ids }), seedEntrants),
  'tournaments.nameEntrant': change(entrant.extend({ name: typed }), nameEntrant),
  'tournaments.removeEntrant': change(entrant, removeEntrant),
};

const rounds = {
  'tournaments.draw': change(
    tournamentRef.extend({ roundsDrawn: z.int().min(0), hat: ids.optional() }),
    drawNext,
  ),
  'tournaments.pairAgain': change(round.extend({ drawSeed: z.int().nullable() }), pairAgain),
  'tournaments.deleteRound': change(round.extend({ whole: z.boolean().optional() }), deleteRound),
  'tournaments.setRoundLength': change(
    round.extend({ length: matchLengthSchema.nullable() }),
    setRoundLength,
  ),
  'tournaments.swap': change(round.extend({ first: rowId, second: rowId }), swapEntrants),
  'tournaments.moveRound': change(round.extend({ date: isoDate }), moveRound),
  'tournaments.postpone': change(matchRef.extend({ date: isoDate }), postponeFixture),
  'tournaments.finish': change(
    tournamentRef.extend({ jointWinners: ids.optional() }),
    finishTournament,
  ),
  'tournaments.reopen': change(tournamentRef, reopenTournament),
};

const desk = {
  'tournaments.startEvening': change(tournamentRef.extend({ date: isoDate }), startEvening),
  'tournaments.checkIn': change(
    tournamentRef.extend({ entrantIds: ids, present: z.boolean() }),
    checkIn,
  ),
  'tournaments.markPaid': change(entrant.extend({ paid: z.boolean() }), markPaid),
  'tournaments.withdraw': change(
    entrant.extend({ drawnMatch: z.enum(DRAWN_MATCH_CHOICES).optional() }),
    withdraw,
  ),
  'tournaments.comeBack': change(entrant, comeBack),
  'tournaments.substitute': change(
    entrant.extend({ outId: rowId.nullable(), inId: rowId }),
    substitute,
  ),
  'tournaments.payAgain': change(entrant, payAgain),
  'tournaments.fixTable': change(entrant.extend({ table: tableNumber.nullable() }), fixTable),
  'tournaments.forfeit': change(
    matchRef.extend({ absent: z.array(z.int().min(0).max(4)).max(5) }),
    setForfeit,
  ),
  'tournaments.addPenalty': change(
    entrant.extend({ points: tablePoints, note: typed }),
    addPenalty,
  ),
  'tournaments.liftPenalty': change(z.object({ penaltyId: rowId }), liftPenalty),
};

export const tournamentCommands = { ...views, ...settingUp, ...rounds, ...desk };
