/** Gives one value to all who ask. Once none of them holds it, it is garbage, and the next to ask gets a new one. */
export function whileUsed<Value extends object>(make: () => Value): () => Value {
  let last: WeakRef<Value> | undefined;
  return () => {
    const known = last?.deref();
    if (known) return known;
    const value = make();
    last = new WeakRef(value);
    return value;
  };
}
