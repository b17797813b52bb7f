import { expect, it } from 'vitest';
import { findPeople, namesTyped } from '@/members/finding';

const PEOPLE = [
  ['Mario Rossini'],
  ['Anna Grossi'],
  ['Anna Bianchi'],
  ['Ciro Calò'],
  ['Verdini'],
  ['Ortega y Gasset'],
  ['Luca Neri', 'Lungo'],
  ['Luca Neri', 'Corto'],
].map(([name, nickname = null], id) => ({ id, name, nickname, status: 'member' }));

it.each([
  ['Mario Rossini', 0],
  ['bianchi anna', 2],
  ['calo', 3],
  ['rossi', 0],
  ['Mario R', 0],
  ['corto', 7],
  ['Luca Neri (Lungo)', 6],
  ['Mario Rossi', null],
  ['Anna Rossi', null],
  ['Verdi', null],
  ['Luca Neri', null],
  ['Anna', null],
])('lets Enter take, for "%s", person %s', (typed, id) => {
  const { people, isClear } = findPeople(typed, PEOPLE);
  expect(people).not.toEqual([]);
  expect(isClear ? people[0].id : null).toBe(id);
});

it.each([
  ['Verdi - Neri', ['Verdi', 'Neri']],
  ['Verdi/Neri', ['Verdi', 'Neri']],
  ['Verdi e Neri', ['Verdi', 'Neri']],
  ['Rossi-Doria', ['Rossi-Doria']],
  ['Ortega y Gasset', ['Ortega y Gasset']],
  [' ', []],
])('finds in "%s" the names %j', (line, names) => {
  expect(namesTyped(line, PEOPLE)).toEqual(names);
});
