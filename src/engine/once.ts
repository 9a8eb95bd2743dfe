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
