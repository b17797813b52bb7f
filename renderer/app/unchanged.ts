/**
 * `fresh`, with every part that equals its place in `known` replaced by that part. Vue then redraws
 * only the components whose part has changed.
 */
export function keepUnchanged<Value>(known: unknown, fresh: Value): Value {
  if (!isPlain(known) || !isPlain(fresh) || Array.isArray(known) !== Array.isArray(fresh)) {
    return fresh;
  }
  const parts: Record<string, unknown> = fresh;
  const [keys, knownKeys] = [Object.keys(parts), Object.keys(known)];
  let isSame = keys.length === knownKeys.length;
  for (const [at, key] of keys.entries()) {
    parts[key] = keepUnchanged(known[key], parts[key]);
    isSame &&= key === knownKeys[at] && Object.is(parts[key], known[key]);
  }
  return isSame ? (known as Value) : fresh;
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}
