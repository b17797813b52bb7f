import { z } from 'zod';
import { checkIn, markPaid, startEvening } from '#club/tournaments/check-in';
import {
  comeBack,
  DRAWN_MATCH_CHOICES,
  substitute,
  withdraw,
} from '#club/tournaments/comings-and-goings';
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
import { choosePlan } from '#club/tournaments/plan';
import { addPenalty, fixTable, liftPenalty, setForfeit } from '#club/tournaments/rulings';
import {
  changeSettings,
  copyLastSettings,
  createTournament,
  deleteTournament,
} from '#club/tournaments/settings';
import { swapEntrants } from '#club/tournaments/swap';
import { damagedUnderWay } from '#club/tournaments/under-way';
import { bracketView } from '#club/tournaments/views/bracket';
import { entrantsView, hatView } from '#club/tournaments/views/entrants';
import { overview, tournamentsUnderWay } from '#club/tournaments/views/overview';
import { crossTableView, resultsView } from '#club/tournaments/views/results';
import { roundView } from '#club/tournaments/views/round';
import { setUpView } from '#club/tournaments/views/set-up';
import { standingsView } from '#club/tournaments/views/standings';
import { matchLengthSchema } from '#engine/rules';
import { change, query } from './command';
import { isoDate, nothing, rowId, typed } from './inputs';
import { plan, settings, tableNumber, tablePoints, tournamentKind } from './tournament-inputs';

const tournament = z.object({ tournamentId: rowId });
const entrant = z.object({ entrantId: rowId });
const round = z.object({ roundId: rowId });
const match = z.object({ matchId: rowId });
const ids = z.array(rowId).max(10_000);

const views = {
  'tournaments.underWay': query(nothing, tournamentsUnderWay),
  'tournaments.damaged': query(nothing, damagedUnderWay),
  'tournaments.fixturesDue': query(nothing, fixturesDue),
  'tournaments.setUp': query(
    z.object({ tournamentId: rowId.nullable(), kind: tournamentKind.optional() }),
    setUpView,
  ),
  'tournaments.overview': query(tournament, overview),
  'tournaments.entrants': query(tournament, entrantsView),
  'tournaments.round': query(tournament.extend({ roundId: rowId.nullish() }), roundView),
  'tournaments.standings': query(tournament, standingsView),
  'tournaments.bracket': query(tournament, bracketView),
  'tournaments.crossTable': query(tournament, crossTableView),
  'tournaments.results': query(tournament.extend({ entrantId: rowId.optional() }), resultsView),
  'tournaments.hat': query(tournament, hatView),
};

const settingUp = {
  'tournaments.create': change(
    settings.extend({ name: typed, kind: tournamentKind.optional() }),
    createTournament,
  ),
  'tournaments.change': change(settings.extend(tournament.shape), changeSettings),
  'tournaments.copyLast': change(tournament, copyLastSettings),
  'tournaments.choosePlan': change(tournament.extend({ plan: plan.nullable() }), choosePlan),
  'tournaments.delete': change(tournament, deleteTournament),
  'tournaments.enter': change(tournament.extend({ name: typed.nullish(), personIds: ids }), enter),
  'tournaments.pick': change(
    tournament.extend({ personId: rowId, alone: z.boolean() }),
    pickPerson,
  ),
  'tournaments.drawPartners': change(tournament, drawPartners),
  'tournaments.seed': change(tournament.extend({ order: ids }), seedEntrants),
  'tournaments.nameEntrant': change(entrant.extend({ name: typed }), nameEntrant),
  'tournaments.removeEntrant': change(entrant, removeEntrant),
};

const rounds = {
  'tournaments.draw': change(
    tournament.extend({ roundsDrawn: z.int().min(0), hat: ids.optional() }),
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
  'tournaments.postpone': change(match.extend({ date: isoDate }), postponeFixture),
  'tournaments.finish': change(
    tournament.extend({ jointWinners: ids.optional() }),
    finishTournament,
  ),
  'tournaments.reopen': change(tournament, reopenTournament),
};

const desk = {
  'tournaments.startEvening': change(tournament.extend({ date: isoDate }), startEvening),
  'tournaments.checkIn': change(
    tournament.extend({ entrantIds: ids, present: z.boolean() }),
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
    match.extend({ absent: z.array(z.int().min(0).max(4)).max(5) }),
    setForfeit,
  ),
  'tournaments.addPenalty': change(
    entrant.extend({ points: tablePoints, note: typed }),
    addPenalty,
  ),
  'tournaments.liftPenalty': change(z.object({ penaltyId: rowId }), liftPenalty),
};

export const tournamentCommands = { ...views, ...settingUp, ...rounds, ...desk };
