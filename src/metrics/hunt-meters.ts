import type { Limits } from '../discord/interactions/limits.js';
import type { Hunts } from '../hunts/hunts.js';
import type { LiveStore, OwedRecord } from '../hunts/stores/store.js';
import type { Voices } from '../voice/contract.js';
import { around } from './around.js';
import { type Meters, tally } from './meters.js';

interface HuntParts {
  hunts: Hunts;
  limits: Limits;
  store: LiveStore;
  voices: Voices;
}

function meterRefusals(meters: Meters, { hunts, limits }: HuntParts): void {
  const watched = ['press-limit', 'hunt-limit', 'unavailable'];
  const count = meters.counter('refusals_total', "Members' presses that changed nothing", 'reason', watched);
  around(hunts, 'press', async (press, _key, { panel }) => {
    const result = await press();
    const reason = result.kind === 'done' ? result.refusal : result.kind;
    // A companion has no panel.
    if (reason && panel) count(reason);
    return result;
  });
  around(limits, 'admitsPress', (admits) => {
    const admitted = admits();
    if (!admitted) count('press-limit');
    return admitted;
  });
  around(limits, 'withPlace', async (open) => {
    const opened = await open();
    if (opened === 'full') count('hunt-limit');
    return opened;
  });
}

function meterPlay(meters: Meters, { hunts, voices }: HuntParts): void {
  const live = new Set<string>();
  const countEnding = meters.counter('hunts_ended_total', 'Hunts that have ended', 'ending', ['error']);
  hunts.listen({
    changed(snapshot): void {
      if (!snapshot.ended) live.add(snapshot.key.huntId);
      else if (live.delete(snapshot.key.huntId) && snapshot.board.phase.status === 'ended')
        countEnding(snapshot.board.phase.ending);
    },
    gone: ({ huntId }) => void live.delete(huntId),
  });
  meters.gauge('live_hunts', 'Hunts under way, lobbies included', () => live.size);
  meters.gauges('voice_hunts', 'Live hunts by their voice, or by why they have none', 'status', () => {
    const statuses = [...live].map((huntId) => voices.status(huntId));
    const named = statuses.map((voice) => (voice.status === 'silent' ? voice.reason : voice.status));
    return tally(named, ['speaking', 'failed']);
  });
}

function meterStore(meters: Meters, { store }: HuntParts): void {
  const time = meters.timer('commit_seconds', 'Commits to the live store');
  const countFailure = meters.counter('commit_failures_total', 'Commits that the live store did not answer');
  // Asking the store would take a command for every server, so this follows what goes in and out.
  const outbox = new Set<string>();
  const note = (guildId: string, records: OwedRecord[]): void => {
    for (const { id } of records) outbox.add(`${guildId}:${id}`);
  };
  meters.gauge('outbox_records', 'Records waiting for the archive', () => outbox.size);
  around(store, 'commit', async (commit, { guildId, owed }) => {
    const began = performance.now();
    try {
      const result = await commit();
      if (result.kind === 'committed') note(guildId, owed);
      return result;
    } catch (error) {
      countFailure();
      throw error;
    } finally {
      time(performance.now() - began);
    }
  });
  around(store, 'owed', async (read, guildId) => {
    const records = await read();
    note(guildId, records);
    return records;
  });
  around(store, 'settle', async (settle, guildId, ids) => {
    // First, since a settling whose reply is lost may have landed. If it did not, the next reading restores them.
    for (const id of ids) outbox.delete(`${guildId}:${id}`);
    await settle();
  });
}

export function meterHunts(meters: Meters, parts: HuntParts): void {
  for (const meter of [meterRefusals, meterPlay, meterStore]) meter(meters, parts);
}
