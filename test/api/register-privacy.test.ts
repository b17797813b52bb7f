// The hall may send any command that only reads, and papers are drawn from those same commands.
import fs from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { COMMANDS } from '#api/commands';
import { dispatch } from '#api/dispatch';
import { faultReport } from '#api/fault-report';
import { EVENT_KINDS, FILE_FORMATS } from '#engine/exchange/vocabulary';
import { FOUR, Secretary } from '#test/club/merging/copies';
import { SEASON } from '#test/club/seasons/season-club';
import { tempFolder } from '#test/support/folders';
import { testHost } from '#test/support/host';

const DETAILS = {
  cardNumber: 'T-0417',
  phone: '555 0142',
  email: 'ada@example.org',
  bornOn: '1951-03-09',
  memberSince: '1978-11-23',
};
const SECRET = /T-0417|555 0142|example\.org|\b1951\b|\b1978\b|\b43[.,]?21\b|2026-10-17/;

/** The first of everything, under each name that an input may have for it. */
const FIRSTS = {
  ...{ tournamentId: 1, matchId: 1, personId: 1, seasonId: 1, entrantId: 1, year: 2027 },
  ...{ limit: 50, offset: 0, search: '', kind: 'evening' },
};

function registeredHost() {
  const club = new Secretary().add(...FOUR);
  club.do('seasons.create', SEASON);
  club.play('Friday', FOUR);
  for (const name of FOUR) {
    club.do('members.setStatus', {
      ...club.person(name),
      status: 'member',
      joinedOn: '2026-10-17',
    });
    club.details(name, DETAILS);
    club.pay(name, 2027, 4321);
  }
  const { host, errors } = testHost();
  host.session.open(club.copy().file);
  return { host, errors };
}

it('tells the hall none of it, whatever that asks', async () => {
  const { host } = registeredHost();
  const answered = new Map();
  for (const [name, command] of Object.entries(COMMANDS)) {
    const input = [FIRSTS, undefined].find((each) => command.input.safeParse(each).success);
    const reply = await dispatch(host, 'read', { name, input });
    if (reply.ok) answered.set(name, JSON.stringify(reply.value ?? null));
  }
  expect([...answered].filter(([, text]) => SECRET.test(text)).map(([name]) => name)).toEqual([]);
  expect([...answered.keys()]).toEqual(
    expect.arrayContaining([
      'members.list',
      'members.profile',
      'tournaments.entrants',
      'tournaments.round',
      'history.log',
    ]),
  );
  expect(answered.has('members.unpaid')).toBe(false);
  expect(JSON.stringify(await dispatch(host, 'write', { name: 'members.register' }))).toMatch(
    SECRET,
  );
});

it('puts none of it in a page, a chat text or a yearbook', async () => {
  const { host } = registeredHost();
  const folder = tempFolder();
  const texts = [];
  host.copyText = (text) => texts.push(text);
  host.pickSavePath = async (name) => path.join(folder, `${fs.readdirSync(folder).length} ${name}`);
  const send = async (name, input) =>
    expect((await dispatch(host, 'write', { name, input })).ok).toBe(true);
  for (const subject of EVENT_KINDS.map((kind) => ({ kind, id: 1 }))) {
    await send('exchange.copyText', subject);
    for (const format of FILE_FORMATS)
      if (format !== 'xlsx') await send('exchange.save', { subject, format });
  }
  await send('answers.saveYearbook', { seasonId: 1 });

  const files = fs.globSync('*.{html,csv}', { cwd: folder });
  const pages = files.map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  for (const text of [...texts, ...pages]) {
    expect(text).toContain('Ada Neri');
    expect(text.replace(/base64,[\w+/=]+/g, '')).not.toMatch(SECRET);
  }
  expect(texts.length + pages.length).toBe(3 * EVENT_KINDS.length + 1);
});

it('puts none of it in the logs or the error report, even where storing it fails', async () => {
  const { host, errors } = registeredHost();
  const sqlite = host.club().db.$client;
  expect(JSON.stringify(sqlite.prepare('SELECT * FROM change_log').all())).not.toMatch(SECRET);
  sqlite.exec(
    `CREATE TEMP TRIGGER fault BEFORE INSERT ON member_details BEGIN SELECT json('{'); END`,
  );
  await dispatch(host, 'write', { name: 'members.setDetails', input: { personId: 1, ...DETAILS } });
  expect(errors).toHaveLength(1);
  expect(inspect(errors) + faultReport()).not.toMatch(SECRET);
});
