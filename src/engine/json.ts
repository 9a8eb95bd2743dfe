// For plain JSON alone, on which these are many times faster than `structuredClone` and `isDeepStrictEqual`.

type Fields = Record<string, unknown>;

export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy: Fields = {};
  for (const key in value) {
    const field = value[key];
    copy[key] = typeof field === 'object' ? copyOf(field) : field;
  }
  return copy as Value;
}

/** A field that is undefined counts as absent, as it is once stored. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one) || Array.isArray(other)) return sameEntries(one, other);
  let unmatched = 0;
  for (const key in one) {
    const field = (one as Fields)[key];
    if (field === undefined) continue;
    if (!isSame(field, (other as Fields)[key])) return false;
    unmatched -= 1;
  }
  for (const key in other) if ((other as Fields)[key] !== undefined) unmatched += 1;
  return unmatched === 0;
}

function sameEntries(one: object, other: object): boolean {
  if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) if (!isSame(one[index], other[index])) return false;
  return true;
}
