import type { Archive } from '../archive/archive.js';
import { addDays, utcDay } from '../archive/days.js';
import { salvage } from '../hunts/live-hunt.js';
import { deliverOwed } from '../hunts/outbox.js';
import { isServersOwn } from '../hunts/pack-cache.js';
import { NOBODY } from '../hunts/seat.js';
import type { LiveStore } from '../hunts/stores/store.js';
import type { Clock } from '../system/clock.js';
import { liftCooldown } from './cooldowns.js';

/** Each erasure here rejects if either store is down, and is finished by running it again. */
export interface Stores {
  archive: Archive;
  store: LiveStore;
  clock: Clock;
}

/** Whether the archive held anything of it. */
export async function eraseStoredHunt(stores: Stores, guildId: string, huntId: string): Promise<boolean> {
  const found = await stores.archive.erase.hunt(guildId, huntId);
  await stores.store.remove(guildId, huntId);
  await deliverOwed(stores, guildId);
  return found;
}

/** Take the member out of the live hunts first. */
export async function eraseStoredMember(
  stores: Stores,
  guildId: string,
  memberId: string,
  serving = false,
): Promise<{ hunts: number }> {
  const { archive, store, clock } = stores;
  const erased = await archive.erase.member(guildId, memberId, clock.now(), serving);
  await deliverOwed(stores, guildId);
  await liftCooldown(store, guildId, memberId, clock.now());
  return erased;
}

/** `seated` names the members of live hunts that the caller has already dropped. */
export async function eraseStoredServer(
  stores: Stores,
  guildId: string,
  seated: string[] = [],
): Promise<{ hunts: number }> {
  const { archive, store, clock } = stores;
  for (const { huntId, state } of await store.list(guildId)) {
    const { packHash = '' } = salvage(state);
    await store.markErased(huntId);
    if (isServersOwn(guildId, packHash)) await store.dropPack(packHash);
    await store.remove(guildId, huntId);
  }
  await deliverOwed(stores, guildId);
  // The live store cannot list cooldowns, but none lasts a day, so the archive knows who may have one.
  const recent = await archive.playersSince(guildId, addDays(utcDay(clock.now()), -1));
  // Lifting any cooldown, even NOBODY's, also deletes the expired ones from the embedded store's disk.
  for (const memberId of new Set([NOBODY, ...seated, ...recent]))
    await liftCooldown(store, guildId, memberId, clock.now());
  return archive.erase.server(guildId, clock.now());
}
