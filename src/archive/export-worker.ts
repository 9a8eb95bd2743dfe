// The process in which large exports are made. It only reads.
import { silentLog } from '../system/log.js';
import type { Address, Readers } from './database.js';
import { type ExportOrder, PAGE_APART, partsOf } from './export.js';
import { type ExportPart, OversizeRowError } from './export-parts.js';

/** The address comes first. Then each order asks for its export's next part, and an id alone gives the export up. */
export type PartRequest = { address: Address } | { id: number; order?: ExportOrder };

export interface PartReply {
  id: number;
  part?: ExportPart;
  error?: Error;
  oversize?: boolean;
}

const underWay = new Map<number, AsyncGenerator<ExportPart>>();
let readers: Promise<Readers>;

async function openReaders(address: Address): Promise<Readers> {
  if ('dataDir' in address) return (await import('./sqlite.js')).sqliteReaders(address.dataDir);
  return (await import('./postgres.js')).postgresReaders(address.databaseUrl, silentLog);
}

async function nextPart(id: number, order: ExportOrder): Promise<PartReply> {
  try {
    const parts = underWay.get(id) ?? partsOf({ readLong: (await readers).readLong, pageSize: PAGE_APART }, order);
    underWay.set(id, parts);
    return { id, part: (await parts.next()).value };
  } catch (error) {
    return { id, error: new Error((error as Error).message), oversize: error instanceof OversizeRowError };
  }
}

process.on('message', async (request: PartRequest) => {
  if ('address' in request) readers = openReaders(request.address);
  else if (request.order) process.send?.(await nextPart(request.id, request.order));
  else underWay.delete(request.id);
});
process.on('disconnect', () => process.exit());
