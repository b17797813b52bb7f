import { loosening } from '../recorder';
import { HERE } from '../stage';

const CLUB = `${HERE}/test.circolo`;
const MEMBERS = 'Cognome;Nome\nNeri;Ada\nRusso;Bice\nCalò;Ciro\nPeña;Inés\n';
const RESULTS = `Round,Team A,Score A,Score B,Team B
1,Ada Neri / Bice Russo,21,14 1/3,Ciro Calò / Inés Peña
1,Dino Re / Elsa Bo,9,23,Ugo Verdi / Lia Gallo
2,Ada Neri / Bice Russo,18,21,Ugo Verdi / Lia Gallo
2,Ciro Calò / Inés Peña,21,20,Dino Re / Elsa Bo
`;
const HANDS = 'Round,Player A,Score A,Score B,Player B\n1,Ada Neri,30,22,Ciro Calò\n';

export default async function exchange(program) {
  await imports(program);
  await exports(program);
  await commandLine(program);
}

async function imports(program) {
  async function take(kind, bytes, choices = {}) {
    const sourceId = await program.send('exchange.readBytes', { kind, name: 'list.csv', bytes });
    await program.send('exchange.preview', { sourceId, choices });
    await program.send('exchange.import', { sourceId, choices });
  }
  await take('members', MEMBERS);
  await take('results', RESULTS, { tournament: 'Natale', date: '2026-12-20' });
  const points = { win: 3, draw: 1, loss: 0 };
  await take('results', HANDS, { tournament: 'Copa', date: '2027-01-08', game: 'truco', points });
  const tournamentId = await program.send('tournaments.create', { name: 'Friday' });
  await take('entries', 'Player 1,Player 2\nAda Neri,Bice Ruso\n', { tournamentId });
  await program.send('tournaments.standings', { tournamentId: 1 });
  await program.send('sheets.view', { matchId: 1 });

  await program.step({ write: 'wrong.csv', text: RESULTS.replace('23', 'many') });
  await program.send('exchange.pickFile', { kind: 'results' });
  const sourceId = await program.send(
    'exchange.pickFile',
    { kind: 'results' },
    { dialog: 'wrong.csv' },
  );
  await program.send('exchange.preview', { sourceId, choices: {} });
  await program.refused('exchange.import', { sourceId, choices: {} });
  await program.send('exchange.discard');
  await program.refused('exchange.preview', { sourceId, choices: {} });
}

async function exports(program) {
  const table = { title: 'Mine', headings: ['Name', 'For'], rows: [['=Ada', { thirds: 64 }]] };
  const events = ['tournament', 'results', 'entrants', 'cross-table'].map((kind) => ({
    kind,
    id: 1,
  }));
  for (const subject of [...events, { kind: 'table', table }]) {
    await program.send('exchange.save', { subject, format: 'csv' }, { dialog: 'saved.csv' });
    await program.step({ read: 'saved.csv' });
  }
  for (const format of ['html', 'xlsx']) {
    await program.send(
      'exchange.save',
      { subject: events[0], format },
      { dialog: `saved.${format}` },
    );
  }
  await program.send('exchange.copyText', events[0]);
  const promised = loosening('files');
  const { folder } = await program.send('exchange.exportClub', undefined, {
    dialog: '.',
    promised,
  });
  await program.send('exchange.revealClub');
  const read = folder.replace(`${HERE}/`, '');
  for (const file of await program.step({ read })) {
    if (file.endsWith('.csv')) await program.step({ read: `${read}/${file}` });
  }
}

async function commandLine(program) {
  async function withFile(name, content) {
    const text = typeof content === 'string' ? content : JSON.stringify(content);
    await program.step({ write: name, text });
    return `${HERE}/${name}`;
  }
  const results = await withFile('results.csv', HANDS);
  const options =
    '--as results --tournament Otra --date 2027-01-09 --game truco --points 3,1,0 --tiebreaks wins,scored'.split(
      ' ',
    );
  await program.circolo('import', CLUB, results, ...options, '--dry-run');
  await program.circolo('import', CLUB, results, ...options);
  await program.circolo('import', CLUB, await withFile('members.csv', MEMBERS), '--as', 'members');
  await program.circolo('import', CLUB, results);
  await program.circolo(
    'standings',
    CLUB,
    '--tournament',
    'Otra',
    '--date',
    '2027-01-09',
    '--json',
  );
  await program.circolo('standings', CLUB, '--tournament', 'None', '--json');
  await program.circolo('export', CLUB, `${HERE}/whole`);

  const played = [
    [{ a: 'A', b: 'B', winner: 'A' }, { a: 'C', b: 'D', winner: null }, { bye: 'E' }],
  ];
  const swiss = { entrants: [...'ABCDE'], rounds: 3, seed: 7, played };
  await program.circolo(
    'pair',
    await withFile('swiss.json', swiss),
    await withFile('twice.json', { ...swiss, entrants: [...'AA'] }),
  );

  const hands = [
    ['7e', '6e', '4c'],
    ['5o', '2o', '12b'],
  ];
  const record = (...moves) => ({
    format: 'circolo-match/1',
    game: 'truco',
    rules: { target: 30 },
    deals: [{ dealer: 1, hands, moves }],
  });
  const open = await withFile('open.json', record('0 envido'));
  const broken = await withFile('broken.json', record('0 play 5o'));
  await program.circolo('referee', open, broken, results);
  const hint = ['hint', open, broken, '--level', 'club', '--seed', '3', '--effort', '5'];
  await program.step({ circolo: hint }, ({ status, json: [advice, refusal] }) => ({
    status,
    json: [loosening('move')(advice), loosening('message')(refusal)],
  }));
  await program.refused('records.open', undefined, { dialog: 'broken.json' });
}
