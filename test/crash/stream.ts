// An endless run of evenings. Each command depends only on its number and on the club, so two
// clubs given the same numbers hold the same rows.
import { COMMANDS } from '#api/commands';
import { seededRandom } from '#engine/random';
import { fakeJpeg } from '#test/support/fake-jpeg';

const PAIRS = 7;
const FORMATS = [
  { kind: 'swiss', rounds: 3 },
  { kind: 'knockout', thirdPlace: true },
  { kind: 'round-robin', cycles: 1, groups: 2 },
];

const MINUTE_MS = 60_000;

/** Now and then the battery is flat, or the year is set wrongly. */
function clockAt(number) {
  const year = [2027, 2015, 2027, 2030][Math.floor(number / 40) % 4]!;
  return new Date(new Date(year, 0, 15, 18).getTime() + number * MINUTE_MS);
}

/** Open the club with `options`, and run commands on whichever club is then open. */
export function newStream() {
  let current = 0;
  const options = { now: () => clockAt(current), newSeed: () => current };
  const turnTo = (number: number) => void (current = number);
  const runCommand = (club, number: number) => {
    const send = (name, input?) => {
      const command = COMMANDS[name];
      const parsed = command.input.parse(input);
      // A long change too is made in this process, where the kill can land in it.
      if (command.write) return command.write(club, parsed, true);
      return command.run({ club: () => club }, parsed, { confirmed: true });
    };
    turnTo(number);
    const [name, input] = nextCommand(club, send, number);
    send(name, input);
  };
  return { options, turnTo, runCommand };
}

function nextCommand(club, send, number) {
  const random = seededRandom(number);
  if (club.history.done.length > 0 && random.below(12) === 0) return ['history.undo'];

  const [night] = send('tournaments.underWay');
  if (!night) return ['tournaments.create', { name: `Night ${number}` }];
  const tournamentId = night.id;
  if (random.below(6) === 0) return pictureCommand(send, tournamentId, number, random);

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

function pictureCommand(send, tournamentId, number, random) {
  const [first] = send('pictures.list', { tournamentId });
  if (first && random.below(3) === 0) return ['pictures.remove', { pictureId: first.id }];
  const pictures = [{ name: 'sheet.jpg', bytes: fakeJpeg(number, 150_000) }];
  return ['pictures.add', { owner: { tournamentId }, pictures }];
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
