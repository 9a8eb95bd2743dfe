import type { Commit } from '../../../src/hunts/stores/store.js';

export function commitOf(parts: Partial<Commit> = {}): Commit {
  return { guildId: 'g1', huntId: 'h1', revision: 0, state: '{}', claim: [], release: [], log: [], owed: [], ...parts };
}

export function owing(...ids: string[]) {
  return ids.map((id) => ({ id, json: `{"id":"${id}"}` }));
}
