import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { exportClub } from '#club/exchange/whole-club/export-club';
import { registerTable } from '#club/members/register-columns';
import { translatorFor } from '#language/translator';
import { Secretary } from '#test/club/merging/copies';
import { tempFolder } from '#test/support/folders';

function registeredClub() {
  const club = new Secretary().add('Ada Neri', 'Bice Russo');
  const dates = { bornOn: '1951-03-09', memberSince: '1978' };
  club.details('Ada Neri', {
    cardNumber: '007',
    phone: '+39 555 01',
    email: 'ada@example.org',
    ...dates,
  });
  club.pay('Ada Neri', 2026, 1250);
  club.pay('Bice Russo', 2027);
  return club;
}

it('exports the register with the whole club, so that it imports again', async () => {
  const [club, again, folder] = [registeredClub(), new Secretary(), path.join(tempFolder(), 'out')];
  await exportClub(club.club, folder, translatorFor('en'));
  await again.import('members', fs.readFileSync(path.join(folder, 'members.csv'), 'utf8'));
  expect(again.history).toEqual(club.history);
});

it.each(['en', 'it', 'de', 'es'])(
  'heads the roster’s export so that it imports again: %s',
  async (language) => {
    const [club, again, words] = [registeredClub(), new Secretary(), translatorFor(language)];
    const { headings, rows } = registerTable(club.club, words);
    const lines = [
      [words.t('exchange.columns.name'), words.t('exchange.roles.joined'), ...headings],
      ...rows.map(([id, cells]) => [club.names[id - 1], '', ...cells]),
    ];
    await again.import('members', lines.map((line) => line.join(';')).join('\n'));
    expect(again.history).toEqual(club.history);
  },
);
