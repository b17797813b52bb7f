import { expect, it } from 'vitest';
import { surnameFirst } from '@/members/surnames';

it.each([
  ['Ada Neri', 'Neri, Ada'],
  ['Anna Maria Neri', 'Neri, Anna Maria'],
  ['Maria De Luca', 'De Luca, Maria'],
  ['Carmela Lo Russo', 'Lo Russo, Carmela'],
  ['Nicolò D’Amico', 'D’Amico, Nicolò'],
  ['Jan van der Berg', 'van der Berg, Jan'],
  ['Mario Rossi jr.', 'Rossi jr., Mario'],
  ['Mario Rossi 2', 'Rossi 2, Mario'],
  ['Neri, Ada', 'Neri, Ada'],
  ['De Luca', 'De Luca'],
  ['Baffo', 'Baffo'],
  ['7', '7'],
])('lists %s as %s', (name, listed) => {
  expect(surnameFirst(name)).toBe(listed);
});

it.each([
  ['Inés Peña', 'Peña, Inés'],
  ['Inés Peña García', 'Peña García, Inés'],
  ['José Ortega y Gasset', 'Ortega y Gasset, José'],
  ['Ana de la Torre Ruiz', 'de la Torre Ruiz, Ana'],
])('lists %s as %s where people have two surnames', (name, listed) => {
  expect(surnameFirst(name, { twoSurnames: true })).toBe(listed);
});
