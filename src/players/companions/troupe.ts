import { Dice } from '../../engine/dice.js';
import type { Companion } from '../../features/crew/state.js';
import type { HuntListener, Hunts } from '../../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import type { Adviser } from '../models/contract.js';
import type { Actor } from './actor.js';
import { Cast } from './cast.js';
import { Character } from './character.js';
import { Counsel } from './counsel.js';
import { type MemoryShelf, newVectorCache, Recollection } from './recollection.js';

export interface TroupeParts {
  hunts: Pick<Hunts, 'takeTurn' | 'halt' | 'snapshot'>;
  memories: MemoryShelf;
  adviser: Adviser;
  clock: Clock;
  log: Log;
  /** Puts someone else in a companion's seat. */
  understudy?(companion: Companion): Actor | undefined;
}

const idOf = ({ guildId, huntId }: HuntKey): string => `${guildId}/${huntId}`;

/**
 * Plays every companion in every hunt of this process. It keeps nothing that matters: after a restart, a hunt's first
 * change seats its companions again, so it must be listening before any server is adopted.
 */
export class Troupe implements HuntListener {
  readonly #parts: TroupeParts;
  readonly #casts = new Map<string, Cast>();
  readonly #vectors = newVectorCache();
  #closed = false;

  constructor(parts: TroupeParts) {
    this.#parts = parts;
  }

  changed(snapshot: Snapshot): void {
    if (this.#closed || snapshot.phase === 'lobby') return;
    const { key, ended } = snapshot;
    const cast = this.#casts.get(idOf(key));
    if (ended) {
      cast?.takeBow();
      this.gone(key);
    } else if (cast) cast.carryOn();
    else if (snapshot.chat.seats.some(({ memberId }) => !memberId)) this.#cast(snapshot);
  }

  gone(key: HuntKey): void {
    const cast = this.#casts.get(idOf(key));
    if (!cast) return;
    cast.dismiss();
    this.#casts.delete(idOf(key));
    this.#parts.adviser.release(key.huntId);
  }

  close(): void {
    this.#closed = true;
    for (const { key } of this.#casts.values()) this.gone(key);
  }

  #cast({ key, board }: Snapshot): void {
    const roles = board.crew.flatMap(({ seat, companion }) =>
      companion ? [{ seat, companion, actor: this.#actorFor(key, companion) }] : [],
    );
    const cast = new Cast(this.#parts, key, roles);
    this.#casts.set(idOf(key), cast);
    cast.carryOn();
  }

  #actorFor(key: HuntKey, companion: Companion): Actor {
    const { understudy, adviser } = this.#parts;
    return (
      understudy?.(companion) ??
      new Character({
        companion,
        dice: Dice.seeded(`${key.huntId}:voice:${companion}`),
        counsel: new Counsel(adviser, key.huntId, companion),
        recollection: companion === 'survivor' ? new Recollection(this.#parts, key, this.#vectors) : undefined,
      })
    );
  }
}
