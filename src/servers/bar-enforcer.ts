import type { HuntListener, Hunts } from '../hunts/hunts.js';
import type { Servers } from './servers.js';

/** Unseats a barred member who has a seat all the same: one who joined as the bar fell, or while the store was down. */
export function barEnforcer(servers: Servers, hunts: Pick<Hunts, 'forget'>): HuntListener {
  return {
    changed({ key: { guildId }, chat }): void {
      for (const { memberId } of chat.seats) if (servers.bars(guildId, memberId)) void hunts.forget(guildId, memberId);
    },
  };
}
