import { type Client, Status } from 'discord.js';
import type { Archive } from '../archive/archive.js';
import type { Hunts } from '../hunts/hunts.js';
import type { LiveStore } from '../hunts/stores/store.js';
import { systemClock } from '../system/clock.js';
import { silentLog } from '../system/log.js';
import { orNothing } from '../system/or-nothing.js';

const ANSWER_WITHIN_MS = 2000;
const TRIES_AT_START = 4;

export type Health =
  | { status: 'starting' | 'stopping' }
  /** Degraded is without the archive, which play can do without. */
  | { status: 'ok' | 'degraded' | 'down'; gateway: boolean; liveStore: boolean; archive: boolean };

interface HealthParts {
  client: Client;
  watch: { silent: boolean };
  store: Pick<LiveStore, 'probe'>;
  hunts: Pick<Hunts, 'stalled'>;
  archive: Pick<Archive, 'ping'>;
}

/** While one question is unanswered no other is sent, so that probes never pile up on a store that hangs. */
function probe(ask: () => Promise<unknown>): () => Promise<boolean> {
  let asked: Promise<boolean> | undefined;
  const answer = (): Promise<boolean> => {
    asked ??= ask()
      .then(() => true)
      .finally(() => {
        asked = undefined;
      });
    return asked;
  };
  return async () => (await orNothing({ clock: systemClock, log: silentLog }, ANSWER_WITHIN_MS, answer)) ?? false;
}

export function healthCheck(parts: HealthParts): () => Promise<Health> {
  const { client } = parts;
  const storeWrites = probe(() => parts.store.probe());
  const archiveAnswers = probe(() => parts.archive.ping());
  return async () => {
    const [writes, archive] = await Promise.all([storeWrites(), archiveAnswers()]);
    const liveStore = writes && !parts.hunts.stalled;
    const gateway =
      !parts.watch.silent && client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
    const status = !gateway || !liveStore ? 'down' : archive ? 'ok' : 'degraded';
    return { status, gateway, liveStore, archive };
  };
}

/** For a bot that has just started. While it takes up hundreds of hunts, a sound store's first answers are read late. */
export async function takesNoWrites(health: () => Promise<Health>): Promise<boolean> {
  for (let tries = 0; tries < TRIES_AT_START; tries++) {
    const found = await health();
    if (!('liveStore' in found) || found.liveStore) return false;
  }
  return true;
}
