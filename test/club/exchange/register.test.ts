// The register's columns of a roster.
import { expect, test } from 'vitest';
import { readRegister } from '#club/members/register';
import { translatorFor } from '#language/translator';
import { testClub } from '#test/support/club';
import { importInto, rosterOf } from './importing';

async function imported(file: string, club = testClub()) {
  const { notices } = await importInto(club, 'members', file.replaceAll('¶', '\n'));
  const said = notices.map(translatorFor('en').say).join(' ');
  return { club, said, entries: [...readRegister(club).values()] };
}

test.each([
  'Name;Card no.;Phone;E-mail;Born;Joined;Dues 2026',
  'Nome;Tessera;Cellulare;Email;Nato il;Socio dal;Quota 2026',
  'Name;Mitgliedsnummer;Telefon;E-Mail;Geburtsdatum;Eintritt;Beitrag 2026',
  'Nombre;Nº socio;Teléfono;Correo;Fecha de nacimiento;Fecha de alta;Cuota 2026',
])('%s', async (headings) => {
  const { entries } = await imported(`${headings}¶Ada Po;007;333 12;a@b.it;12/03/45;1999;20,50`);
  expect(entries).toMatchObject([
    {
      cardNumber: '007',
      phone: '333 12',
      email: 'a@b.it',
      bornOn: '1945-03-12',
      memberSince: '1999',
      dues: [{ year: 2026, cents: 2050 }],
    },
  ]);
});

test.each([
  ['Name;Phone;Emergency phone¶Ada;111;222', { phone: '111' }, 'Column ignored: Emergency phone'],
  ['Name;Phone;E-mail¶Ada;111;boh', { email: null }, 'row 2 cannot be read'],
  ['Name;Card¶Ada;7.0¶Bea;７', { cardNumber: '7' }, 'rows 2, 3 are somebody else’s'],
  ['Name;Card;Quota¶Ada;7;20', { dues: [] }, 'put the year in its heading'],
  ['Name;Quota 2026¶Ada;esente', { dues: [{ year: 2026, cents: null }] }, ''],
  ['Name;Born¶Ada;03/05/1940¶Bea;11/25/1950', { bornOn: '1940-03-05' }, ''],
  ['Name;Born¶Ada;03/05/1940¶Bea;25/11/1950', { bornOn: '1940-05-03' }, ''],
])('%s', async (file, first, remark) => {
  const { entries, said } = await imported(file);
  expect(entries[0]).toMatchObject(first);
  expect(remark ? said : [said]).toContain(remark);
});

test('a later file adds to the register, and takes nothing away', async () => {
  const { club } = await imported('Name;Card;Phone;Dues 2026¶Ada;7;111;yes');
  const { entries, said } = await imported(
    'Name;Card;Phone;Dues 2026;Dues 2027¶Ada;;222;no;yes¶Bea;7',
    club,
  );
  expect(rosterOf(club)).toEqual(['Ada', 'Bea']);
  expect(entries[0]).toMatchObject({ cardNumber: '7', phone: '222' });
  expect(entries[0].dues.map(({ year }) => year).sort()).toEqual([2026, 2027]);
  expect(said).toMatch(/Row 2 says not paid.*row 3 is somebody else’s/);
});
