// Whether a command still takes every input that it once took, judged on JSON Schema.
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

const NOTHING = { type: 'undefined' };

/** JSON Schema, with two types that cross IPC and JSON lacks: `undefined` and `bytes`. */
export function describeInput(input: z.ZodType) {
  if (input instanceof z.ZodUndefined) return NOTHING;
  const schema = z.toJSONSchema(input, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const isCustom = zodSchema instanceof z.ZodCustom;
      if (isCustom && zodSchema.safeParse(new Uint8Array()).success) jsonSchema.type = 'bytes';
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      delete jsonSchema.readOnly;
    },
  });
  delete schema.$schema;
  return input.safeParse(undefined).success ? { anyOf: [NOTHING, schema] } : schema;
}

/** A line for each way in which `now` refuses, drops or reads otherwise what `was` took. */
export function narrowings(was, now, path = 'input'): string[] {
  if ('default' in was && 'default' in now && !isDeepStrictEqual(was.default, now.default)) {
    return [`${path}: the default was ${JSON.stringify(was.default)}`];
  }
  const offered = alternativesOf(now);
  return alternativesOf(was).flatMap((old) => {
    const [nearest = []] = offered
      .map((each) => compare(old, each, path))
      .sort((a, b) => a.length - b.length);
    return nearest.length === 0 || isSharedOut(old, offered) ? [] : nearest;
  });
}

/** A union's members, or an enum's values, each as a schema. */
function alternativesOf(schema) {
  const { anyOf, oneOf, enum: values, ...rest } = schema;
  if (values) return values.map((value) => ({ const: value }));
  if (Array.isArray(rest.type)) return rest.type.map((type) => ({ ...rest, type }));
  return (anyOf ?? oneOf)?.flatMap(alternativesOf) ?? [schema];
}

/** One object may become several, each of which takes some values of one of its fields. */
function isSharedOut(was, offered) {
  return Object.entries(was.properties ?? {}).some(([name, field]) =>
    alternativesOf(field).every((value) => {
      const part = { ...was, properties: { ...was.properties, [name]: value } };
      return offered.some((each) => compare(part, each, '').length === 0);
    }),
  );
}

function compare(was, now, path) {
  const isTaken = 'const' in was ? takesValue(now, was.const) : takesType(now, was.type);
  if (!isTaken) return [`${path}: no longer takes ${JSON.stringify(was.const ?? was.type)}`];
  if ('const' in was) return [];

  const stricter = Object.keys(now)
    .filter((keyword) => !keeps(keyword, was, now))
    .map((keyword) => `${path}: ${keyword} is now ${JSON.stringify(now[keyword])}`);
  const items = now.items ? narrowings(was.items ?? {}, now.items, `${path}[]`) : [];
  const fields = Object.entries(was.properties ?? {}).flatMap(([name, field]) => {
    const kept = now.properties?.[name] ?? now.additionalProperties;
    return kept ? narrowings(field, kept, `${path}.${name}`) : [`${path}.${name}: is gone`];
  });
  return [...stricter, ...items, ...fields];
}

function takesValue(schema, value) {
  return 'const' in schema
    ? schema.const === value
    : z.fromJSONSchema(schema).safeParse(value).success;
}

function takesType(schema, type) {
  if ('const' in schema) return false;
  return [undefined, type, type === 'integer' && 'number'].includes(schema.type);
}

/** Whether this keyword of `now` lets through all that `was` did. */
function keeps(keyword, was, now) {
  const limit = now[keyword];
  switch (keyword) {
    case 'type':
    case 'items':
    case 'properties':
    case 'default':
    case 'description':
      return true;
    case 'required':
      return limit.every((name) => was.required?.includes(name));
    case 'additionalProperties':
      return was[keyword] === false || (limit && !narrowings(was[keyword] ?? {}, limit).length);
    case 'minimum':
      return lowestOf(was) >= limit;
    case 'exclusiveMinimum':
      return lowestOf(was) > limit || was[keyword] === limit;
    case 'minLength':
    case 'minItems':
      return (was[keyword] ?? 0) >= limit;
    case 'maximum':
    case 'maxLength':
    case 'maxItems':
      return (was[keyword] ?? Infinity) <= limit;
    default:
      return isDeepStrictEqual(was[keyword], limit);
  }
}

function lowestOf({ type, minimum = -Infinity, exclusiveMinimum = -Infinity }) {
  return Math.max(minimum, exclusiveMinimum + (type === 'integer' ? 1 : 0));
}
