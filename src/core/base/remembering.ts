/** The function, worked out once for each object, and kept for as long as that object lives. */
export function remembering<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** The function, with its results kept for that many of the keys that were asked for last. */
export function rememberingRecent<Arguments extends unknown[], Value>(
  most: number,
  keyOf: (...given: Arguments) => string,
  compute: (...given: Arguments) => Value,
): (...given: Arguments) => Value {
  const known = new Map<string, Value>();
  return (...given) => {
    const key = keyOf(...given);
    const value = known.get(key) ?? compute(...given);
    known.delete(key);
    const [oldest] = known.set(key, value).keys();
    if (known.size > most) known.delete(oldest);
    return value;
  };
}
