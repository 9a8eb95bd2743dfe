import { Dice } from '../../engine/index.js';
import type { Companion } from '../../features/crew/state.js';
import type { HuntListener, Hunts } from '../../hunts/hunts.js';
import type { HuntKey, Snapshot } from '../../hunts/snapshot.js';
import type { Clock } from '../../system/clock.js';
import type { Log } from '../../system/log.js';
import { type Text, textFor } from '../../text/messages.js';
import type { Adviser } from '../models/contract.js';
import { Character, type CompanionPlayer } from './character.js';
import { type MemorySource, newVectorCache, SurvivorMemory } from './memory.js';
import { ModelChooser } from './model-chooser.js';
import { TurnScheduler } from './turn-scheduler.js';

export interface CompanionRunnerOptions {
  hunts: Pick<Hunts, 'takeTurn' | 'halt' | 'snapshot'>;
  memories: MemorySource;
  adviser: Adviser;
  clock: Clock;
  log: Log;
  /** Puts someone else in a companion's seat. */
  playerFor?(companion: Companion): CompanionPlayer | undefined;
}

const idOf = ({ guildId, huntId }: HuntKey): string => `${guildId}/${huntId}`;

/**
 * Plays every companion in every hunt of this process. It keeps nothing that matters: after a restart, a hunt's first
 * change seats its companions again, so it must be listening before any server is adopted.
 */
export class CompanionRunner implements HuntListener {
  readonly #options: CompanionRunnerOptions;
  readonly #schedulers = new Map<string, TurnScheduler>();
  readonly #vectors = newVectorCache();
  #closed = false;

  constructor(options: CompanionRunnerOptions) {
    this.#options = options;
  }

  changed(snapshot: Snapshot): void {
    if (this.#closed || snapshot.phase === 'lobby') return;
    const { key, ended } = snapshot;
    const scheduler = this.#schedulers.get(idOf(key));
    if (ended) {
      scheduler?.finish();
      this.gone(key);
    } else if (scheduler) scheduler.wake();
    else if (snapshot.chat.seats.some(({ memberId }) => !memberId)) this.#start(snapshot);
  }

  gone(key: HuntKey): void {
    const scheduler = this.#schedulers.get(idOf(key));
    if (!scheduler) return;
    scheduler.stop();
    this.#schedulers.delete(idOf(key));
    this.#options.adviser.release(key.huntId);
  }

  close(): void {
    this.#closed = true;
    for (const { key } of this.#schedulers.values()) this.gone(key);
  }

  #start({ key, board, chat }: Snapshot): void {
    const t = textFor(chat.locale);
    const seated = board.crew.flatMap(({ seat, companion }) =>
      companion ? [{ seat, companion, player: this.#playerFor(key, t, companion) }] : [],
    );
    const scheduler = new TurnScheduler(this.#options, key, seated);
    this.#schedulers.set(idOf(key), scheduler);
    scheduler.wake();
  }

  #playerFor(key: HuntKey, t: Text, companion: Companion): CompanionPlayer {
    const { playerFor, adviser } = this.#options;
    return (
      playerFor?.(companion) ??
      new Character({
        companion,
        dice: Dice.seeded(`${key.huntId}:voice:${companion}`),
        t,
        model: new ModelChooser(adviser, key.huntId, companion),
        memory: companion === 'survivor' ? new SurvivorMemory({ ...this.#options, t }, key, this.#vectors) : undefined,
      })
    );
  }
}
