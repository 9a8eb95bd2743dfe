/** For what follows from a value that never changes, such as content. The result goes when its key does. */
export function oncePer<Key extends object, Value extends object | string>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (!value) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}

/** As `oncePer`, for what also follows from other values that never change. It is worked out again if they differ. */
export function lastPer<Key extends object, Others extends unknown[], Value>(
  work: (key: Key, ...others: Others) => Value,
): (key: Key, ...others: Others) => Value {
  const known = new WeakMap<Key, { others: Others; value: Value }>();
  return (key, ...others) => {
    const last = known.get(key);
    if (last?.others.every((other, index) => other === others[index])) return last.value;
    const value = work(key, ...others);
    known.set(key, { others, value });
    return value;
  };
}
