import { LRUCache } from 'lru-cache';
import type { Clock } from '../../system/clock.js';
import type { Call } from './call.js';

const VALID_FOR_MS = 15 * 60_000;

interface Grant {
  guildId: string;
  expiresAt: number;
  /** False for a member whom one of the server's own overrides let in. */
  heldPermission: boolean;
  roleIds: string[];
}

const keyOf = (call: Call, command: string): string => [call.guildId, call.channelId, call.user.id, command].join(':');

/**
 * Discord decides who may run a command, overrides included, but lets anyone press a control. So running the command
 * grants access to its controls, which lapses soon, and at once if whatever may have let the member in is taken away.
 */
export class AccessGrants {
  readonly #clock: Clock;
  readonly #grants = new LRUCache<string, Grant>({ max: 10_000 });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  issue(call: Call, command: string, permission: bigint): void {
    this.#grants.set(keyOf(call, command), {
      guildId: call.guildId,
      expiresAt: this.#clock.steady() + VALID_FOR_MS,
      heldPermission: call.memberPermissions.has(permission),
      roleIds: [...call.member.roles.cache.keys()],
    });
  }

  allows(call: Call, command: string, permission: bigint): boolean {
    const grant = this.#grants.get(keyOf(call, command));
    if (!grant || grant.expiresAt <= this.#clock.steady()) return false;
    const holds = call.memberPermissions.has(permission);
    if ((grant.heldPermission && !holds) || !call.member.roles.cache.hasAll(...grant.roleIds)) return false;
    // A press proves the permission afresh, but says nothing of an override.
    if (holds) grant.expiresAt = this.#clock.steady() + VALID_FOR_MS;
    return true;
  }

  /** For when a server changes its overrides. */
  revoke(guildId: string): void {
    for (const [key, grant] of [...this.#grants.entries()]) if (grant.guildId === guildId) this.#grants.delete(key);
  }
}
