// An endless run of evenings. Each command depends only on its number and on the club, so two
// clubs given the same numbers hold the same rows.
import { COMMANDS } from '#api/commands';
import { openClub } from '#club/club-file';
import { seededRandom } from '#engine/random';

const PAIRS = 7;
const FORMATS = [
  { kind: 'swiss', rounds: 3 },
  { kind: 'knockout', thirdPlace: true },
  { kind: 'round-robin', cycles: 1, groups: 2 },
];

export function openStream(file: string) {
  let seed = 0;
  const club = openClub(file, { now: () => new Date(2027, 0, 15, 21), newSeed: () => seed });
  const send = (name, input?) => {
    const command = COMMANDS[name];
    return command.run({ club: () => club }, command.input.parse(input), { confirmed: true });
  };
  const runCommand = (number: number) => {
    seed = number;
    const [name, input] = nextCommand(club, send, number);
    send(name, input);
  };
  return { club, runCommand };
}

function nextCommand(club, send, number) {
  const random = seededRandom(number);
  if (club.history.done.length > 0 && random.below(12) === 0) return ['history.undo'];

  const [night] = send('tournaments.underWay');
  if (!night) return ['tournaments.create', { name: `Night ${number}` }];
  const tournamentId = night.id;

  if (night.entrants < PAIRS) {
    const personIds = send('members.list')
      .slice(2 * night.entrants, 2 * night.entrants + 2)
      .map(({ id }) => id);
    if (personIds.length < 2) return ['members.add', { name: `Socio ${number}` }];
    return ['tournaments.enter', { tournamentId, personIds }];
  }

  const format = FORMATS[tournamentId % FORMATS.length];
  if (night.plan[0].format.kind !== format!.kind) {
    return ['tournaments.choosePlan', { tournamentId, plan: [{ format, qualifiers: null }] }];
  }

  const [match] = send('tournaments.round', { tournamentId })?.atTables ?? [];
  if (match) return entryFor(send('sheets.view', { matchId: match.id }), random);
  if (night.next.kind === 'finish') return ['tournaments.finish', { tournamentId }];
  return ['tournaments.draw', { tournamentId, roundsDrawn: night.roundsDrawn }];
}

function entryFor({ matchId, games }, random) {
  const row = games[0].nextRow;
  if (row === 0 && random.below(2) === 0) {
    return ['sheets.setFinalScore', { matchId, game: 1, scores: ['21', `${random.below(21)}`] }];
  }
  const counts = [`${random.below(35)}`, ''];
  const deal = { kind: 'tresette', unit: 'thirds', counts };
  return ['sheets.addDeal', { matchId, game: 1, row, deal }];
}
