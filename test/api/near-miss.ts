// Inputs shaped like a command's own, so that most get past validation and reach the use case.
import fc from 'fast-check';
import { z } from 'zod';

const TEXTS = [
  '',
  ' ',
  '0',
  '7',
  '17',
  '21',
  '35',
  '-1',
  '6 2/3',
  '6⅔',
  '1e9',
  'NaN',
  '99999999999',
];
const NAMES = ['Ada', '=1+1', '<b>Rossi', "'; DROP TABLE people; --", '__proto__', '\0', '\ud800'];
const DATES = ['2027-01-15', '2027-02-05', '0000-01-01', '9999-12-31'];

const text = fc.oneof(
  { weight: 5, arbitrary: fc.constantFrom(...TEXTS) },
  { weight: 4, arbitrary: fc.constantFrom(...NAMES, 'x'.repeat(500)) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

export function nearMissOf(schema: z.ZodType) {
  if (schema instanceof z.ZodUndefined) return fc.constant(undefined);
  return arbitraryOf(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }));
}

function arbitraryOf(schema) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map(arbitraryOf));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (Array.isArray(schema.type)) {
    return fc.oneof(...schema.type.map((type) => arbitraryOf({ ...schema, type })));
  }

  switch (schema.type) {
    case 'null':
      return fc.constant(null);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number':
      return numberWithin(schema);
    case 'string':
      return schema.format === 'date' ? fc.constantFrom(...DATES) : text;
    case 'array':
      if (schema.prefixItems) return fc.tuple(...schema.prefixItems.map(arbitraryOf));
      return fc.array(arbitraryOf(schema.items), {
        minLength: schema.minItems ?? 0,
        maxLength: Math.min(schema.maxItems ?? 4, Math.max(4, schema.minItems ?? 0)),
      });
    case 'object':
      return recordOf(schema);
    default:
      return fc.uint8Array();
  }
}

/** Mostly small, so that ids name rows that exist. */
function numberWithin({ minimum, exclusiveMinimum, maximum = 1e9 }) {
  const min = Math.max(-5, minimum ?? (exclusiveMinimum ?? -6) + 1);
  const upTo = (more) => fc.integer({ min, max: Math.min(maximum, min + more) });
  return fc.oneof(
    { weight: 6, arbitrary: upTo(3) },
    { weight: 5, arbitrary: upTo(30) },
    { weight: 1, arbitrary: fc.constant(maximum) },
  );
}

function recordOf({ properties = {}, required = [] }) {
  const fields = Object.entries(properties).map(([name, each]) => [name, arbitraryOf(each)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required, noNullPrototype: true });
}
