// The copies parted with six members, a finished Friday, a drawn League and the Coppa of 1999.
// Anna then added Lia, ran Saturday, typed the League's first slip, kept a friendly and renamed Ada.
// Bruno added Inés, ran Sunday, wrote two deals of the League's second match, kept a friendly, wrote
// the Coppa of 2000, started a season, imported Natale and made Ugo anonymous.
import { expect, it } from 'vitest';
import { partedCopy } from '#test/fixtures/unpacked';
import { Secretary } from './copies';

it('merges copies that parted under format 1, each way to one history', () => {
  const [anna, bruno] = [new Secretary(partedCopy('anna')), new Secretary(partedCopy('bruno'))];
  const [annas, brunos] = [{ file: partedCopy('anna') }, { file: partedCopy('bruno') }];
  expect(anna.listFrom(brunos).map((line) => line.split(':')[0])).toEqual([
    'new people Inés Peña',
    'changed people Ugo Verdi',
    'new tournaments Sunday',
    'new tournaments Natale',
    'changed tournaments League',
    'new friendlies Ciro Calò / Dino Re – Elsa Bo / …',
    'new seasons 2027',
    'new honours Coppa',
  ]);
  anna.mergeFrom(brunos);
  bruno.mergeFrom(annas);

  expect(anna.tournaments).toEqual(['Friday', 'League', 'Natale', 'Saturday', 'Sunday']);
  expect(anna.names.join()).toBe(
    ',Ada Negri,Bice Russo,Ciro Calò,Dino Re,Elsa Bo,Inés Peña,Lia Gallo',
  );
  expect(anna.values('SELECT count(*) FROM deals')).toEqual([4]);
  expect(bruno.history).toEqual(anna.history);
  expect([anna.listFrom(brunos), anna.listFrom(bruno), bruno.listFrom(anna)].flat()).toEqual([]);
});
