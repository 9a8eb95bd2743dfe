import type { CalmPace } from '../hunts/calm-pace.js';
import type { Hunts } from '../hunts/hunts.js';
import type { Telemetry } from '../system/telemetry.js';
import type { Voices } from '../voice/connection/voices.js';
import { type Meters, tally } from './meters.js';

interface HuntParts {
  hunts: Hunts;
  telemetry: Telemetry;
  voices: Voices;
  calmPace: CalmPace;
}

/** Returns what counts the live hunts. */
export function meterHunts(meters: Meters, { hunts, telemetry, voices, calmPace }: HuntParts): () => number {
  const watched = ['press-limit', 'hunt-limit', 'unavailable'];
  telemetry.on('refused', meters.counter('refusals_total', "Members' presses that changed nothing", 'reason', watched));

  const live = new Set<string>();
  const countEnding = meters.counter('hunts_ended_total', 'Hunts that have ended', 'ending', ['error']);
  hunts.listen({
    changed(snapshot): void {
      if (!snapshot.ended) live.add(snapshot.key.huntId);
      else if (live.delete(snapshot.key.huntId) && snapshot.board.phase.status === 'ended')
        countEnding(snapshot.board.phase.ending);
    },
    lost: () => countEnding('error'),
    gone: ({ huntId }) => void live.delete(huntId),
  });
  meters.gauge('live_hunts', 'Hunts under way, lobbies included', () => live.size);
  meters.gauge('calm_wait_seconds', 'How long calm hunts hold back their news', () => calmPace.waitMs / 1000);
  meters.gauges('voice_hunts', 'Live hunts by their voice, or by why they have none', 'status', () => {
    const statuses = [...live].map((huntId) => voices.status(huntId));
    const named = statuses.map((voice) => (voice.status === 'silent' ? voice.reason : voice.status));
    return tally(named, ['speaking', 'failed']);
  });

  telemetry.on('commit', meters.timer('commit_seconds', 'Commits to the live store'));
  telemetry.on('commitFailed', meters.counter('commit_failures_total', 'Commits that the live store did not answer'));
  // Asking the store would take a command for every server, so this follows what goes in and out.
  const outbox = new Set<string>();
  meters.gauge('outbox_records', 'Records waiting for the archive', () => outbox.size);
  telemetry.on('owed', (guildId, records) => {
    for (const { id } of records) outbox.add(`${guildId}:${id}`);
  });
  telemetry.on('settled', (guildId, records) => {
    for (const { id } of records) outbox.delete(`${guildId}:${id}`);
  });
  return () => live.size;
}
