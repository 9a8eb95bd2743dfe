import { MEMORY_LIMIT, type StoredMemory } from '../archive/memories.js';
import type { ArchiveRecord } from '../archive/records.js';
import type { RecordSink } from '../hunts/outbox.js';
import type { MemorySource } from '../players/companions/memory.js';

/** A simulation's archive: it keeps one server's survival memories, as many as the real one would, and nothing else. */
export class SimulatedArchive implements MemorySource, RecordSink {
  #memories: StoredMemory[];

  constructor(memories: StoredMemory[] = []) {
    this.#memories = memories;
  }

  async save(records: ArchiveRecord[]): Promise<void> {
    for (const record of records) {
      if (record.kind !== 'memory') continue;
      const { huntId, sequence, memory } = record;
      this.#memories = [{ ...memory, huntId, sequence }, ...this.#memories].slice(0, MEMORY_LIMIT);
    }
  }

  async list(): Promise<StoredMemory[]> {
    return this.#memories;
  }

  /** Simulated companions ask no model, so there is never a vector to keep. */
  async embed(): Promise<void> {}
}
