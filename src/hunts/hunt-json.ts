import type { LiveHunt } from './live-hunt.js';

/** As deep as each player, and each of the hunt's own slices. Smaller pieces cost more to join than to write again. */
const DEPTH = 3;

interface Written {
  key: string | undefined;
  value: unknown;
  /** With its key in front, if it has one. */
  json: string;
  fields: Written[] | undefined;
}

function write(key: string | undefined, value: unknown, last: Written | undefined, depth: number): Written {
  if (last && last.value === value && last.key === key) return last;
  const name = key === undefined ? '' : `${JSON.stringify(key)}:`;
  if (depth === 0 || typeof value !== 'object' || value === null)
    return { key, value, json: name + (JSON.stringify(value) ?? 'null'), fields: undefined };
  const isList = Array.isArray(value);
  const fields: Written[] = [];
  let json = '';
  for (const [inner, field] of Object.entries(value)) {
    if (field === undefined && !isList) continue;
    const written = write(isList ? undefined : inner, field, last?.fields?.[fields.length], depth - 1);
    json = fields.push(written) === 1 ? written.json : `${json},${written.json}`;
  }
  return { key, value, json: isList ? `${name}[${json}]` : `${name}{${json}}`, fields };
}

/** `JSON.stringify` for one hunt's commits. A change leaves most of it the same objects, whose text is used again. */
export class HuntJson {
  #last: Written | undefined;

  of(live: LiveHunt): string {
    this.#last = write(undefined, live, this.#last, DEPTH);
    return this.#last.json;
  }
}
