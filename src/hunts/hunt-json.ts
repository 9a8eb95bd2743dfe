import type { LiveHunt } from './live-hunt.js';

/** Below the top, only what is under these keys is taken apart. That comes down to each slice and each seat. */
const OPENED = new Set(['hunt', 'players', 'features', 'seats']);

/** One value as it was last written. It keeps no joined text, which would more than double what a hunt holds here. */
class Written {
  #key: string | undefined;
  #value: unknown;
  /** Its key, if it has one, and then its JSON or its opening bracket. */
  #text = '';
  #fields: Written[] | undefined;

  update(key: string | undefined, value: unknown, opens: boolean): void {
    if (this.#text && this.#value === value && this.#key === key) return;
    const name = key === undefined ? '' : `${JSON.stringify(key)}:`;
    // Should a field throw, the next commit must not take this for whole.
    this.#text = '';
    this.#fields = opens && typeof value === 'object' && value ? this.#fieldsOf(value, key === 'players') : undefined;
    const opening = Array.isArray(value) ? '[' : '{';
    this.#text = [name, this.#fields ? opening : (JSON.stringify(value) ?? 'null')].join('');
    this.#key = key;
    this.#value = value;
  }

  addTo(pieces: string[]): string[] {
    pieces.push(this.#text);
    if (!this.#fields) return pieces;
    for (const field of this.#fields) {
      if (field !== this.#fields[0]) pieces.push(',');
      field.addTo(pieces);
    }
    pieces.push(Array.isArray(this.#value) ? ']' : '}');
    return pieces;
  }

  #fieldsOf(value: object, opensAll: boolean): Written[] {
    const isList = Array.isArray(value);
    const fields = this.#fields ?? [];
    let count = 0;
    for (const [key, field] of Object.entries(value)) {
      if (field === undefined && !isList) continue;
      const written = fields[count] ?? new Written();
      written.update(isList ? undefined : key, field, opensAll || OPENED.has(key));
      fields[count++] = written;
    }
    fields.length = count;
    return fields;
  }
}

/** `JSON.stringify` for one hunt's commits. A change leaves most of it the same objects, whose text is used again. */
export class HuntJson {
  readonly #last = new Written();

  of(live: LiveHunt): string {
    this.#last.update(undefined, live, true);
    return this.#last.addTo([]).join('');
  }
}
