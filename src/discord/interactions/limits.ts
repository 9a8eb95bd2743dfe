import { LRUCache } from 'lru-cache';
import type { Hunts } from '../../hunts/hunts.js';
import type { HuntKey } from '../../hunts/snapshot.js';
import type { Telemetry } from '../../system/telemetry.js';

const MINUTE_MS = 60_000;
/** A thousand crews. Whoever is forgotten has been quiet the longest, and starts again with a full allowance. */
const MEMBERS_REMEMBERED = 4000;

export interface LimitOptions {
  hunts: Pick<Hunts, 'onServer' | 'find'>;
  /** For both, 0 is no limit. */
  pressesPerMinute: number;
  huntsPerServer: number;
  /** Real milliseconds, whatever clock the hunts have. */
  now?: () => number;
  telemetry?: Telemetry;
}

interface Lobby extends HuntKey {
  hostId: string;
  /** Absent if it will get a thread of its own. */
  channelId?: string;
}

/** What one member and one server may ask of the bot. One process serves a server, so it counts in memory. */
export class Limits {
  readonly options: LimitOptions;
  readonly #allowances = new LRUCache<string, { left: number; at: number }>({ max: MEMBERS_REMEMBERED });
  readonly #opening = new Set<Lobby>();

  constructor(options: LimitOptions) {
    this.options = options;
  }

  /** A member has a minute's presses in hand, which come back evenly. Nobody is refused with the ghost after them. */
  admitsPress(guildId: string, memberId: string): boolean {
    const { pressesPerMinute: most, now = () => performance.now(), telemetry } = this.options;
    if (most === 0) return true;
    const [name, at] = [`${guildId}:${memberId}`, now()];
    const before = this.#allowances.get(name) ?? { left: most, at };
    const left = Math.min(most, before.left + ((at - before.at) * most) / MINUTE_MS);
    if (left >= 1) this.#allowances.set(name, { left: left - 1, at });
    const admitted = left >= 1 || this.#inDanger(guildId, memberId);
    if (!admitted) telemetry?.emit('refused', 'press-limit');
    return admitted;
  }

  /** Holds one of the server's places while `open` runs, so that two starts cannot both take the last. */
  async withPlace<Opened>(lobby: Lobby, open: () => Promise<Opened>): Promise<Opened | 'full'> {
    const { hunts, huntsPerServer, telemetry } = this.options;
    if (huntsPerServer === 0) return open();
    // After a restart, this waits for the server's hunts to be taken up.
    await hunts.find(lobby);
    const underWay = hunts.onServer(lobby.guildId).filter(({ ended }) => !ended);
    // That start is refused anyway, and pointed to the hunt that is in its way.
    if (underWay.some((hunt) => hunt.chat.channelId === lobby.channelId || hunt.seatOf(lobby.hostId) !== undefined))
      return open();
    const opening = [...this.#opening].filter(({ guildId }) => guildId === lobby.guildId);
    const taken = new Set([...underWay.map(({ key }) => key), ...opening].map(({ huntId }) => huntId));
    if (taken.size >= huntsPerServer) {
      telemetry?.emit('refused', 'hunt-limit');
      return 'full';
    }
    this.#opening.add(lobby);
    return open().finally(() => this.#opening.delete(lobby));
  }

  #inDanger(guildId: string, memberId: string): boolean {
    return this.options.hunts
      .onServer(guildId)
      .some((hunt) => !hunt.ended && hunt.seatOf(memberId) !== undefined && hunt.board.threat !== 'calm');
  }
}
