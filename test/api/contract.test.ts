// `commands.txt` is what programs may rely on: each command and its fields, `?` where optional.
// A new command or optional field is added there. Nothing is ever taken out.
import fs from 'node:fs';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { COMMANDS } from '#api/commands';

/** The paths of all fields, however deep, in any of the schema's alternatives. */
function fieldsOf(schema, prefix = '') {
  const { properties = {}, required = [], items, anyOf = [], oneOf = [], allOf = [] } = schema;
  const own = Object.entries(properties).flatMap(([name, field]) => [
    `${prefix}${name}${required.includes(name) ? '' : '?'}`,
    ...fieldsOf(field, `${prefix}${name}.`),
  ]);
  const inner = [...anyOf, ...oneOf, ...allOf, ...(items ? [items] : [])];
  return [...own, ...inner.flatMap((each) => fieldsOf(each, prefix))];
}

function lineOf([name, { input }]) {
  const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  return [name, ...new Set(fieldsOf(schema).sort())].join(' ');
}

it('offers the commands and fields that are promised', () => {
  const promised = fs.readFileSync('test/api/commands.txt', 'utf8').trim().split('\n');
  expect(Object.entries(COMMANDS).map(lineOf).sort()).toEqual(promised);
});
