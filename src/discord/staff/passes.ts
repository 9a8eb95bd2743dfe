import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../game/terms.js';
import type { Clock } from '../../system/clock.js';
import type { Call } from '../interactions/call.js';

const VALID_FOR_MS = 15 * MINUTE;
const MOST_PASSES = 10_000;

/** A command that Discord keeps for members with a permission, unless the server says otherwise. */
export interface Office {
  name: string;
  permission: bigint;
}

interface Pass {
  guildId: string;
  expiresAt: number;
  /** False for a member whom one of the server's own overrides let in. */
  heldPermission: boolean;
  roleIds: string[];
}

const nameOf = (call: Call, { name }: Office): string => [call.guildId, call.channelId, call.user.id, name].join(':');

/**
 * Discord decides who may run a command, overrides included, but lets anyone press a control. So running the command
 * earns a pass to its controls, which lapses soon, and at once if whatever may have let the member in is taken away.
 */
export class Passes {
  readonly #clock: Clock;
  readonly #passes = new LRUCache<string, Pass>({ max: MOST_PASSES });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  issue(call: Call, office: Office): void {
    this.#passes.set(nameOf(call, office), {
      guildId: call.guildId,
      expiresAt: this.#clock.now() + VALID_FOR_MS,
      heldPermission: call.memberPermissions.has(office.permission),
      roleIds: [...call.member.roles.cache.keys()],
    });
  }

  admits(call: Call, office: Office): boolean {
    const pass = this.#passes.get(nameOf(call, office));
    if (!pass || pass.expiresAt <= this.#clock.now()) return false;
    const holds = call.memberPermissions.has(office.permission);
    if ((pass.heldPermission && !holds) || !call.member.roles.cache.hasAll(...pass.roleIds)) return false;
    // A press proves the permission afresh, but says nothing of an override.
    if (holds) pass.expiresAt = this.#clock.now() + VALID_FOR_MS;
    return true;
  }

  /** For when a server changes its overrides. */
  revoke(guildId: string): void {
    for (const [name, pass] of [...this.#passes.entries()]) if (pass.guildId === guildId) this.#passes.delete(name);
  }
}
