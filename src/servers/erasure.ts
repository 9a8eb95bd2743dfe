import type { Archive } from '../archive/archive.js';
import { addDays, utcDay } from '../archive/days.js';
import { leave } from '../features/crew/rules.js';
import type { Hunts } from '../hunts/hunts.js';
import { salvage } from '../hunts/live-hunt.js';
import { deliverOwed } from '../hunts/outbox.js';
import { isServersOwn } from '../hunts/pack-cache.js';
import { NOBODY } from '../hunts/seat.js';
import type { Snapshot } from '../hunts/snapshot.js';
import { LiveStoreDown } from '../hunts/store-down.js';
import type { LiveStore } from '../hunts/stores/store.js';
import type { Clock } from '../system/clock.js';
import { type Cooldowns, liftCooldown, unnameCooldown } from './cooldowns.js';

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

/** Takes a member out of a server's live hunts and its archive. Their cooldown and today's tries stay spent. */
export async function eraseMemberEverywhere(
  parts: Stores & { hunts: Hunts; cooldowns: Cooldowns },
  guildId: string,
  memberId: string,
  serving = false,
): Promise<{ hunts: number }> {
  const { archive, store, hunts, cooldowns, clock } = parts;
  const seatedIn = ({ chat }: Snapshot): boolean => chat.seats.some((seat) => seat.memberId === memberId);
  // They leave under their own id first, so that their cooldown starts.
  for (const { key, ended } of (await hunts.all(guildId)).filter(seatedIn))
    if (!ended) await hunts.press(key, { memberId, action: leave() });
  await cooldowns.idle(guildId);
  const unfinished = hunts.onServer(guildId).filter((hunt) => seatedIn(hunt) && !hunt.ended).length;
  if (!(await hunts.forget(guildId, memberId))) throw new LiveStoreDown();
  await deliverOwed(parts, guildId);
  const finished = await archive.erase.member(guildId, memberId, clock.now(), serving);
  await unnameCooldown(store, guildId, memberId, clock.now());
  return { hunts: finished.hunts + unfinished };
}

/** Empties the live store of a server. `seated` names the members of live hunts that the caller has already dropped. */
export async function eraseLiveData(stores: Stores, guildId: string, seated: string[] = []): Promise<void> {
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
}

export async function eraseStoredServer(
  stores: Stores,
  guildId: string,
  seated?: string[],
): Promise<{ hunts: number }> {
  await eraseLiveData(stores, guildId, seated);
  return stores.archive.erase.server(guildId, stores.clock.now());
}
