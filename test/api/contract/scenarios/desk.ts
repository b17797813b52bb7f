import { singleStage } from '#engine/tournament/vocabulary';
import { enterAll } from './common';

/** All that an organiser may do before and during an evening, and in a league. */
export default async function desk(program) {
  const people = await program.addMembers(12);
  await program.send('tournaments.setUp', { tournamentId: null });
  await evening(program, people);
  await setUp(program, people);
  await league(program, people);
  await secondChance(program, people);
  await program.send('history.log', { limit: 100 });
}

async function evening(program, people) {
  const plan = singleStage({ kind: 'swiss', rounds: 3 });
  const ref = await enterAll(program, people, { name: 'Friday', entrants: 5, plan, feeCents: 500 });
  const send = (action, input) => program.confirm(`tournaments.${action}`, input);
  const standingsRules = {
    points: { win: 3, draw: 1, loss: 0 },
    placePoints: null,
    tiebreaks: ['buchholz', 'sonneborn-berger', 'lot'],
    unplayedScore: { for: 63, against: 30 },
  };
  await send('change', { ...ref, standingsRules, tableCount: 4, minutesPerGame: 30 });
  await send('setUp', ref);
  await program.refused('tournaments.enter', { ...ref, personIds: people.slice(0, 2) });
  await program.refused('tournaments.choosePlan', { ...ref, plan: [...plan, ...plan] });
  await send('nameEntrant', { entrantId: 1, name: 'Gli Assi' });
  await send('markPaid', { entrantId: 1, paid: true });
  await send('fixTable', { entrantId: 2, table: 3 });
  await send('draw', { ...ref, roundsDrawn: 0 });
  const [{ id: roundId, drawSeed }] = (await send('overview', ref)).rounds;
  await send('pairAgain', { roundId, drawSeed });

  const round = await send('round', ref);
  const [first, second] = round.matches.map(({ sides }) => sides[0].entrants[0].id);
  await send('swap', { roundId: round.id, first, second });
  await send('setRoundLength', { roundId: round.id, length: { kind: 'fixed-deals', deals: 4 } });
  const [played, missed] = (await send('round', { ...ref, roundId: round.id })).matches;
  await clock(program, ref);
  await program.send('sheets.setWinner', { matchId: played.id, game: 1, side: 0 });
  await program.refused('tournaments.draw', { ...ref, roundsDrawn: 1 });
  await send('forfeit', { matchId: missed.id, absent: [1] });
  await program.send('sheets.view', { matchId: missed.id });
  await send('addPenalty', { entrantId: 3, points: 1, note: 'Late' });
  await send('substitute', { entrantId: 1, outId: people[0], inId: people[10] });
  await send('checkIn', { ...ref, entrantIds: [4], present: false });
  await send('withdraw', { entrantId: 5, drawnMatch: 'forfeit' });
  await send('entrants', ref);
  await send('standings', ref);
  await send('results', { ...ref, entrantId: 1 });
  await send('liftPenalty', { penaltyId: 1 });
  await send('comeBack', { entrantId: 5 });
  await send('underWay');
  await send('damaged');
  await send('finish', ref);
  await send('reopen', ref);
  await program.refused('tournaments.deleteRound', { roundId: round.id });
}

async function clock(program, ref) {
  await program.send('clock.start', { ...ref, minutes: 40 });
  await program.send('clock.view', ref, { readOnly: true });
  await program.send('clock.nextBell');
  await program.send('clock.pause', ref);
  await program.send('clock.extend', { ...ref, minutes: 5 });
  await program.send('clock.view', ref);
  await program.send('clock.resume', ref);
  await program.send('clock.reset', ref);
  await program.send('hall.open', { ...ref, show: 'clock' });
  await program.send('hall.close');
}

async function setUp(program, people) {
  const ref = { tournamentId: await program.send('tournaments.create', { name: 'Saturday' }) };
  await program.confirm('tournaments.copyLast', ref);
  for (const [command, picked] of [
    ['tournaments.drawPartners', people.slice(0, 4)],
    ['ratings.drawPartners', people.slice(4, 8)],
  ]) {
    for (const personId of picked)
      await program.send('tournaments.pick', { ...ref, personId, alone: true });
    await program.send(command, ref);
  }
  await program.send('ratings.seed', ref);
  const order = (await program.send('tournaments.entrants', ref)).entrants.map(({ id }) => id);
  await program.send('tournaments.seed', { ...ref, order: order.toReversed() });
  await program.confirm('tournaments.removeEntrant', { entrantId: order[0] });
  await program.refused('tournaments.draw', { ...ref, roundsDrawn: 0 });
  await program.send('tournaments.choosePlan', { ...ref, plan: null });
  await program.confirm('tournaments.draw', { ...ref, roundsDrawn: 0 });
  const roundId = (await program.send('tournaments.overview', ref)).rounds.at(-1).id;
  await program.confirm('tournaments.deleteRound', { roundId, whole: true });
  await program.confirm('tournaments.delete', ref);
}

async function league(program, people) {
  await program.send('tournaments.setUp', { tournamentId: null, kind: 'league' });
  const ref = await enterAll(program, people, {
    name: 'League',
    kind: 'league',
    entrants: 3,
    plan: singleStage({ kind: 'round-robin', cycles: 2, groups: 1 }),
    calendar: { daysBetween: 7, breaks: [{ from: '2027-01-20', to: '2027-01-25' }] },
  });
  await program.confirm('tournaments.draw', { ...ref, roundsDrawn: 0 });
  await program.send('tournaments.fixturesDue');
  const { id, matches } = await program.send('tournaments.round', ref);
  await program.confirm('tournaments.moveRound', { roundId: id, date: '2027-01-16' });
  await program.send('tournaments.postpone', { matchId: matches[0].id, date: '2027-02-02' });
  await program.send('tournaments.results', ref);
}

async function secondChance(program, people) {
  const plan = singleStage({ kind: 'knockout', thirdPlace: false });
  const ref = await enterAll(program, people, { name: 'Cup', entrants: 6, plan, feeCents: 200 });
  await program.confirm('tournaments.draw', { ...ref, roundsDrawn: 0 });
  const [{ id, sides }] = (await program.send('tournaments.round', ref)).atTables;
  await program.send('sheets.setWinner', { matchId: id, game: 1, side: 0 });
  await program.confirm('tournaments.payAgain', { entrantId: sides[1].entrants[0].id });
  await program.confirm('tournaments.startEvening', { ...ref, date: '2027-01-22' });
  await program.send('tournaments.entrants', ref);
}
